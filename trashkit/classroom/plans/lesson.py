"""A lesson, or one step of one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from msgspec.structs import force_setattr

from trashkit.chance import Seed
from trashkit.classroom.plans.work import Choice, Pace, Work
from trashkit.errors import BadSetting
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.players import Player
from trashkit.teaching.course import WITH_STEPS, lesson_with, step_with
from trashkit.teaching.course.lesson import Lesson, LessonActivity, id_in
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase

LESSONS = {lesson.id: lesson for lesson in WITH_STEPS}


class LessonWork(Work, frozen=True, tag="lesson"):
    name, helps = phrase("A lesson"), ("two_answers", "labels")

    lesson: str = WITH_STEPS[0].id

    def __post_init__(self) -> None:
        force_setattr(self, "lesson", id_in(self.lesson))

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        if not (lesson := lesson_with(self.lesson)).steps:
            raise BadSetting("Lesson {n} is a notebook, and cannot be sent.", n=lesson.number)
        record.owner = players[0]
        return LessonActivity(lesson, language, record)

    def choices(self, words: Phrases) -> Sequence[Choice]:
        lessons = {f"{each.number}. {words.say(each.title)}": each.id for each in WITH_STEPS}
        return [Choice("lesson", words.say("Lesson"), lessons)]

    def described(self, words: Phrases) -> str:
        if not (lesson := LESSONS.get(self.lesson)):
            return words.say(self.name)
        return words.say("Lesson {n}. {title}", n=lesson.number, title=words.say(lesson.title))

    def how_far(self, done: int, total: int, words: Phrases) -> str:
        return words.say("{done} of {total} steps", done=done, total=total)

    def class_total(self, done: int, words: Phrases) -> str:
        return words.count(
            "Together we have done {n} step", "Together we have done {n} steps", done
        )

    def keep_to(self, activity: Activity, pace: Pace | None, now: float) -> None:
        steps = [step.id for step in lesson_with(self.lesson).steps]
        if pace and pace.step in steps:
            steps = [pace.step] if pace.together else steps[: steps.index(pace.step) + 1]
        cast(LessonActivity, activity).keep_to(steps, now)

    def reopen(self, activity: Activity, now: float) -> None:
        cast(LessonActivity, activity).go_on(now)

    @property
    def lesson_id(self) -> str:
        return self.lesson


class StepWork(Work, frozen=True, tag="step"):
    """What treats a habit. `step` is "lesson/step"."""

    name, helps, is_offered = phrase("One step"), LessonWork.helps, False

    step: str = ""

    @property
    def _alone(self) -> Lesson:
        lesson, step = step_with(self.step)
        return replace(lesson, steps=(step,))

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        record.owner = players[0]
        return LessonActivity(self._alone, language, record)

    def described(self, words: Phrases) -> str:
        step = words.say(self._alone.steps[0].title)
        return words.say("“{step}”, from lesson {n}", step=step, n=self._alone.number)
