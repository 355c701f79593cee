"""A lesson or a game that a child did at home, from a link. It is only ever reported on."""

from collections.abc import Sequence

from trashkit.chance import Seed
from trashkit.classroom.plans.lesson import LESSONS, LessonWork
from trashkit.classroom.plans.work import Work
from trashkit.errors import Refused
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.players import Player
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase


class LinkWork(Work, frozen=True, tag="link"):
    """It has no `topic`, so that it does not move a child's place in that lesson in class."""

    name, is_offered = phrase("A game at home"), False

    lesson: str = ""

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        raise Refused("Homework is set with a link.")

    def described(self, words: Phrases) -> str:
        is_known = self.lesson in LESSONS
        return LessonWork(lesson=self.lesson).described(words) if is_known else words.say(self.name)

    def how_far(self, done: int, total: int, words: Phrases) -> str:
        return LessonWork().how_far(done, total, words) if self.lesson else ""
