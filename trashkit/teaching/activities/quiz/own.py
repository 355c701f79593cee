"""Asks a teacher's own questions. A number is typed on a keypad, so that it cannot be guessed."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from trashkit.chance import Seed
from trashkit.teaching.activities.contract import (
    AnswerMove,
    GoOn,
    answer_tile,
    require_move,
    tappable,
)
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.quiz.questions import Item, Open, Question
from trashkit.teaching.activities.quiz.quiz import Quiz, QuizScene, QuizState
from trashkit.teaching.activities.quiz.typed import TypedQuestion, read_questions
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line, Phrases

_ERASE, _LONGEST_NUMBER = "⌫", 16
_TRIES_BEFORE_TELLING = 3


def _asked(typed: TypedQuestion, title: str, chance: Random, words: Phrases) -> Question:
    """A number has two answers that are never shown: the right one, and any other."""
    items = [*typed.items, ""] if typed.kind == "number" else [*typed.items]
    shown = chance.sample(items, len(items))
    if typed.kind == "order" and shown == items:
        shown.reverse()
    right = items if typed.kind == "order" else items[:1]
    return Question(
        f"own {typed.kind}",
        typed.prompt,
        typed.prompt,
        [*map(Item, shown)],
        tuple(map(shown.index, right)),
        lambda index, found: [Line(typed.hint or words.say("Not that one. Try again."))],
        words.say("Yes! {answer}.", answer=", ".join(right)),
        in_order=typed.kind == "order",
        deck=title,
        skill="",
    )


def _value(text: str) -> Fraction | None:
    try:
        return Fraction(text)
    except (ValueError, ZeroDivisionError):
        return None


@dataclass
class _OwnQuizState(QuizState):
    entered: str


class OwnQuiz(Quiz):
    def __init__(
        self, title: str, text: str, player: Player, seed: Seed, record: Record, language: str
    ) -> None:
        self._typed = read_questions(text)
        numbers = "".join(each.items[0] for each in self._typed if each.kind == "number")
        # Every question has the same keys, so that they give no answer's form away.
        signs = "./" if {*numbers} & {*"./"} else ""
        self._keys = [*"1234567890", *signs, *"-" * ("-" in numbers), _ERASE]
        tasks = [partial(_asked, each, title) for each in self._typed]
        super().__init__(tasks, player, seed=seed, record=record, language=language)

    def _ask(self, index: int, asked: Open | None = None) -> None:
        self._entered = ""
        super()._ask(index, asked)

    @property
    def _is_typing(self) -> bool:
        return self._typed[self._index].kind == "number" and not self._asking.open.done

    def moment(self, seat: int) -> object:
        return super().moment(seat), self._is_typing and self._asking.attempt.hints

    def move(self, seat: int, move: AnswerMove | GoOn, now: float) -> None:
        require_move(move, AnswerMove | GoOn, "A quiz")
        if not self._is_typing:
            super().move(seat, move, now)
        elif move["action"] == "go_on":
            self._hand_in(seat, now)
        elif 0 <= move["index"] < len(self._keys):
            key = self._keys[move["index"]]
            entered = self._entered[:-1] if key == _ERASE else self._entered + key
            self._entered = entered[:_LONGEST_NUMBER]

    def _hand_in(self, seat: int, now: float) -> None:
        if (given := _value(self._entered)) is None:
            return
        [right], [answer] = self.question.right, self._typed[self._index].items
        index = right if given == Fraction(answer) else 1 - right
        super().move(seat, AnswerMove(action="answer", seat=seat, index=index), now)
        if self._is_typing:
            self._entered = ""
            # Unlike a choice, a number cannot be found by trying each.
            if self._asking.attempt.hints >= _TRIES_BEFORE_TELLING:
                self.tell(self.words.say("It is {answer}. Type that.", answer=answer))

    def scene(self, seats: Sequence[int]) -> QuizScene:
        scene = super().scene(seats)
        if self._typed[self._index].kind != "number":
            return scene
        question = scene["question"]
        question["shown"] = [{"label": self._entered or "?", "picture": ""}]
        question["is_keypad"] = True
        keys = self._keys if self._is_typing else []
        question["answers"] = [answer_tile(key, "", index) for index, key in enumerate(keys)]
        if self._is_typing and _value(self._entered) is not None:
            scene["next"] = tappable(self.words.say("Check it"), "tick", GoOn(action="go_on"))
        return scene

    def saved(self) -> _OwnQuizState:
        return _OwnQuizState(**vars(super().saved()), entered=self._entered)

    def restore(self, history: Sequence[Any], saved: _OwnQuizState, now: float) -> None:  # type: ignore[override]
        super().restore(history, saved, now)
        self._entered = saved.entered
