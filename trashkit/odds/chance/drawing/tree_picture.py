"""A tree, from left to right. Chances are multiplied along each way, and added down the tips."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple
from xml.etree.ElementTree import Element

from trashkit.art.svg import INK, PAPER, TEAL, Picture, shape, text
from trashkit.odds.chance.drawing.graph import GREY, ORANGE, PALE_ORANGE, PALE_TEAL
from trashkit.odds.chance.drawing.in_svg import LINE, MARGIN, RULED, on_paper
from trashkit.odds.chance.drawing.lettering import SIZE, as_figure, room_for, shortened
from trashkit.odds.chance.outcomes import Outcome, in_order, written

_TOP, _ROW, _CLOSE_ROW, _MOST_ROOMY_TIPS = 56, 48, 36, 12
_BEND, _GAP, _PILL = 40, 26, 28
_LONGEST_WORKING = 34  # letters
_MOST_SUMS = 12


@dataclass(frozen=True, repr=False)
class Forking:
    """What was `drawn` to come here, its `chance` at that fork, and the chance of the `whole_way`.

    One with no `branches` is a tip, and has an `outcome`.
    """

    drawn: Outcome
    chance: Fraction
    whole_way: Fraction
    branches: tuple[Forking, ...]
    outcome: Outcome = None


class _Route(NamedTuple):
    """The branches from the root to one tip."""

    steps: tuple[Forking, ...]
    tip: Forking
    is_shaded: bool

    @property
    def working(self) -> str:
        factors = " × ".join(as_figure(step.chance) for step in self.steps)  # noqa: RUF001
        return f"{factors} =" if len(self.steps) > 1 and len(factors) <= _LONGEST_WORKING else ""

    def __str__(self) -> str:
        draws = ", then ".join(f"{written(s.drawn)} ({as_figure(s.chance)})" for s in self.steps)
        end = f"{written(self.tip.outcome)}, with chance {as_figure(self.tip.whole_way)}"
        return f"{draws or 'No draw'} gives {end}" + " (shaded)" * self.is_shaded


def _routes(
    at: Forking, before: tuple[Forking, ...], shades: Callable[[Outcome], bool]
) -> Iterator[_Route]:
    if not at.branches:
        yield _Route(before, at, shades(at.outcome))
    for branch in at.branches:
        yield from _routes(branch, (*before, branch), shades)


def _label(outcome: Outcome) -> str:
    return shortened(written(outcome))


def _added(routes: Sequence[_Route]) -> str:
    parts = [as_figure(route.tip.whole_way) for route in routes]
    total = as_figure(sum((route.tip.whole_way for route in routes), Fraction(0)))
    if len(parts) < 2:
        return total
    if len(working := " + ".join(parts)) > _LONGEST_WORKING:
        is_alike = len({route.tip.whole_way for route in routes}) == 1
        working = f"{len(parts)} × {parts[0]}" if is_alike else f"{len(parts)} ways"  # noqa: RUF001
    return f"{working} = {total}"


def _sums(routes: Sequence[_Route], is_shading: bool) -> list[tuple[str, str]]:
    """The event's chance, or each outcome's if some are reached in more ways than one."""
    if is_shading:
        return [("★ Shaded:", _added([route for route in routes if route.is_shaded]))]
    outcomes = in_order(dict.fromkeys(route.tip.outcome for route in routes))
    if len(outcomes) == len(routes) or len(outcomes) > _MOST_SUMS:
        return []
    return [(f"{_label(o)}:", _added([r for r in routes if r.tip.outcome == o])) for o in outcomes]


class _TreeDrawing:
    def __init__(self, routes: Sequence[_Route]) -> None:
        self.routes, self.row = routes, _ROW if len(routes) <= _MOST_ROOMY_TIPS else _CLOSE_ROW
        depth = max(len(route.steps) for route in routes)
        levels = [[r.steps[n] for r in routes if n < len(r.steps)] for n in range(depth)]
        self.pills = [
            max(_PILL + 8, *(room_for(_label(s.drawn)) + 18 for s in at)) for at in levels
        ]
        self.flats = [max(room_for(as_figure(s.chance)) for s in at) + 12 for at in levels]
        widths = (_BEND + flat + pill for flat, pill in zip(self.flats, self.pills, strict=True))
        self.forks = [*accumulate(widths, initial=MARGIN + 6.0)]

    def height_of(self, rows: Sequence[int]) -> float:
        return _TOP + self.row * (rows[0] + rows[-1] + 1) / 2

    def branches(self, rows: Sequence[int], level: int) -> Iterator[Element]:
        """Those from the fork that these rows share. A likelier branch is thicker."""
        by_branch: dict[int, list[int]] = {}
        for row in rows:
            if level < len(steps := self.routes[row].steps):
                by_branch.setdefault(id(steps[level]), []).append(row)
        for own in by_branch.values():
            step, y, x = self.routes[own[0]].steps[level], self.height_of(own), self.forks[level]
            is_shaded = any(self.routes[row].is_shaded for row in own)
            colour, pale = (ORANGE, PALE_ORANGE) if is_shaded else (TEAL, PALE_TEAL)
            wide, start = self.pills[level], self.height_of(rows)
            pill = self.forks[level + 1] - wide
            bend = f"C{x + _BEND / 2:g} {start:g} {x + _BEND / 3:g} {y:g} {x + _BEND:g} {y:g}"
            line = {"fill": "none", "stroke": colour, "stroke_width": 1.5 + 5 * float(step.chance)}
            yield shape("path", d=f"M{x:g} {start:g}{bend}H{pill:g}", **line)
            yield text(as_figure(step.chance), pill - self.flats[level] / 2, y - 14, SIZE)
            yield from self.branches(own, level + 1)
            box = {"x": pill, "y": y - _PILL / 2, "width": wide, "height": _PILL, "rx": 9}
            yield shape("rect", fill=pale, stroke=colour, stroke_width=1.5, **box)
            yield text(_label(step.drawn), pill + wide / 2, y, SIZE)

    def headings(self) -> Iterator[Element]:
        for level, (start, end) in enumerate(zip(self.forks, self.forks[1:], strict=False)):
            yield text(f"Draw {level + 1}", end, 30, SIZE, fill=GREY, anchor="end", fit=end - start)


def tree_picture(root: Forking, shades: Callable[[Outcome], bool] | None = None) -> Picture:
    routes = [*_routes(root, (), shades or (lambda _: False))]
    drawing, sums = _TreeDrawing(routes), _sums(routes, shades is not None)
    outcomes = drawing.forks[-1] + _GAP + 18 * (shades is not None)
    workings = outcomes + max(map(room_for, ["Outcome", *(_label(r.tip.outcome) for r in routes)]))
    chances = workings + 16 + max(room_for(route.working, SIZE - 2) for route in routes)
    figures = [as_figure(route.tip.whole_way) for route in routes]
    sums_at = MARGIN + max((room_for(label) for label, _ in sums), default=0) + 16
    width = MARGIN + max(
        chances + max(map(room_for, ["Chance", *figures])),
        *(sums_at + room_for(working) for _, working in sums),
        0,
    )
    parts = [*drawing.headings(), text("Outcome", outcomes, 30, SIZE, fill=GREY, anchor="start")]
    parts.append(text("Chance", chances, 30, SIZE, fill=GREY, anchor="start"))
    for row, (route, figure) in enumerate(zip(routes, figures, strict=True)):
        y, left = drawing.height_of([row]), drawing.forks[-1] + _GAP - 10
        band = {"x": left, "y": y - 15, "width": width - left - 10, "height": 30, "rx": 8}
        leader = f"M{drawing.forks[len(route.steps)]:g} {y:g}H{left:g}"
        parts += [
            shape("path", d=leader, stroke=GREY, stroke_width=1.5, stroke_dasharray="2 4"),
            shape("rect", fill=PALE_ORANGE if route.is_shaded else "#eff1f1", **band),
            text("★" * route.is_shaded, left + 14, y, SIZE, fill=ORANGE),
            text(_label(route.tip.outcome), outcomes, y, SIZE, anchor="start"),
            text(route.working, chances - 7, y, SIZE - 2, fill=GREY, anchor="end"),
            text(figure, chances, y, SIZE, anchor="start"),
        ]
    rows = range(len(routes))
    parts += drawing.branches(rows, 0)
    parts.append(
        shape(
            "circle", cx=drawing.forks[0], cy=drawing.height_of(rows), r=7, fill=INK, stroke=PAPER
        )
    )
    y = _TOP + drawing.row * len(routes) + 8
    if sums:
        parts.append(
            shape("path", d=f"M{MARGIN} {y}H{width - MARGIN:g}", stroke=RULED, stroke_width=2)
        )
        y += LINE
        parts.append(text("Add up the ways", MARGIN, y, SIZE, fill=GREY, anchor="start"))
        for label, working in sums:
            y += LINE + 3
            parts.append(
                text(label, MARGIN, y, SIZE, fill=ORANGE if shades else TEAL, anchor="start")
            )
            parts.append(text(working, sums_at, y, SIZE, anchor="start"))
        y += LINE // 2
    reading = ["A tree of chances", *map(str, routes), *(" ".join(each) for each in sums)]
    return on_paper(round(width), y + 12, parts, "\n".join(reading))
