"""A story or an experiment that the learner repeats while its chart grows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, NamedTuple, assert_never

from trashkit.art.svg import Picture
from trashkit.chance import Chance, Seed
from trashkit.errors import BadSetting, IllegalMove
from trashkit.odds.chance.story import Story
from trashkit.odds.chance.tally import Tally
from trashkit.teaching.activities.activity import Activity, well_done
from trashkit.teaching.activities.contract import (
    Button,
    GoOn,
    Scene,
    ViewMove,
    require_move,
    tappable,
)
from trashkit.teaching.activities.players import Player, portraits, seated
from trashkit.teaching.activities.story_tries import StoryTries
from trashkit.teaching.activities.trials_chart import Heap, LatestTry, TrialsChart, grown_chart
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases


class Tried(NamedTuple):
    """One of an experiment's `outcomes`, and the `faces` that were seen on the way to it."""

    outcome: str
    seen: Sequence[str] = ()


@dataclass(frozen=True)
class Experiment:
    """What is tried, and what is said about it.

    remarks: what to say once there have been so many trials. The last of them ends the step.
    expected: each outcome's true chance, which is drawn only then.
    faces: the dice or cards of a trial, so that the learner sees the latest one for themselves.
    secret: keeps `expected` off the learner's own chart, for a teacher to reveal.
    bears_out: the right one among the guesses that this tests.
    of_a_round: if a trial is a round of Trash, the outcome for one of so many turns.
    """

    outcomes: Mapping[str, Picture | None]
    trial: Callable[[Random], Tried]
    remarks: Mapping[int, str]
    batches: tuple[int, ...] = (1, 10, 100)
    expected: Callable[[], Sequence[float]] | None = None
    faces: Mapping[str, Picture] = field(default_factory=dict)
    secret: bool = False
    bears_out: str = ""
    of_a_round: Callable[[int], str] | None = None


class TryMove(ViewMove):
    action: Literal["try"]
    times: int


class ShowExact(ViewMove):
    action: Literal["show_exact"]
    is_shown: bool


class TrialsScene(Scene, TrialsChart):
    kind: Literal["trials"]
    buttons: list[Button[TryMove]]
    others: list[Button[ShowExact | GoOn]]


@dataclass
class _TrialsState:
    seed: str
    run: int
    counts: dict[str, int]
    latest: Tried


