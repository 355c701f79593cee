"""Which bars a chart has: in a notebook, on a board and in the lab."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from heapq import nlargest
from itertools import accumulate
from math import floor, gcd, lcm, log10
from typing import Any

from trashkit.odds.chance.outcomes import Outcome, exact, grouped, in_order, written

_MOST_BARS = 100
_TAIL_TOO_SMALL_TO_SEE = 0.0005
_MOST_SHOWN_WHOLE = 40  # exact outcomes, however thin their tails
_MOST_UNEVEN = 20  # Prizes of 0, 5 and 1,000,000 are better named than set on a scale.
_MOST_STEPS = 5000  # Numbers that are more finely spaced are as good as continuous.
_SMOOTH_BARS = 30  # at most, for those
_LARGEST_ON_A_SCALE = 1e15


def round_step(at_least: float | Fraction) -> Fraction:
    """The first that is enough of 1, 2 and 5, times any power of ten."""
    unit = Fraction(10) ** floor(log10(at_least))
    return next(step * unit for step in (1, 2, 5, 10, 20) if step * unit >= at_least)


def round_number(at_least: float | Fraction) -> int:
    return int(round_step(max(1, at_least)))


def bar_width(values: Collection[int]) -> int:
    """How many values each bar must stand for, if they are all to fit."""
    return round_number((max(values) - min(values) + 1) / _MOST_BARS)


def without_tail(chances: Mapping[int, float]) -> dict[int, float]:
    """Exact chances go on long after they can be seen. This measures the tail as a whole."""
    before = accumulate(chances.values(), initial=0.0)
    kept = zip(chances.items(), before, strict=False)
    return {value: chance for (value, chance), total in kept if total < 1 - _TAIL_TOO_SMALL_TO_SEE}


def are_on_a_scale(outcomes: Iterable[Outcome]) -> bool:
    return all(type(o) in (int, float, Fraction) and abs(o) < _LARGEST_ON_A_SCALE for o in outcomes)


def worth_showing(chances: Mapping[Outcome, float]) -> Mapping[Outcome, float]:
    """Many numbers lose both of their tails. Any other outcomes are all kept."""
    if len(chances) <= _MOST_SHOWN_WHOLE or not are_on_a_scale(chances):
        return chances
    downwards = sorted(chances.items(), reverse=True)
    not_too_low = without_tail(dict(downwards))
    return {n: p for n, p in without_tail(dict(downwards[::-1])).items() if n in not_too_low}


def _spacing(numbers: Collection[Any], most: int) -> Fraction:
    """The step that lands on every number, or 0. It is 1, or a part of 1, if there is room."""
    if len(numbers) > _MOST_STEPS:
        return Fraction(0)
    values = [exact(number, "An outcome") for number in numbers]
    low, high, parts = min(values), max(values), 1
    for value in values:
        if (parts := lcm(parts, value.denominator)) > _MOST_STEPS**2:
            return Fraction(0)
    if (high - low) * parts < most:
        return Fraction(1, parts)
    step = Fraction(gcd(*(int((value - low) * parts) for value in values)), parts)
    return step if high - low <= _MOST_STEPS * step else Fraction(0)


@dataclass(frozen=True)
class Bins:
    """Bars that are `named` after their outcomes, or else are on a scale, with its gaps.

    On a scale, each is `width` wide, and the first begins at `edge`. A place counts in bars,
    from the middle of the first.
    """

    labels: Sequence[str]
    named: Mapping[Outcome, int] = field(default_factory=dict)
    edge: float = 0
    width: float = 0
    is_grouped: bool = False

    @classmethod
    def of(
        cls, shares: Mapping[Outcome, float], most: int, most_named: int, *, is_sparse: bool
    ) -> Bins:
        """Too many words lose the rarest. It `is_sparse` if most outcomes have come only once."""
        if len(shares) > 1 and are_on_a_scale(shares):
            scale = cls._on_a_scale(shares, most)
            if scale and (is_sparse or not scale.is_grouped or len(shares) > _MOST_UNEVEN):
                return scale
        kept = in_order(nlargest(most_named, shares, key=shares.__getitem__))
        return cls([*map(written, kept)], {outcome: n for n, outcome in enumerate(kept)})

    @classmethod
    def _on_a_scale(cls, numbers: Collection[Any], most: int) -> Bins | None:
        low, high = (exact(end(numbers), "An outcome") for end in (min, max))
        if high - low <= 1e-9 * abs(float(high)):  # They differ only by a float's rounding.
            return None
        if step := _spacing(numbers, most):
            width = step * round_number(((high - low) / step + 1) / most)
        else:
            width = round_step((high - low) / min(most, _SMOOTH_BARS))
        first = low - low % width + (low % step if step else 0)
        starts = [first + n * width for n in range((high - first) // width + 1)]
        as_given = Fraction if step and Fraction in map(type, numbers) else float

        def label(number: Fraction) -> str:
            return written(int(number) if number.denominator == 1 else as_given(number))

        labels = [
            label(start) if width == step else f"{label(start)} to {label(start + width - step)}"
            for start in starts
        ]
        return cls(labels, {}, float(first - step / 2), float(width), width != step)

    @property
    def is_to_scale(self) -> bool:
        return bool(self.width)

    def place_of(self, outcome: Outcome) -> float:
        if not self.is_to_scale:
            return self.named[outcome]
        return (float(outcome) - self.edge) / self.width - 0.5

    def number_at(self, place: float) -> float:
        return self.edge + (place + 0.5) * self.width

    def bar_of(self, outcome: Outcome) -> int | None:
        if not self.is_to_scale:
            return self.named.get(outcome)
        if abs(outcome) >= _LARGEST_ON_A_SCALE:
            return None
        bar = floor(self.place_of(outcome) + 0.5 + 1e-6)  # An edge belongs to the bar above it.
        bar -= bar == len(self.labels) and outcome < self.number_at(bar - 0.5)
        return bar if 0 <= bar < len(self.labels) else None

    def totals(self, weights: Mapping[Outcome, Any]) -> list[Any]:
        by_bar = grouped(weights, self.bar_of)
        return [by_bar.get(bar, 0) for bar in range(len(self.labels))]
