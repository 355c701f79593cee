"""Opens a store's file as it is found: new, old, damaged, or on a disk that takes no writes."""

import logging
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, ClassVar

from msgspec import DecodeError
from msgspec.json import decode, encode

from trashkit.classroom.storage import files
from trashkit.classroom.storage.backups import Backups
from trashkit.classroom.storage.pages import FilePages, log_of
from trashkit.classroom.storage.salvage import SETTINGS, Recovery, salvage
from trashkit.classroom.storage.soundness import Damaged, StoreFormat, check, is_damage
from trashkit.errors import Refused
from trashkit.teaching.language.phrases import Phrases

# A larger store would hold up every start and stop. Its backups read it through instead.
LARGEST_READ_AT_ONCE = 10_000_000
# Deleted names are overwritten, not just unlinked. On macOS a plain sync stops at the cache.
_PRAGMAS = (
    "fullfsync = ON",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    # With less of either, loading a class writes the same pages of its indexes again and again.
    "cache_size = -12000",
    "wal_autocheckpoint = 4000",
)
_log = logging.getLogger("trashkit")


def why(error: BaseException) -> str:
    return getattr(error, "strerror", None) or str(error)


def unusable(path: Path, error: Exception) -> Refused:
    return Refused(
        "{path} cannot be used ({error}), and has been left untouched.", path=path, error=error
    )


def has_been_used(path: Path) -> bool:
    return path.exists() or bool(Backups(path).kept)


