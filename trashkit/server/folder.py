"""The user's folder: their own copies of the lessons and dashboards."""

import json
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import ValidationError, convert

from trashkit.classroom.notebooks.reading import NotebookFile, latest_checks, read_notebook
from trashkit.errors import Refused

FORMAT = 1
_COPIED = ("lessons/*.ipynb", "my-lessons/template.ipynb", "dashboards/*.ipynb", "dashboards/*.py")
_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


class FolderError(Exception):
    """The folder cannot be used as it is."""


def copy_notebooks(folder: Path, source: Path = BUNDLED) -> list[Path]:
    """Add what is missing, and refresh what is untouched. Gives the edited files left behind."""
    record = folder / ".trashkit" / "copied.json"
    (copied, sources), kept = _read(record), []
    for original in sorted(file for pattern in _COPIED for file in source.glob(pattern)):
        name, content = original.relative_to(source).as_posix(), _unrun(original.read_bytes())
        copy = folder / name
        if not copy.exists():
            _write(copy, content)
        elif copy.samefile(original):
            continue
        elif copied.get(name) != _digest(content) and (found := copy.read_bytes()) != content:
            if _digest(found) != copied.get(name) and _sources(found) not in (
                sources.get(name),
                _sources(content),
            ):
                kept.append(copy)
                continue
            _write(copy, content)
        copied[name], sources[name] = _digest(content), _sources(content)
    noted = {"format": FORMAT, "sha256": copied, "sources": sources}
    if _read(record) != (copied, sources):
        _write(record, json.dumps(noted, indent=1).encode())
    return kept


def is_edited(folder: Path, name: str) -> bool:
    """Or is left from an earlier release. `name` is such as "lessons/01-five-homes.ipynb"."""
    copy, ours = folder / name, BUNDLED / name
    return copy.is_file() and _sources(copy.read_bytes()) != _sources(ours.read_bytes())


def fresh_copy(folder: Path, name: str, source: Path = BUNDLED) -> str:
    """The name of a copy that nobody has typed in, beside any that they have."""
    content, stem = _unrun((source / name).read_bytes()), name.removesuffix(".ipynb")
    for number in count(2):
        if not (copy := folder / f"{stem}-{number}.ipynb").exists():
            _write(copy, content)
        if _sources(copy.read_bytes()) == _sources(content):
            break
    return copy.relative_to(folder).as_posix()


def drop_widgets(*, model: dict[str, Any], path: str, **_: object) -> None:
    """Before Jupyter saves a lesson. A widget ends with its kernel, and reopens as an error."""
    if model.get("type") != "notebook" or not path.startswith(("lessons/", "my-lessons/")):
        return
    if "widgets" not in (notebook := model.get("content") or {}).get("metadata", {}):
        for output in (o for cell in notebook.get("cells", ()) for o in cell.get("outputs", ())):
            if "application/vnd.jupyter.widget-view+json" in output.get("data", {}):
                output["data"] = {"text/markdown": "*Run this cell to show this again.*"}


def keep_checks(*, model: dict[str, Any], path: str, contents_manager: Any, **_: object) -> None:
    """Before Jupyter saves a notebook. Running a choice's cell again must not lose its answer."""
    if model.get("type") != "notebook" or not (notebook := model.get("content")):
        return
    with suppress(OSError, Refused, ValidationError):
        earlier = read_notebook(Path(contents_manager.root_dir, path).read_bytes()).checks
        if earlier:
            checks = latest_checks([*earlier, *convert(notebook, NotebookFile).checks])
            notebook["metadata"].setdefault("trashkit", {})["checks"] = checks


def _notebook(content: bytes) -> dict[str, Any] | None:
    """None for a script, or for a notebook that has been spoilt."""
    try:
        notebook = dict(json.loads(content))
        for cell in notebook["cells"]:
            cell["cell_type"], cell["source"] = str(cell["cell_type"]), "".join(cell["source"])
    except (ValueError, KeyError, TypeError):
        return None
    return notebook


def _unrun(content: bytes) -> bytes:
    """Our outputs are for the tests. With them, a lesson would look as if it had been run."""
    notebook = _notebook(content)
    if not notebook or not any(cell.get("execution_count") for cell in notebook["cells"]):
        return content
    for cell in notebook["cells"]:
        cell |= {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _sources(content: bytes) -> str:
    """A digest of what is typed in a notebook. JupyterLab saves one that was only opened or run."""
    if not (notebook := _notebook(content)):
        return _digest(content)
    cells = [(cell["cell_type"], cell["source"]) for cell in notebook["cells"] if cell["source"]]
    return _digest(json.dumps(cells).encode())


def _write(path: Path, content: bytes) -> None:
    # Half a file would pass for an edited one, and be kept for ever.
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _read(record: Path) -> tuple[dict[str, str], dict[str, str]]:
    if not record.exists():
        return {}, {}
    try:
        stored = json.loads(record.read_bytes())
        if stored["format"] > FORMAT:
            raise FolderError(f"{record} was written by a newer trashkit. Upgrade, then try again.")
        return dict(stored["sha256"]), dict(stored.get("sources", {}))
    except (ValueError, KeyError, TypeError) as error:
        raise FolderError(
            f"{record} is damaged. Delete it and try again; your lessons will be kept."
        ) from error
