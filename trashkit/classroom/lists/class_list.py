"""Reads the names from a class list, in the shapes that teachers have. Nothing else is kept."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from trashkit.classroom.errors import MOST_PUPILS, UnclearList
from trashkit.classroom.lists.adults import adults_in, apart_from_role, has_a_title, heads_adults
from trashkit.classroom.lists.grids import ROWS_BEFORE_HEADER, grid_of
from trashkit.classroom.lists.headers import Column, columns_of, is_header, naming
from trashkit.classroom.lists.one_name import (
    NAMELESS,
    NUMBERING,
    SUFFIX,
    Name,
    whole_name,
    without_addresses,
)
from trashkit.classroom.lists.repeats import one_row_each
from trashkit.classroom.lists.table import ListTable, Row, are_roles, is_wordy, mostly
from trashkit.classroom.lists.vocabulary import GIVEN_NAMES, PUPIL, is_only, plain

_LONGEST_FULL_NAME = 80
# Rows that gradebooks add among the pupils.
_NOT_PUPILS = {
    "pointspossible", "teststudent", "date", "points", "classaverage", "total", "totals",
    "puntosposibles", "estudiantedeprueba", "fecha", "puntos", "promediodelaclase",
    "mediadelaclase", plain(NAMELESS),
}  # fmt: skip


@dataclass
class ClassList:
    """`passed_over` holds what stood among the names but was taken for a title or an adult."""

    names: list[Name] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)

    def add(self, name: Name) -> None:
        if len(str(name)) > _LONGEST_FULL_NAME:
            raise UnclearList(
                "“{text}…” is too long for a name. Put one on each line.", text=str(name)[:30]
            )
        if str(name) and plain(str(name)) in _NOT_PUPILS | {""}:
            self.passed_over.append(str(name))
        elif str(name):
            self.names.append(name)


def read_class_list(
    source: bytes | str, columns: Sequence[int] = (), encoding: str = ""
) -> ClassList:
    """`columns` settles an unclear list: the one with whole names, or given and family, from 1."""
    rows = _first_table([row for row in grid_of(source, encoding) if any(row)])
    found = ClassList()
    at = _header_row(rows)
    header = [] if at is None else rows[at]
    body = _without_adults_sections(rows if at is None else rows[at + 1 :], header, found)
    width = max((n for row in [header, *body] for n, cell in enumerate(row, 1) if cell), default=0)
    header, *body = [(row + [""] * width)[:width] for row in [header, *body]]
    table = ListTable(columns_of(header, rows[at - 1] if at else ()), body, _chosen(columns, width))
    if any(header) or columns:
        _read_table(table, found)
    else:
        _read_without_header(table, found)
    _pass_over_titled(found)
    if not found.names and NAMELESS in found.passed_over:
        raise UnclearList("This list has e-mail addresses, but no names. Addresses are not kept.")
    if not found.names and found.passed_over:
        raise UnclearList(
            "There are no pupils' names in this list. Not taken for pupils: {lines}.",
            lines="; ".join(found.passed_over[:3])[:120],
        )
    if not found.names:
        raise UnclearList("There are no pupils' names in this list.")
    if len(found.names) > MOST_PUPILS:
        raise UnclearList(
            "This list has {n} names, and the most is {most}.", n=len(found.names), most=MOST_PUPILS
        )
    return found


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _header_row(rows: list[Row]) -> int | None:
    """A title such as "Students" looks like a header too, so the most telling one wins."""

    def heads_names(at: int) -> bool:
        """In "Nora Hale, Student", the second cell heads nothing."""
        return _filled(rows[at]) == 1 or not all(map(is_a_role, naming(columns_of(rows[at]))))

    def is_a_role(column: Column) -> bool:
        cells = [cell for row in rows for cell in row[column.at : column.at + 1] if cell]
        return is_only(column.header, PUPIL) and len(cells) > 1 and are_roles(cells)

    def how_telling(at: int) -> tuple[int, int]:
        return len({column.part for column in columns_of(rows[at])} - {""}), _filled(rows[at])

    headers = [at for at, row in enumerate(rows[:ROWS_BEFORE_HEADER]) if is_header(row)]
    return max(filter(heads_names, headers), key=how_telling, default=None)


def _without_adults_sections(rows: list[Row], header: Row, found: ClassList) -> list[Row]:
    """Leaves out what stands under a line such as "Teachers", until one such as "Students"."""
    kept, among_adults = [], False
    for row in rows:
        line = next(filter(None, row)) if _filled(row) == 1 else ""
        if row == header and not line:
            continue
        if heads_adults(line) or is_only(line, PUPIL - GIVEN_NAMES) or row == header:
            among_adults = heads_adults(line)
        elif among_adults:
            found.passed_over.append(" ".join(filter(is_wordy, map(without_addresses, row[:2]))))
        else:
            kept.append(row)
    return kept


def _pass_over_titled(found: ClassList) -> None:
    """Mrs Fry is no pupil, unless the whole list is that formal."""
    if not mostly(has_a_title(str(name)) for name in found.names):
        found.passed_over += [str(name) for name in found.names if has_a_title(str(name))]
        found.names = [name for name in found.names if not has_a_title(str(name))]


def _first_table(rows: list[Row]) -> list[Row]:
    """A meeting's report names everyone again, in further numbered sections."""
    sections = [
        n
        for n, (title, header) in enumerate(pairwise(rows))
        if _filled(title) == 1
        and NUMBERING.match(title[0])
        and is_header(header)
        and any(column.part == "role" for column in columns_of(header))
    ]
    return rows[: sections[1]] if len(sections) > 1 else rows


