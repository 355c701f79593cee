"""The user's folder: their own copies of the lessons and dashboards."""

import json
from hashlib import sha256
from pathlib import Path

FORMAT = 1
_COPIED = ("lessons/*.ipynb", "dashboards/*.ipynb", "dashboards/*.py")
_PACKAGE = Path(__file__).parent.parent
# A wheel carries the notebooks inside the package; a checkout has them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


class FolderError(Exception):
    """The folder cannot be used as it is."""


def copy_notebooks(folder: Path, source: Path = BUNDLED) -> list[Path]:
    """Add what is missing, and refresh what is untouched. Gives the edited files that were kept.

    A file is untouched if its digest is the one noted when it was copied.
    """
    record = folder / ".trashkit" / "copied.json"
    copied, kept = _read(record), []
    for original in sorted(file for pattern in _COPIED for file in source.glob(pattern)):
        name, content = original.relative_to(source).as_posix(), original.read_bytes()
        copy, latest = folder / name, _digest(content)
        found = _digest(copy.read_bytes()) if copy.exists() else None
        if found not in (None, latest, copied.get(name)):
            kept.append(copy)
            continue
        if found != latest:
            _write(copy, content)
        copied[name] = latest
    _write(record, json.dumps({"format": FORMAT, "sha256": copied}, indent=1).encode())
    return kept


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _write(path: Path, content: bytes) -> None:
    # Half a file would pass for an edited one, and be kept for ever.
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.part")
    unfinished.write_bytes(content)
    unfinished.replace(path)


def _read(record: Path) -> dict[str, str]:
    if not record.exists():
        return {}
    try:
        stored = json.loads(record.read_bytes())
        if stored["format"] > FORMAT:
            raise FolderError(f"{record} was written by a newer trashkit. Upgrade, then try again.")
        return dict(stored["sha256"])
    except (ValueError, KeyError, TypeError) as error:
        raise FolderError(
            f"{record} is damaged. Delete it and try again; your lessons will be kept."
        ) from error
