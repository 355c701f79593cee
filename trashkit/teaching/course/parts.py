"""What the lessons' steps are built from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, Literal, TypeAlias

from trashkit.art import amounts, counting
from trashkit.art.cards import RED
from trashkit.art.svg import GOLD, Picture
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.players import Labels, Player
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, mixed
from trashkit.teaching.activities.quiz.quiz import Quiz
from trashkit.teaching.activities.quiz.tasks import Task, predict
from trashkit.teaching.activities.touching import Thing, Touching, Tray
from trashkit.teaching.activities.trash.puzzle import Cue
from trashkit.teaching.activities.trash.table import TrashActivity
from trashkit.teaching.activities.trials import Experiment, Trials
from trashkit.teaching.course.lesson import Step
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.trash.rules import Rules

TAKE_A_CARD = Cue("draw", phrase("Take a card. Tap the pile."), point=True)
PREDICT = phrase("Predict")
A_REAL_ROUND = phrase("A real round")


@dataclass(frozen=True, eq=False)
class Answer:
    """One with a picture. A `label` may be a function, for words that need a plural."""

    label: str | Callable[[Phrases], str]
    picture: Picture | None = None

    def item(self, words: Phrases) -> Item:
        label = self.label(words) if callable(self.label) else words.say(self.label)
        return Item(label, self.picture)


Answers: TypeAlias = Mapping[str | Answer, str]
RIGHT = ""


def ask(
    prompt: str, answers: Answers, praise: str, shown: Picture | None = None, *, skill: str = ""
) -> Task:
    """One question. `answers` says why each is wrong, or that it is `RIGHT`."""
    whys = {Answer(each) if isinstance(each, str) else each: why for each, why in answers.items()}
    right = next(answer for answer, why in whys.items() if why == RIGHT)

    def question(chance: Random, words: Phrases) -> Question:
        said = mixed({answer: words.say(why) for answer, why in whys.items()}, chance)
        item = partial(Answer.item, words=words)
        asked = asking("choose", skill, words.say(prompt), right, said, words, shown, item=item)
        return replace(asked, number=item(right).label, praise=words.say(praise))

    return question


def one_round(
    rules: Rules,
    labels: Labels | Literal["fading"] = "fading",
    *,
    questions: bool = True,
    **options: Any,
) -> Callable[..., Activity]:
    """The child and a robot. Give the rules a `final_size` that makes one round the game."""
    return partial(
        TrashActivity,
        [Player(labels=labels, questions=questions), Player(bot=True)],
        rules,
        **options,
    )


def and_otherwise(chance: Fraction) -> list[float]:
    """The true chances of an experiment with two outcomes."""
    return [float(chance), float(1 - chance)]


def introduced(make: Callable[..., Activity], introduction: str) -> Callable[..., Activity]:
    """The same step, opening with these words in place of its own."""

    def made(**options: Any) -> Activity:
        activity = make(**options)
        activity.tell(activity.words.say(introduction))
        return activity

    return made


def frame_of_boxes(filled: int, boxes: int = 10, top: float = 0) -> list[Thing]:
    """A ten-frame, whose empty boxes fill when they are touched."""
    empty, red, blue = amounts.box(), amounts.box(RED), amounts.box(amounts.BLUE)
    return [
        Thing(red if n < filled else empty, (n % 5, top + n // 5), blue, fixed=n < filled)
        for n in range(boxes)
    ]


def round_of(deck: str, labels: Labels | Literal["fading"] = "some") -> Callable[..., Activity]:
    """With a ready-made deck, and its usual faces."""
    made = DECKS[deck]
    rules = Rules(deck=made.deck, final_size=len(made.deck.slots))
    return one_round(rules, labels, faces=made.faces)


def quiz(*asked: Task) -> Callable[..., Activity]:
    return partial(Quiz, asked)


def guess(
    prompt: str, options: Sequence[str], then: str, picture: Picture | None = None
) -> Callable[..., Activity]:
    """A step that only asks for a prediction, which a later step `tests`."""
    return quiz(predict(prompt, options, then, picture=picture))


def exit_check(*asked: Task) -> Step:
    """A lesson's last step. Reports know it by the id that its title gives it."""
    return Step(phrase("Show what you know"), quiz(*asked))


def touching(*trays: Tray) -> Callable[..., Activity]:
    return partial(Touching, trays)


def trials(experiment: Experiment) -> Callable[..., Activity]:
    return partial(Trials, experiment)


def number_boxes(rows: Sequence[Sequence[int]], counted: range, prompt: str, praise: str) -> Tray:
    """The child goes from the first that is `counted` to the last, and each turns gold."""
    why_not = phrase("Not that one. Go on from the last gold box.")

    def box(number: int, x: int, y: int) -> Thing:
        plain, gold = (counting.number_box(str(number), fill) for fill in ("#fff", GOLD))
        if number == counted[0]:
            return Thing(gold, (x, y), fixed=True, name=str(number))
        return Thing(
            plain, (x, y), gold, why_not=why_not * (number not in counted), name=str(number)
        )

    boxes = {n: box(n, x, y) for y, row in enumerate(rows) for x, n in enumerate(row)}
    things = [boxes[number] for number in sorted(boxes, reverse=counted.step < 0)]
    return Tray(prompt, things, praise, start=counted[0], by=counted.step, in_order=True)
