"""Each child's own path, which goes on from day to day."""

from collections.abc import Sequence

from trashkit.chance import Seed
from trashkit.classroom.plans.work import Work
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.players import Player
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.teaching.path.in_class import PathInClass


class PathWork(Work, frozen=True, tag="path"):
    name, topic, looks_back = phrase("Each child's own path"), "path", True
    helps = ("two_answers", "labels", "questions")

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        return PathInClass(players[0], seed, record, language)

    def how_far(self, done: int, total: int, words: Phrases) -> str:
        return words.count("{n} thing finished", "{n} things finished", done)
