"""A few questions in a row, for one child: a task in a lesson, or an exit check."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, assert_never

from trashkit.art import figures
from trashkit.art.svg import Picture
from trashkit.chance import Chance, Seed
from trashkit.errors import BadSetting, require_whole
from trashkit.teaching.activities.activity import serial, well_done
from trashkit.teaching.activities.contract import (
    AnswerMove,
    Finale,
    GoOn,
    ShownQuestion,
    require_move,
)
from trashkit.teaching.activities.players import Player, portraits
from trashkit.teaching.activities.quiz.questions import Asking, Open, Question
from trashkit.teaching.activities.quiz.tasks import Task, with_two_answers
from trashkit.teaching.activities.run import Run, RunScene
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line, Phrases

MOST_QUESTIONS = 20
_TRIES_FOR_A_NEW_ONE = 30
_REMEMBERED = 6


def fresh_questions(tasks: Sequence[Task], chance: Chance, words: Phrases) -> list[Question]:
    """One from each task, and none that was just asked, where that can be helped."""
    questions: list[Question] = []
    for number, task in enumerate(tasks):
        asked = {(question.kind, question.number) for question in questions[-_REMEMBERED:]}
        for attempt in range(_TRIES_FOR_A_NEW_ONE):
            question = task(chance.at(number, attempt), words)
            if (question.kind, question.number) not in asked:
                break
        questions.append(question)
    return questions


class QuizScene(RunScene):
    kind: Literal["quiz"]
    question: ShownQuestion


@dataclass
class QuizState:
    seed: str
    run: int
    index: int
    open: Open | None


class Quiz(Run):
    """One question from each task. List a task twice for two questions."""

    def __init__(
        self,
        tasks: Sequence[Task],
        player: Player | str = "",
        *,
        seed: Seed = None,
        record: Record | None = None,
        language: str = "en",
    ) -> None:
        if not isinstance(tasks, Sequence) or not all(map(callable, tasks)):
            raise BadSetting("Give the tasks as a list, such as [tasks.count_dots()].")
        require_whole("The number of tasks", len(tasks), 1, MOST_QUESTIONS)
        super().__init__(len(tasks), player, language, record)
        self._tasks = [*map(with_two_answers, tasks)] if self.players[0].two_answers else tasks
        self._chance = Chance(seed)
        self._begin(1)
        self._ask(0)

    def _begin(self, run: int) -> None:
        self._run, self._cheer = run, serial()
        self._questions = fresh_questions(
            self._tasks, Chance(self._chance.seed_for(run)), self.words
        )

    def _ask(self, index: int, asked: Open | None = None) -> None:
        child, self._index = self.players[0].known_as, index
        self._asking = Asking(asked or self._questions[index], child, self.words, self.record)
        self._asking.attempt.question = (index + 1, self._total)
        question = self.question
        self.tell(
            question.praise if self._is_answered else [*question.acted, Line(question.prompt)]
        )

    @property
    def _is_answered(self) -> bool:
        return self._asking.open.done

    def moment(self, seat: int) -> object:
        return self._run, self._index, self._is_answered

    def move(self, seat: int, move: AnswerMove | GoOn, now: float) -> None:
        require_move(move, AnswerMove | GoOn, "A quiz")
        match move["action"]:
            case "answer":
                if not self._is_answered:
                    self.tell(self._asking.answer(move["index"]))
                    self._cheer = serial()
            case "go_on":
                if self.finished:
                    self._begin(self._run + 1)
                    self._ask(0)
                elif self._is_answered:
                    self._ask(self._index + 1)
            case unknown:
                assert_never(unknown)

    @property
    def guess(self) -> str:
        """What was chosen, if this question is a prediction."""
        is_guessed = self._is_answered and not self.question.right
        return self.question.answers[self._asking.open.found[0]].label if is_guessed else ""

    @property
    def question(self) -> Question:
        return self._asking.question

    def _finale(self) -> Finale:
        if not self.guess:
            return well_done(self.words)
        # A guess is not praised, or a wrong idea would be.
        return {**well_done(self.words), "title": self.words.say("Let's see!"), "prize": "raccoon"}

    def scene(self, seats: Sequence[int]) -> QuizScene:
        run, taps = self._run_scene(), self._asking.open
        has_tapped = taps.found or taps.wrong
        return {
            **run,
            "kind": "quiz",
            "progress": run["progress"] if self.question.right else None,
            "question": taps.scene(0),
            # An explanation takes the question's place in the raccoon's bubble.
            "reminder": self.question.prompt if has_tapped and not taps.done else "",
            "cheer": None if self.guess else run["cheer"],
        }

    def pictures(self) -> dict[str, Picture]:
        return {**self._asking.open.pictures(), **portraits(self.players), **figures.icons("tick")}

    def saved(self) -> QuizState:
        return QuizState(self._chance.seed_for(), self._run, self._index, self._asking.open)

    def restore(self, history: Sequence[Any], saved: QuizState, now: float) -> None:
        require_whole("The question", saved.index, 0, len(self._tasks) - 1)
        self._chance = Chance(saved.seed)
        self._begin(saved.run)
        asked = saved.open
        if asked and asked.language != self.words.language:
            again = Open.of(self._questions[saved.index], self.words)
            if again.question.right == asked.question.right:
                asked = replace(asked, question=again.question, language=again.language)
        self._ask(saved.index, asked)
