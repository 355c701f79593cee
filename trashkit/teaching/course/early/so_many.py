"""How many? Seeing a few at once, counting a row or a scatter, and giving so many."""

from random import Random

from trashkit.art import amounts, counting, covers, figures
from trashkit.art.svg import PAPER, Picture, shape
from trashkit.teaching.activities.quiz import (
    how_many,
)
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    exit_check,
    quiz,
    round_of,
    touching,
)
from trashkit.teaching.language.phrases import phrase


def _little_groups(sizes: tuple[int, int], prompt: str, praise: str) -> Tray:
    """The first group is given, and the child counts on from it."""
    first, more = sizes
    things = [
        Thing(amounts.dots_card(first), (0, 0), fixed=True),
        *(Thing(amounts.dot(), (1.5 + 1.1 * n, 0.2)) for n in range(more)),
    ]
    return Tray(prompt, things, praise, start=first)


def _apples(count: int, prompt: str, praise: str, wanted: int | None = None) -> Tray:
    """Those that are wanted go down to a plate, so that each is counted once."""
    things = [
        Thing(
            counting.apple(),
            (1.1 * (n % 5), 1.1 * (n // 5)),
            to=(1.1 * (n % 5), 2.7 + 1.1 * (n // 5)) if wanted else None,
        )
        for n in range(count)
    ]
    cloth = shape("rect", y=255, width=660, height=240, rx=30, fill=PAPER)
    plate = Picture(660, 495, [cloth, figures.raccoon().at(600, 375, 110)])
    return Tray(prompt, things, praise, backdrop=plate if wanted else None, enough=wanted)


def _scatter(count: int, prompt: str, praise: str) -> Tray:
    places = counting.scattered(count, 4, 3, Random(count))
    things = [Thing(amounts.dot(), (1.5 * x - 0.45, 1.5 * y - 0.45)) for x, y in places]
    return Tray(prompt, things, praise)


SO_MANY = Lesson(
    "25-how-many",
    phrase("How many?"),
    "4-6",
    lambda: covers.group([counting.apple()] * 7),
    (
        Step(
            phrase("Little groups"),
            touching(
                _little_groups(
                    (2, 1),
                    phrase("You can see two without counting. Tap one more."),
                    phrase("Three is two and one."),
                ),
                _little_groups(
                    (2, 2),
                    phrase("Here is two again. Tap the others."),
                    phrase("Four is two and two."),
                ),
                _little_groups(
                    (3, 2),
                    phrase("You can see three at once, too. Tap the others."),
                    phrase("Five is three and two."),
                ),
            ),
        ),
        Step(phrase("A quick look"), quiz(*map(how_many.at_a_glance, (3, 4, 5)))),
        Step(
            phrase("Count to ten"),
            touching(
                _apples(
                    7,
                    phrase("Touch each apple once. After the top row, keep counting."),
                    phrase("Seven apples. The last number tells how many."),
                ),
                _apples(
                    10,
                    phrase("Two full rows. Touch each one, and count."),
                    phrase("Ten apples: five, and five more."),
                ),
            ),
        ),
        Step(
            phrase("All over the place"),
            touching(
                _scatter(
                    6,
                    phrase("These are not in a row. Start at one side, and touch each once."),
                    phrase("Six, wherever they are."),
                ),
                _scatter(
                    9,
                    phrase("Go from one side to the other, so that none gets left out."),
                    phrase("Nine! You found every one."),
                ),
            ),
        ),
        Step(
            phrase("Give me seven"),
            touching(
                _apples(
                    6,
                    phrase("Give me four apples. Count as you give them, and stop at four."),
                    phrase("Four. Stop! The rest stay with you."),
                    4,
                ),
                _apples(
                    10,
                    phrase("Now give me seven. Keep seven in your head."),
                    phrase("Seven. Stop! That is just what I wanted."),
                    7,
                ),
            ),
        ),
        Step(A_REAL_ROUND, round_of("scatter", "all")),
        exit_check(how_many.at_a_glance(5), how_many.count_a_scatter(6, 9), how_many.give_me(6, 8)),
    ),
)
