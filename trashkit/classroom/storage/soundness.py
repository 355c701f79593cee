"""What a sound store holds, and how damage is told from any other failure."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from itertools import compress
from json import JSONDecodeError
from typing import Any, NamedTuple

from msgspec import DecodeError, ValidationError

Read = Callable[[str], object]
Texts = Mapping[str, Mapping[str, Read]]
_UNREADABLE = (ValueError, TypeError, KeyError, DecodeError, RecursionError)
_BAD_FILE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BAD_DISK = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)
_TYPES: dict[str, tuple[type, ...]] = {"INTEGER": (int,), "TEXT": (str,), "REAL": (int, float)}


class Damaged(sqlite3.DatabaseError):
    """Found by trashkit, where SQLite itself may see nothing wrong."""


class StoreFormat(NamedTuple):
    """One format of a store.

    texts: for each table, parents first, how its text is read. The first lists everything's owners.
    mend: makes rows agree again after some were lost. It is told whether the first table was whole.
    named: the tables that hold names.
    in_runs: those whose rows follow from one another, for each value of their first column.
    """

    schema: str
    texts: Texts
    mend: Callable[[sqlite3.Connection, bool], None]
    named: tuple[str, ...]
    in_runs: tuple[str, ...] = ()


def is_damage(error: BaseException) -> bool:
    if isinstance(error, sqlite3.Error) and not isinstance(error, Damaged):
        code = getattr(error, "sqlite_errorcode", 0)
        return code & 0xFF in _BAD_FILE or code in _BAD_DISK or "decode to UTF-8" in str(error)
    # A value of the wrong type is more often a user's than the store's.
    is_broken = isinstance(error, Damaged | DecodeError | JSONDecodeError)
    return is_broken and not isinstance(error, ValidationError)


class Shape:
    """What the rows of one table look like."""

    def __init__(self, db: sqlite3.Connection, name: str, texts: Mapping[str, Read]) -> None:
        columns = db.execute('SELECT name, type, "notnull", pk FROM pragma_table_info(?)', (name,))
        names, types, required, in_key = zip(*columns, strict=True)
        self.name, self.key = name, [*compress(names, in_key)]
        self._types = [
            _TYPES[kind] + (() if is_required or is_key else (type(None),))
            for kind, is_required, is_key in zip(types, required, in_key, strict=True)
        ]
        self._texts = [(names.index(column), read) for column, read in texts.items()]
        self.insert = f"INSERT OR IGNORE INTO {name} VALUES ({', '.join('?' * len(names))})"

    def fits(self, row: Sequence[Any]) -> bool:
        return len(row) == len(self._types) and all(map(isinstance, row, self._types))

    def is_sound(self, row: Sequence[Any]) -> bool:
        if not self.fits(row):
            return False
        try:
            for column, read in self._texts:
                if row[column] is not None:
                    read(row[column])
        except _UNREADABLE:
            return False
        return True


def check(db: sqlite3.Connection, layout: StoreFormat) -> None:
    """Reads every page and every row."""
    if (found := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise Damaged(found)
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
    for name, texts in layout.texts.items():
        is_sound = name in tables and Shape(db, name, texts).is_sound
        if not (is_sound and all(map(is_sound, db.execute(f"SELECT * FROM {name}")))):
            raise Damaged(f"a row of {name} cannot be read")


def without_zeros(text: str) -> None:
    """For text that may be anything else. SQLite does not notice a long row's last page zeroed."""
    if "\0" in text:
        raise ValueError("Part of the text is gone.")
