"""Solves a round of two-player Trash, for every position at once.

A discard that the other player needs is taken at once. So a number that both need has all of its
copies unseen, and one that only one needs has all, or all but one. A position is then a few counts,
a *state*, with the number of cards unseen. Each card turned up leaves one fewer unseen, so the
chances with n unseen follow from those with n - 1, for all states in one step.
"""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import factorial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trashkit.odds.answers import NotExact
from trashkit.odds.pack import Pack

MOST_POSITIONS = 20_000_000
MOST_POSITIONS_FOR_A_FRACTION = 2_000_000
_BITS = 6
Array = NDArray[Any]


class State(NamedTuple):
    """Counts of needed numbers, from the side of the player who is about to turn up a card.

    A *short* number is one that the other player has placed, so one of its copies has been seen.
    """

    both: int
    mine_short: int
    mine_whole: int
    theirs_short: int
    theirs_whole: int
    my_open: int
    their_open: int
    wilds: int

    @classmethod
    def at_deal(cls, mine: int, theirs: int, pack: Pack) -> State:
        both = min(mine, theirs)
        return cls(both, 0, mine - both, 0, theirs - both, mine, theirs, pack.wilds)


_FROM_THE_OTHER_SIDE = [0, 3, 4, 1, 2, 6, 5, 7]
_PLACES = 1 << _BITS * np.arange(len(State._fields), dtype=np.int64)
_MY_OPEN = State._fields.index("my_open")


@dataclass(frozen=True)
class Outcome:
    """What one kind of card does to every state."""

    cards: Array  # how many are unseen, and 0 where this cannot happen
    passes: bool  # whether the turn passes to the other player
    wins: Array  # whether whoever then has the turn has won
    after: Array  # the next state's key, or, once they are all known, its row


def _outcomes(states: Array, pack: Pack) -> tuple[list[Outcome], list[Outcome], Outcome]:
    """For a needed number of each kind; for each place that a wild might go; and for a miss."""
    now: Any = State(*states.T)
    whole, short = pack.copies, pack.copies - 1

    def outcome(cards: Array, passes: bool = False, **change: int) -> Outcome:
        after = states + [change.get(name, 0) for name in State._fields]
        after = after[:, _FROM_THE_OTHER_SIDE] if passes else after
        return Outcome(cards, passes, after[:, _MY_OPEN] == 0, after @ _PLACES)

    numbers = [
        outcome(now.both * whole, both=-1, theirs_short=1, my_open=-1),
        outcome(now.mine_short * short, mine_short=-1, my_open=-1),
        outcome(now.mine_whole * whole, mine_whole=-1, my_open=-1),
        outcome(now.theirs_short * short, True, theirs_short=-1, their_open=-1),
        outcome(now.theirs_whole * whole, True, theirs_whole=-1, their_open=-1),
    ]
    wilds = states[:, -1]
    if pack.movable:
        places = [outcome(wilds, wilds=-1, my_open=-1)]
    else:
        places = [
            outcome(wilds * (now.mine_short > 0), wilds=-1, my_open=-1, mine_short=-1),
            outcome(wilds * (now.mine_whole > 0), wilds=-1, my_open=-1, mine_whole=-1),
            outcome(wilds * (now.both > 0), wilds=-1, my_open=-1, both=-1, theirs_whole=1),
        ]
    return numbers, places, outcome(np.ones_like(wilds), True)


def _states(keys: Array) -> Array:
    return np.asarray(keys[:, None] // _PLACES % (1 << _BITS))


def _distinct(keys: Array) -> Array:
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=-1) > 0]


def _reachable(starts: tuple[State, ...], pack: Pack, most: int) -> Array:
    """The sorted keys. Each pass finds the states with one more slot filled."""
    known = np.empty(0, np.int64)
    waiting = np.array(starts, np.int64) @ _PLACES
    while len(waiting):
        open_slots = _states(waiting)[:, _MY_OPEN : _MY_OPEN + 2].sum(axis=1)
        is_next = open_slots == open_slots.max()
        own = _states(waiting[is_next])
        keys = _distinct(np.concatenate([own, own[:, _FROM_THE_OTHER_SIDE]]) @ _PLACES)
        known = np.concatenate([known, keys])
        if len(known) * pack.cards > most:
            raise NotExact(f"This deck gives more than {most:,} positions, which is too many.")
        numbers, places, _ = _outcomes(_states(keys), pack)
        found = [kind.after[(kind.cards > 0) & ~kind.wins] for kind in (*numbers, *places)]
        waiting = _distinct(np.concatenate([waiting[~is_next], *found]))
    return np.sort(known)


