"""Pairs and patterns: what repeats, partners to five and twenty, doubles, and odd and even."""

from trashkit.art import counting, covers, diagrams, figures
from trashkit.teaching.activities.quiz import (
    parts,
    tasks,
)
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    exit_check,
    frame_of_boxes,
    round_of,
    touching,
)
from trashkit.teaching.language.phrases import phrase


def _repeating(unit: tuple[str, ...], shown: int, prompt: str, praise: str) -> Tray:
    """The row goes on behind question marks, which the child turns over."""
    things = [
        Thing(
            figures.animal(name) if n < shown else diagrams.question_mark(),
            (1.1 * n, 0),
            figures.animal(name),
            fixed=n < shown,
        )
        for n, name in enumerate((unit * 3)[: 6 if len(unit) == 2 else 9])
    ]
    return Tray(prompt, things, praise, start=shown, in_order=True)


def _doubling(half: int, prompt: str, praise: str) -> Tray:
    rows = [*frame_of_boxes(half, half), *frame_of_boxes(0, half, top=1)]
    return Tray(prompt, rows, praise, start=half)


def _pairing(count: int, prompt: str, praise: str) -> Tray:
    alone = phrase("That one has no partner. Tap the pairs.")
    pairs = [Thing(counting.in_pairs(2), (1.15 * n, 0)) for n in range(count // 2)]
    odd_one = [Thing(counting.in_pairs(1), (1.15 * len(pairs), 0), why_not=alone)] * (count % 2)
    return Tray(prompt, [*pairs, *odd_one], praise, by=2)


PAIRS_AND_PATTERNS = Lesson(
    "29-pairs-and-patterns",
    phrase("Pairs and patterns"),
    "5-7",
    lambda: covers.group([*map(figures.animal, ("fox", "frog") * 3)]),
    (
        Step(
            phrase("Again and again"),
            touching(
                _repeating(
                    ("fox", "frog"),
                    4,
                    phrase("Fox, Frog, Fox, Frog. Say who is next. Then tap, to see."),
                    phrase("Fox and Frog, again and again. That is a pattern."),
                ),
                _repeating(
                    ("cat", "cat", "owl"),
                    6,
                    phrase("Cat, Cat, Owl. Cat, Cat, Owl. Who is next?"),
                    phrase("Here, three of them make the part that comes again."),
                ),
            ),
        ),
        Step(
            phrase("Partners to five"),
            touching(
                Tray(
                    phrase("Here are three. Fill the row, and count how many more."),
                    frame_of_boxes(3, 5),
                    phrase("Three and two make five."),
                ),
                Tray(
                    phrase("Just one this time. How many more?"),
                    frame_of_boxes(1, 5),
                    phrase("One and four make five."),
                ),
            ),
        ),
        Step(phrase("Make five"), round_of("make-five", "all")),
        Step(
            phrase("Doubles"),
            touching(
                _doubling(
                    3,
                    phrase("Here are three. Make the same again, and count on."),
                    phrase("Double three is six."),
                ),
                _doubling(
                    5,
                    phrase("Five, like one hand. Make the other hand."),
                    phrase("Double five is ten."),
                ),
            ),
        ),
        Step(
            phrase("Odd or even?"),
            touching(
                _pairing(
                    8,
                    phrase("Tap each pair, and count in twos. Is any left over?"),
                    phrase("Eight, and none left over. Eight is even."),
                ),
                _pairing(
                    7,
                    phrase("Tap each pair, and count in twos. Is any left over?"),
                    phrase("Six, and one left over, makes seven. Seven is odd."),
                ),
            ),
        ),
        Step(
            phrase("Partners to twenty"),
            touching(
                Tray(
                    phrase("Here are 17. Fill both frames, and count how many more."),
                    [*frame_of_boxes(10), *frame_of_boxes(7, top=2.3)],
                    phrase("Seven and three make ten. So seventeen and three make twenty."),
                ),
            ),
        ),
        Step(A_REAL_ROUND, round_of("doubles")),
        exit_check(
            parts.pattern(3, has_a_gap=False),
            tasks.make_up(5),
            parts.double_it(5, pictured=False),
            parts.odd_or_even(pictured=True),
        ),
    ),
)
