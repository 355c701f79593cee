"""Solves a round of two-player Trash in NumPy, for every position at once.

Each card turned up leaves one fewer unseen, so the chances with n unseen follow from those with
n - 1, for all states in one step.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import factorial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trashkit.odds.exact.pack import MOST_POSITIONS, Pack
from trashkit.odds.exact.states import Needs, Step, is_won, open_slots, steps, turned, wilds

MOST_POSITIONS_FOR_A_FRACTION = 2_000_000
Array = NDArray[Any]


def _distinct(keys: Array) -> Array:
    keys = np.sort(keys)
    return keys[np.diff(keys, prepend=-1) > 0]


def _reachable(starts: tuple[Needs, ...], pack: Pack, most: int) -> Array:
    """The sorted keys. Each pass finds the states with one more slot filled."""
    known = np.empty(0, np.int64)
    waiting = np.array([start.key for start in starts], np.int64)
    while len(waiting):
        is_next = open_slots(waiting) == open_slots(waiting).max()
        keys = _distinct(np.concatenate([waiting[is_next], turned(waiting[is_next])]))
        known = np.concatenate([known, keys])
        pack.check_size(len(known), most)
        numbers, places = steps(keys, pack)
        found = [after[(cards > 0) & ~is_won(after)] for cards, after in (*numbers, *places)]
        waiting = _distinct(np.concatenate([waiting[~is_next], *found]))
    return np.sort(known)


class Solution:
    """The mover's chance at best play, in every position that can follow these starts.

    With `fractions`, it counts winning orders of the unseen cards, in Python's own integers.
    """

    def __init__(self, starts: tuple[Needs, ...], pack: Pack, fractions: bool) -> None:
        most = MOST_POSITIONS_FOR_A_FRACTION if fractions else MOST_POSITIONS
        self._keys, self._fractions = _reachable(starts, pack, most), fractions
        self._chances = self._solve(pack)

    def _by_row(self, step: Step) -> Step:
        """The row after the last stands for a win, and the next for what cannot happen."""
        (cards, after), won = step, len(self._keys)
        rows = np.where(is_won(after), won, np.searchsorted(self._keys, after))
        return cards, np.where(cards > 0, rows, won + 1)

    def _solve(self, pack: Pack) -> Array:
        keys, passed = self._keys, turned(self._keys)
        mine, places = ([*map(self._by_row, kinds)] for kinds in steps(keys, pack))
        theirs = [*map(self._by_row, steps(passed, pack)[0][1:])]
        missed, unseen_wilds = keys.searchsorted(passed), wilds(keys)
        useful = unseen_wilds + sum(cards for cards, _ in mine + theirs)
        chances = np.zeros((pack.cards + 1, len(keys) + 2), object if self._fractions else float)
        certain = 1
        for unseen in range(1, pack.cards + 1):
            mover = chances[unseen - 1]
            mover[-2] = certain
            other = certain - mover
            total = np.maximum(unseen - useful, 0) * other[missed]
            for cards, after in mine:
                total += cards * mover[after]
            for cards, after in theirs:
                total += cards * other[after]
            total += unseen_wilds * np.max([mover[after] for _, after in places], axis=0)
            if self._fractions:
                certain *= unseen
            else:
                total /= np.maximum(unseen, useful)
            chances[unseen, :-2] = total
        return chances

    def chances(self, keys: Array, unseen: int) -> Array:
        """For keys that can be reached. Any other gets a figure that means nothing."""
        found: Array = self._chances[unseen, self._keys.searchsorted(keys)]
        return found

    def chance(self, state: Needs, unseen: int) -> Any:
        """None for a state that cannot follow these starts."""
        row = int(self._keys.searchsorted(key := state.key))
        if row == len(self._keys) or self._keys[row] != key:
            return None
        found: Any = self._chances[unseen, row]
        return Fraction(found, factorial(unseen)) if self._fractions else float(found)


@lru_cache(maxsize=4)
def solve(starts: tuple[Needs, ...], pack: Pack, fractions: bool = False) -> Solution:
    return Solution(starts, pack, fractions)


def solve_deal(one: int, other: int, pack: Pack, fractions: bool = False) -> Solution:
    """Serves whichever of the two starts."""
    return solve((Needs.at_deal(max(one, other), min(one, other), pack),), pack, fractions)


def chance(state: Needs, unseen: int, sizes: Sequence[int], pack: Pack) -> float:
    """The mover's chance, in a round that was dealt with these sizes."""
    found = solve_deal(sizes[0], sizes[1], pack).chance(state, unseen)
    return float(solve((state,), pack).chance(state, unseen) if found is None else found)
