"""Cards and layouts as arrays of bits: a card is one bit, and a layout the bits that would fit."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trashkit.odds.exact.pack import Pack
from trashkit.odds.exact.positions import TIE
from trashkit.odds.exact.solver import solve_deal
from trashkit.odds.exact.states import Needs, steps
from trashkit.odds.simulation.playouts import WILD

Array = NDArray[Any]
Columns = dict[str, Array]  # each has an item for every round or game


def alike_columns(column: Array, count: int) -> Array:
    """In a browser, `np.repeat` takes twenty times as long."""
    return np.broadcast_to(column[:, None], (len(column), count)).copy()


def lowest(bits: Array) -> Array:
    found: Array = bits & -bits
    return found


def place(card: Array, fitting: Array, movable_wilds: bool) -> Array:
    """Changes `fitting`, and says which cards fitted. A wild goes to the lowest open slot."""
    fits: Array = fitting & card != 0
    if not movable_wilds:
        card = card | lowest(fitting ^ WILD) * (card == WILD)
    fitting &= ~card | WILD
    return fits


def best_places(fitting: Array, turned: Array, size: int, pack: Pack) -> Array:
    """The slot that best play covers. `turned` has every card so far, and last of all the wild."""
    mine, theirs = fitting ^ WILD
    seen, both = np.bitwise_or.reduce(turned), mine & theirs
    own, other = ([needs & ~both & seen, needs & ~both & ~seen, needs] for needs in (mine, theirs))
    counts = np.bitwise_count([*own, *other, both]).astype(np.int64)
    wilds = pack.wilds - (turned[:-1] == WILD).sum(axis=0)
    _, places = steps(Needs._make([*counts, wilds]).key, pack)
    solution, unseen = solve_deal(size, size, pack), pack.cards - len(turned)
    chances = np.array([np.where(n > 0, solution.chances(key, unseen), -1) for n, key in places])
    is_best = chances > chances.max(axis=0) - TIE
    return lowest(np.bitwise_or.reduce(np.array([*own[:2], both]) * is_best))
