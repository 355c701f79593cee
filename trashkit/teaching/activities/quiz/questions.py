"""A question with answers to tap, as quizzes, coaches and exit slips all ask it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import comb, perm
from random import Random
from typing import Any, TypeVar, cast

from trashkit.art.svg import Picture
from trashkit.errors import IllegalMove
from trashkit.teaching.activities.contract import ShownItem, ShownQuestion, answer_tile
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line, Phrases

T = TypeVar("T")


@dataclass(frozen=True)
class Item:
    """Something to look at or to tap. With no picture, its label is shown on a card."""

    label: str
    picture: Picture | None = None
    hidden: bool = False  # behind a question mark, until it is answered
    is_brief: bool = False  # shown for a moment, and again after a tap


@dataclass(frozen=True)
class Question:
    """`right` holds the indexes of the answers that must all be tapped; none, for a prediction.

    `why` explains a wrong answer, given it and the right ones found so far. `mistakes` names the
    kind that a wrong answer would show. `acted` is said and pointed out before the prompt.
    `kind`, `number`, `skill` and `deck` are what its first try is recorded with.
    """

    kind: str
    number: str
    skill: str = field(kw_only=True)
    prompt: str
    answers: Sequence[Item]
    right: tuple[int, ...]
    why: Callable[[int, Sequence[int]], list[Line]]
    praise: str
    shown: Sequence[Item] = ()
    in_order: bool = False
    mistakes: dict[int, str] = field(default_factory=dict)
    acted: Sequence[Line] = ()
    deck: str = ""
    is_a_row: bool = False  # whether the answers are to be counted along, so that none may go

    def offering(self, kept: Sequence[int]) -> "Question":
        """With just these answers, in this order. The right ones must be among them."""
        spots = {f"answer-{old}": "" for old in range(len(self.answers))}
        spots |= {f"answer-{old}": f"answer-{new}" for new, old in enumerate(kept)}

        def why(index: int, found: Sequence[int]) -> list[Line]:
            lines = self.why(kept[index], [kept[n] for n in found])
            return [line._replace(spot=spots.get(line.spot, line.spot)) for line in lines]

        return replace(
            self,
            answers=[self.answers[index] for index in kept],
            right=tuple(map(kept.index, self.right)),
            why=why,
            mistakes={kept.index(n): kind for n, kind in self.mistakes.items() if n in kept},
        )

    def pictured(self, draw: Callable[[int], Picture]) -> "Question":
        """With a picture for each answer, which is a number."""
        return replace(self, answers=[Item(a.label, draw(int(a.label))) for a in self.answers])

    def catching(self, mistake: str, answer: object) -> "Question":
        """With the kind of mistake that this wrong answer would show."""
        labels = [each.label for each in self.answers]
        return replace(self, mistakes={labels.index(str(answer)): mistake})

    def attempt_by(self, child: str) -> Attempt:
        ways = (perm if self.in_order else comb)(len(self.answers), len(self.right))
        is_pictured = any(item.picture for item in (*self.shown, *self.answers))
        return Attempt(
            child,
            self.kind,
            self.number,
            self.deck,
            skill=self.skill,
            chances=dict.fromkeys(self.mistakes.values(), 1 / max(1, len(self.answers) - 1)),
            guess=1 / ways,
            face="pictures" if is_pictured else "numerals",
        )


def asking(
    kind: str,
    skill: str,
    prompt: str,
    right: T,
    whys: Mapping[T, str | list[Line]],
    words: Phrases,
    shown: Picture | list[Item] | None = None,
    *,
    praise: str = "",
    number: str = "",
    deck: str = "",
    item: Callable[[T], Item] = lambda answer: Item(str(answer)),
) -> Question:
    """One answer is right. `whys` holds them all in order, and what is said if each is wrong.

    Unless they are given, `praise` repeats the right answer, and `number` is that answer.
    """
    lines = [[Line(why)] if isinstance(why, str) else why for why in whys.values()]
    answers, place = [*map(item, whys)], [*whys].index(right)
    return Question(
        kind,
        number or str(right),
        prompt,
        answers,
        (place,),
        lambda index, found: lines[index],
        praise or words.say("Yes! {answer}.", answer=answers[place].label),
        [Item(prompt, shown)] if isinstance(shown, Picture) else shown or [],
        skill=skill,
        deck=deck,
    )


def mixed(whys: Mapping[T, str], chance: Random) -> dict[T, str]:
    return dict(chance.sample([*whys.items()], len(whys)))


def near(right: int, low: int, high: int, chance: Random, count: int = 3) -> list[int]:
    """A few numbers in a row, with the right one anywhere among them."""
    count = min(count, high - low + 1)
    first = chance.randint(max(low, right - count + 1), min(right, high - count + 1))
    return list(range(first, first + count))


@dataclass(frozen=True)
class _Reasons:
    """A question's `why`, written out: by the number of answers found, and then by answer."""

    lines: list[dict[int, list[Line]]]

    def __call__(self, index: int, found: Sequence[int]) -> list[Line]:
        return self.lines[len(found)][index]