def _is_busy(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _in_memory() -> sqlite3.Connection:
    return files.connect(":memory:")


class StoreFile:
    """`_application` is four bytes that tell this kind of file from any other.

    trouble: why the disk refuses writes, while it does.
    is_read_only: whether it did so at the opening. An upgrade or a recovery is then in memory only.
    openings: grows when the rows may have been replaced, so that all must be read afresh.
    """

    _application: ClassVar[bytes]
    _format: ClassVar[int]
    _layouts: ClassVar[Mapping[int, StoreFormat]]

    def __init__(self, path: Path) -> None:
        self._path, self._backups = path, Backups(path)
        self.trouble, self.is_read_only, self.openings = "", False, 0
        self._db, self._lock = _in_memory(), _in_memory()
        self._recovery: Recovery | None = None
        try:
            self._open()
        except (OSError, ValueError, TypeError, KeyError, sqlite3.Error) as error:
            StoreFile.close(self)
            if isinstance(error, Refused):
                raise
            if _is_busy(error):
                raise Refused(
                    "Another trashkit is using {path}. Use that one, or stop it.", path=path
                ) from error
            raise unusable(path, error) from error

    def close(self) -> None:
        self._db.close()
        self._lock.close()

    def setting(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return row and row[0]

    def put_setting(self, name: str, value: object) -> None:
        self._db.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def _open(self) -> None:
        self._keep_other_servers_out()
        try:
            self._connect()
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            _log.error("%s is damaged: %s", self._path, error)
            self._db.close()
            self._take_up(self._salvaged())

    def _keep_other_servers_out(self) -> None:
        """Where no lock can be made, nothing can be written either."""
        self._lock.close()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            (lock := self._path.with_suffix(".lock")).touch(mode=0o600)
            self._lock = files.connect(files.file_uri(lock.absolute(), ""))
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if _is_busy(error):
                raise

    def _is_new(self) -> bool:
        """Looks without SQLite, so that a file which is refused stays just as it was."""
        path, backups = self._path, self._backups.kept
        with suppress(OSError):  # A kill may have come at any point of a recovery.
            self._recovered.unlink() if path.exists() else self._recovered.rename(path)
        with suppress(OSError):
            path.with_suffix(".part").unlink()
        with FilePages(path) as pages:
            header = pages.header
        if header and header.has_tables and header.application != self._application:
            raise ValueError("it is not a trashkit store")
        versions = [header.version] if header else [backup.version for backup in backups]
        if max(versions, default=0) > self._format:
            raise Refused(
                "{path} was written by a newer trashkit. Upgrade, then start it again.", path=path
            )
        if header and header.version and files.size_of(path):
            return False
        is_unused = not (header.has_tables if header else path.exists() or log_of(path).exists())
        if backups or not is_unused:
            raise Damaged("it is missing, is empty, or has lost its first page")
        return True

    def _connect(self) -> None:
        is_new = self._is_new()
        try:
            if is_new:
                self._path.touch(mode=0o600)  # Other accounts can often read a home folder.
            # SQLite would open a read-only file without a word, and never write to it again.
            self._path.open("r+b").close()
            self._use(files.connect(files.uri_to_write(self._path)))
            for setting in _PRAGMAS:
                self._db.execute(f"PRAGMA {setting}")
            self.is_read_only = False
            self._check_and_upgrade()
            self.trouble = ""
        except (OSError, sqlite3.OperationalError) as error:
            self._db.close()
            if is_damage(error) or _is_busy(error):
                raise
            if is_new and self._path.exists():
                log_of(self._path).unlink(missing_ok=True)
                self._path.unlink()
            self.trouble = why(error)
            self._use(_in_memory() if is_new else files.connect(files.uri_to_read(self._path)))
            self._only_read()

    def _use(self, db: sqlite3.Connection) -> None:
        self._db.close()
        self._db = db
        self.openings += 1

    @property
    def _version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    @property
    def _size(self) -> int:
        return files.size_of(self._path, log_of(self._path))

    def _check_and_upgrade(self) -> None:
        found = self._version
        if found and (found < self._format or self._size <= LARGEST_READ_AT_ONCE):
            check(self._db, self._layouts[found])
        if found < self._format:
            self._upgrade(found)
            self._db.commit()
        self._recovery = None
        with suppress(DecodeError):
            self._recovery = decode(self.setting("recovery") or "null", type=Recovery | None)

    def _only_read(self) -> None:
        self.is_read_only = True
        if self._version < self._format:
            self._db.backup(copy := _in_memory())
            self._use(copy)
        self._db.execute("PRAGMA foreign_keys = ON")
        self._check_and_upgrade()
        self._db.execute("PRAGMA query_only = ON")

    def _upgrade(self, found: int) -> None:
        """In one transaction, so that a failure or a power cut leaves the old format whole."""
        self._db.execute("BEGIN")
        # `executescript` would end the transaction.
        for statement in (*self._layouts[self._format].schema.split(";"), SETTINGS):
            self._db.execute(statement)
        self._mark(self._db, self._format)

    def _mark(self, db: sqlite3.Connection, version: int) -> None:
        db.execute(f"PRAGMA application_id = {int.from_bytes(self._application)}")
        db.execute(f"PRAGMA user_version = {version}")

    @property
    def _recovered(self) -> Path:
        return self._path.with_suffix(".recovered")

    def _salvaged(self) -> sqlite3.Connection | None:
        """Writes `_recovered`, or else gives it in memory. This may run on any thread."""

        def fill(db: sqlite3.Connection) -> None:
            version, recovery = salvage(self._path, self._backups.kept, self._layouts, db)
            db.execute("REPLACE INTO settings VALUES ('recovery', ?)", (encode(recovery).decode(),))
            self._mark(db, version)
            db.commit()

        unfinished = self._path.with_suffix(".part")
        try:
            files.require_room(self._path.parent, self._size)
            with closing(files.new_private(unfinished)) as db:
                fill(db)
            files.sync(unfinished)
            unfinished.replace(self._recovered)
        except (OSError, sqlite3.OperationalError) as error:
            with suppress(OSError):
                unfinished.unlink()
            self.trouble = why(error)
            fill(in_memory := _in_memory())
            return in_memory
        return None

    def _take_up(self, in_memory: sqlite3.Connection | None) -> None:
        if in_memory:
            self._use(in_memory)
            self._only_read()
        else:
            self._db.close()
            self._backups.set_aside()
            self._recovered.rename(self._path)
            self._connect()
        _log.error("%s", self._recovery and self._recovery.said(str(self._path), Phrases()))
