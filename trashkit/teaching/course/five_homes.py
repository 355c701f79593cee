"""Five homes: one number for each dot, and one home for each card."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from trashkit.art import amounts, covers
from trashkit.art.svg import Picture, text
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.quiz.questions import Item, Question, asking
from trashkit.teaching.activities.quiz.tasks import task_maker
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.activities.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    TAKE_A_CARD,
    exit_check,
    one_round,
    quiz,
    touching,
)
from trashkit.teaching.language.phrases import Line, Phrases, counting, phrase
from trashkit.trash.rules import Rules

_FIVE = Rules(deck=DECKS["1-5"].deck, final_size=5)


def _dots(*places: tuple[float, float]) -> list[Thing]:
    return [Thing(amounts.dot(), place) for place in places]


_touch_and_count = touching(
    Tray(
        phrase("How many dots? Touch each one, and count with me."),
        _dots((0, 0), (1.3, 0), (2.6, 0)),
        phrase("Three dots! The last number tells how many."),
    ),
    Tray(
        phrase("These dots have run about. Touch each one just once."),
        _dots((0, 0.9), (1.3, 0), (2.2, 1.5), (3.4, 0.4)),
        phrase("Four dots, wherever they run!"),
    ),
    Tray(
        phrase("Now they are in a ring. Where will you stop?"),
        _dots((1.15, 0), (2.3, 0.8), (1.85, 2.1), (0.45, 2.1), (0, 0.8)),
        phrase("Five dots. You stopped when each one had a number."),
    ),
    Tray(
        phrase("The same dots, in a long row. Are there more now? Count them."),
        _dots(*((1.3 * n, 0) for n in range(5))),
        phrase("Still five! Moving them does not make more."),
    ),
)


def _numeral(number: int) -> Picture:
    """With its dots beneath, for a child who does not know the numerals yet."""
    dots = (amounts.dot().at(50 + 20 * n - 10 * (number - 1), 92, 21) for n in range(number))
    return Picture(100, 110, [text(str(number), 50, 38, 78), *dots])


@task_maker
def _find_the_card(
    chance: Random, words: Phrases, prompt: str, wanted: int, *others: int
) -> Question:
    prompt, praise = words.say(prompt), words.count("Yes! {n} dot.", "Yes! {n} dots.", wanted)
    whys = {
        n: [Line(words.say("That one is {n}.", n=n), f"answer-{index}"), Line(prompt)]
        for index, n in enumerate(chance.sample([wanted, *others], len(others) + 1))
    }
    question = asking("count", "count-to-five", prompt, wanted, whys, words, praise=praise)
    return question.pictured(amounts.dots_card)


@task_maker
def _how_many(
    chance: Random, words: Phrases, dots: int, prompt: str, touched: Sequence[int] = ()
) -> Question:
    """The raccoon first counts aloud, if it is given the dots that it `touched`."""
    prompt, praise = words.say(prompt), words.count("Yes! {n} dot.", "Yes! {n} dots.", dots)
    around = [number for number in (dots - 1, dots, dots + 1) if number <= 5]
    rightly = [Line(words.say("Count with me:")), *_pointing(range(dots))]
    whys = dict.fromkeys(chance.sample(around, len(around)), rightly)
    shown = [Item(words.say("dot"), amounts.dot())] * dots
    question = asking("count", "count-to-five", prompt, dots, whys, words, shown, praise=praise)
    acted = [Line(words.say("Watch me count:")), *_pointing(touched)] if touched else []
    return replace(question.pictured(_numeral), acted=acted)


def _pointing(dots: Iterable[int]) -> list[Line]:
    return counting((number, f"shown-{dot}") for number, dot in enumerate(dots, 1))


_help_the_raccoon = quiz(
    _how_many(3, phrase("Oops! I touched one dot twice. How many are there really?"), [0, 1, 1, 2]),
    _how_many(4, phrase("Oh dear, I left one out. How many are there really?"), [0, 1, 3]),
    _find_the_card(phrase("Which card has two dots?"), 2, 1, 4),
    _find_the_card(phrase("Which card has five dots?"), 5, 3, 4),
    _find_the_card(phrase("Which card has three dots?"), 3, 2, 4),
)

_a_home_for_each = partial(
    TrashPuzzle,
    ["4 1 2 5 1"],
    "3",
    [
        Cue(
            "draw", phrase("Here are five homes. Each card lives in one. Tap the pile."), point=True
        ),
        Cue("place", phrase("Three dots. Count the homes: 1, 2, 3. Tap that home.")),
        Cue("place", phrase("Another card was hiding there! Count its dots, then the homes.")),
    ],
    phrase("Two cards are home!"),
    rules=_FIVE,
    faces="dots",
)

_everyone_home = partial(
    TrashPuzzle,
    ["5 4 1 1 3"],
    "2",
    [
        TAKE_A_CARD,
        *[Cue("place", phrase("Count the dots. Where is its home?"))] * 5,
    ],
    phrase("Everyone is home. Shout: Trash!"),
    rules=_FIVE,
    faces="dots",
)

_one_too_many = partial(
    TrashPuzzle,
    ["1 4 5 2 3"],
    "4",
    [
        TAKE_A_CARD,
        *[Cue("place", phrase("Count the dots. Where is its home?"))] * 2,
        Cue(
            "discard",
            phrase("Four again! But that home is full. This card goes in the bin. Tap the bin."),
            point=True,
        ),
    ],
    phrase("Each home holds just one card."),
    rules=_FIVE,
    faces="dots",
)

_HOW_MANY = phrase("How many dots?")
_show_what_you_know = exit_check(
    _how_many(2, _HOW_MANY),
    _find_the_card(phrase("Which card has four dots?"), 4, 3, 5),
    _how_many(5, _HOW_MANY),
    _how_many(4, _HOW_MANY),
)

FIVE_HOMES = Lesson(
    "01-five-homes",
    phrase("Five homes"),
    "4-5",
    lambda: covers.fan([amounts.dots_card(n) for n in (1, 3, 5)]),
    (
        Step(phrase("Touch and count"), _touch_and_count),
        Step(phrase("Help the raccoon"), _help_the_raccoon),
        Step(phrase("A home for each card"), _a_home_for_each),
        Step(phrase("Everyone home"), _everyone_home),
        Step(phrase("The bin"), _one_too_many),
        Step(
            phrase("Two real rounds"), one_round(replace(_FIVE, final_size=4), "all", faces="dots")
        ),
        _show_what_you_know,
    ),
)
