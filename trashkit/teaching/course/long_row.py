"""The long row: the frame unfolds into a number line, and we count on along it."""

from functools import partial

from trashkit.art import cards, covers, figures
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
from trashkit.teaching.touching import Thing, Touching, Tray
from trashkit.trash.rules import Rules

_unfold = partial(
    Touching,
    [
        Tray(
            phrase("What if the mat were one long row? Tap the card that comes after 5."),
            [
                Thing(cards.label_card(str(n + 1)), (n % 5, 1.5 * (n // 5)), to=(n, 0), fixed=n < 5)
                for n in range(10)
            ],
            phrase("One long row! The numbers grow as you go along."),
            start=5,
            in_order=True,
        )
    ],
)


def _row(first: int, last: int, standing_on: int) -> Picture:
    """Part of the row, with a frog on one card."""
    shown = [
        cards.label_card(str(n)).at(50 + 100 * (n - first), 165, 92) for n in range(first, last + 1)
    ]
    frog = figures.animal("frog").at(50 + 100 * (standing_on - first), 55, 92)
    return Picture(100 * len(shown), 235, [*shown, frog])


_THAT_IS_AFTER = phrase("That comes after. Go back the other way.")
_neighbours = partial(
    Quiz,
    [
        ask(
            phrase("Frog is on 6. Which number comes just after 6?"),
            [
                Answer("7"),
                Answer("5", why=phrase("We say 5 before 6. What do we say next?")),
            ],
            phrase("Yes! 6, then 7."),
            _row(5, 7, 6),
        ),
        ask(
            phrase("Frog is on 9. Which number comes just before 9?"),
            [
                Answer("8"),
                Answer("10", why=_THAT_IS_AFTER),
            ],
            phrase("Yes! 8, then 9."),
            _row(8, 10, 9),
        ),
        tasks.find_missing(),
    ],
)

_jumps = partial(
    Quiz,
    [
        ask(
            phrase("Frog is on 4, and jumps on twice. Where does Frog land?"),
            [
                Answer("6"),
                Answer(
                    "5",
                    why=phrase(
                        "Standing on 4 is not a jump. The first jump lands on 5. Now one more!"
                    ),
                ),
                Answer("7", why=phrase("That is three jumps. Hop your finger just twice.")),
            ],
            phrase("Yes! Jump to 5, jump to 6. We count the jumps."),
            _row(4, 7, 4),
        ),
        tasks.count_on(),
        tasks.count_on(),
    ],
)

LONG_ROW = Lesson(
    "04-the-long-row",
    phrase("The long row"),
    "5-6",
    lambda: covers.cover(_row(4, 7, 5).at(100, 65, 196)),
    (
        Step(phrase("Unfold the mat"), _unfold),
        Step(phrase("Before and after"), _neighbours),
        Step(phrase("Count the jumps"), _jumps),
        Step(
            phrase("Further along is greater"),
            partial(
                Quiz, [tasks.which_is_greater(), tasks.which_is_greater(), tasks.put_in_order()]
            ),
        ),
        Step(
            A_REAL_ROUND,
            one_round(Rules(deck=DECKS["1-10"].deck, final_size=10, single_row=True), "some"),
        ),
        Step(
            EXIT_CHECK,
            partial(Quiz, [tasks.count_on(), tasks.which_is_greater(), tasks.put_in_order()]),
        ),
    ),
)
