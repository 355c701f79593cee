"""The exact chance of each outcome."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm, sqrt
from numbers import Real
from random import Random
from typing import Any, Generic, NoReturn, Self, TypeVar, cast

from trashkit.chance import Seed
from trashkit.errors import BadSetting
from trashkit.odds.chance import sums
from trashkit.odds.chance.bars import are_on_a_scale
from trashkit.odds.chance.data import read_data
from trashkit.odds.chance.drawing.lettering import as_figure, as_number, as_percent
from trashkit.odds.chance.outcomes import (
    Event,
    Outcome,
    as_outcome,
    exact,
    grouped,
    require_numbers,
)
from trashkit.odds.chance.story import MOST_RUNS, chance_from, whole
from trashkit.odds.chance.weighed import Weighed

Number = TypeVar("Number", Fraction, float)
_MOST_DRAWS = 100_000
_LONGEST_TO_READ = 10**7


class _LongFraction(Fraction):
    """A notebook shows how large it is, which its digits do not."""

    __slots__ = ()

    def __repr__(self) -> str:
        return repr(Fraction(self))

    def _repr_pretty_(self, page: Any, _is_within_itself: bool) -> None:
        page.text(f"{float(self):.6g}… (a long Fraction: print it to see its digits)")


def _readable(number: Fraction) -> Fraction:
    return _LongFraction(number) if number.denominator > _LONGEST_TO_READ else number


class Distribution(Weighed, Mapping[Outcome, Number], Generic[Number]):
    """Make one from equally likely outcomes, or from each one's chance or number of ways.

    Its chances are Fractions, unless they came from a solver that works in floats.
    """

    _are_counts = False

    def __init__(
        self: Distribution[Fraction],
        chances: Mapping[Outcome, Any] | Iterable[Outcome],
        of: str = "",
    ):
        if not isinstance(chances, Mapping):
            chances = Counter(read_data(chances).outcomes)
        given = {as_outcome(outcome): exact(p, "A chance") for outcome, p in chances.items()}
        if min(given.values(), default=-1) < 0 or not (total := sum(given.values())):
            raise BadSetting("No chance can be below 0, and at least one must be above it.")
        if total != 1 and not isinstance(total, int):
            raise BadSetting(f"These chances add up to {float(total):.10g}, and must add up to 1.")
        scale = lcm(*(chance.denominator for chance in given.values()))
        # Whole numbers of ways add up far more quickly than Fractions do.
        self._weights = {outcome: int(p * scale) for outcome, p in given.items() if p}
        self._total, self.of = int(total * scale), of

    @classmethod
    def of_weights(cls, weights: Mapping[Outcome, Any], of: str = "", total: Any = None) -> Self:
        made = cls.__new__(cls)
        made._weights, made._total, made.of = weights, total or sum(weights.values()), of
        return made

    def _figure(self, weight: Any) -> Number:
        is_exact = isinstance(self._total, int)
        return cast(
            Number, _readable(Fraction(weight, self._total)) if is_exact else weight / self._total
        )

    def _changed(self, outcomes: Mapping[Outcome, Outcome], of: str) -> Self:
        return self.of_weights(self._regrouped(outcomes), of)

    def _why_none_is_left(self) -> str:
        return "That condition can never happen"

    def __getitem__(self, outcome: Outcome) -> Number:
        """What cannot happen has a chance of 0."""
        if callable(outcome):
            raise BadSetting("Square brackets take one outcome. For an event, use .chance(...).")
        return self._figure(self._weights.get(as_outcome(outcome), 0))

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self._weights)

    def chance(self, event: Event) -> Number:
        return self._figure(self._weight_of(event))

    def _by_number(self, what: str) -> Mapping[int | Fraction, Any]:
        require_numbers(self._weights, what)
        return grouped(self._weights, lambda value: exact(value, "An outcome"))

    def _average(self, what: str, of_value: Callable[[Any], Any]) -> Number:
        return self._figure(sum(of_value(v) * w for v, w in self._by_number(what).items()))

    @cached_property
    def mean(self) -> Number:
        return self._average("mean", lambda value: value)

    @cached_property
    def variance(self) -> Number:
        near = round(self._average("variance", lambda value: value))  # So floats lose no digits.
        return self._average("variance", lambda v: (v - near) ** 2) - (self.mean - near) ** 2

    @property
    def sd(self) -> float:
        return sqrt(self.variance)

    def sample(self, count: int, seed: Seed | Random = None) -> list[Outcome]:
        """So many independent draws. In a story, give its `chance` as the seed."""
        count, weights = whole("The number of draws", count, 0, MOST_RUNS), self._weights
        if isinstance(self._total, int) and self._total.bit_length() < 1000:
            return chance_from(seed).choices(self.outcomes, [weights[o] for o in self], k=count)
        return chance_from(seed).choices(self.outcomes, [*self.shares().values()], k=count)

    def _of_numbers(
        self, weights: Mapping[Any, Any], of: str, others: Iterable[object] = ()
    ) -> Distribution[Any]:
        """Sums are made exactly, so that 0.1 + 0.2 is 0.3. Decimals come back as decimals."""
        has_decimals = any(isinstance(value, float) for value in (*self._weights, *others))
        return Distribution.of_weights(grouped(weights, float) if has_decimals else weights, of)

    def __add__(self, other: Distribution[Any] | float | Fraction) -> Distribution[Any]:
        """The sum of two independent draws."""
        if not isinstance(other, Distribution):
            return self._by_constant(other, lambda value, more: value + more)
        one, two = self._by_number("sum"), other._by_number("sum")
        if isinstance(self._total, int) != isinstance(other._total, int):
            one, two = (
                {value: weight / of._total for value, weight in weights.items()}
                for weights, of in ((one, self), (two, other))
            )
        of = self.of if self.of == other.of else ""
        return self._of_numbers(sums.added(one, two), of, other._weights)

    def _by_constant(self, number: object, combine: Callable[[Any, Any], Any]) -> Distribution[Any]:
        if isinstance(number, Weighed):
            raise BadSetting("Distributions can be added and subtracted. For more, write a story.")
        by, values = exact(number, "What goes with a distribution"), self._by_number("sum")
        return self._of_numbers(grouped(values, lambda v: combine(v, by)), self.of, [number])

    def __mul__(self, number: float | Fraction) -> Distribution[Any]:
        """One draw, multiplied. For several draws added up, see `total_of`."""
        return self._by_constant(number, lambda value, times: value * times)

    def __truediv__(self, number: float | Fraction) -> Distribution[Any]:
        return self._by_constant(number, Fraction)

    def __neg__(self) -> Distribution[Any]:
        return self * -1

    def __sub__(self, other: Distribution[Any] | float | Fraction) -> Distribution[Any]:
        return self + -other

    def __rsub__(self, number: float | Fraction) -> Distribution[Any]:
        return -self + number

    __radd__, __rmul__ = __add__, __mul__

    def _needs_an_event(self, _other: object) -> NoReturn:
        raise BadSetting("To compare a distribution, ask for a chance: .chance(lambda n: n > 3).")

    __lt__ = __le__ = __gt__ = __ge__ = _needs_an_event

    def total_of(self, draws: int) -> Distribution[Number]:
        """The sum of so many independent draws."""
        draws = whole("The number of draws", draws, 0, _MOST_DRAWS)
        return self._of_numbers(sums.total_of(self._by_number("sum"), draws), self.of)

    def _heading(self) -> tuple[str, list[str]]:
        if not are_on_a_scale(self._weights):
            return "Exact chances", []
        return "Exact chances", [f"Mean {as_number(self.mean, 4)}"]

    def _in_words(self, weight: Any) -> str:
        chance = self._figure(weight)
        return f"a chance of {as_figure(chance)}, or {as_percent(chance)}"

    def __repr__(self) -> str:
        title = self.of.capitalize() or "Exact chances"
        if all(isinstance(outcome, Real) for outcome in self._weights):
            title += f": mean {float(self.mean):.4g}"
        return "\n".join([title, *self._rows(lambda weight: f"{weight / self._total:7.2%}")])
