"""A story as a tree: a fork for each draw, and its outcomes at the tips."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias

from trashkit.art.svg import Picture
from trashkit.errors import BadSetting
from trashkit.odds.chance.drawing.chart import Illustrated
from trashkit.odds.chance.drawing.tree_picture import Forking, tree_picture
from trashkit.odds.chance.exactly import SECONDS, followed
from trashkit.odds.chance.outcomes import Event, Outcome, as_test, in_order, written
from trashkit.odds.chance.story import Story, story_name, watch

MOST_TIPS = 64
_Way: TypeAlias = tuple[Sequence[Outcome], Outcome, Fraction]  # its draws, outcome and chance


class Tree(Forking, Illustrated):
    """A story's first fork, or any later one, with all that follows it."""

    branches: tuple[Tree, ...]

    @property
    def tips(self) -> list[Tree]:
        return [tip for branch in self.branches for tip in branch.tips] or [self]

    def picture(self) -> Picture:
        return tree_picture(self)

    def shaded(self, event: Event) -> Picture:
        """With the ways in which the event happens picked out, and added up."""
        return tree_picture(self, as_test(event, [tip.outcome for tip in self.tips]))

    def _lines(self, margin: str) -> Iterator[str]:
        for branch in self.branches:
            fork, beneath = ("└─", "   ") if branch is self.branches[-1] else ("├─", "│  ")
            end = "" if branch.branches else f"  → {written(branch.outcome)}: {branch.whole_way}"
            yield f"{margin}{fork} {written(branch.drawn)} ({branch.chance}){end}"
            yield from branch._lines(margin + beneath)

    def __repr__(self) -> str:
        return "\n".join(self._lines("")) or f"Always {written(self.outcome)}"


def tree(story: Story) -> Tree:
    name = story_name(story)

    def with_its_draws(chance: object) -> tuple[tuple[Outcome, ...], Outcome]:
        draws, outcome = watch(story, chance)
        singly = ("choices", "sample", "shuffle")
        each = (draw.result if draw.method in singly else [draw.result] for draw in draws)
        return tuple(item for items in each for item in items), outcome

    ways = followed(with_its_draws, name, SECONDS)
    if len(ways) > MOST_TIPS:
        raise BadSetting(
            f"{name} has {len(ways):,} ways to go, and a tree has room for {MOST_TIPS}. Use equal "
            'items for whatever is alike, as in ["six"] + ["other"] * 5, or use odds.exactly(...).'
        )
    return _grown(None, Fraction(1), [(draws, end, p) for (draws, end), p in ways.items()])


def _grown(drawn: Outcome, before: Fraction, ways: Sequence[_Way]) -> Tree:
    whole_way = sum((chance for *_, chance in ways), Fraction(0))
    by_next: dict[Outcome, list[_Way]] = defaultdict(list)
    for draws, outcome, chance in ways:
        if draws:
            by_next[draws[0]].append((draws[1:], outcome, chance))
        elif len(ways) == 1:
            return Tree(drawn, whole_way / before, whole_way, (), outcome)
        else:  # Things that look alike were drawn, and led different ways.
            by_next[drawn, outcome].append(((), outcome, chance))
    branches = tuple(_grown(each, whole_way, by_next[each]) for each in in_order(by_next))
    return Tree(drawn, whole_way / before, whole_way, branches)
