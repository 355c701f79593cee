"""Exact odds from the deal, for two who take a discard that fits and place wilds best."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, Literal, overload

from trashkit.errors import BadSetting
from trashkit.odds.chance.distribution import Distribution
from trashkit.odds.chance.drawing.chance_map import chance_map
from trashkit.odds.chance.drawing.chart import Charted, Diagram
from trashkit.odds.chance.not_exact import NotExact
from trashkit.odds.chance.table import aligned
from trashkit.odds.exact.pack import Pack, plain, sizes_or_usual
from trashkit.odds.exact.plain_solver import lengths
from trashkit.odds.exact.states import Needs
from trashkit.trash.round import USUAL_RULES
from trashkit.trash.rules import Rules

if TYPE_CHECKING:
    from pandas import DataFrame

    from trashkit.odds.exact.solver import Solution


def _starts(starter: int, other: int, pack: Pack, rules: Rules) -> list[Needs]:
    """The deal and, if an opening discard can be for the second player alone, what that leaves."""
    start = Needs.at_deal(starter, other, pack)
    if not rules.opening_discard or other <= starter:
        return [start]
    return [start, start._replace(theirs_short=1, theirs_whole=start.theirs_whole - 1)]


def _from_the_deal(solution: Solution, starter: int, other: int, pack: Pack, rules: Rules) -> Any:
    start, *buried = _starts(starter, other, pack, rules)
    chance, unseen = solution.chance(start, pack.cards), pack.cards - 1
    if not rules.opening_discard:
        return chance
    # The turned-up card is just like a first draw, except that a miss does not end the turn,
    if misses := pack.cards - pack.wilds - max(starter, other) * pack.copies:
        turn_lost = 1 - solution.chance(Needs.at_deal(other, starter, pack), unseen)
        chance += (solution.chance(start, unseen) - turn_lost) * misses / pack.cards
    # and that a number for the other player is buried before they can take it.
    for state in buried:
        taken = 1 - solution.chance(Needs.at_deal(other - 1, starter, pack), unseen)
        cards = (other - starter) * pack.copies
        chance += (solution.chance(state, unseen) - taken) * cards / pack.cards
    return chance


@overload
def round_win(
    starter: int | None = ...,
    other: int | None = ...,
    rules: Rules = ...,
    *,
    fraction: Literal[False] = ...,
) -> float: ...
@overload
def round_win(
    starter: int | None = ...,
    other: int | None = ...,
    rules: Rules = ...,
    *,
    fraction: Literal[True],
) -> Fraction: ...
def round_win(
    starter: int | None = None,
    other: int | None = None,
    rules: Rules = USUAL_RULES,
    *,
    fraction: bool = False,
) -> Any:
    """The starter's chance of winning a round, with these numbers of slots."""
    from trashkit.odds.exact.solver import solve, solve_deal

    starter, other = sizes_or_usual(rules, starter, other)
    pack = Pack.of(rules, [starter, other])
    if len(starts := _starts(starter, other, pack, rules)) > 1:
        solution = solve(tuple(starts), pack, fraction)
    else:
        solution = solve_deal(starter, other, pack, fraction)
    return _from_the_deal(solution, starter, other, pack, rules)


def round_lengths(
    starter: int | None = None, other: int | None = None, rules: Rules = USUAL_RULES
) -> Distribution[float]:
    """How many turns a round takes, counting both players'."""
    starter, other = sizes_or_usual(rules, starter, other)
    pack = Pack.of(rules, [starter, other])
    if rules.opening_discard:
        raise NotExact("A round's exact length is worked out only with no opening discard.")
    chances = lengths(Needs.at_deal(starter, other, pack), pack)
    return Distribution.of_weights({n: p for n, p in chances.items() if p}, "turns", 1.0)


@lru_cache(maxsize=32)
def _round_wins(largest: int, smallest: int, rules: Rules) -> dict[tuple[int, int], float]:
    from trashkit.odds.exact.solver import Solution

    pack, sizes = Pack.of(rules, [largest, largest]), range(smallest, largest + 1)
    pairs = [(starter, other) for starter in sizes for other in sizes]
    starts = tuple(state for pair in pairs for state in _starts(*pair, pack, rules))
    solution = Solution(starts, pack, False)
    return {pair: _from_the_deal(solution, *pair, pack, rules) for pair in pairs}


def _game_wins(largest: int, rules: Rules) -> dict[tuple[int, int], float]:
    if rules.flip_chance:
        raise NotExact("A flip chance depends on the cards left face down, which are not counted.")
    if rules.round_limit or rules.time_limit:
        raise NotExact("A round or time limit can end a game in a tie.")
    rounds = _round_wins(largest, rules.final_size, rules)

    @cache
    def starter_wins(starter: int, other: int) -> float:
        if min(starter, other) < rules.final_size:
            return float(starter < rules.final_size)
        if rules.rotating_start:
            after_a_win = 1 - starter_wins(other, starter - 1)
        else:
            after_a_win = starter_wins(starter - 1, other)
        wins = rounds[starter, other]
        return wins * after_a_win + (1 - wins) * (1 - starter_wins(other - 1, starter))

    return {pair: starter_wins(*pair) for pair in rounds}


def game_win(rules: Rules = USUAL_RULES, *, sizes: Sequence[int] | None = None) -> float:
    """The starter's chance of winning the whole game. `sizes` has the starter's first."""
    sizes = sizes_or_usual(rules, None, None) if sizes is None else plain(sizes)
    Pack.of(rules, sizes)
    if len(sizes) != 2 or min(sizes) < rules.final_size:
        raise BadSetting(f"Give two layout sizes, of {rules.final_size} or more, not {sizes!r}.")
    return _game_wins(max(*sizes, rules.size), rules)[sizes[0], sizes[1]]


class WinMap(dict[tuple[int, int], float], Charted):
    """The starter's chance for each pair of layouts: `chances[starter, other]`."""

    def __init__(self, chances: dict[tuple[int, int], float], of: str) -> None:
        super().__init__(chances)
        self.of = of

    def to_frame(self) -> DataFrame:
        from pandas import Series

        return Series(self).rename_axis(["starter's slots", "other's slots"]).unstack()

    def _graph(self) -> Diagram:
        title = f"The starter's chance of winning the {self.of}, in 100"
        return chance_map(self, title, "The other player's slots", "The starter's slots")

    def __repr__(self) -> str:
        sizes = sorted({starter for starter, _ in self})
        rows = [[str(size), *(f"{self[size, other]:.3f}" for other in sizes)] for size in sizes]
        title = f"The starter's chance of winning the {self.of}, with their slots down the side"
        return f"{title}\n{aligned([['', *map(str, sizes)], *rows])}"


def win_map(rules: Rules = USUAL_RULES, *, whole_game: bool = False) -> WinMap:
    [size] = sizes_or_usual(rules, None)
    if whole_game:
        return WinMap(_game_wins(size, rules), "game")
    return WinMap(_round_wins(size, 1, rules), "round")
