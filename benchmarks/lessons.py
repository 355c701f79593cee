"""How long Run All takes in each lesson, from a cold kernel.

uv run --extra test python benchmarks/lessons.py
"""

from pathlib import Path
from time import perf_counter

import nbformat
from nbclient import NotebookClient

for path in sorted((Path(__file__).parent.parent / "lessons").glob("*.ipynb")):
    start = perf_counter()
    quiet = ["--log-level=ERROR"]
    NotebookClient(nbformat.read(path, 4), extra_arguments=quiet).execute()
    print(f"{perf_counter() - start:5.1f} s  {path.stem}")
