"""What a distribution and a tally share: outcomes, each with a weight, and the same few verbs."""

from __future__ import annotations

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from trashkit.errors import BadSetting
from trashkit.odds.chance.drawing.bar_charts import Amounts, outcome_bars
from trashkit.odds.chance.drawing.chart import Charted, Diagram
from trashkit.odds.chance.outcomes import (
    Event,
    Outcome,
    are_plain,
    as_meant,
    as_outcome,
    as_test,
    in_order,
    of_an_outcome,
    written,
)
from trashkit.odds.chance.table import OutcomeTable

if TYPE_CHECKING:
    from pandas import DataFrame

_ROWS_SHOWN = 25
Kind = TypeVar("Kind", bound="Weighed")


class Weighed(Charted):
    """`of` says what the outcomes are, such as "turns", if that is known."""

    of: str
    _weights: Mapping[Outcome, Any]  # none is 0
    _total: Any
    _are_counts: bool  # or else chances

    @abstractmethod
    def _figure(self, weight: Any) -> Any:
        """What a table shows for it: a chance, or a count."""

    @abstractmethod
    def _changed(self, outcomes: Mapping[Outcome, Outcome], of: str) -> Self:
        """With each outcome replaced as given, and without those that are not given."""

    @abstractmethod
    def _why_none_is_left(self) -> str: ...

    @abstractmethod
    def _heading(self) -> tuple[str, list[str]]:
        """Its chart's title, and the notes beneath it."""

    @abstractmethod
    def _in_words(self, weight: Any) -> str: ...

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return in_order(self._weights)

    def __contains__(self, outcome: object) -> bool:
        return as_outcome(outcome) in self._weights

    def shares(self) -> dict[Outcome, float]:
        return {outcome: self._weights[outcome] / self._total for outcome in self.outcomes}

    def _weight_of(self, event: Event) -> Any:
        holds = as_test(event, self._weights)
        return sum(weight for outcome, weight in self._weights.items() if holds(outcome))

    def _regrouped(self, outcomes: Mapping[Outcome, Outcome]) -> dict[Outcome, Any]:
        weights: dict[Outcome, Any] = defaultdict(int)
        for old, new in outcomes.items():
            weights[new] += self._weights[old]
        return dict(weights)

    def given(self, event: Event) -> Self:
        """Only the outcomes in which the event happens."""
        kept = {each: each for each in filter(as_test(event, self._weights), self._weights)}
        if not kept:
            some = ", ".join(map(repr, self.outcomes[:3]))
            raise BadSetting(
                f"{self._why_none_is_left()}, so nothing is left to find a chance in. "
                f"The outcomes look like this: {some}."
            )
        return self._changed(kept, self.of)

    def map(self, function: Callable[..., Outcome], of: str = "") -> Self:
        """With each outcome turned into another. Those that become the same are added up."""
        apply = of_an_outcome(function)
        return self._changed({outcome: apply(outcome) for outcome in self._weights}, of)

    def table(self) -> OutcomeTable:
        """Pairs make a two-way table, with totals. Anything else makes a list."""
        return OutcomeTable(self._weights, self._figure, self.of)

    @property
    def _amounts(self) -> Amounts:
        return Amounts(self._weights, self._total, self._are_counts)

    def _graph(self) -> Diagram:
        return outcome_bars(*self._heading(), self.of, self._amounts)

    def shaded(self, event: Event) -> Diagram:
        """Its chart, with the event's bars picked out and added up."""
        shaded = [*filter(as_test(event, self._weights), self._weights)]
        key = f"shaded: {self._in_words(sum(self._weights[each] for each in shaded))}"
        return outcome_bars(*self._heading(), self.of, self._amounts, shaded=shaded, key=key)

    def to_frame(self) -> DataFrame:
        from pandas import DataFrame

        heading, by = ("count", self._weights) if self._are_counts else ("chance", self.shares())
        figures = [by[outcome] for outcome in self.outcomes]
        return DataFrame({self.of or "outcome": self.outcomes, heading: figures})

    def _rows(self, beside: Callable[[Any], str]) -> Iterator[str]:
        """A bar chart in text."""
        outcomes = self.outcomes
        shown = outcomes if len(outcomes) <= _ROWS_SHOWN + 1 else outcomes[:_ROWS_SHOWN]
        tallest, wide = max(self._weights.values()), max(3, *(len(written(o)) for o in shown))
        for outcome in shown:
            weight = self._weights[outcome]
            bar = "█" * round(30 * weight / tallest)
            yield f"{written(outcome):>{wide}}  {beside(weight)}  {bar}".rstrip()
        if len(shown) < len(outcomes):
            yield f"… and so on, up to {written(outcomes[-1])}"


def tidied(found: Kind, source: str, *, decimals: bool) -> Kind:
    """With what a story returned made into outcomes. With `decimals`, 0.1 + 0.2 becomes 0.3."""
    if are_plain(found._weights, floats=not decimals):
        return found
    if decimals:
        return found.map(lambda outcome: as_meant(as_outcome(outcome, source)))
    return found.map(lambda outcome: as_outcome(outcome, source))
