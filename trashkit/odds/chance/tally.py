"""How often each outcome came, in a simulation or in real data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import fsum
from typing import Any, Self

from trashkit.errors import BadSetting
from trashkit.odds.chance.bars import are_on_a_scale
from trashkit.odds.chance.data import read_data
from trashkit.odds.chance.distribution import Distribution
from trashkit.odds.chance.drawing.bar_charts import outcome_bars
from trashkit.odds.chance.drawing.chart import Diagram
from trashkit.odds.chance.drawing.lettering import as_number, as_percent, shortened
from trashkit.odds.chance.drawing.settling import settling_chart
from trashkit.odds.chance.estimate import Estimate
from trashkit.odds.chance.outcomes import (
    Event,
    Outcome,
    as_chance,
    as_outcome,
    as_test,
    grouped,
    name_of,
    require_numbers,
    written,
)
from trashkit.odds.chance.story import whole
from trashkit.odds.chance.weighed import Weighed

KEPT_IN_ORDER = 100_000
_SETTLING_STEP = 1.03  # from one point of the chart to the next


class Tally(Weighed):
    """From a list, a pasted column, a DataFrame or its column, or each outcome's count.

    `total` is how many there were. `blanks` is how many empty cells were passed over.
    """

    _are_counts = True

    def __init__(self, data: Iterable[Any] | Mapping[Outcome, int] | str, of: str = "") -> None:
        if isinstance(data, Mapping):
            counts = {as_outcome(o): whole("A count", n, 0, 10**15) for o, n in data.items()}
            self._hold(+Counter(counts), [], of)
        else:
            outcomes, heading, blanks = read_data(data)
            self._hold(Counter(outcomes), outcomes[:KEPT_IN_ORDER], of or heading, blanks)
        if not self.total:
            raise BadSetting("There is nothing to count here: a tally needs at least one result.")

    def _hold(
        self, counts: Mapping[Outcome, int], first: Sequence[Outcome], of: str, blanks: int = 0
    ) -> None:
        self._weights, self._first, self.of, self.blanks = counts, first, of, blanks
        self._total = self.total = sum(counts.values())

    @classmethod
    def of_counts(cls, counts: Mapping[Outcome, int], first: Sequence[Outcome], of: str) -> Self:
        """`first` are the earliest outcomes, in their order."""
        (made := cls.__new__(cls))._hold(counts, first, of)
        return made

    def _figure(self, weight: int) -> int:
        return weight

    def _changed(self, outcomes: Mapping[Outcome, Outcome], of: str) -> Self:
        first = [outcomes[outcome] for outcome in self._first if outcome in outcomes]
        return self.of_counts(self._regrouped(outcomes), first, of)

    def _why_none_is_left(self) -> str:
        return f"That condition is rare, or cannot happen: it came in none of these {self.total:,}"

    @cached_property
    def counts(self) -> Counter[Outcome]:
        return Counter({outcome: self._weights[outcome] for outcome in self.outcomes})

    def count(self, event: Event) -> int:
        return int(self._weight_of(event))

    def chance(self, event: Event) -> Estimate:
        return Estimate.of_share(self.count(event), self.total)

    def __getitem__(self, outcome: Outcome) -> Estimate:
        """Its chance, as a distribution's brackets give. For how often it came, see `counts`."""
        return self.chance(outcome)

    __iter__ = None  # Or `__getitem__` would be tried for ever.

    @property
    def mean(self) -> Estimate:
        require_numbers(self._weights, "mean")
        if all(isinstance(outcome, bool) for outcome in self._weights):
            return self.chance(True)
        return Estimate.of_mean(grouped(self._weights, float))

    def so_far(self, event: Event) -> list[tuple[int, Estimate]]:
        """The event's share after more and more results, for as long as their order is known."""
        holds, hits, shares = as_test(event, self._weights), 0, list[tuple[int, Estimate]]()
        happens = {outcome: holds(outcome) for outcome in set(self._first)}
        for tries, outcome in enumerate(self._first[: self.total - 1], 1):
            hits += happens[outcome]
            if not shares or tries >= _SETTLING_STEP * shares[-1][0]:
                shares.append((tries, Estimate.of_share(hits, tries)))
        return [*shares, (self.total, self.chance(event))]

    @property
    def earliest(self) -> list[Outcome]:
        """The results in the order that they came, as far as that is known."""
        return [*self._first]

    def _title(self, of: str = "") -> str:
        blanks = f", and {self.blanks:,} left blank" if self.blanks else ""
        return f"{self.total:,} result{'s' * (self.total != 1)}{of}{blanks}"

    def _heading(self) -> tuple[str, list[str]]:
        if not are_on_a_scale(self._weights):
            return self._title(), []
        mean = fsum(value * times for value, times in self._weights.items()) / self.total
        return self._title(), [f"Mean {as_number(mean, 4)}"]

    def _in_words(self, weight: int) -> str:
        return f"{weight:,} of {self.total:,}, or {as_percent(weight / self.total)}"

    def beside(self, exact: Distribution[Any]) -> Diagram:
        """Its chart, with each outcome's exact chance."""
        if not isinstance(exact, Distribution):
            raise BadSetting(
                "A tally goes beside a distribution, such as odds.exactly(story) gives, "
                f"and not a {type(exact).__name__}."
            )
        (title, means), (_, exact_means) = self._heading(), exact._heading()
        if means and exact_means:
            means = [f"{means[0]}. Exact {exact_means[0].lower()}"]
        return outcome_bars(title, means, self.of or exact.of, self._amounts, exact=exact._amounts)

    def settling(
        self,
        event: Event,
        *,
        exact: Distribution[Any] | float | Fraction | None = None,
        others: Iterable[Tally] = (),
    ) -> Diagram:
        """The event's share as the results came in. Each of the `others` has a line too."""
        tallies = [self, *([others] if isinstance(others, Tally) else others)]
        if not all(isinstance(each, Tally) and each._first for each in tallies):
            raise BadSetting(
                "To see a share settle, each tally must know the order of its results. "
                "Make it from a list of them, or with odds.repeat, and not from counts."
            )
        chance = exact.chance(event) if isinstance(exact, Distribution) else exact
        if callable(event):
            name = name_of(event, "the event").replace("_", " ")
        else:
            name = written(frozenset(event) if isinstance(event, set) else as_outcome(event))
        return settling_chart(
            f"How often {shortened(name)} has come",
            "Results",
            [each.so_far(event) for each in tallies],
            None if chance is None else float(as_chance(chance)),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and dict(self._weights) == dict(other._weights)

    def __repr__(self) -> str:
        title = self._title(f" ({self.of})" * bool(self.of))
        wide = len(f"{max(self._weights.values()):,}")
        return "\n".join([title, *self._rows(lambda n: f"{n:>{wide},}  {n / self.total:6.1%}")])
