"""A list's rows under their header, and which of its columns name the pupils."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from trashkit.classroom.lists.headers import NAME_PARTS, Column, naming
from trashkit.classroom.lists.one_name import NAMELESS, Name, name_from, without_addresses
from trashkit.classroom.lists.vocabulary import ADULT, PUPIL, is_only, plain, words_in

Row = list[str]
YES, NO = {"yes", "y", "true", "1", "x", "si", "s", "verdadero"}, {"no", "n", "false", "0", "falso"}


def mostly(facts: Iterable[object]) -> bool:
    found = list(map(bool, facts))
    return 2 * sum(found) > len(found)


def is_wordy(cell: str) -> bool:
    return cell != NAMELESS and bool(re.search(r"[^\W\d]{2}", cell))


def are_roles(cells: Sequence[str]) -> bool:
    return mostly(is_only(cell, PUPIL | ADULT) for cell in cells)


@dataclass
class ListTable:
    """Each row is as wide as `columns`. `chosen` are the names' columns, if the teacher said."""

    columns: list[Column]
    rows: list[Row]
    chosen: Sequence[Column] = ()

    def cells(self, column: Column) -> list[str]:
        return [row[column.at] for row in self.rows if row[column.at]]

    def holding(self, part: str) -> list[Column]:
        return [column for column in self.columns if column.part == part]

    @property
    def samples(self) -> list[str]:
        """For a refusal that choosing the names' column overrules."""
        shown = self.columns[: max(column.at for column in naming(self.columns)) + 1]
        return [", ".join(map(without_addresses, self.cells(column)[:3])) for column in shown]

    def name_in(self, row: Row) -> Name:
        return _name_in(row, self.names)

    @cached_property
    def names(self) -> list[Column]:
        """The columns of the pupils' names, with the best of each part first."""
        if self.chosen:
            return list(self.chosen)
        columns = sorted(naming(self.columns), key=lambda column: (not column.owner, column.rank))
        unowned = [column for column in columns if not column.owner]
        owned = [column for column in columns if column.owner == "pupil"]
        pupils = [*filter(self._has_names, owned)] or ([] if unowned else owned)
        return pupils if self._are_two_people(pupils, unowned) else pupils + unowned

    @cached_property
    def others(self) -> list[Column]:
        """The columns that name someone else, such as a parent."""
        firsts = {column.header: column.at for column in reversed(self.names)}
        return [
            column
            for column in naming(self.columns)
            if column.at not in firsts.values()
            and (column.owner != "pupil" or column.header in firsts)
            and self._has_names(column)
        ]

    def _has_names(self, column: Column) -> bool:
        """A column called "Student" may hold numbers, logins, or yes and no."""
        cells = [without_addresses(cell) for cell in self.cells(column)]
        return not are_roles(cells) and mostly(
            is_wordy(cell)
            and plain(cell) not in YES | NO
            and (" " in cell or not (cell.islower() or re.search(r"\d", cell)))
            for cell in cells
        )

    def _are_two_people(self, pupils: list[Column], unowned: list[Column]) -> bool:
        """Beside "Student Name", a plain "First Name" is the pupil's only if the two agree."""
        if not all(any(c.part in ("given", "whole") for c in some) for some in (pupils, unowned)):
            return False
        legal = [column for column in unowned if column.part != "preferred"]
        pairs = [(_name_in(row, pupils), _name_in(row, legal)) for row in self.rows]
        agree = [
            set(words_in(pupil.given)[:1]) <= set(words_in(str(other)))
            for pupil, other in pairs
            if pupil.given and other.given
        ]
        return bool(self.holding("relationship")) or not mostly(agree)


def _name_in(row: Row, columns: Sequence[Column]) -> Name:
    cell = dict.fromkeys(NAME_PARTS, "")
    for column in columns:
        if (text := without_addresses(row[column.at])) != NAMELESS:
            cell[column.part] = cell[column.part] or text
    family = f"{cell['family']} {cell['second_family']}".strip()
    return name_from(cell["preferred"], cell["given"], family, cell["whole"])