@dataclass(frozen=True)
class _Asked(Question):
    why: _Reasons


@dataclass
class Open:
    """A question as it was put, whatever its task would make of it later, and the taps so far."""

    question: _Asked
    language: str
    attempt: str = ""  # its id, once there has been a try
    found: list[int] = field(default_factory=list)
    wrong: list[int] = field(default_factory=list)
    chosen: int | None = None  # in a check, where the child may still change their mind

    @classmethod
    def of(cls, question: Question, words: Phrases) -> "Open":
        right, answers, reasons = question.right, range(len(question.answers)), []
        for done in range(len(right)):
            fine = right[: done + 1] if question.in_order else right
            reasons.append({n: question.why(n, right[:done]) for n in answers if n not in fine})
        return cls(_Asked(**dict(vars(question), why=cast(Any, _Reasons(reasons)))), words.language)

    @property
    def done(self) -> bool:
        return len(self.found) >= max(1, len(self.question.right))

    def _state(self, index: int) -> str:
        if index in self.found:
            return "found" if self.question.right else "guessed"
        return "tried" if index in self.wrong else ""

    def scene(self, seat: int) -> ShownQuestion:
        question = self.question
        shown: list[ShownItem] = [
            {
                "label": "?" if item.hidden and not self.done else item.label,
                "picture": f"shown-{index}" if item.picture else "",
                "ratio": round(item.picture.width / item.picture.height, 2)
                if item.picture
                else None,
                "is_brief": item.is_brief and not (self.found or self.wrong),
            }
            for index, item in enumerate(question.shown)
        ]
        if question.in_order:
            placed = [question.answers[index].label for index in self.found]
            waiting = ["?"] * (len(question.right) - len(placed))
            shown = [{"label": label, "picture": ""} for label in placed + waiting]
        answers = [
            answer_tile(item.label, f"answer-{n}" if item.picture else "", n, seat, self._state(n))
            for n, item in enumerate(question.answers)
        ]
        return {"prompt": question.prompt, "shown": shown, "answers": answers}

    def pictures(self) -> dict[str, Picture]:
        groups = {"shown": self.question.shown, "answer": self.question.answers}
        return {
            f"{group}-{index}": item.picture
            for group, items in groups.items()
            for index, item in enumerate(items)
            if item.picture
        }


class Asking:
    """One child answering one question. They try until it is right; the first try is recorded."""

    def __init__(self, asked: Question | Open, child: str, words: Phrases, record: Record) -> None:
        self.open = asked if isinstance(asked, Open) else Open.of(asked, words)
        self.question, self._words, self._record = self.open.question, words, record
        self.attempt = record.find(self.open.attempt) or self.question.attempt_by(child)

    def _tried(self, right: bool, mistake: str | None = None) -> None:
        self.attempt.tried(right, (mistake,) if mistake else ())
        if self.question.right and not self.open.attempt:
            self.open.attempt = self._record.add(self.attempt).id

    def _require(self, index: int) -> None:
        if not 0 <= index < len(self.question.answers):
            raise IllegalMove(f"This question has no answer {index}.")

    def choose(self, index: int) -> None:
        self._require(index)
        self.open.chosen = index

    def hand_in(self, index: int) -> None:
        """The one try that a check allows."""
        self._tried(index in self.question.right, self.question.mistakes.get(index))
        self.open.found = [index]

    def answer(self, index: int) -> list[Line]:
        question, taps = self.question, self.open
        self._require(index)
        if taps.done:
            return [Line(question.praise)]
        if index in taps.found:
            return [Line(self._words.say("You have that one. Which is next?"))]
        left = [right for right in question.right if right not in taps.found]
        if question.right and index not in (left[:1] if question.in_order else left):
            self._tried(False, question.mistakes.get(index))
            self.attempt.hints += 1
            taps.wrong = sorted({*taps.wrong, index})
            return question.why(index, taps.found)
        taps.found, taps.wrong = [*taps.found, index], []
        if not taps.done:
            return [
                Line(self._words.say("{answer}. And then?", answer=question.answers[index].label))
            ]
        self._tried(True)
        return [Line(question.praise)]
