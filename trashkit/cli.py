"""The `trashkit` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="trashkit", description="Start trashkit, and open its home page in your browser."
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=_port, metavar="N", help="default: a free one from 8888")
    parser.add_argument(
        "--data",
        type=Path,
        default=Path("~/my-trashkit"),
        metavar="FOLDER",
        help="where your copies of the lessons are kept (default: ~/my-trashkit)",
    )
    parser.set_defaults(run=_start)
    return parser


def _start(arguments: argparse.Namespace) -> None:
    # Jupyter is slow to import, and --help does not need it.
    from trashkit.server.folder import FolderError, copy_notebooks
    from trashkit.server.launch import serve

    folder = arguments.data.expanduser().resolve()
    try:
        kept = copy_notebooks(folder)
    except FolderError as error:
        sys.exit(f"trashkit: {error}")
    except OSError as error:
        sys.exit(
            f"trashkit: cannot write in {folder}: {error.strerror}. Choose another with --data."
        )
    for path in kept:
        print(f"Kept your edited {path.relative_to(folder)}. Delete it to get a fresh copy.")
    serve(folder, arguments.port, open_browser=not arguments.no_browser)


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    arguments.run(arguments)
