"""Three questions about Trash: who wins, how long it takes, and every pair of layouts."""

import asyncio
from abc import abstractmethod
from collections.abc import AsyncIterator, Sequence
from functools import partial
from math import nan
from threading import Event
from typing import Generic, TypeVar

from trashkit import odds
from trashkit.odds.chance.bars import bar_width, round_number, without_tail
from trashkit.odds.chance.distribution import Distribution
from trashkit.odds.chance.estimate import Estimate
from trashkit.odds.chance.not_exact import NotExact
from trashkit.odds.chance.outcomes import grouped
from trashkit.odds.exact.two_players import WinMap
from trashkit.odds.simulation.runs import Runs
from trashkit.widgets.lab import plots
from trashkit.widgets.lab.experiment import Frames, LabExperiment, guess_in_100, named, won
from trashkit.widgets.lab.setups import TrashSetup
from trashkit.widgets.lab.spoken import NamedSlider

Answer = TypeVar("Answer")
Lengths = Distribution[float]
FRAME_SECONDS = 0.1
# A million rounds take a second. They are drawn more slowly, so that the settling can be seen.
_GROWTH_A_FRAME = 1.5
_LEAST_GUESS_END = 60


class _Simulated(LabExperiment, Generic[Answer]):
    counts = (100_000, 100, 1000, 10_000, 1_000_000, 10_000_000)
    plotted: str  # what its Python plots

    @abstractmethod
    def _exactly(self, setup: TrashSetup) -> partial[Answer]: ...

    def _exact(self, setup: TrashSetup) -> Answer | NotExact:
        if len(setup.sizes) != 2:
            return NotExact("With more than two players, a card that someone needs can be buried.")
        try:
            return self._exactly(setup)()
        except NotExact as why_not:
            return why_not

    def lines(self, setup: TrashSetup, count: int, seed: int) -> list[str]:
        lines, exact = [f"runs = {setup.python(setup.simulation(count, seed))}"], ""
        if not isinstance(self._exact(setup), NotExact):
            exact = f", exact={setup.python(self._exactly(setup))}"
            if setup.wilds_go_lowest:
                lines += ["# Exact is at best play. The simulated players are not quite so clever."]
        return [*lines, f'runs.plot("{self.plotted}"{exact})', "print(runs)"]

    async def _growing(
        self, setups: Sequence[TrashSetup], count: int, seed: int, stop: Event
    ) -> AsyncIterator[tuple[float, list[Runs]]]:
        """Simulates in threads. A frame is the share that is shown, and that much of each."""
        latest: dict[str, Runs] = {}

        def note(setup: TrashSetup, runs: Runs) -> bool:
            latest[setup.name] = runs
            return stop.is_set()

        plays = (partial(s.simulation(count, seed), progress=partial(note, s)) for s in setups)
        work, shown = asyncio.gather(*map(asyncio.to_thread, plays)), 1.0
        while True:
            await asyncio.sleep(FRAME_SECONDS)
            if done := work.done():
                work.result()
            if len(latest) < len(setups):
                continue
            ready = [latest[setup.name] for setup in setups]
            most = max(map(len, ready))
            # Only whole chunks can be played again, so Stop shows all that has been played.
            shown = most if stop.is_set() else min(shown * _GROWTH_A_FRAME + 1, most)
            all_runs = [runs[: int(shown)] for runs in ready]
            self._played = {s.name: len(runs) for s, runs in zip(setups, all_runs, strict=True)}
            yield sum(map(len, all_runs)) / (count * len(setups)), all_runs
            if done and shown >= most:
                return


def no_exact(why_not: NotExact) -> str:
    return f"There is no exact answer here. {why_not.reason}"


