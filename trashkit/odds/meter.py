"""Each seat's chance of winning the round, for a table to show: exact if it can be."""

from dataclasses import dataclass
from functools import lru_cache

from trashkit.errors import BadSetting
from trashkit.odds.answers import NotExact
from trashkit.odds.positions import exact_chance
from trashkit.odds.seen import Seen
from trashkit.trash.history import Deal, Played
from trashkit.trash.round import Round

ESTIMATED_FROM = 2000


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
    """The readings at the deal, after each card that was turned up, and now."""
    replayed = Round.replay(round.history, round.rules)
    readings: list[Reading] = []
    while True:
        last: Deal | Played = replayed.history[-1]
        if (not readings or isinstance(last, Deal) or last.revealed) and (now := reading(replayed)):
            readings.append(now)
        if isinstance(last, Deal):
            return readings[::-1]
        replayed.undo()
