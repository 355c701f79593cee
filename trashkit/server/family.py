"""Runs a home's children inside the Jupyter server, and lets the family's tablets in."""

import logging
import secrets
import sqlite3
from hashlib import sha256
from pathlib import Path
from time import time

from trashkit.classroom.storage.database import CANNOT_SAVE, RECOVERING
from trashkit.classroom.storage.opening import has_been_used, unusable
from trashkit.errors import Refused
from trashkit.family.family import Family, Tab
from trashkit.family.messages import read_message
from trashkit.family.screens import NOTHING_LOST
from trashkit.server.binder import on_binder
from trashkit.server.classroom import UPKEEP_SECONDS, Classroom
from trashkit.server.family_store import FamilyStore
from trashkit.server.repeating import Repeating
from trashkit.teaching.language.phrases import phrase

STORE = Path(".trashkit", "children.sqlite")
_UNREADABLE = (sqlite3.Error, KeyError, TypeError, ValueError)
_BINDER_LOST = phrase("Binder may have stopped. Ask a grown-up.")
# Consonants spell nothing, and l looks like 1. Twelve of these are one of 2 * 10**15.
_CODE_LETTERS, _CODE_LENGTH = "bcdfghjkmnpqrstvwxz", 12
_log = logging.getLogger("trashkit")


class Home:
    """Nothing is stored until somebody opens Play."""

    def __init__(self, classroom: Classroom) -> None:
        self._note_activity, self.listener = classroom.note_activity, classroom.listener
        self._path = Path(classroom.server.root_dir).resolve() / STORE
        self._store: FamilyStore | None = None
        self._family: Family | None = None
        self._upkeep = Repeating(self._tend, UPKEEP_SECONDS)
        self._invitation = ""
        self._has_shut_out = False
        self.tablets: set[Tab] = set()

    @property
    def store(self) -> FamilyStore:
        if not self._store:
            self._store = store = FamilyStore(self._path)
            self._upkeep.start()
            try:
                stored = str(store.setting("invitation") or "")
            except sqlite3.Error as error:
                stored = ""
                store.note_failure(error)
            self._hold_invitation(stored if store.permits.allow(stored) else "")
        return self._store

    @property
    def family(self) -> Family:
        if (store := self.store).is_recovering:
            raise Refused(RECOVERING)
        try:
            self._family = self._family or Family(
                store, _BINDER_LOST if on_binder() else NOTHING_LOST
            )
        except _UNREADABLE as error:
            if store.note_failure(error) and store.is_recovering:
                raise Refused(RECOVERING) from error
            raise unusable(self._path, error) from error
        return self._family

    def resume(self) -> None:
        """A tablet that was let in comes back with no word from anyone."""
        if has_been_used(self._path):
            try:
                self._follow_access()
            except Refused as problem:
                _log.error("%s", problem)

    def close(self) -> None:
        self._upkeep.stop()
        if self._store:
            self._store.stop()
            self._store = None

    def _tend(self) -> None:
        before = self.store.condition, self.store.openings
        self.store.tend()
        if before != (self.store.condition, self.store.openings):
            self._start_afresh()
            self._follow_access()

    def _follow_access(self) -> None:
        """Tablets that have been shut out are told so, for as long as this server runs."""
        self.listener.follow(self.store, wanted=bool(self.invitation) or self._has_shut_out)

    def _start_afresh(self) -> None:
        """From what the store holds. Pages return, and are told how it stands."""
        tabs, self._family = self._family.tabs if self._family else (), None
        for tab in tabs:
            tab.link.hang_up("The server is reading its records again.")

    @property
    def invitation(self) -> str:
        """The secret in the tablets' address. There is none while they are shut out.

        On a read-only disk it is shut, since a shutting there would have left no mark.
        """
        return self._invitation if self._store and not self._store.is_read_only else ""

    @property
    def code(self) -> str:
        """A form of the invitation that is short enough to type."""
        digest = sha256(f"code {self.invitation}".encode()).digest()[:_CODE_LENGTH]
        return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest)

    def invites(self, offered: str) -> bool:
        typed = offered.replace("-", "").lower()
        return bool(self.invitation) and (
            secrets.compare_digest(self.invitation.encode(), offered.encode())
            or secrets.compare_digest(self.code.encode(), typed.encode())
        )

    def _hold_invitation(self, invitation: str) -> None:
        self._invitation = invitation
        self.store.permits.keep(filter(None, [invitation]))

    def let_tablets_in(self) -> None:
        store = self.store
        invitation = self._invitation or secrets.token_urlsafe(16)
        if not self._stored(invitation):
            raise Refused(RECOVERING if store.is_recovering else CANNOT_SAVE, error=store.trouble)
        self._hold_invitation(invitation)
        self.listener.follow(store, wanted=True)

    def shut_tablets_out(self) -> None:
        """Without its permit the invitation is void, whether or not the store can be told."""
        self._has_shut_out |= bool(self.invitation)
        self._hold_invitation("")
        self._follow_access()
        for tab in list(self.tablets):
            self.disconnect(tab)
            tab.link.hang_up("Tablets have been shut out.")
        self._stored("")

    def _stored(self, invitation: str) -> bool:
        if self.store.trouble or self.store.is_recovering:
            return False
        try:
            self.store.put_setting("invitation", invitation)
            self.store.commit()
        except sqlite3.Error as error:
            self.store.note_failure(error)
            self._start_afresh()
            return False
        return True

    def disconnect(self, tab: Tab) -> None:
        self.tablets.discard(tab)
        if self._family:
            self._family.disconnect(tab)

    def receive(self, tab: Tab, text: str | bytes) -> None:
        """After any failure, go back to what the disk holds."""
        family, store = self._family, self.store
        if not family or tab not in family.tabs or store.is_recovering:
            return
        # Robots wait, or each of their moves would fail and shut the panel with the downloads.
        if store.trouble and (message := read_message(text)) and message["type"] == "tick":
            return
        try:
            family.receive(tab, text, time())
        except Exception as error:
            _log.exception("A child's move could not be stored")
            store.note_failure(error)
            self._start_afresh()
        if '"ping"' not in str(text[:20]):
            self._note_activity()
