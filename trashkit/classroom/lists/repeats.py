"""One row for each child, from a list with a row for each contact, course or visit."""

import re
from collections import defaultdict
from collections.abc import Sequence

from trashkit.classroom.errors import UnclearList
from trashkit.classroom.lists.headers import Column
from trashkit.classroom.lists.table import ListTable, Row, mostly
from trashkit.classroom.lists.vocabulary import (
    FAMILY,
    FATHER,
    MOTHER,
    PUPIL,
    STAFF,
    is_only,
    plain,
    words_in,
)

_NO_ID = {"", "0", "na", "none", "null", "tbd", "pending", "unknown", "pendiente", "sn"}
# An address, or a number too long for a mark or a year, such as an id, a phone or a birthday.
_PERSONAL = re.compile(r"@|^\D*(?:\d\D*){5}")


def one_row_each(table: ListTable, rows: list[Row]) -> list[Row]:
    """Keeps each child's first row. Rows with two names are never one child."""
    namesakes = defaultdict(list)
    for row in rows:
        namesakes[plain(str(table.name_in(row)))].append(row)
    nameless = namesakes.pop("", [])
    groups = list(namesakes.values())
    firsts = {id(child[0]) for child in _children(table, groups)} | set(map(id, nameless))
    return [row for row in rows if id(row) in firsts]


def _children(table: ListTable, groups: list[list[Row]]) -> list[list[Row]]:
    if all(len(rows) == 1 for rows in groups):
        return groups
    if table.holding("visit"):
        addresses = [c for c in table.columns if any("@" in cell for cell in table.cells(c))]
        return [child for rows in groups for child in _parted(rows, addresses)]
    named = {column.at for column in table.names}
    rest = [column for column in table.columns if column.at not in named and table.cells(column)]
    own = [column for column in rest if column.owner != "adult"]
    ids = [c for c in own if c.owner == "pupil" and (c.part == "id" or is_only(c.header, PUPIL))]
    ids = ids or [c for c in own if c.part == "id" and _is_personal(c, groups)]
    details = [column for column in own if column.part == "detail"]
    numbers = [
        c for c in own if c.part == "number" or mostly(map(_PERSONAL.search, set(table.cells(c))))
    ]
    marks = [column for column in numbers if _is_personal(column, groups)]
    relationships = [
        column
        for column in rest
        if column.part not in ("someone_else", "whole", "given", "family")
        and mostly(is_only(cell, FAMILY) for cell in table.cells(column))
    ] or table.holding("relationship")
    contacts = [c for c in table.others if not STAFF.intersection(words_in(c.header))]
    is_by_contact = relationships or mostly(len(rows) > 1 for rows in groups)
    children = []
    for rows in groups:
        if by_id := _fewest(rows, ids):
            children += by_id
        elif (by_mark := _fewest(rows, marks)) and len(by_mark) < len(rows):
            children += by_mark
        elif relationships or contacts:
            for alike in _parted(rows, details):
                children += _by_contacts(table, alike, relationships, bool(is_by_contact))
        else:
            children += _each(rows)
    return children


def _fewest(rows: list[Row], columns: list[Column]) -> list[list[Row]]:
    """Of a child's number and a row's, it is the child's that repeats."""
    full = [c for c in columns if all(plain(row[c.at]) not in _NO_ID for row in rows)]
    return min((_parted(rows, [column]) for column in full), key=len, default=[])


def _each(rows: list[Row]) -> list[list[Row]]:
    return [[row] for row in rows]


def _is_personal(column: Column, groups: list[list[Row]]) -> bool:
    """Unlike a class's id, a child's is not shared with children of other names."""
    values = [{row[column.at] for row in rows} - {""} for rows in groups]
    return 4 * len(set().union(*values)) > 3 * sum(map(len, values))


def _parted(rows: list[Row], columns: Sequence[Column]) -> list[list[Row]]:
    """By the columns that are filled in all the rows."""
    full = [column for column in columns if all(row[column.at] for row in rows)]
    parts = defaultdict(list)
    for row in rows:
        parts[tuple(row[column.at].casefold() for column in full)].append(row)
    return list(parts.values())


def _by_contacts(
    table: ListTable, rows: list[Row], relationships: list[Column], is_by_contact: bool
) -> list[list[Row]]:
    """With no id, a mother's row and a father's are one child's. Two mothers' may not be."""
    contacts = [same[0] for same in _parted(rows, [*table.others, *relationships])]
    has_two = any(
        sum(is_only(row[column.at], parent) for row in contacts) > 1
        for column in relationships
        for parent in (MOTHER, FATHER)
    )
    name = str(table.name_in(rows[0]))
    if len(rows) == 1 or (is_by_contact and not has_two):
        return [rows]
    if table.chosen or not (is_by_contact or " " in name):
        return _each(rows)
    raise UnclearList(
        "“{text}” is on several rows, and no id says whether that is one child or two. Leave one "
        "row for each child, then choose the names' column if two still share a name.",
        table.samples,
        text=name[:40],
    )