class WhoWins(_Simulated[float]):
    title, x_heading, plotted = "Who wins?", "played", "settling"
    asks = "How many {setup.of}s in 100 does the player who goes first win?"
    key = "Solid: simulated. Shaded: 95% interval. Dashed: exact. Dotted: your guess."
    winner = "The starter"

    def __init__(self) -> None:
        super().__init__(plots.settling_chart(), guess_in_100())

    async def run(self, setups: Sequence[TrashSetup], count: int, seed: int, stop: Event) -> Frames:
        guess = self.guessed
        exact = [await asyncio.to_thread(self._exact, setup) for setup in setups]
        self.chart.draw_guess(guess / 100)
        for side, chance in enumerate(exact):
            if not isinstance(chance, NotExact):
                self.chart.draw(side, "exact", x=[1, count], value=[chance, chance])
        async for done, all_runs in self._growing(setups, count, seed, stop):
            found = []
            for side, (setup, runs) in enumerate(zip(setups, all_runs, strict=True)):
                self.rows[setup.name] = [{"x": n, **vars(share)} for n, share in runs.so_far()]
                self.chart.draw_estimates(side, self.rows[setup.name])
                found.append(named(setup, setups) + self._finding(setup, runs, exact[side]))
            end = max(map(len, all_runs)) if stop.is_set() else count
            self._close_in(all_runs, guess / 100, end)
            yield done, [*found, f"You guessed {guess} in 100."]

    def _close_in(self, all_runs: list[Runs], guess: float, end: int) -> None:
        """Once the estimates have settled, zoom in far enough to tell them apart."""
        shares = [runs.share().value for runs in all_runs]
        reach = max(0.08, 5 / min(map(len, all_runs)) ** 0.5)
        low, high = min(guess - 0.02, min(shares) - reach), max(guess + 0.02, max(shares) + reach)
        self.chart.change(self.chart.figure.y_range, start=max(0, low), end=min(1, high))
        # The chart begins where the line stays in view.
        rows = [row for own in self.rows.values() for row in own]
        last_stray = max((row["x"] for row in rows if not low <= row["value"] <= high), default=0)
        first = min((row["x"] for row in rows if row["x"] > last_stray), default=1)
        self.chart.change(self.chart.figure.x_range, start=min(first, end / 10), end=end)

    def _finding(self, setup: TrashSetup, runs: Runs, exact: float | NotExact) -> str:
        said = f"{self.winner} won {won(runs)} "
        if isinstance(exact, NotExact):
            return said + no_exact(exact)
        caveat = (
            " That is at best play; the simulated players put a wild in their lowest open slot."
        )
        said += f"The exact chance is **{100 * exact:.2f} in 100**."
        return said + caveat * setup.wilds_go_lowest

    def _exactly(self, setup: TrashSetup) -> partial[float]:
        if setup.whole_game:
            return partial(odds.game_win, setup.rules, sizes=setup.sizes)
        return partial(odds.round_win, setup.sizes[0], setup.sizes[1], setup.rules)


