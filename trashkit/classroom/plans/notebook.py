"""A notebook, which runs in each pupil's own browser."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from trashkit.art.svg import Picture
from trashkit.chance import Seed
from trashkit.classroom.notebooks.shelf import notebook_lesson, notebook_lessons, teachers_notebooks
from trashkit.classroom.plans.work import Choice, Work
from trashkit.errors import IllegalMove, Refused
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.contract import Scene, UncheckedMove
from trashkit.teaching.activities.players import Player
from trashkit.teaching.course import UNIT
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase


class AtANotebook(Activity):
    """It only holds the pupil's seat. Their work comes as whole notebooks, and not as moves."""

    finished = False

    def scene(self, seats: Sequence[int]) -> Scene:
        return {}

    def pictures(self) -> dict[str, Picture]:
        return {}

    def move(self, seat: int, move: UncheckedMove, now: float) -> None:
        raise IllegalMove("A notebook takes no moves.")


class NotebookWork(Work, frozen=True, tag="notebook"):
    """`notebook` is its lesson's id."""

    name = phrase("A notebook")

    notebook: Annotated[str, Meta(max_length=300)] = UNIT.lessons[0].id

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        return AtANotebook(language, record)

    def check(self) -> None:
        if self.way != "each":
            raise Refused("A notebook needs a device each.")
        notebook_lesson(self.notebook)

    def choices(self, words: Phrases) -> Sequence[Choice]:
        usable = {lesson.heading_in(words): lesson.id for lesson in notebook_lessons()}
        unusable = {str(path): str(path) for path, _ in teachers_notebooks()[1]}
        return [Choice("notebook", words.say("Notebook"), usable | unusable)]

    def described(self, words: Phrases) -> str:
        try:
            return notebook_lesson(self.notebook).heading_in(words)
        except Refused:
            return words.say(self.name)

    def class_total(self, done: int, words: Phrases) -> str:
        return words.count(
            "Together we have answered {n} exercise",
            "Together we have answered {n} exercises",
            done,
        )
