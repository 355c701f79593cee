"""Keeps one game's rows in step with its activity, writing only what has changed."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from msgspec.json import decode, encode
from msgspec.structs import replace as replace_field

from trashkit.astro.history import Throw
from trashkit.classroom.storage.model import GameInfo, PutAway
from trashkit.classroom.storage.plays import event_by, read_play, stored_play
from trashkit.classroom.storage.store import Store
from trashkit.teaching.activities.snapshot import (
    CannotResume,
    EngineRun,
    Snapshot,
    or_cannot_resume,
)
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.evidence.record import Record

# Enough for a child's labels to have faded as far as they will.
_ATTEMPTS_RECALLED = 60
_OFTEN_ALIKE = ("kind", "skill", "number", "deck", "mistakes", "step", "question", "guess", "face")


@lru_cache(maxsize=4096, typed=True)
def _shared(value: Any) -> Any:
    return value


_shared_dict: Callable[[Any], dict[str, float]] = lru_cache(maxsize=4096)(dict)


def _sharing_values(attempt: Attempt) -> Attempt:
    """A child on the path has a thousand recalled, which differ in little but their time and id."""
    for name in _OFTEN_ALIKE:
        setattr(attempt, name, _shared(getattr(attempt, name)))
    attempt.chances = _shared_dict(tuple(attempt.chances.items()))
    return attempt


class Ledger:
    """`dice` is the class's count of faces, which this keeps up to date."""

    def __init__(self, store: Store, class_id: str, game: int, dice: Counter[object]) -> None:
        self._store, self._class_id, self.game, self._dice = store, class_id, game, dice
        self._plays: dict[str, tuple[int, EngineRun]] = {}  # by key: the row, and what it holds
        self.recall([])

    def recall(self, pupils: Sequence[int], *, of_each_skill: bool = False) -> Record:
        """A record that holds the recent attempts of these children, each known by their number."""
        self._record, self._pupils = Record(), {str(pupil): pupil for pupil in pupils}
        for known_as, pupil in self._pupils.items():
            for attempt in self._store.latest_attempts(
                self._class_id, pupil, _ATTEMPTS_RECALLED, of_each_skill=of_each_skill
            ):
                self._record.add(_sharing_values(attempt)).child = known_as
        self._recalled = len(self._record.attempts)
        self._written = {a.id: _shared((a.right, a.hints)) for a in self._record.attempts}
        return self._record

    def recent_attempts(self, pupil: int, most: int) -> list[Attempt]:
        """In this game only, and including one that has hints but no try yet."""
        attempts = self._record.attempts[self._recalled :][-10 * most :]
        return [a for a in attempts if self._pupils.get(a.child) == pupil][-most:]

    def _play(self, key: str) -> EngineRun | None:
        if key not in self._plays and (found := self._store.play(self._class_id, key)):
            self._plays[key] = (found[0], read_play(found[1]))
        return self._plays[key][1] if key in self._plays else None

    def read(self) -> Snapshot:
        """An empty snapshot, if what is stored cannot be read."""
        with suppress(CannotResume), or_cannot_resume():
            kept = decode(self._store.put_away(self.game), type=PutAway)
            return Snapshot(state=kept.state, said=kept.said, play=self._play(kept.play or ""))
        return Snapshot()

    def write(
        self, info: GameInfo, snapshot: Snapshot, robots: Sequence[bool], now: float, *, live: bool
    ) -> None:
        """`robots` says, for each seat, whether a robot has been playing it."""
        # Prompts hold names, and an ended game would keep them after a child was removed.
        said = snapshot.said if live else {}
        kept = PutAway(snapshot.state, said, snapshot.play.key if snapshot.play else None)
        put_away = encode(kept).decode() if live or info.work.topic else "{}"
        self._store.put_game(
            self.game, info if live else replace_field(info, seen={}), put_away, live=live
        )
        self._record.date(now)
        if snapshot.play:
            self._write_play(snapshot.play, robots)
        for attempt in self._record.attempts:
            stands, pupil = (attempt.right, attempt.hints), self._pupils.get(attempt.child)
            if pupil and stands != self._written.get(attempt.id, (None, 0)):
                self._store.put_attempt(self.game, self._class_id, pupil, attempt, info)
                self._written[attempt.id] = stands

    def cut(self, key: str, first: int) -> EngineRun | None:
        """Drop a play's records from number `first` on, and give what is left."""
        if play := self._play(key):
            self._write_play(replace(play, history=play.history[:first]), ())
        return self._play(key)

    def _write_play(self, play: EngineRun, robots: Sequence[bool]) -> None:
        if not self._play(play.key):
            row = self._store.add_play(self.game, self._class_id, stored_play(play, []))
            self._plays[play.key] = (row, replace(play, history=()))
        row, before = self._plays[play.key]
        old, new = before.history, tuple(play.history)
        kept = min(len(old), len(new))
        if new[:kept] != old[:kept]:
            kept = 0
        if kept < max(len(old), len(new)):
            self._store.put_events(row, kept, (event_by(record, robots) for record in new[kept:]))
            if not play.stacked:
                self._dice.subtract(_faces(old[kept:]))
                self._dice.update(_faces(new[kept:]))
        self._plays[play.key] = (row, replace(play, history=new))


def _faces(records: Sequence[Any]) -> list[object]:
    rolls = (record.roll for record in records if isinstance(record, Throw))
    return [face for roll in rolls for face in vars(roll).values()]
