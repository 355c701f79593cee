"""A lesson is a run of steps, defined once, for a notebook and for a page with no code."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from trashkit.art.svg import Picture
from trashkit.errors import BadSetting, IllegalMove, require_whole
from trashkit.teaching.activity import Activity, Glance, Json, button
from trashkit.teaching.exercises import Exercise, Feedback
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.record import Record
from trashkit.teaching.trials import Trials


@dataclass(frozen=True)
class Step:
    """`make` is called with `language=` and `record=`, and gives a fresh activity."""

    title: str
    make: Callable[..., Activity]


@dataclass(frozen=True)
class Lesson:
    """`name` is the notebook's file name without its ending. `cover` draws the home page's tile.

    A lesson with no steps is a notebook only.
    """

    name: str
    title: str
    ages: str
    cover: Callable[[], Picture]
    steps: tuple[Step, ...] = ()
    exercises: tuple[Exercise, ...] = ()

    @property
    def number(self) -> int:
        return int(self.name.partition("-")[0])

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}"

    def check(self, number: int, answer: object) -> Feedback | str:
        """Check an answer to one exercise, counting from 1."""
        require_whole("The exercise", number, 1, len(self.exercises))
        return self.exercises[number - 1].check(answer)

    def step(self, number: int, language: str = "en", record: Record | None = None) -> Activity:
        """The activity of one step, counting from 1."""
        require_whole("The step", number, 1, len(self.steps))
        return self.steps[number - 1].make(language=language, record=record)


def steps_done(saved: Json) -> Sequence[int]:
    """From what a `LessonActivity` saved."""
    done: Sequence[int] = saved.get("done", range(1, saved.get("step", 1)))
    return done


class LessonActivity(Activity):
    """A lesson's steps, one at a time, with a big Next. `onward` is the next lesson's address."""

    def __init__(
        self,
        lesson: Lesson,
        language: str = "en",
        record: Record | None = None,
        *,
        onward: str = "",
    ) -> None:
        super().__init__(language, record)
        self.lesson, self._onward = lesson, onward
        self._guess = ""
        self._done_before: set[int] = set()
        self._open(1)

    def _open(self, number: int) -> None:
        self.current = self.lesson.step(number, self.words.language, self.record)
        self.number = number

    def _carry_guess(self) -> None:
        """A guess is kept for the experiment that tests it."""
        if isinstance(self.current, Trials):
            self._guess = ""
        elif isinstance(self.current, Quiz):
            self._guess = self.current.guess or self._guess

    @property
    def _done(self) -> set[int]:
        """The steps that have been finished. The dots let a child skip others."""
        return self._done_before | ({self.number} if self.current.finished else set())

    @property
    def _on_last_step(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def finished(self) -> bool:
        return self._on_last_step and self.current.finished

    @property
    def due(self) -> float | None:
        return self.current.due

    def tick(self, now: float) -> None:
        self.current.tick(now)

    def move(self, seat: int, move: Json, now: float) -> None:
        self._done_before = self._done
        match move:
            case {"action": "open_step", "number": int(n)} if 1 <= n <= len(self.lesson.steps):
                self._carry_guess()
                self._open(n)
            case _:
                self.current.move(seat, move, now)

    def scene(self, seats: Sequence[int]) -> Json:
        say, view = self.words.say, self.current.view(seats)
        if self.current.finished and not self._on_last_step:
            onward = button(say("Next"), "play", "open_step", number=self.number + 1)
            view["finale"] = {**view["finale"], "next": onward}
        elif self.finished and self._onward:
            link = {"label": say("Next lesson"), "picture": "play", "address": self._onward}
            view["finale"] = {**view["finale"], "next": link}
        if self._guess and self.current.finished:
            view["guess"] = say("Your guess: {guess}", guess=self._guess)
        view["steps"] = [
            {
                **button(say(step.title), "", "open_step", number=n),
                "current": n == self.number,
                "done": n in self._done,
            }
            for n, step in enumerate(self.lesson.steps, 1)
        ]
        return view

    def pictures(self) -> dict[str, Picture]:
        return self.current.pictures()

    def glance(self) -> Glance:
        return self._glance_alone(len(self._done), len(self.lesson.steps))

    @property
    def history(self) -> Sequence[Any]:
        return self.current.history

    def saved(self) -> Json:
        return {
            "step": self.number,
            "inside": self.current.saved(),
            "guess": self._guess,
            "done": sorted(self._done),
        }

    def restore(self, history: Sequence[Any], saved: Json, now: float) -> None:
        self._open(min(saved.get("step", 1), len(self.lesson.steps)))
        self._guess, self._done_before = saved.get("guess", ""), set(steps_done(saved))
        try:
            self.current.restore(history, saved.get("inside", {}), now)
        except (IllegalMove, BadSetting):
            # The step has been rewritten since it was stored, so it starts again.
            self._open(self.number)
