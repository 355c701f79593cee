"""Tens and ones: what the two digits count, and numbers that are easy to mix up."""

from trashkit.art import cards, counting, covers
from trashkit.teaching.activities.quiz import (
    place_value,
)
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    exit_check,
    number_boxes,
    round_of,
    touching,
)
from trashkit.teaching.language.phrases import phrase


def _sticks(tens: int, prompt: str, praise: str) -> Tray:
    return Tray(prompt, [Thing(counting.ten_stick(), (n, 0)) for n in range(tens)], praise, by=10)


def _and_the_ones(number: int, prompt: str, praise: str) -> Tray:
    tens, ones = divmod(number, 10)
    sticks = (Thing(counting.ten_stick(), (n, 0), fixed=True) for n in range(tens))
    cubes = (Thing(counting.one_cube(), (tens + 0.3 + n // 2, 0.5 + n % 2)) for n in range(ones))
    return Tray(prompt, [*sticks, *cubes], praise, start=10 * tens)


TENS_AND_ONES = Lesson(
    "28-tens-and-ones",
    phrase("Tens and ones"),
    "6-7",
    lambda: covers.row([counting.blocks_card(34), cards.label_card("34")]),
    (
        Step(
            phrase("Sticks and cubes"),
            touching(
                _sticks(
                    3,
                    phrase("Each stick is ten cubes. Tap them, and count in tens."),
                    phrase("Three tens are thirty."),
                ),
                _and_the_ones(
                    34,
                    phrase("There is the thirty. Count on with the loose cubes."),
                    phrase("Three tens and four ones. We write 3, then 4."),
                ),
            ),
        ),
        Step(phrase("A mat of blocks"), round_of("blocks")),
        Step(
            phrase("Thirteen or thirty?"),
            touching(
                _and_the_ones(
                    13,
                    phrase("Here is one ten. Count on with the cubes."),
                    phrase("Thirteen has just one ten, and three ones."),
                ),
                _sticks(
                    3,
                    phrase("Now count these sticks in tens."),
                    phrase("Thirty has three whole tens. That is far more than thirteen!"),
                ),
            ),
        ),
        Step(
            phrase("Tens come first"),
            touching(
                _and_the_ones(
                    14,
                    phrase("Here is one ten. Count on with the cubes."),
                    phrase("Fourteen starts with 1, for its one ten."),
                ),
                _and_the_ones(
                    41,
                    phrase("Here are four tens. That is forty. Count on."),
                    phrase("Forty-one starts with 4, for its four tens."),
                ),
            ),
        ),
        Step(
            phrase("Ten more, ten less"),
            touching(
                Tray(
                    phrase("Here is 23. Tap each stick, to add ten more."),
                    [
                        Thing(counting.blocks_card(23), (0, 1.2), fixed=True),
                        *(Thing(counting.ten_stick(), (1.5 + n, 0)) for n in range(3)),
                    ],
                    phrase("Only the tens changed. It still ends in 3."),
                    start=23,
                    by=10,
                ),
                number_boxes(
                    [range(n, n + 5) for n in (35, 45, 55, 65)],
                    range(67, 36, -10),
                    phrase("Now take ten away each time. Go straight up from 67."),
                    phrase("Ten less is one row up."),
                ),
            ),
        ),
        Step(A_REAL_ROUND, round_of("column")),
        exit_check(
            place_value.count_the_blocks(6),
            place_value.teen_or_ty(is_said=True),
            place_value.which_way_round,
            place_value.ten_more_or_less(pictured=False),
        ),
    ),
)
