"""A check: one try at each question, and no sign of whether it was right."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trashkit.chance import Seed
from trashkit.teaching.activities.contract import AnswerMove, Finale, GoOn, require_move
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.quiz.questions import Question
from trashkit.teaching.activities.quiz.quiz import Quiz, QuizScene
from trashkit.teaching.activities.quiz.tasks import Task, task_maker
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases


@task_maker
def _uncoached(chance: Random, words: Phrases, task: Task) -> Question:
    """The answers are mixed, so that no place is right more often than another."""
    question = task(chance, words)
    mixed = chance.sample(range(len(question.answers)), len(question.answers))
    thanks = words.say("That was the last one. Thank you for trying!")
    return replace(question.offering(mixed), why=lambda index, found: [], praise=thanks)


class Check(Quiz):
    """Each task must have one right answer. A child's own help is set aside, so scores compare."""

    def __init__(
        self, tasks: Sequence[Task], player: Player, seed: Seed, record: Record, language: str
    ) -> None:
        asked, unhelped = [*map(_uncoached, tasks)], replace(player, two_answers=False)
        super().__init__(asked, unhelped, seed=seed, record=record, language=language)

    def move(self, seat: int, move: AnswerMove | GoOn, now: float) -> None:
        require_move(move, AnswerMove | GoOn, "A check")
        if self.finished:
            return
        if move["action"] == "answer":
            self._asking.choose(move["index"])
        elif (chosen := self._asking.open.chosen) is not None:
            self._asking.hand_in(chosen)
            if self.finished:
                self.tell(self._asking.question.praise)
            else:
                self._ask(self._index + 1)

    def _finale(self) -> Finale:
        title = self.words.say("All done!")
        return {"title": title, "pictures": ["seat-0"], "prize": "raccoon", "next": None}

    def scene(self, seats: Sequence[int]) -> QuizScene:
        taps = self._asking.open
        question = replace(taps, found=[]).scene(0)
        if taps.chosen is not None:
            question["answers"][taps.chosen]["state"] = "guessed"
        onward = None if taps.chosen is None or self.finished else self._next_button()
        return {**super().scene(seats), "question": question, "next": onward}
