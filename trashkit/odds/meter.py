"""Each seat's chance of winning the round, for a table to show: exact if it can be."""

from dataclasses import dataclass
from functools import lru_cache

from trashkit.errors import BadSetting
from trashkit.odds.answers import NotExact
from trashkit.odds.positions import exact_chance
from trashkit.odds.seen import Seen
from trashkit.trash.round import Round

ESTIMATED_FROM = 2000
_MOST_ESTIMATES = 30


@dataclass(frozen=True)
class Reading:
    chances: tuple[float, ...]
    is_exact: bool


def reading(round: Round) -> Reading | None:
    """None for a player alone, a stacked deck, or a stock that has run out."""
    try:
        seen = Seen.in_round(round)
    except BadSetting:
        return None
    has_stock = round.stock or round.winner is not None
    return _reading(seen) if len(round.layouts) > 1 and has_stock else None


@lru_cache(maxsize=1024)
def _reading(seen: Seen) -> Reading:
    now = seen.position
    seats = range(len(now.layouts))
    if now.winner is not None:
        return Reading(tuple(float(seat == now.winner) for seat in seats), True)
    try:
        mover = exact_chance(seen)
    except NotExact:
        from numpy.random import default_rng

        from trashkit.odds.fast_trash import winners_from

        # One seed, so that a position always reads the same.
        winners = winners_from(seen, ESTIMATED_FROM, default_rng(0))
        return Reading(tuple(float((winners == seat).mean()) for seat in seats), False)
    return Reading(tuple(mover if seat == now.turn else 1 - mover for seat in seats), True)


def course(round: Round) -> list[Reading]:
    """The readings now, after each card that was turned up, and at the deal, oldest first.

    Estimates are slow, so a round of three or more is read at evenly spaced cards only.
    """
    replayed = Round.replay(round.history, round.rules)
    reveals = [n for n, record in enumerate(round.played, 1) if record.revealed]
    every = 1 if len(round.layouts) == 2 else 1 + len(reveals) // _MOST_ESTIMATES
    readings = []
    for moves in sorted({0, len(round.played), *reveals[::every]}, reverse=True):
        while len(replayed.played) > moves:
            replayed.undo()
        readings.append(reading(replayed))
    return [each for each in reversed(readings) if each]
