"""The `trashkit` command."""

import argparse
import csv
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO, TextIOWrapper
from ipaddress import ip_address
from pathlib import Path

from trashkit.errors import BadSetting, require_whole
from trashkit.server.binder import badge, binder_link
from trashkit.server.places import PAGES
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.cards.faces import FACE_NAMES
from trashkit.teaching.activities.play.options import NUMBERS, SWITCHES, pdf_name
from trashkit.teaching.course import COURSE, NOTEBOOKS
from trashkit.teaching.language.phrases import LANGUAGES


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _address(text: str) -> str:
    try:
        return str(ip_address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"an address looks like 10.0.0.5, not {text!r}") from None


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
        help="where your classes and lessons are kept (default: ~/my-trashkit)",
    )
    parser.add_argument(
        "--listen",
        type=_address,
        default="0.0.0.0",
        metavar="ADDRESS",
        help="where pupils' devices are heard, once you let them join (default: every network)",
    )
    parser.set_defaults(run=_start)
    commands = parser.add_subparsers(title="other commands")
    _describe_printing(commands.add_parser("print", help="write a PDF to print"))
    names = commands.add_parser("names", help="print a class list as it is read")
    names.add_argument("file", type=Path, metavar="FILE", help="text, CSV, .xlsx or .ods")
    names.add_argument(
        "--column",
        type=int,
        action="append",
        metavar="N",
        help="the column with the names; give it twice for given and family names",
    )
    names.add_argument(
        "--encoding",
        default="",
        metavar="NAME",
        help="such as mac-roman or cp1250 (default: UTF-8, or cp1252 if the file is not that)",
    )
    names.set_defaults(run=_names)
    mark = commands.add_parser("mark", help="mark handed-in notebooks, and print CSV")
    mark.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="files, folders or zips")
    mark.set_defaults(run=_mark)
    _describe_link(commands.add_parser("link", help="print a Binder link, and its badge"))
    site = commands.add_parser("site", help="write a static site, which needs no Python")
    site.add_argument("folder", type=Path, metavar="FOLDER", help="a new one, or an earlier site")
    site.add_argument(
        "--repository", default="", metavar="REPO_URL", help="a public copy, for links to Binder"
    )
    site.add_argument(
        "--notebook",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="one of your own, to put beside the lessons; it may be given again",
    )
    site.set_defaults(run=_site)
    return parser


def _site(arguments: argparse.Namespace) -> None:
    from trashkit.site.build import write_site

    def report(done: float, doing: str) -> None:
        print(f"{done:4.0%} {doing}", flush=True)

    try:
        size = write_site(arguments.folder, arguments.repository, arguments.notebook, report)
    except OSError as error:
        sys.exit(f"trashkit: cannot write in {arguments.folder}: {error.strerror}.")
    print(f"Wrote {size / 1e6:.0f} MB in {arguments.folder}. Put it on any file host.")


def _names(arguments: argparse.Namespace) -> None:
    from trashkit.classroom.errors import UnclearList
    from trashkit.classroom.lists.class_list import read_class_list
    from trashkit.classroom.lists.grids import EXCELS_ENCODING, LARGEST_FILE, needs_encoding

    try:
        with arguments.file.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if needs_encoding(content) and not arguments.encoding:
            advice = "If letters are wrong, give --encoding, such as mac-roman."
            print(f"Not UTF-8, so read as {EXCELS_ENCODING}. {advice}", file=sys.stderr)
        found = read_class_list(content, arguments.column or (), arguments.encoding)
    except OSError as error:
        sys.exit(f"trashkit: cannot read {arguments.file}: {error.strerror}.")
    except UnclearList as problem:
        choices = [f"\n  --column {n}   {sample}" for n, sample in enumerate(problem.columns, 1)]
        advice = " Choose one, or two for given and family names:" if choices else ""
        sys.exit(f"trashkit: {problem}{advice}{''.join(choices)}")
    for text in found.passed_over:
        print(f"Not taken for a pupil: {text}", file=sys.stderr)
    # As UTF-8 whatever the locale, which might have no way to write some child's name.
    sys.stdout.buffer.write("".join(f"{name}\n" for name in found.names).encode())


