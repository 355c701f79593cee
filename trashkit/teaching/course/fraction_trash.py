"""Fraction Trash: fractions of the same size share a place on a row of eighths."""

from functools import partial

from trashkit.art import amounts, covers
from trashkit.art.svg import Picture
from trashkit.teaching import tasks
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    EXIT_CHECK,
    Answer,
    ask,
    one_round,
)
from trashkit.teaching.decks import DECKS
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.trash.puzzle import Cue, TrashPuzzle
from trashkit.trash.rules import Rules

_EIGHTHS = Rules(deck=DECKS["fractions"].deck, final_size=8, single_row=True)


def _bar(fraction: str, why: str = "") -> Answer:
    return Answer(fraction, amounts.bar_card(*map(int, fraction.split("/"))), why)


_which_piece = partial(
    Quiz,
    [
        tasks.predict(
            phrase("You love chocolate. Would you rather have 1/2 of a bar, or 1/8?"),
            ["1/2", "1/8"],
            phrase("Let's cut the bar, and see."),
        ),
        ask(
            phrase("Here they are. Which shaded piece is bigger?"),
            [
                _bar("1/2"),
                _bar(
                    "1/8",
                    phrase(
                        "8 is the bigger number, but it means more pieces. Look at the shading."
                    ),
                ),
            ],
            phrase("Yes! The more pieces you cut, the smaller each one is."),
        ),
    ],
)


def _above_eighths(shaded: int, parts: int) -> Picture:
    """The two wholes must be the same length, or there is nothing to compare."""
    bars = (amounts.bar(shaded, parts).at(50, 18, 100), amounts.bar(0, 8).at(50, 52, 100))
    return Picture(100, 70, list(bars))


_SAME_AMOUNT = phrase("Which card has just as much shaded as this bar?")
_LESS = phrase("That has less shaded. Eighths are small, so you need more of them.")
_MORE = phrase("That has more shaded. Look at where the shading stops.")

_same_amount = partial(
    Quiz,
    [
        ask(
            _SAME_AMOUNT,
            [_bar("4/8"), _bar("1/8", _LESS), _bar("2/8", _LESS)],
            phrase("Yes! Cut a half into four, and you have 4/8."),
            _above_eighths(1, 2),
        ),
        ask(
            _SAME_AMOUNT,
            [_bar("2/8"), _bar("1/8", _LESS), _bar("4/8", _MORE)],
            phrase("Yes! Each quarter is two eighths."),
            _above_eighths(1, 4),
        ),
        ask(
            _SAME_AMOUNT,
            [_bar("6/8"), _bar("3/8", _LESS), _bar("7/8", _MORE)],
            phrase("Yes! Three quarters are three lots of two eighths."),
            _above_eighths(3, 4),
        ),
    ],
)

_on_the_row = partial(
    TrashPuzzle,
    ["3/8 3/4 5/8 1/4 7/8 4/4 1/8 2/8"],
    "1/2",
    [
        Cue("draw", phrase("This row goes up in eighths, to one whole. Take a card."), point=True),
        Cue("place", phrase("One half. No place says 1/2. Which is the same amount?")),
        Cue("place", phrase("One quarter. How many eighths is that?")),
        Cue("place", phrase("Now three quarters.")),
        Cue("place", phrase("This bar is all shaded. Where is one whole?")),
    ],
    phrase("Fractions of the same size share one place."),
    rules=_EIGHTHS,
    faces="bars",
)

_without_bars = partial(
    TrashPuzzle,
    ["3/8 5/8 2/4 2/2 7/8 1/4 1/8 3/4"],
    "3/8",
    [
        Cue("draw", phrase("The bars have gone. Picture them in your head. Take a card.")),
        *[Cue("place", phrase("How many eighths is it?"))] * 5,
    ],
    phrase("The further along the row, the greater the fraction."),
    rules=_EIGHTHS,
    labels="some",
)

_show_what_you_know = partial(
    Quiz,
    [
        ask(
            phrase("Which is greater?"),
            [
                Answer("1/4"),
                Answer(
                    "1/8",
                    why=phrase("Eighths are smaller pieces than quarters. 1/4 is the same as 2/8."),
                ),
            ],
            phrase("Yes! Fewer pieces, so bigger ones."),
        ),
        ask(
            phrase("Which is the same as 2/4?"),
            [
                Answer("4/8"),
                Answer(
                    "2/8",
                    why=phrase("Two eighths are less than two quarters. Cut each quarter in two."),
                ),
                Answer(
                    "6/8", why=phrase("Adding 4 to both numbers changes the amount. 2/4 is a half.")
                ),
            ],
            phrase("Yes! Both are a half."),
        ),
        tasks.which_is_greater(_EIGHTHS.deck),
    ],
)

FRACTION_TRASH = Lesson(
    "07-fraction-trash",
    phrase("Fraction Trash"),
    "8-10",
    lambda: covers.row([amounts.bar_card(1, 2), amounts.bar_card(4, 8)]),
    (
        Step(phrase("Which piece is bigger?"), _which_piece),
        Step(phrase("The same amount"), _same_amount),
        Step(phrase("A row of eighths"), _on_the_row),
        Step(phrase("Without the bars"), _without_bars),
        Step(A_REAL_ROUND, one_round(_EIGHTHS, faces="bars")),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
)
