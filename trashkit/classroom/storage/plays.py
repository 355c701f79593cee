"""The engines' records as they are stored: the rules, the deal, the dice and the moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import convert

from trashkit.astro.history import Share
from trashkit.astro.round import AstroRound
from trashkit.classroom.storage.model import Event, StoredPlay
from trashkit.teaching.activities.events import KINDS, OPENS_A_ROUND, Won, as_event, as_record
from trashkit.teaching.activities.snapshot import CannotResume, EngineRun, or_cannot_resume
from trashkit.trash.history import Deal, Played
from trashkit.trash.round import Round


def read_record(event: Event) -> Any:
    """As `as_record` does for a deal or a move, in a sixth of the time."""
    return as_record(event) if event["kind"] == "own" else convert(event, KINDS[event["kind"]])


def read_play(stored: StoredPlay) -> EngineRun:
    rules = as_record(stored.rules) if stored.rules else None
    return EngineRun(stored.key, rules, tuple(map(read_record, stored.events)), stored.stacked)


def stored_play(play: EngineRun, events: list[Event]) -> StoredPlay:
    return StoredPlay(play.key, as_event(play.rules) if play.rules else None, play.stacked, events)


def event_by(record: Any, robots: Sequence[bool]) -> Event:
    """`robots` says which seats they are playing. A lesson's own bots sit beyond the class's."""
    is_robots = hasattr(record, "seat") and (record.seat >= len(robots) or robots[record.seat])
    return {**as_event(record), "robot": True} if is_robots else as_event(record)


class StoredRound(NamedTuple):
    """`by_robot` says, for each record, whether a robot made it."""

    rules: Any
    records: Sequence[Any]
    by_robot: Sequence[bool]

    def winners(self) -> tuple[int, ...]:
        """A round that this release's engine cannot replay has none that are known."""
        with suppress(CannotResume), or_cannot_resume():
            match self.records[0]:
                case Share():
                    return AstroRound.replay(self.records, self.rules).winners
                case Deal():
                    return Round.replay(self.records, self.rules).shrinking
                case Won(seat):
                    return (seat,)
        return ()

    @property
    def turns(self) -> int:
        """In a round of Trash."""
        moves = [record.move.action for record in self.records if isinstance(record, Played)]
        return moves.count("draw") + moves.count("take_discard")


def round_starts(history: Sequence[Any]) -> list[int]:
    return [n for n, record in enumerate(history) if n == 0 or isinstance(record, OPENS_A_ROUND)]


def rounds_of(stored: StoredPlay) -> Iterator[StoredRound]:
    play, by_robot = read_play(stored), ["robot" in event for event in stored.events]
    starts = round_starts(play.history)
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        yield StoredRound(play.rules, play.history[start:end], by_robot[start:end])