def _chosen(columns: Sequence[int], width: int) -> list[Column]:
    if len(columns) > 2 or not all(1 <= column <= width for column in columns):
        raise UnclearList("Choose one or two columns, from 1 to {most}.", most=width)
    parts = ("whole",) if len(columns) == 1 else ("given", "family")
    return [Column(column - 1, part=part) for part, column in zip(parts, columns, strict=False)]


def _read_table(table: ListTable, found: ClassList) -> None:
    _check_for_given_names(table)
    statuses = [column.at for column in table.holding("status")]
    table.rows = [r for r in table.rows if all(plain(r[at]) != "tobedeleted" for at in statuses)]
    is_wide = mostly(_filled(row) > 1 for row in table.rows)
    for row in one_row_each(table, _pupils_rows(table, found)):
        name = table.name_in(row)
        if is_wide and _filled(row) == 1 and _looks_like_a_note(str(name)):
            found.passed_over.append(str(name))
        elif not str(name) and not table.others and NAMELESS in map(without_addresses, row):
            found.add(Name(NAMELESS))
        else:
            found.add(name)


def _check_for_given_names(table: ListTable) -> None:
    firsts = [column for column in table.names if column.part in ("given", "whole", "preferred")]
    if not table.names:
        raise UnclearList(
            "The column “{header}” is for adults, and no other is for the pupils' names.",
            table.samples,
            header=naming(table.columns)[0].header,
        )
    is_empty = firsts and not any(map(table.cells, firsts)) and any(map(table.cells, table.names))
    if is_empty and not table.chosen:
        raise UnclearList(
            "The column “{header}” is empty, so this list has only family names.",
            table.samples,
            header=firsts[0].header,
        )


def _pupils_rows(table: ListTable, found: ClassList) -> list[Row]:
    """Takes any role off their names, and reports each adult once."""
    adults = adults_in(table)
    for n, row in enumerate(table.rows):
        for column in table.names:
            row[column.at], is_adult = apart_from_role(row[column.at])
            adults.update([n] if is_adult else [])
    names = (str(table.name_in(table.rows[n])) for n in sorted(adults))
    found.passed_over += filter(None, dict.fromkeys(names))
    return [row for n, row in enumerate(table.rows) if n not in adults]


def _looks_like_a_note(text: str) -> bool:
    return bool(re.search(r"(?<![-=+*@(])\d|:|^#", text))


def _read_without_header(table: ListTable, found: ClassList) -> None:
    columns = [list(map(without_addresses, table.cells(column))) for column in table.columns]
    wordy = [n for n, cells in enumerate(columns) if mostly(map(is_wordy, cells))]
    wordy = [n for n in wordy if not are_roles(columns[n])] or wordy
    is_alone = len(columns) == 1
    if len(table.rows) == 1:
        _read_one_line(list(map(without_addresses, table.rows[0])), found)
    elif is_alone and (wordy or NAMELESS in columns[0]):
        _read_lines(columns[0], found)
    elif len(wordy) == 1 and 2 * len(set(columns[wordy[0]])) > len(table.rows):
        table.chosen = [Column(wordy[0], part="whole")]
        lines = [row[wordy[0]] for row in one_row_each(table, _pupils_rows(table, found))]
        _read_lines([without_addresses(line) for line in lines if line], found)
    elif wordy:
        samples = [", ".join(cells[:3]) for cells in columns[: wordy[-1] + 1]]
        raise UnclearList("No header says which column holds the names.", samples)


def _read_one_line(row: Row, found: ClassList) -> None:
    """Commas part the names, unless something stronger does."""
    names = [part.strip() for cell in row for part in cell.split(";") if part.strip()]
    if len(names) == 1:
        parts = re.split(rf"(?!{SUFFIX.pattern}),", names[0])[::2]
        is_a_junior = (
            len(parts) == 2 and SUFFIX.search(names[0]) and " " not in SUFFIX.sub("", parts[0])
        )
        names = names if is_a_junior else parts
    names = [name.strip() for name in names if name.strip() and not name.strip().isdecimal()]
    if len(names) == 2 and NAMELESS not in names and _may_be_one_child(names, len(row) == 1):
        raise UnclearList(
            "“{text}” could be one child or two. Put one on each line.", text=", ".join(names)
        )
    for name, is_adult in map(apart_from_role, names):
        if is_adult:
            found.passed_over.append(name)
        else:
            found.add(_just_one(name))


def _may_be_one_child(pair: list[str], by_a_comma: bool) -> bool:
    return (any if by_a_comma else all)(" " not in name for name in pair)


def _just_one(text: str) -> Name:
    name = whole_name(text)
    if "," in name.family or ";" in str(name):
        raise UnclearList(
            "“{text}” could be one name or several. Put one on each line.", text=text[:40]
        )
    return name


def _read_lines(lines: list[str], found: ClassList) -> None:
    numbered = mostly(map(NUMBERING.match, lines))
    notes_are_rare = mostly(not _looks_like_a_note(NUMBERING.sub("", line)) for line in lines)
    first_words = Counter(line.split()[0].casefold() for line in lines)
    for line, is_adult in map(apart_from_role, lines):
        name = _just_one(line)
        is_second_sam = (
            re.fullmatch(r"\S+ \d", line) and first_words[line.split()[0].casefold()] > 1
        )
        unnumbered_title = numbered and not found.names and not NUMBERING.match(line)
        is_note = _looks_like_a_note(str(name)) and not (is_second_sam or NUMBERING.match(line))
        if is_adult or unnumbered_title or (notes_are_rare and is_note):
            found.passed_over.append(line)
        else:
            found.add(name)
