"""Reads the names from a class list, in the shapes that teachers have. Nothing else is kept."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trashkit.classroom.errors import UnclearList
from trashkit.classroom.grids import ROWS_BEFORE_HEADER, grid_of
from trashkit.classroom.headers import columns_in, plain
from trashkit.classroom.model import MOST_PUPILS

_LONGEST_FULL_NAME = 80
_NUMBERING = re.compile(r"^(?:\d+\s*[.):-]\s*|\d+\s+|[-*•]\s*)")
# Rows that gradebooks add among the pupils.
_NOT_PUPILS = {
    "pointspossible", "teststudent", "date", "points", "classaverage", "total", "totals",
    "puntosposibles", "estudiantedeprueba", "fecha", "puntos", "promediodelaclase",
    "mediadelaclase",
}  # fmt: skip

Row = list[str]


class Name(NamedTuple):
    """A name that came in one piece is all `given`."""

    given: str
    family: str = ""

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()


@dataclass
class ClassList:
    """`passed_over` holds what stood among the names but was taken for a title or a total."""

    names: list[Name] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)

    def add(self, name: Name) -> None:
        if len(str(name)) > _LONGEST_FULL_NAME:
            raise UnclearList(f"“{str(name)[:30]}…” is too long for a name. Put one on each line.")
        if str(name) and plain(str(name)) in _NOT_PUPILS | {""}:
            self.passed_over.append(str(name))
        elif str(name):
            self.names.append(name)


def read_class_list(source: bytes | str, columns: Sequence[int] = ()) -> ClassList:
    """`columns` settles an unclear list: the one with whole names, or given and family, from 1."""
    rows = [row for row in grid_of(source) if any(row)]
    found = ClassList()
    # A title such as "Students" looks like a header too, so the fullest one wins.
    headers = [row for row in rows[:ROWS_BEFORE_HEADER] if columns_in(row)]
    header = max(headers, key=lambda row: sum(map(bool, row)), default=None)
    if header:
        rows = [row for row in rows[rows.index(header) :] if row != header]
    if columns:
        _read_table(rows, _chosen(columns, rows), found)
    elif header:
        _read_table(rows, columns_in(header), found)
    else:
        _read_without_header(rows, found)
    if not found.names:
        raise UnclearList("There are no pupils' names in this list.")
    if len(found.names) > MOST_PUPILS:
        raise UnclearList(f"This list has {len(found.names)} names, and the most is {MOST_PUPILS}.")
    return found


def _chosen(columns: Sequence[int], rows: list[Row]) -> dict[str, list[int]]:
    width = max(map(len, rows), default=0)
    if len(columns) > 2 or not all(1 <= column <= width for column in columns):
        raise UnclearList(f"Choose one or two columns, from 1 to {width}.")
    parts = ("whole",) if len(columns) == 1 else ("given", "family")
    return {part: [column - 1] for part, column in zip(parts, columns, strict=True)}


def _whole_name(text: str) -> Name:
    text = _NUMBERING.sub("", text).strip(" ,")
    family, comma, given = text.rpartition(",")
    return Name(given.strip(), family.strip()) if comma else Name(text)


def _first_filled(row: Row, columns: Sequence[int]) -> str:
    return next((row[column] for column in columns if column < len(row) and row[column]), "")


def _read_table(rows: list[Row], where: dict[str, list[int]], found: ClassList) -> None:
    is_wide = sum(sum(map(bool, row)) > 1 for row in rows) > len(rows) / 2
    for row in rows:
        cell = {part: _first_filled(row, columns) for part, columns in where.items()}
        role = plain(cell.get("role") or "student")
        if role not in ("student", "pupil") or plain(cell.get("status", "")) == "tobedeleted":
            continue
        whole, given = cell.get("whole", ""), cell.get("given", "")
        family = f"{cell.get('family', '')} {cell.get('second_family', '')}".strip()
        if family:
            name = Name(given or whole, family)
        elif given and whole:
            name = Name(given, _whole_name(whole).family or whole.partition(" ")[2])
        else:
            name = _whole_name(given or whole)
        if str(name) and is_wide and sum(map(bool, row)) == 1 and _looks_like_a_note(str(name)):
            found.passed_over.append(str(name))
        else:
            found.add(name)


def _looks_like_a_note(text: str) -> bool:
    return bool(re.search(r"(?<![-=+*@(])\d|:|^#", text))


def _read_without_header(rows: list[Row], found: ClassList) -> None:
    width = max((n for row in rows for n, cell in enumerate(row, 1) if cell), default=0)
    columns = [[row[n] for row in rows if n < len(row) and row[n]] for n in range(width)]
    wordy = [
        n
        for n, cells in enumerate(columns)
        if 2 * sum(bool(re.search(r"[^\W\d]{2}", c)) and "@" not in c for c in cells) > len(cells)
    ]
    if len(rows) == 1:
        _read_one_line([part for cell in rows[0] for part in cell.split(",")], found)
    elif len(wordy) == 1 and (width == 1 or 2 * len(set(columns[wordy[0]])) > len(rows)):
        _read_lines(columns[wordy[0]], found)
    elif wordy:
        samples = [", ".join(cells[:3]) for cells in columns[: wordy[-1] + 1]]
        raise UnclearList("No header says which column holds the names.", samples)


def _read_one_line(parts: list[str], found: ClassList) -> None:
    names = [part.strip() for part in parts if part.strip()]
    if len(names) == 2 and all(" " not in name for name in names):
        raise UnclearList(f"“{', '.join(names)}” could be one child or two. Put one on each line.")
    for name in names:
        found.add(_whole_name(name))


def _read_lines(lines: list[str], found: ClassList) -> None:
    numbered = sum(bool(_NUMBERING.match(line)) for line in lines) > len(lines) / 2
    notes_are_rare = (
        sum(_looks_like_a_note(_NUMBERING.sub("", line)) for line in lines) < len(lines) / 2
    )
    first_words = Counter(line.split()[0].casefold() for line in lines)
    for line in lines:
        name = _whole_name(line)
        is_second_sam = (
            re.fullmatch(r"\S+ \d", line) and first_words[line.split()[0].casefold()] > 1
        )
        if "," in name.family and not re.search(r",\s*(Jr|Sr|I+)\.?$", name.family):
            raise UnclearList(f"“{line[:40]}” could be one name or several. Put one on each line.")
        unnumbered_title = numbered and not found.names and not _NUMBERING.match(line)
        is_note = _looks_like_a_note(str(name)) and not (is_second_sam or _NUMBERING.match(line))
        if unnumbered_title or (notes_are_rare and is_note):
            found.passed_over.append(line)
        else:
            found.add(name)