class Solution:
    """The mover's chance at best play, in every position that can follow these starts.

    With `fractions`, it counts winning orders of the unseen cards, in Python's own integers.
    """

    def __init__(self, starts: tuple[State, ...], pack: Pack, fractions: bool) -> None:
        if pack.wilds >> _BITS:
            raise NotExact(f"The exact method takes fewer than {1 << _BITS} wilds.")
        self._pack, self._fractions = pack, fractions
        self._keys = _reachable(
            starts, pack, MOST_POSITIONS_FOR_A_FRACTION if fractions else MOST_POSITIONS
        )
        states = _states(self._keys)
        numbers, places, miss = _outcomes(states, pack)
        self._numbers = list(map(self._by_row, numbers))
        self._places = list(map(self._by_row, places))
        self._miss, self._wilds = self._by_row(miss), states[:, -1]
        self._useful = self._wilds + sum(kind.cards for kind in numbers)
        self._chances = self._solve()

    def _by_row(self, kind: Outcome) -> Outcome:
        """The row after the last stands for a win, and the next for what cannot happen."""
        won = len(self._keys)
        rows = np.where(kind.wins, won, np.searchsorted(self._keys, kind.after))
        return Outcome(kind.cards, kind.passes, kind.wins, np.where(kind.cards > 0, rows, won + 1))

    def _solve(self) -> Array:
        kind_of_number = object if self._fractions else float
        chances = np.zeros((self._pack.cards + 1, len(self._keys) + 2), kind_of_number)
        certain = 1
        for unseen in range(1, self._pack.cards + 1):
            mover = chances[unseen - 1]
            mover[-2] = certain
            other = certain - mover
            total = np.maximum(unseen - self._useful, 0) * other[self._miss.after]
            for kind in self._numbers:
                total += kind.cards * (other if kind.passes else mover)[kind.after]
            total += self._wilds * np.max([mover[place.after] for place in self._places], axis=0)
            if self._fractions:
                certain *= unseen
            else:
                total /= np.maximum(unseen, self._useful)
            chances[unseen, :-2] = total
        return chances

    def row(self, state: State) -> int | None:
        key = int(np.dot(state, _PLACES))
        row = int(np.searchsorted(self._keys, key))
        return row if row < len(self._keys) and self._keys[row] == key else None

    def chance(self, state: State, unseen: int) -> Any:
        found: Any = self._chances[unseen, self.row(state)]
        return Fraction(found, factorial(unseen)) if self._fractions else float(found)

    def lengths(self, start: State) -> dict[int, float]:
        """The chance of each number of turns, found by following best play forwards."""
        cards, won = self._pack.cards, len(self._keys)
        rows, reached = np.array([self.row(start)]), np.zeros((1, cards + 2))
        reached[0, 1] = 1
        ended = np.zeros(cards + 2)
        for unseen in range(cards, 0, -1):
            worth = [self._chances[unseen - 1, place.after[rows]] for place in self._places]
            best = np.argmax(worth, axis=0)
            steps = [(kind, kind.cards[rows]) for kind in self._numbers]
            steps += [
                (place, place.cards[rows] * (best == n)) for n, place in enumerate(self._places)
            ]
            steps += [(self._miss, unseen - self._useful[rows])]
            onward = _distinct(np.concatenate([[won], *(k.after[rows][n > 0] for k, n in steps)]))
            arriving, a_turn_later = np.zeros((len(onward), cards + 2)), np.roll(reached, 1, axis=1)
            for kind, counts in steps:
                flow = (a_turn_later if kind.passes else reached) * (counts / unseen)[:, None]
                goes_on = (counts > 0) & ~kind.wins[rows]
                arriving[np.searchsorted(onward, kind.after[rows][goes_on])] += flow[goes_on]
                ended += flow[~goes_on].sum(axis=0)
            rows, reached = onward[:-1], arriving[:-1]
        return dict(enumerate(ended.tolist()))


@lru_cache(maxsize=4)
def solve(starts: tuple[State, ...], pack: Pack, fractions: bool = False) -> Solution:
    return Solution(starts, pack, fractions)


def solve_deal(one: int, other: int, pack: Pack, fractions: bool = False) -> Solution:
    """Serves whichever of the two starts."""
    return solve((State.at_deal(max(one, other), min(one, other), pack),), pack, fractions)