class _ExperimentTries:
    """What an experiment has given so far. `StoryTries` is the same for a story."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.batches, self.remarks = experiment.batches, experiment.remarks
        self.clear()

    def clear(self) -> None:
        self.counts, self._latest = dict.fromkeys(self.experiment.outcomes, 0), Tried("")

    def add(self, chance: Random, times: int) -> list[str]:
        tries = [self.experiment.trial(chance) for _ in range(times)]
        self._latest = tries[-1]
        for tried in tries:
            self.counts[tried.outcome] += 1
        return [tried.outcome for tried in tries]

    def chart(self, words: Phrases, is_finished: bool) -> TrialsChart:
        experiment, is_told = self.experiment, is_finished and not self.experiment.secret
        expected = experiment.expected() if experiment.expected and is_told else None
        heaps = [
            Heap(
                words.say(outcome),
                times,
                expected[index] if expected else None,
                outcome == self._latest.outcome,
                f"outcome-{index}" if experiment.outcomes[outcome] else "",
            )
            for index, (outcome, times) in enumerate(self.counts.items())
        ]
        latest: LatestTry = {
            "label": words.say("The last try") if self._latest.seen else "",
            "faces": [f"face-{face}" for face in self._latest.seen],
            "reading": words.say(self._latest.outcome),
        }
        return grown_chart(heaps, sum(self.counts.values()), latest, words)

    def pictures(self) -> dict[str, Picture]:
        outcomes = enumerate(self.experiment.outcomes.values())
        return {
            **{f"outcome-{n}": art for n, art in outcomes if art},
            **{f"face-{name}": art for name, art in self.experiment.faces.items()},
        }

    def saved(self, seed: str, run: int) -> _TrialsState:
        return _TrialsState(seed, run, self.counts, self._latest)

    def restore(self, saved: _TrialsState) -> None:
        self.counts = {name: max(0, saved.counts.get(name, 0)) for name in self.counts}
        seen = [face for face in saved.latest.seen if face in self.experiment.faces]
        self._latest = Tried(saved.latest.outcome, seen)


class Trials(Activity):
    """Of an `Experiment`, or of any story. `just_tried` holds the outcomes of the latest move."""

    def __init__(
        self,
        experiment: Experiment | Story,
        *,
        seed: Seed = None,
        record: Record | None = None,
        language: str = "en",
    ) -> None:
        super().__init__(language, record)
        self.experiment, self._chance = experiment, Chance(seed)
        self._tries: _ExperimentTries | StoryTries
        if isinstance(experiment, Experiment):
            self._tries = _ExperimentTries(experiment)
        else:
            self._tries = StoryTries(experiment)
        self._players = seated([Player()], self.words, self.record.owner)
        self._begin(0)

    def _begin(self, run: int) -> None:
        self._run = run
        self.just_tried: list[str] = []
        self._tries.clear()
        self.tell(self.words.say(self._remark))

    @property
    def tally(self) -> Tally:
        """What has been seen since the chart was last empty."""
        if not self._made:
            raise BadSetting("Nothing has been tried yet. Tap one of the buttons first.")
        tries = self._tries
        if isinstance(tries, StoryTries):
            return Tally.of_counts(tries.counts, [*tries.results], "")
        return Tally(tries.counts)

    @property
    def _made(self) -> int:
        return sum(self._tries.counts.values())

    @property
    def finished(self) -> bool:
        return self._made >= max(self._tries.remarks)

    def moment(self, seat: int) -> object:
        return self._run

    def move(self, seat: int, move: TryMove | ShowExact | GoOn, now: float) -> None:
        require_move(move, TryMove | ShowExact | GoOn, "An experiment")
        match move["action"]:
            case "try":
                if move["times"] not in self._tries.batches:
                    raise IllegalMove(f"This experiment has no batch of {move['times']}.")
                self._try(move["times"])
            case "show_exact":
                if not (isinstance(self._tries, StoryTries) and self._tries.exact):
                    raise IllegalMove("There are no exact chances to show.")
                self._tries.shows_exact, self.just_tried = move["is_shown"], []
            case "go_on":
                self._begin(self._run + 1)
            case unknown:
                assert_never(unknown)

    def _try(self, times: int) -> None:
        remark = self._remark
        self.just_tried = self._tries.add(self._chance.at(self._run, self._made), times)
        if self._remark != remark:
            self.tell(self.words.say(self._remark))

    @property
    def _remark(self) -> str:
        remarks, made = self._tries.remarks, self._made
        return remarks[max(after for after in remarks if after <= made)]

    def _other_buttons(self) -> list[Button[ShowExact | GoOn]]:
        say, tries, buttons = self.words.say, self._tries, list[Button[ShowExact | GoOn]]()
        if not isinstance(tries, StoryTries):
            return buttons
        if tries.exact:
            is_shown = tries.shows_exact
            label = say("Hide the true chances") if is_shown else say("Show the true chances")
            buttons.append(
                tappable(label, "", ShowExact(action="show_exact", is_shown=not is_shown))
            )
        if not self.finished:
            buttons.append(tappable(say("Start again"), "", GoOn(action="go_on")))
        return buttons

    def scene(self, seats: Sequence[int]) -> TrialsScene:
        count, chart = self.words.count, self._tries.chart(self.words, self.finished)
        return {
            "kind": "trials",
            "title": chart["title"],
            "key": chart["key"],
            "latest": chart["latest"],
            "columns": chart["columns"],
            "layout": chart["layout"],
            "buttons": [
                tappable(
                    count("Try {n} time", "Try {n} times", n), "", {"action": "try", "times": n}
                )
                for n in self._tries.batches
            ],
            "others": self._other_buttons(),
            "finale": well_done(self.words) if self.finished else None,
        }

    def pictures(self) -> dict[str, Picture]:
        return {**portraits(self._players), **self._tries.pictures()}

    def saved(self) -> object:
        return self._tries.saved(self._chance.seed_for(), self._run)

    def restore(self, history: Sequence[Any], saved: Any, now: float) -> None:
        self._chance, self._run = Chance(saved.seed), saved.run
        self._tries.restore(saved)
        self.tell(self.words.say(self._remark))