def _mark(arguments: argparse.Namespace) -> None:
    from trashkit.classroom.notebooks.files import files_at
    from trashkit.classroom.notebooks.marking import latest_hand_ins
    from trashkit.classroom.notebooks.own import own_notebooks
    from trashkit.classroom.reports.csv_file import as_text

    own, unusable = own_notebooks(arguments.data.expanduser())
    lessons = [*NOTEBOOKS, *(each.lesson for each in own)]
    counted, passed_over = latest_hand_ins(files_at(arguments.paths), lessons)
    for path, why in (*unusable, *passed_over):
        print(f"Passed over {path}: {why}", file=sys.stderr)
    if not counted:
        sys.exit("trashkit: there is no notebook to mark.")
    sheet, reported = csv.writer(text := StringIO(), lineterminator="\n"), dict[str, None]()
    sheet.writerow(["student", "lesson", "exercise", "result", "tries"])
    for each in counted:
        student = as_text(each.student or f"(no name: {each.path})")
        for exercise, result, tries in each.marks():
            sheet.writerow([student, each.lesson.id, exercise.id, result, tries])
            if exercise.is_code and result != "blank":
                reported[exercise.id] = None
    sys.stdout.buffer.write(text.getvalue().encode(errors="replace"))
    if reported:
        note = "Code is not run here. These are as reported by each student's own computer:"
        print(note, ", ".join(reported), file=sys.stderr)


def _describe_link(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", metavar="REPO_URL", help="a public copy of trashkit")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--page", choices=PAGES, type=str.lower, default="home", help="default: home")
    add("--lesson", type=int, metavar="N", help="a lesson, with no code if it can be")
    add("--notebook", type=int, metavar="N", help="a lesson, as a notebook")
    parser.add_argument("--ref", default="", help="a branch, tag or commit (default: the latest)")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.set_defaults(run=_link)


def _link(arguments: argparse.Namespace) -> None:
    place = arguments.page
    for kind in ("lesson", "notebook"):
        if (number := getattr(arguments, kind)) is not None:
            require_whole("The lesson", number, 1, len(COURSE))
            place = f"{kind}-{number}"
    path = "/".join(filter(None, ["trashkit/open", place, arguments.language]))
    link = binder_link(arguments.repository, path, arguments.ref)
    print(f"{link}\n\n{badge(link)}")


def _describe_printing(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("kind", choices=("cards", "mats", "rules", "slips", "tracing"))
    add(
        "-o",
        "--output",
        type=Path,
        metavar="FILE",
        help="default: trash-DECK-KIND.pdf, if it is new",
    )
    add("--deck", help=f"{', '.join(DECKS)}; or your own list, such as '30-39' or 'a, b, c'")
    add("--faces", choices=FACE_NAMES)
    add("--paper", choices=("a4", "letter"), type=str.lower, help="default: a4")
    add("--language", choices=LANGUAGES)
    add("--seed", metavar="N", help="another number gives other exit slips")
    add = parser.add_argument_group("house rules").add_argument
    add("--wild", help="which face cards are wild, such as K, JQK or ''")
    for name, label in NUMBERS.items():
        add(f"--{name.replace('_', '-')}", metavar="N", help=label.lower())
    for name, label in SWITCHES.items():
        add(f"--{name.replace('_', '-')}", action="store_const", const="on", help=label.lower())
    parser.set_defaults(run=_print)


def _print(arguments: argparse.Namespace) -> None:
    from trashkit.teaching.printables import printed_as_typed

    typed = {name: value for name, value in vars(arguments).items() if isinstance(value, str)}
    path = arguments.output or Path(pdf_name(arguments.kind, arguments.deck or ""))
    try:
        pdf = printed_as_typed(arguments.kind, typed)
        with path.open("wb" if arguments.output else "xb") as file:
            file.write(pdf)
    except OSError as error:
        sys.exit(f"trashkit: cannot write {path}: {error.strerror}. Name a file with --output.")
    print(f"Wrote {path}")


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
        problem, kept = f"trashkit: cannot write in {folder}: {error.strerror}.", []
        if not any(folder.glob(".trashkit/*.sqlite")):
            sys.exit(f"{problem} Choose another with --data.")
        print(f"{problem} You can still download your classes and children.")
    for path in kept:
        print(f"Kept your edited {path.relative_to(folder)}. Rename it to get the newer one too.")
    serve(folder, arguments.port, arguments.listen, open_browser=not arguments.no_browser)


def main(argv: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The locale may have no way to write a path.
    arguments = _parser().parse_args(argv)
    try:
        with suppress(KeyboardInterrupt):
            arguments.run(arguments)
    except BadSetting as problem:
        sys.exit(f"trashkit: {problem}")
