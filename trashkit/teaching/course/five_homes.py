"""Five homes: one number for each dot, and one home for each card."""

from functools import partial

from trashkit.art import amounts, covers
from trashkit.teaching import tasks
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    EXIT_CHECK,
    TAKE_A_CARD,
    Answer,
    ask,
    one_round,
)
from trashkit.teaching.decks import DECKS
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.tasks import Task
from trashkit.teaching.touching import Thing, Touching, Tray
from trashkit.teaching.trash.puzzle import Cue, TrashPuzzle
from trashkit.trash.rules import Rules

_FIVE = Rules(deck=DECKS["1-5"].deck, final_size=5)


def _dots(*places: tuple[float, float]) -> list[Thing]:
    return [Thing(amounts.dot(), place) for place in places]


_touch_and_count = partial(
    Touching,
    [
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
    ],
)

_TOO_FEW = phrase("That card has too few. Touch its dots, and count.")
_TOO_MANY = phrase("That card has too many. Touch its dots, and count.")
_THAT_IS_IT = phrase("Yes! That is the card.")


def _find_the_card(prompt: str, wanted: int, *others: int) -> Task:
    wrong = [
        Answer(str(n), amounts.dots_card(n), _TOO_FEW if n < wanted else _TOO_MANY) for n in others
    ]
    return ask(prompt, [Answer(str(wanted), amounts.dots_card(wanted)), *wrong], _THAT_IS_IT)


_help_the_raccoon = partial(
    Quiz,
    [
        ask(
            phrase("I counted 1, 2, 3, 4. But I touched one dot twice! How many are there really?"),
            [
                Answer("3"),
                Answer("4", why=phrase("That is what I said. Touch each dot just once.")),
                Answer("2", why=phrase("One dot got no number. Count again.")),
            ],
            phrase("Three! Thank you. Each dot gets just one number."),
            covers.group([amounts.dot()] * 3),
        ),
        _find_the_card(phrase("Which card has two dots?"), 2, 1, 4),
        _find_the_card(phrase("Which card has five dots?"), 5, 3, 4),
    ],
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
        Step(A_REAL_ROUND, one_round(_FIVE, "all", faces="dots", bot_speed="slow")),
        Step(
            EXIT_CHECK,
            partial(
                Quiz,
                [
                    tasks.count_dots(5),
                    _find_the_card(phrase("Which card has four dots?"), 4, 3, 5),
                    tasks.count_dots(5),
                ],
            ),
        ),
    ),
)
