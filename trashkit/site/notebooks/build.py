"""Builds the notebooks' page, for a site or for a class."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypedDict

from markupsafe import Markup

from trashkit.art import figures
from trashkit.server.rendering import old_browser_notice, templates
from trashkit.site.folder import service_worker, version_of
from trashkit.site.notebooks.jupyter import LabExtension, jupyter_files
from trashkit.site.notebooks.lessons import opened_lessons
from trashkit.site.notebooks.libraries import library_files, licences
from trashkit.site.runtime import notices, packed, pyodide_files
from trashkit.teaching.language.phrases import LANGUAGES, Phrases
from trashkit.views import script, translations

# It is told how much is done, from 0 to 1, and what is being done now.
Progress: TypeAlias = Callable[[float, str], None]


@dataclass(frozen=True)
class InASite:
    """The address of the site's own Pyodide, its files, and each language's list of lessons."""

    pyodide_at: str
    pyodide: Mapping[str, bytes]
    lists: Mapping[str, str]


class ListedNotebook(TypedDict):
    id: str
    file: str
    title: str


class NotebookFacts(TypedDict):
    """`runtime` and `pyodide` are folders. `size` is how many bytes the progress bar waits for."""

    runtime: str
    pyodide: str
    size: int
    extensions: list[LabExtension]
    lessons: list[ListedNotebook]
    lists: dict[str, str]
    words: dict[str, dict[str, str]]
    pictures: dict[str, str]


def _runtime(progress: Progress) -> tuple[dict[str, bytes], list[LabExtension]]:
    progress(0, "Fetching JupyterLite")
    jupyter, extensions = jupyter_files()
    progress(0.3, "Fetching NumPy and IPython")
    libraries = list(library_files())
    progress(0.5, "Compiling for the notebooks")
    return {
        **jupyter,
        **packed(libraries, "pack_for_notebooks"),
        "worker.js": script("notebook/worker.js").encode(),
        "trashkit/extension.js": script("notebook/extension.js").encode(),
        "notices.txt": b"\n\n".join([notices(), *licences()]),
    }, extensions


def _page(facts: NotebookFacts, version: str, entry: str) -> bytes:
    page = templates.get_template("site_notebook.html").render(
        version=version,
        raccoon=figures.raccoon(),
        old_browser=old_browser_notice(),
        # "</script>" must not appear in it.
        facts=Markup(json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c")),
        script=Markup(script(entry)),
    )
    return page.encode()


def notebook_files(
    notebooks: Sequence[Path],
    progress: Progress,
    site: InASite | None = None,
    entry: str = "notebook/on-a-site.js",
) -> dict[str, bytes]:
    """What is large lies in a folder named by its content, which no change to a lesson renames."""
    lessons = opened_lessons(notebooks)
    runtime, extensions = _runtime(progress)
    pyodide = site.pyodide if site else pyodide_files()
    runtime |= {} if site else pyodide
    folder = f"{version_of(runtime.values())}/"
    sizes = (len(each) for name, each in {**runtime, **pyodide}.items() if name.endswith(".bin"))
    facts = NotebookFacts(
        runtime=folder,
        pyodide=site.pyodide_at if site else folder,
        size=sum(sizes),
        extensions=extensions,
        lessons=[ListedNotebook(id=e["id"], file=e["file"], title=e["title"]) for e in lessons],
        lists=dict(site.lists) if site else {},
        words={code: translations("notebook", Phrases(code).say) for code in LANGUAGES},
        pictures={name: str(art) for name, art in figures.icons("home").items()},
    )
    files = {f"lessons/{lesson['id']}.json": json.dumps(lesson).encode() for lesson in lessons}
    version = version_of([*files.values(), _page(facts, "", entry)])
    files |= {folder + name: content for name, content in runtime.items()}
    files["index.html"] = _page(facts, version, entry)
    offline = [*files, *(facts["pyodide"] + name for name in pyodide if site)]
    progress(1, "Writing the files")
    return {**files, "offline.js": service_worker(version, offline)}
