"""Writes a site into a folder."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

from trashkit.server.binder import binder_link
from trashkit.server.rendering import touch_icon
from trashkit.site import pages
from trashkit.site.folder import service_worker, version_of, write_build
from trashkit.site.notebooks.build import InASite, Progress, notebook_files
from trashkit.site.notebooks.lessons import course_notebooks
from trashkit.site.runtime import play_files, pyodide_files
from trashkit.teaching.language.phrases import LANGUAGES
from trashkit.views import script


def site_files(
    repository: str, own_notebooks: Sequence[Path], progress: Progress
) -> dict[str, bytes]:
    """Python and its worker lie in a folder named by the version, so no two versions can mix."""
    progress(0, "Making Play, and the PDFs")
    with ProcessPoolExecutor() as pool:
        printing = pool.map(pages.pdfs, *zip(*product(LANGUAGES, pages.PAPERS), strict=True))
        pyodide = pyodide_files()
        runtime = {**pyodide, **play_files(), "worker.js": script("site/worker.js").encode()}
        printed = {name: pdf for each in printing for name, pdf in each.items()}
    sizes = {name: len(content) for name, content in runtime.items() if name.endswith(".bin")}
    written = {"play/index.html": pages.play_page(sizes)}
    for language in LANGUAGES:
        written.update(pages.written_pages(language, sizes, printed, repository))
        written[f"{language}.webmanifest"] = pages.manifest(language)
    version = version_of([*runtime.values(), *map(str.encode, written.values())])
    files = {
        **{name: text.replace(pages.VERSION, version).encode() for name, text in written.items()},
        **{f"{version}/{name}": content for name, content in runtime.items()},
        "icon.png": touch_icon(),
    }
    lists = {language: f"../{pages.lessons_page(language)}" for language in LANGUAGES}
    notebooks = notebook_files(
        [*course_notebooks(), *own_notebooks],
        lambda done, doing: progress((1 + done) / 2, doing),
        InASite(f"../{version}/", pyodide, lists),
    )
    return {
        **files,
        **printed,
        **{f"notebooks/{name}": content for name, content in notebooks.items()},
        ".nojekyll": b"",
        "offline.js": service_worker(version, files),
    }


def write_site(
    folder: Path, repository: str, own_notebooks: Sequence[Path], progress: Progress
) -> int:
    """Gives the site's size in bytes."""
    if repository:
        binder_link(repository, "")
    return write_build(folder, lambda: site_files(repository, own_notebooks, progress))
