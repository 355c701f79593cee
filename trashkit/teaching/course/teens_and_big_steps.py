"""Teens and big steps: a mat can start anywhere, and go up by any step."""

from functools import partial

from trashkit.art import amounts, cards, covers
from trashkit.teaching import tasks
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    EXIT_CHECK,
    Answer,
    ask,
    frame_of_boxes,
    one_round,
)
from trashkit.teaching.decks import DECKS
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.tasks import Task
from trashkit.teaching.touching import Touching, Tray
from trashkit.teaching.trash.puzzle import Cue, TrashPuzzle
from trashkit.trash.rules import Rules

_ten_and_some_more = partial(
    Touching,
    [
        Tray(
            phrase("What comes after ten? This frame is full. Tap the other boxes, and count on."),
            [*frame_of_boxes(10), *frame_of_boxes(0, 4, left=5.4)],
            phrase("Fourteen is ten, and four more."),
            start=10,
        )
    ],
)

_WHICH_NUMBER = phrase("One ten, and some more. Which number is it?")


def _teen(number: int, praise: str) -> Task:
    backwards = Answer(
        str(number)[::-1], why=phrase("The tens are written first, and here is just one ten.")
    )
    ones = Answer(str(number - 10), why=phrase("Those are the extra ones. Count the full ten too."))
    return ask(
        _WHICH_NUMBER, [Answer(str(number)), backwards, ones], praise, amounts.ten_frame(number)
    )


_teen_mat = partial(
    TrashPuzzle,
    ["13 16 11 12 20 19 17 15 18 14"],
    "14",
    [
        Cue("draw", phrase("This mat starts at 11. Take a card."), point=True),
        Cue("place", phrase("Ten and four more. It lives where 4 used to.")),
        Cue("place", phrase("Ten and how many more?")),
        Cue("place", phrase("Keep going!")),
    ],
    phrase("The teens go in the same order as 1 to 9."),
    rules=Rules(deck=DECKS["teens"].deck),
    faces="frames",
    labels="some",
)

_over_a_hundred = partial(
    TrashPuzzle,
    ["97 98 103 100 101 102 96 104 105 99"],
    "99",
    [
        Cue("draw", phrase("This mat starts at 96. What happens after 99? Take a card.")),
        Cue("place", phrase("Count on from 96.")),
        Cue("place", phrase("One more than 99 is a hundred.")),
        Cue("place", phrase("A hundred and one. Not two hundred! Where does it go?")),
        Cue("place", phrase("And one more!")),
    ],
    phrase("After 100 we go on in ones: 101, 102, 103."),
    rules=Rules(deck=DECKS["96-105"].deck),
    labels="some",
)

_big_steps = partial(
    Quiz, [tasks.find_missing(DECKS[name].deck) for name in ("twos", "fives", "tens")]
)

_show_what_you_know = partial(
    Quiz,
    [
        _teen(16, phrase("Yes! Sixteen: one ten and six.")),
        ask(
            phrase("Which number comes just after 100?"),
            [
                Answer("101"),
                Answer("200", why=phrase("That is a whole hundred more. We want just one more.")),
                Answer("110", why=phrase("That is ten more. We want just one more.")),
            ],
            phrase("Yes! A hundred and one."),
        ),
        tasks.put_in_order(DECKS["fives"].deck),
    ],
)

TEENS_AND_BIG_STEPS = Lesson(
    "06-teens-and-big-steps",
    phrase("Teens and big steps"),
    "5-8",
    lambda: covers.row([amounts.frame_card(14), cards.label_card("100")]),
    (
        Step(phrase("Ten and some more"), _ten_and_some_more),
        Step(
            phrase("14 or 41?"),
            partial(
                Quiz,
                [
                    _teen(14, phrase("Yes! The 1 is the ten, and it comes first.")),
                    _teen(12, phrase("Yes! Twelve: one ten and two.")),
                ],
            ),
        ),
        Step(phrase("A mat from 11"), _teen_mat),
        Step(phrase("Over a hundred"), _over_a_hundred),
        Step(phrase("Twos, fives and tens"), _big_steps),
        Step(A_REAL_ROUND, one_round(Rules(deck=DECKS["fives"].deck, final_size=10), "some")),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
)
