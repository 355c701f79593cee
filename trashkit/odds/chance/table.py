"""Outcomes set out in rows, and pairs in rows and columns, with their totals."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element

from trashkit.art.svg import markup, shape
from trashkit.errors import BadSetting
from trashkit.odds.chance.drawing.lettering import as_figure
from trashkit.odds.chance.outcomes import Outcome, as_outcome, grouped, in_order, written

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_CELLS = 2500


class OutcomeTable:
    """`table[row, column]` is a chance or a count. A one-way table has no `columns`."""

    def __init__(
        self, weights: Mapping[Outcome, Any], figure: Callable[[Any], Any], of: str
    ) -> None:
        self._weights, self._figure, self.of = weights, figure, of
        are_pairs = all(isinstance(outcome, tuple) and len(outcome) == 2 for outcome in weights)
        across = grouped(weights, itemgetter(0)) if are_pairs else weights
        down = grouped(weights, itemgetter(1)) if are_pairs else {}
        if (cells := len(across) * max(1, len(down))) > MOST_CELLS:
            raise BadSetting(
                f"This table would have {cells:,} cells, and the most is {MOST_CELLS:,}. "
                "Group the outcomes first, with .map(...)."
            )
        self.rows, self.columns = in_order(across), in_order(down)
        self.row_totals = {row: figure(across[row]) for row in self.rows}
        self.column_totals = {column: figure(down[column]) for column in self.columns}
        self.total = figure(sum(weights.values()))

    def __getitem__(self, outcome: Outcome) -> Any:
        return self._figure(self._weights.get(as_outcome(outcome), 0))

    def grid(self) -> list[list[Any]]:
        """The headings, a line for each row, and the totals. Each line begins with its label."""
        lines = [
            [written(row), *(self[row, column] for column in self.columns), self.row_totals[row]]
            for row in self.rows
        ]
        last = "Total" if self.columns else "Count" if type(self.total) is int else "Chance"
        return [
            [self.of, *map(written, self.columns), last],
            *lines,
            ["Total", *self.column_totals.values(), self.total],
        ]

    def to_frame(self) -> DataFrame:
        from pandas import DataFrame

        (_, *headings), *lines = self.grid()
        return DataFrame([line[1:] for line in lines], [line[0] for line in lines], headings)

    def _repr_html_(self) -> str:
        """It sets no colour, and so takes the notebook's theme."""
        headings, *lines = self.grid()
        if self.columns:
            headings[0] = "first ↓ second →"
        head = shape("tr", *(_cell("th", heading, scope="col") for heading in headings))
        rows = [
            shape("tr", _cell("th", label, scope="row"), *(_cell("td", as_figure(f)) for f in rest))
            for label, *rest in lines
        ]
        for cell in rows[-1]:
            cell.attrib["style"] += "; border-top: 2px solid; font-weight: bold"
        for row in [head, *rows] if self.columns else []:
            row[-1].attrib["style"] += "; border-left: 2px solid; font-weight: bold"
        caption = _cell("caption", "Counts" if type(self.total) is int else "Exact chances")
        caption.attrib["style"] += "; color: inherit; caption-side: top; white-space: nowrap"
        parts = caption, shape("thead", head), shape("tbody", *rows)
        table = shape("table", *parts, style="font-size: 18px")
        table.set("class", "mathjax_ignore tex2jax_ignore")  # Or "$1 or $2" would be a formula.
        return markup(table, "html")

    def __repr__(self) -> str:
        return aligned(
            [[f"{c:.4g}" if isinstance(c, float) else str(c) for c in r] for r in self.grid()]
        )


def aligned(cells: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.rjust, line, widths)) for line in cells)


def _cell(tag: str, words: str, **attributes: str) -> Element:
    cell = shape(tag, style="padding: 6px 16px; text-align: center", **attributes)
    cell.text = words
    return cell
