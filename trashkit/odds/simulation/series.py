"""Makes a simulation's columns from many rounds: single ones, a race, or whole games.

Any way of playing rounds will do. It is given each seat's slots, with a column for each round, and
the starters. It gives four rows: winners, turns, cards, and a bit for each loser who shrinks too.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator

from trashkit.odds.simulation.bit_cards import Array, Columns, alike_columns
from trashkit.odds.simulation.bot_rounds import BotTable, quick_cards
from trashkit.odds.simulation.starting import StartingPoint
from trashkit.trash.bots import Bot
from trashkit.trash.rules import Rules

Play = Callable[[Array, Array], Array]
What = Literal["rounds", "race", "games"]


def _slots(sizes: Sequence[int], count: int) -> Array:
    return alike_columns(np.array(sizes, np.int64), count)


def rounds(sizes: Sequence[int], rules: Rules, play: Play, count: int, starts: int = 1) -> Columns:
    """`starts` is how many seats take turns to start."""
    winner, turns, cards, saved = play(_slots(sizes, count), np.arange(count) % starts)
    columns = {"winner": winner, "turns": turns, "cards": cards}
    if rules.bonus_chance or rules.flip_chance:
        columns["also_shrank"] = np.bitwise_count(saved)
    return columns


def games(
    sizes: Sequence[int], rules: Rules, play: Play, count: int, first: Play | None = None
) -> Columns:
    """`first` plays each game's first round, if that is not dealt like the others."""
    slots, seats = _slots(sizes, count), np.arange(len(sizes))[:, None]
    winner, turns, cards, played = np.zeros((4, count), np.int32)
    going, number = np.arange(count), 0
    while len(going) and number != rules.round_limit:
        starters = played[going] % len(sizes) if rules.rotating_start else winner[going]
        this_round = first if first and not number else play
        won, more_turns, more_cards, saved = this_round(slots[:, going], starters)
        number += 1
        winner[going], played[going] = won, number
        turns[going] += more_turns
        cards[going] += more_cards
        slots[won, going] -= 1
        if saved.any():
            slots[:, going] -= saved >> seats & 1
        going = going[slots[won, going] >= rules.final_size]
    lengths = {"turns": turns, "cards": cards, "rounds": played}
    if not rules.round_limit:
        return {"winner": winner, **lengths}
    shares = seats == winner
    shares[:, going] = (slots == slots.min(axis=0))[:, going]
    return {"won": shares.T, **lengths}


def one_by_one(
    rules: Rules,
    bots: Sequence[Bot],
    rng: Generator,
    every_move: bool,
    start: StartingPoint | None = None,
) -> Play:
    table = BotTable(rules, bots, rng.shuffle, every_move, start)
    cards = quick_cards(start.unseen if start else rules.cards_for(len(bots)))
    pack = np.fromiter(cards, object, len(cards))

    def play(slots: Array, starters: Array) -> Array:
        starters = np.full_like(starters, start.position.turn) if start else starters
        orders = pack[rng.permuted(np.tile(np.arange(len(pack)), (len(starters), 1)), axis=1)]
        return np.array([*map(table.play, slots.T.tolist(), starters.tolist(), orders.tolist())]).T

    return play


class Series(NamedTuple):
    """What is to be played, in whichever way."""

    sizes: Sequence[int]
    rules: Rules
    what: What
    start: StartingPoint | None = None

    @property
    def starts(self) -> int:
        """How many seats take turns to start."""
        return len(self.sizes) if self.what == "race" else 1

    def played(self, playing_from: Callable[[StartingPoint | None], Play], count: int) -> Columns:
        sizes, rules, what, start = self
        if what == "games":
            return games(sizes, rules, playing_from(None), count, playing_from(start))
        return rounds(sizes, rules, playing_from(start), count, self.starts)

    def by_bots(self, bots: Sequence[Bot], count: int, rng: Generator, every_move: bool) -> Columns:
        return self.played(partial(one_by_one, self.rules, bots, rng, every_move), count)