class HowLong(_Simulated[Lengths]):
    title, plotted = "How long?", "turns"
    asks = "How many turns does a {setup.of} take, on average?"
    key = "Bars: the simulation. Dots: exact."

    def __init__(self) -> None:
        guess = NamedSlider(name="My guess, in turns", start=1, end=_LEAST_GUESS_END, value=20)
        super().__init__(plots.lengths_chart(), guess)

    def question(self, setups: Sequence[TrashSetup]) -> str:
        if self.guess:
            longest = max(setup.rough_turns() for setup in setups)
            self.guess.end = max(_LEAST_GUESS_END, round_number(1.6 * longest))
            self.guess.value = min(self.guess.value, self.guess.end)
        return super().question(setups)

    async def run(self, setups: Sequence[TrashSetup], count: int, seed: int, stop: Event) -> Frames:
        guess = self.guessed
        exact = [await asyncio.to_thread(self._exact, setup) for setup in setups]
        known = [{} if isinstance(lengths, NotExact) else lengths for lengths in exact]
        async for done, all_runs in self._growing(setups, count, seed, stop):
            all_counts = [await asyncio.to_thread(runs.counts) for runs in all_runs]
            self._draw(all_counts, [without_tail(chances) for chances in known])
            for setup, counts, chances in zip(setups, all_counts, known, strict=True):
                self.rows[setup.name] = [
                    {"turns": t, "times": n, "exact_chance": chances.get(t, nan)}
                    for t, n in counts.items()
                ]
            found = [
                named(setup, setups) + self._finding(setup, counts, lengths)
                for setup, counts, lengths in zip(setups, all_counts, exact, strict=True)
            ]
            yield done, [*found, f"You guessed {guess}."]

    def _draw(self, all_counts: list[dict[int, int]], exact: list[dict[int, float]]) -> None:
        """Every round or game is in a bar, which may stand for several lengths."""
        span = bar_width([turns for counts in all_counts for turns in counts])
        width = 0.86 * span / len(all_counts)
        heading = f"Share, for each {span} turns" if span > 1 else "Share"
        self.chart.change(self.chart.figure.yaxis[0], axis_label=heading)
        for side, counts in enumerate(all_counts):
            shift = (span - 1) / 2 + (side - (len(all_counts) - 1) / 2) * width
            bars, dots = (grouped(each, lambda t: t - t % span) for each in (counts, exact[side]))
            self.chart.draw(
                side, "bars", x=[turns + shift for turns in bars], width=[width] * len(bars),
                turns=[f"{t} to {t + span - 1}" if span > 1 else str(t) for t in bars],
                value=[times / sum(counts.values()) for times in bars.values()],
            )  # fmt: skip
            self.chart.draw(side, "exact", x=[turns + shift for turns in dots], value=dots.values())

    @staticmethod
    def _finding(setup: TrashSetup, counts: dict[int, int], exact: Lengths | NotExact) -> str:
        played = sum(counts.values())
        mean = Estimate.of_mean(counts, least=0)
        said = (
            f"{played:,} {setup.of}s took from {min(counts)} to {max(counts)} turns. The mean was "
            f"**{mean:.2f}** (95% interval {mean.low:.2f} to {mean.high:.2f}). "
        )
        if isinstance(exact, NotExact):
            return said + no_exact(exact)
        caveat = ", at best play," * setup.wilds_go_lowest
        return f"{said}The exact mean{caveat} is **{exact.mean:.2f}**."

    def _exactly(self, setup: TrashSetup) -> partial[Lengths]:
        if setup.whole_game:
            raise NotExact("Exact lengths are worked out for one round only.")
        return partial(odds.round_lengths, setup.sizes[0], setup.sizes[1], setup.rules)


class EveryLayout(LabExperiment):
    title = "Every pair of layouts"
    asks = "Is it easier to win a {setup.of} with fewer slots? Decide, then look."
    key = "Each square is exact, for two players. Green favours the starter, and brown the other."
    hides = ("players", "starter", "others")

    def __init__(self) -> None:
        super().__init__(plots.map_chart())

    async def run(self, setups: Sequence[TrashSetup], count: int, seed: int, stop: Event) -> Frames:
        maps = []
        for setup in setups:
            try:
                maps.append(await asyncio.to_thread(self._exactly(setup)))
            except NotExact as why_not:
                yield 1, [f"{named(setup, setups)}{no_exact(why_not)} Try “Who wins?”"]
                return
        for setup, chances in zip(setups, maps, strict=True):
            self.rows[setup.name] = [
                {"starter": starter, "other": other, "chance": chance}
                for (starter, other), chance in chances.items()
            ]
        pairs, comparing = list(maps[0]), len(maps) > 1
        values = [100 * (maps[1][p] - maps[0][p] if comparing else maps[0][p]) for p in pairs]
        leans = [value - (0 if comparing else 50) for value in values]
        self.chart.draw(
            0, "map", starter=[p[0] for p in pairs], other=[p[1] for p in pairs], value=values,
            shade=[lean / max(0.1, *map(abs, leans)) for lean in leans],
            text=[format(value, "+z.1f" if comparing else ".1f") for value in values],
        )  # fmt: skip
        if comparing:
            said = "The starter's chance under rules B, minus their chance under rules A, in 100."
        else:
            ten, nine = (100 * maps[0][size, 10] for size in (10, 9))
            said = (
                f"The starter's chance, in 100. Against ten slots it is **{ten:.1f}** with ten, "
                f"and **{nine:.1f}** with nine."
            )
        yield 1, [said]

    def lines(self, setup: TrashSetup, count: int, seed: int) -> list[str]:
        return [f"{setup.python(self._exactly(setup))}.plot()"]

    def _exactly(self, setup: TrashSetup) -> partial[WinMap]:
        return partial(odds.win_map, setup.rules, whole_game=setup.whole_game)
