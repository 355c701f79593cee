"""An SQLite file that one server holds. Writes gather until `commit`, which waits for the disk."""

import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from functools import partial
from math import inf
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from trashkit.classroom.storage import files
from trashkit.classroom.storage.opening import LARGEST_READ_AT_ONCE, StoreFile, why
from trashkit.classroom.storage.permits import Permits
from trashkit.classroom.storage.soundness import check, is_damage
from trashkit.teaching.language.phrases import Phrases, phrase

CANNOT_SAVE = phrase(
    "trashkit cannot save ({error}). Play waits until it can. Check the computer's disk."
)
RECOVERING = phrase(
    "trashkit has met damage in its records, and is bringing back all that it can. "
    "Try again in a moment."
)
SECONDS_BETWEEN_BACKUPS = 60
_BYTES_BACKED_UP_A_SECOND = 200_000
_LARGEST_ERASED_AT_ONCE = 1_000_000
_SECONDS_BETWEEN_REOPENINGS = 5
_SECONDS_A_RECOVERY_IS_TOLD = 3600
_TRIAL_BYTES = 16_000
_log = logging.getLogger("trashkit")
_T = TypeVar("_T")


class _Sound(Exception):
    """The store was suspected wrongly."""


def _in_thread(work: Callable[[], _T]) -> Future[_T]:
    """An executor's thread would keep a stopping server waiting."""
    result: Future[_T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    Thread(target=run, daemon=True).start()
    return result


def _wait_for(*work: Future[Any] | None) -> None:
    wait([each for each in work if each])


class Database(StoreFile):
    """Its owner calls `tend` about twice a second, and `note_failure` when a read or write fails.

    While it `is_recovering`, nothing may be written.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.permits = Permits(path)
        self._backing_up: Future[None] | None = None
        self._recovering: Future[sqlite3.Connection | None] | None = None
        self._suspected: set[str] = set()
        self._begin_upkeep()
        try:
            files.require_room(path.parent, _TRIAL_BYTES)
        except OSError as error:
            self.trouble = self.trouble or why(error)

    def _begin_upkeep(self) -> None:
        self._opened_at, self._told_at, self._backup_due_at = monotonic(), inf, -inf
        self._changes_backed_up = -1 if self._backups.are_behind else self._db.total_changes
        # A kill may have come between an erasure and the emptying of the log.
        self._log_holds_traces, self._erasure_waits = not self.is_read_only, False

    def commit(self) -> None:
        self._db.commit()

    def erase_traces(self) -> None:
        """Commits, and then rids the log and every copy of what was deleted, as soon as it can."""
        try:
            with self._backups.outdating():
                self._db.commit()
        except OSError as error:
            raise sqlite3.OperationalError(why(error)) from error
        self._log_holds_traces, self._backup_due_at = True, -inf
        self._erasure_waits = not self.empty_log()
        if files.size_of(self._path) <= _LARGEST_ERASED_AT_ONCE and self._backups.await_erasure:
            self._back_up_and_wait()

    def empty_log(self) -> bool:
        """False if the disk refuses. A backup under way only puts it off."""
        try:
            is_busy, *_ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            self._log_holds_traces, self._erasure_waits = bool(is_busy), False
        except sqlite3.Error:
            return False
        return True

    def note_failure(self, error: Exception) -> bool:
        """Undoes what is not committed. False if neither the disk nor damage is the cause."""
        with suppress(sqlite3.Error):
            self._db.rollback()
        if isinstance(error, sqlite3.Error) and not is_damage(error):
            _log.error("%s cannot be written: %s", self._path, error)
            self.trouble = str(error)
        elif not self._recovering:
            if repr(error) in self._suspected:
                return False
            _log.error("%s may be damaged", self._path, exc_info=error)
            self._backups.stop.set()
            self._recovering = _in_thread(partial(self._recover, error, self._backing_up))
            self._backing_up = None
        return True

    @property
    def is_recovering(self) -> bool:
        return self._recovering is not None

    def _recover(self, error: Exception, backup: Future[None] | None) -> sqlite3.Connection | None:
        _wait_for(backup)
        if not isinstance(error, sqlite3.Error) and files.size_of(self._path):
            uri = files.uri_to_read(self._path)
            with suppress(sqlite3.Error), closing(files.connect(uri)) as db:
                check(db, self._layouts[self._format])
                self._suspected.add(repr(error))
                raise _Sound
        return self._salvaged()

    def finish_recovery(self) -> None:
        """Waits for it, if there is one."""
        recovered, self._recovering = self._recovering, None
        if not recovered:
            return
        try:
            self._take_up(recovered.result())
        except _Sound:
            self.openings += 1
            return
        except Exception as error:
            _log.exception("%s could not be recovered", self._path)
            self.trouble, self.is_read_only = why(error), True
        self._begin_upkeep()

    def can_save(self) -> bool:
        """After trouble, this tries the disk again."""
        if self.trouble and not self._recovering:
            with suppress(OSError, ValueError, sqlite3.Error):
                self._reopen() if self.is_read_only else self._try_a_write()
        return not (self.trouble or self._recovering)

    def _reopen(self) -> None:
        if monotonic() - self._opened_at >= _SECONDS_BETWEEN_REOPENINGS:
            self._opened_at = monotonic()
            files.require_room(self._path.parent, self._size)
            self._db.close()
            self._open()
            self._begin_upkeep()

    def _try_a_write(self) -> None:
        self._db.rollback()
        self.empty_log()
        with self._db:
            self.put_setting("trial", bytes(_TRIAL_BYTES))
        with self._db:
            self._db.execute("DELETE FROM settings WHERE name = 'trial'")
        self.trouble = ""

    def tend(self) -> None:
        """Each step is short. Backups and recoveries run on threads, which this starts and ends."""
        self.permits.write()
        if self._recovering and self._recovering.done():
            self.finish_recovery()
        if self._recovering or (self._db.in_transaction and not self.trouble):
            return
        self._end_backup()
        if self.can_save() and monotonic() - self._told_at > _SECONDS_A_RECOVERY_IS_TOLD:
            self._recovery, self._told_at = None, inf
            with suppress(sqlite3.Error), self._db:
                self._db.execute("DELETE FROM settings WHERE name = 'recovery'")
        if self._log_holds_traces and not self._recovering:
            self.empty_log()
        if monotonic() >= self._backup_due_at:
            self._begin_backup()

    def _begin_backup(self) -> None:
        is_wanted = self._db.total_changes != self._changes_backed_up or self._backups.await_erasure
        if not is_wanted or self._backing_up or self._recovering or self.is_read_only:
            return
        seconds = max(SECONDS_BETWEEN_BACKUPS, self._size / _BYTES_BACKED_UP_A_SECOND)
        self._backup_due_at, self._changes_backed_up = monotonic() + seconds, self._db.total_changes
        self._backups.stop.clear()
        self._backups.is_copying = True
        self._backing_up = _in_thread(partial(self._backups.make, self._layouts[self._format]))

    def _end_backup(self) -> None:
        if self._backing_up and self._backing_up.done():
            error, self._backing_up = self._backing_up.exception(), None
            if isinstance(error, sqlite3.Error):
                self.note_failure(error)
            elif error:
                _log.error("The copies of %s could not be kept up", self._path, exc_info=error)

    def _back_up_and_wait(self) -> None:
        _wait_for(self._backing_up)
        self._end_backup()
        self._begin_backup()
        _wait_for(self._backing_up)
        if self._log_holds_traces:
            self.empty_log()

    @property
    def condition(self) -> object:
        """It changes whenever the `notice` does."""
        return self.is_recovering, self.trouble, self._erasure_waits, self._recovery

    def notice(self, words: Phrases) -> str:
        """What a grown-up should know about the store. It is empty when all is well."""
        if self._recovering:
            return words.say(RECOVERING)
        told = [words.say(CANNOT_SAVE, error=self.trouble)] if self.trouble else []
        if self._erasure_waits:
            told.append(words.say("What you deleted will be erased once the disk has room."))
        if self._recovery:
            self._told_at = min(self._told_at, monotonic())
            told.append(self._recovery.said(self._path.name, words))
        return " ".join(told)

    def stop(self) -> None:
        """Closes it with its backup up to date, if that is quick, and every erasure finished."""
        self._db.rollback()
        if files.size_of(self._path) <= LARGEST_READ_AT_ONCE:
            self._back_up_and_wait()
            self._end_backup()
        self.finish_recovery()
        self.close()
        if not self.is_read_only:
            with suppress(OSError):
                self._backups.erase_outdated()

    def wait_for_threads(self) -> None:
        _wait_for(self._backing_up, self._recovering)

    def close(self) -> None:
        self._backups.stop.set()
        self.wait_for_threads()
        super().close()
