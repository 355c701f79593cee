"""Labelled matplotlib plots of odds and simulations."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from matplotlib import pyplot
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from trashkit.art.svg import INK, TEAL

if TYPE_CHECKING:
    from trashkit.odds.answers import Distribution
    from trashkit.odds.runs import Runs
    from trashkit.odds.two_players import WinMap

EXACT_COLOUR = "#c2410c"
_TOO_SMALL_TO_SEE = 0.0002


def _axes(
    ax: Axes | None, title: str, x: str, y: str, size: tuple[float, float] = (7, 3.6)
) -> Axes:
    ax = ax or pyplot.subplots(figsize=size, layout="constrained")[1]
    ax.set(title=title, xlabel=x, ylabel=y)
    ax.spines[["top", "right"]].set_visible(False)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    return ax


def _bars(ax: Axes, shares: dict[int, float], label: str) -> None:
    ax.bar(
        list(shares),
        list(shares.values()),
        color=TEAL,
        width=0.85 if len(shares) < 80 else 1,
        label=label,
    )
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.set_xlim(min(shares) - 0.7, max(v for v, s in shares.items() if s > _TOO_SMALL_TO_SEE) + 0.7)


def exact_bars(chances: Distribution[Any], ax: Axes | None) -> Axes:
    title = f"Exact chances (mean {float(chances.mean):.3g} {chances.of})"
    ax = _axes(ax, title, chances.of.capitalize(), "Chance")
    _bars(ax, {value: float(chance) for value, chance in chances.items()}, "exact")
    return ax


def counted_bars(
    runs: Runs, measure: str, exact: Distribution[Any] | None, ax: Axes | None
) -> Axes:
    title = f"{len(runs):,} simulated {runs.of}s (mean {runs.mean(measure).value:.3g} {measure})"
    ax = _axes(ax, title, f"{measure.capitalize()} in a {runs.of}", f"Share of {runs.of}s")
    _bars(ax, {value: n / len(runs) for value, n in runs.counts(measure).items()}, "simulated")
    if exact is not None:
        ax.plot(
            list(exact),
            list(map(float, exact.values())),
            "o",
            color=EXACT_COLOUR,
            ms=4,
            label="exact",
        )
        ax.legend(frameon=False)
    return ax


def _exact_line(ax: Axes, exact: float | None) -> None:
    if exact is not None:
        ax.axhline(float(exact), color=EXACT_COLOUR, label=f"exact: {float(exact):.2%}")
    ax.legend(frameon=False, loc="upper right", ncols=3)


def wins(runs: Runs, exact: float | None, ax: Axes | None) -> Axes:
    ax = _axes(
        ax, f"Who won {len(runs):,} simulated {runs.of}s", "Player", f"Share of {runs.of}s won"
    )
    shares = [runs.share(seat) for seat in range(len(runs.names))]
    values = [share.value for share in shares]
    reach = [[s.value - s.low for s in shares], [s.high - s.value for s in shares]]
    names = runs.names if len(values) <= 6 else [name.removeprefix("Seat ") for name in runs.names]
    ax.bar(names, values, color=TEAL, width=0.6)
    ax.errorbar(names, values, reach, fmt="none", color=INK, capsize=5, label="95% interval")
    for place, share in enumerate(shares):
        above: dict[str, Any] = {"xytext": (0, 3), "textcoords": "offset points", "ha": "center"}
        ax.annotate(
            f"{share.value:.1%}", (place, share.high), fontsize=min(11, 100 / len(names)), **above
        )
    ax.set_ylim(0, 1.35 * max(share.high for share in shares))
    _exact_line(ax, exact)
    return ax


def settling(runs: Runs, exact: float | None, ax: Axes | None) -> Axes:
    title = f"{runs.names[0]}'s share of wins settles down"
    ax = _axes(ax, title, f"{runs.of.capitalize()}s played", "Share won so far")
    tries, shares = zip(*runs.settling(), strict=True)
    low, high = [share.low for share in shares], [share.high for share in shares]
    ax.fill_between(tries, low, high, color=TEAL, alpha=0.18, lw=0, label="95% interval")
    ax.plot(tries, [share.value for share in shares], color=TEAL, label="simulated")
    ax.axhline(1 / len(runs.names), color=INK, ls=":", label="an even share")
    ax.set(xscale="log", ylim=(0, 1))
    ax.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    _exact_line(ax, exact)
    return ax


def heat_map(chances: WinMap, ax: Axes | None) -> Axes:
    title = f"The starter's chance of winning the {chances.of}, in 100"
    ax = _axes(ax, title, "The other player's slots", "The starter's slots", (6.4, 5.6))
    sizes = sorted({starter for starter, _ in chances})
    grid = [[chances[starter, other] for other in sizes] for starter in sizes]
    reach = max(0.01, *(abs(chance - 0.5) for chance in chances.values()))
    ax.pcolormesh(sizes, sizes, grid, cmap="BrBG", vmin=0.5 - 1.7 * reach, vmax=0.5 + 1.7 * reach)
    for (starter, other), chance in chances.items():
        label = f"{100 * chance:.{1 if len(sizes) <= 12 else 0}f}"
        ax.text(other, starter, label, ha="center", va="center", fontsize=min(9, 150 / len(sizes)))
    ax.set(xticks=sizes, yticks=sizes)
    ax.yaxis.set_major_formatter(StrMethodFormatter("{x:.0f}"))
    return ax
