"""Which of a list's people are not pupils. A column's values tell more than its header does."""

import re
from collections.abc import Sequence

from trashkit.classroom.errors import UnclearList
from trashkit.classroom.lists.headers import Column
from trashkit.classroom.lists.table import NO, YES, ListTable, mostly
from trashkit.classroom.lists.vocabulary import (
    ADULT,
    FAMILY,
    GIVEN_NAMES,
    PUPIL,
    STAFF,
    TEACHER,
    is_only,
    plain,
    words_in,
)

# A meeting or a team has no pupils by that name. The first of these that anyone is stands for them:
# unless its organizer says otherwise, everyone in a Teams meeting is a presenter.
_PUPILS_ROLES = (
    PUPIL,
    frozenset({"attendee", "participant", "member", "asistente", "participante", "miembro"}),
    frozenset({"presenter", "moderador"}),
)
_LONGEST_ROLE = 3  # words
_ROLE_AFTER_A_NAME = re.compile(r"(.+?)(?: ?\(([^()]+)\)|(?:,| [-\N{EN DASH}\N{EM DASH}]) (.+))")
# After a comma, the others may be given names: "Voss, Tia".
_SURE_ROLES = (PUPIL | ADULT) - GIVEN_NAMES
_TITLE = re.compile(r"(?:Mrs?|Ms|Mx|Miss|Dra?|Profa?|Sra?|Srta|Dña)(?:\. ?| |$)")


def adults_in(table: ListTable) -> set[int]:
    """The numbers of their rows."""
    named = {column.at for column in (*table.names, *table.others)}
    telling = [column for column in table.columns if column.at not in named and table.cells(column)]
    adults = {n for c in telling for n, is_adult in enumerate(_verdicts(c, table)) if is_adult}
    if table.holding("oneroster") and not any(c.part == "role" for c in telling):
        adults |= _without_a_grade(table)
    return adults


def _is(role: str, kind: frozenset[str]) -> bool:
    """A student teacher is no student."""
    words = set(words_in(role))
    return bool(words & kind) and (kind <= ADULT or not words & ADULT)


def _verdicts(column: Column, table: ListTable) -> Sequence[object]:
    """Whether each row is an adult's, or nothing if this column does not say."""
    cells = [row[column.at] for row in table.rows]
    filled = set(filter(None, cells))
    if {plain(cell) for cell in filled} <= YES | NO and (ticked := _ticked(column, cells)):
        return ticked
    is_for_contacts = column.part == "relationship" or column.owner == "adult"
    names_are_pupils = table.others or any(name.owner == "pupil" for name in table.names)
    if column.part == "someone_else" or (is_for_contacts and names_are_pupils):
        return ()
    is_for_roles = column.part == "relationship" or (
        column.part in ("role", "kind") and column.owner != "pupil"
    )
    if kind := _pupils_role(cells, is_for_roles=is_for_roles):
        return [cell and not _is(cell, kind) for cell in cells]
    has_adults = any(_is(cell, ADULT) for cell in filled)
    if is_for_contacts:
        if is_for_roles and has_adults:
            _refuse_contacts(column, table)
        return ()
    if not is_for_roles:
        has_titles = not (table.others or mostly(cells))
        return [is_only(c, TEACHER) or (has_titles and _TITLE.fullmatch(c)) for c in cells]
    if has_adults:
        # Beside a parent's name, "Mother" is said of the parent.
        return [(STAFF if names_are_pupils else ADULT) & set(words_in(cell)) for cell in cells]
    are_letters = all(len(cell) == 1 for cell in filled) and not names_are_pupils
    if (column.part == "role" or are_letters) and len(set(cells)) > 1 and not table.chosen:
        raise UnclearList(
            "The column “{header}” has {values}, and does not say which are pupils. Write "
            "“student” there for each pupil, or choose the names' column to take everyone.",
            table.samples,
            header=column.header,
            values=", ".join(sorted(filled)[:4])[:60],
        )
    return ()


def _pupils_role(cells: list[str], *, is_for_roles: bool) -> frozenset[str] | None:
    """What the pupils are called, if these are roles. A note such as "New student" is not one."""
    values = set(filter(None, cells))
    for kind in _PUPILS_ROLES:
        if not any(_is(value, kind) for value in values):
            continue
        is_named = any(is_only(value, kind) for value in values)
        are_phrases = all(len(words_in(value)) <= _LONGEST_ROLE for value in values)
        if (
            is_for_roles
            or mostly(is_only(cell, kind) for cell in cells)
            or (is_named and any(is_only(value, ADULT) for value in values))
            or (
                are_phrases
                and any(_is(value, TEACHER) and not _is(value, FAMILY) for value in values)
                and mostly(_is(cell, kind) or _is(cell, ADULT) for cell in cells)
            )
        ):
            return kind
    return None


def _ticked(column: Column, cells: list[str]) -> list[bool]:
    """A column of yes and no, such as "Is teacher". "Aide" may only say that a child has one."""
    words = words_in(column.header)
    who = " ".join(word for word in words if word not in ("is", "es"))
    if is_only(who, PUPIL):
        return [plain(cell) not in YES for cell in cells]
    if is_only(who, ADULT if {"is", "es"} & set(words) else TEACHER):
        return [plain(cell) in YES for cell in cells]
    return []


def _refuse_contacts(column: Column, table: ListTable) -> None:
    """Unless one name is both a mother's and a father's: then it is their child's."""
    pairs = {(table.name_in(row), plain(row[column.at])) for row in table.rows if row[column.at]}
    if len(pairs) == len(dict(pairs)) and not table.chosen:
        raise UnclearList(
            "The column “{header}” has “{value}”, so these seem to be the names of adults. "
            "Export the pupils' names too, or choose the names' column if these are pupils.",
            table.samples,
            header=column.header,
            value=next(cell for cell in table.cells(column) if _is(cell, ADULT))[:40],
        )


def _without_a_grade(table: ListTable) -> set[int]:
    """OneRoster 1.2 keeps roles in another file. Only a student has grades, and need not."""
    grades = [column.at for column in table.holding("grades")]
    without = {n for n, row in enumerate(table.rows) if not any(row[at] for at in grades)}
    if len(without) < len(table.rows):
        return without
    if table.chosen:
        return set()
    raise UnclearList(
        "This OneRoster file does not say who is a pupil: roles are in roles.csv, and nobody here "
        "has a grade. Fill in “grades” for each pupil, or choose the names' column to take "
        "everyone.",
        table.samples,
    )


def apart_from_role(text: str) -> tuple[str, bool]:
    """A name less any role after it, as in "Al Fry (teacher)", and whether that is an adult's."""
    if found := _ROLE_AFTER_A_NAME.fullmatch(text):
        role = found[2] or found[3]
        if is_only(role, _SURE_ROLES if found[3] else PUPIL | ADULT):
            return found[1], not is_only(role, PUPIL)
    return text, False


def has_a_title(name: str) -> bool:
    return bool(_TITLE.match(name)) and not _TITLE.fullmatch(name)


def heads_adults(text: str) -> bool:
    """Whether a line opens a section of them, such as "Teachers". "Parent" is a family name too."""
    is_plural = text.casefold().endswith(("s", ":"))
    return is_only(text, TEACHER) or (is_plural and is_only(text, _SURE_ROLES - PUPIL))
