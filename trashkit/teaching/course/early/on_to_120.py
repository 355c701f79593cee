"""On to 120: over each ten, about the hundred square, and back down."""

from trashkit.art import cards, covers
from trashkit.teaching.activities.quiz import (
    sequence,
)
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    exit_check,
    number_boxes,
    round_of,
    touching,
)
from trashkit.teaching.language.phrases import phrase


def _square(first: int, rows: int, across: int = 10) -> list[range]:
    return [range(start, start + across) for start in range(first, first + 10 * rows, 10)]


ON_TO_120 = Lesson(
    "27-on-to-120",
    phrase("On to 120"),
    "5-7",
    lambda: covers.row([*map(cards.label_card, ("29", "30", "120"))]),
    (
        Step(
            phrase("Over the ten"),
            touching(
                number_boxes(
                    _square(21, 2),
                    range(27, 33),
                    phrase("We are on 27. Count on to 32. Watch what happens after 29!"),
                    phrase("After 29 comes 30. Then the ones start again."),
                ),
                number_boxes(
                    _square(51, 2),
                    range(58, 63),
                    phrase("Now from 58 to 62. Which ten comes after the fifties?"),
                    phrase("Sixty comes after fifty, just as six comes after five."),
                ),
            ),
        ),
        Step(phrase("A mat from 26"), round_of("26-35")),
        Step(
            phrase("The hundred square"),
            touching(
                number_boxes(
                    _square(42, 3, 5),
                    range(52, 57),
                    phrase("Here is a piece of the hundred square. Go along the row from 52."),
                    phrase("Along a row, each is one more."),
                ),
                number_boxes(
                    _square(2, 4, 5),
                    range(4, 35, 10),
                    phrase("Now go straight down from 4."),
                    phrase("Down a column, each is ten more. They all end in 4."),
                ),
            ),
        ),
        Step(
            phrase("Past 109"),
            touching(
                number_boxes(
                    _square(101, 2),
                    range(107, 113),
                    phrase("Count on from 107 to 112. What comes after 109?"),
                    phrase("A hundred and ten, not two hundred! It goes just like 9, 10, 11."),
                ),
                number_boxes(
                    _square(101, 2),
                    range(116, 121),
                    phrase("Now from 116 to the very end."),
                    phrase("A hundred and twenty!"),
                ),
            ),
        ),
        Step(
            phrase("Countdown"),
            touching(
                number_boxes(
                    [range(11, 16), range(16, 21)],
                    range(20, 10, -1),
                    phrase("Count down from 20, for the rocket. Tap each number."),
                    phrase("Eleven! And then ten, nine, eight. Lift off!"),
                ),
            ),
        ),
        Step(
            phrase("Back over the ten"),
            touching(
                number_boxes(
                    _square(81, 2),
                    range(100, 95, -1),
                    phrase("Count back from 100 to 96."),
                    phrase("Just before 100 comes 99."),
                ),
                number_boxes(
                    _square(61, 2),
                    range(72, 67, -1),
                    phrase("Now back from 72 to 68. What comes before 70?"),
                    phrase("Before 70 comes 69, the last of the sixties."),
                ),
            ),
        ),
        Step(A_REAL_ROUND, round_of("20-11")),
        exit_check(
            sequence.over_the_ten(30, 90, "across-the-tens"),
            sequence.on_the_square(10, -10),
            sequence.over_the_ten(110, 110, "to-120"),
            sequence.carry_on(range(15, 21), -1, "back-from-twenty"),
        ),
    ),
)
