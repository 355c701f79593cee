"""More or fewer? Matching two rows, which number is less, and first to tenth."""

from trashkit.art import amounts, cards, covers, figures
from trashkit.art.cards import RED
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.activities.quiz import (
    comparing,
)
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    exit_check,
    number_boxes,
    quiz,
    round_of,
    touching,
)
from trashkit.teaching.language.phrases import phrase


def _matching(red: int, blue: int, apart: float, prompt: str, praise: str) -> Tray:
    """Each blue dot goes up beneath a red one."""
    given = phrase("The red ones stay. Tap a blue one.")
    reds = (Thing(amounts.box(RED), (1.1 * n, 0), why_not=given) for n in range(red))
    blues = (Thing(amounts.dot(), (apart * n, 2.5), to=(1.1 * n, 1.1)) for n in range(blue))
    return Tray(prompt, [*reds, *blues], praise, enough=blue)


def _line(length: int, prompt: str, praise: str, wanted: int) -> Tray:
    past = phrase("That one is further back. Go along from the front.")
    things = [
        Thing(figures.animal(name), (1.1 * n, 0), why_not=past * (n >= wanted), name=called)
        for n, (name, called) in enumerate([*ANIMAL_NAMES.items()][:length])
    ]
    counted = phrase("That one is counted already. Find a new one.")
    return Tray(prompt, things, praise, missed_hops=(counted, counted, past))


MORE_OR_FEWER = Lesson(
    "26-more-or-fewer",
    phrase("More or fewer?"),
    "4-6",
    lambda: covers.row([amounts.dots_card(5), cards.label_card("?"), amounts.dots_card(3)]),
    (
        Step(
            phrase("Find a partner"),
            touching(
                _matching(
                    4,
                    4,
                    1.1,
                    phrase("Tap each blue dot, to give it a red partner."),
                    phrase("None is left over. There are the same number."),
                ),
                _matching(
                    5,
                    4,
                    1.6,
                    phrase("The blue row is longer. But are there more? Give each a partner."),
                    phrase("A red one is left over. There are more red, and fewer blue."),
                ),
            ),
        ),
        Step(
            phrase("Which row has more?"),
            quiz(*(comparing.more_or_fewer(misleading=tricky) for tricky in (False, True, True))),
        ),
        Step(
            phrase("Back is less"),
            touching(
                number_boxes(
                    [range(3, 9)],
                    range(7, 3, -1),
                    phrase("We are on 7. Tap back to 4. Each number is less than the one before."),
                    phrase("We went back, so 4 is less than 7."),
                ),
            ),
        ),
        Step(
            phrase("Which is less?"),
            quiz(*(comparing.which_is_less(2, pictured=n < 2) for n in range(3))),
        ),
        Step(
            phrase("First, second, third"),
            touching(
                _line(
                    5,
                    phrase("Fox is at the front. Tap Fox, and the next two."),
                    phrase("First, second, third. Cat is third."),
                    3,
                ),
                _line(
                    6,
                    phrase("Who is fifth? Tap five, from the front."),
                    phrase("First, second, third, fourth, fifth."),
                    5,
                ),
                _line(
                    10,
                    phrase("Now tap all ten, from the front."),
                    phrase("After fifth come sixth, seventh, eighth, ninth and tenth."),
                    10,
                ),
            ),
        ),
        Step(A_REAL_ROUND, round_of("back")),
        exit_check(
            comparing.more_or_fewer(misleading=True),
            comparing.which_is_less(3, pictured=False),
            comparing.who_is_there(6),
        ),
    ),
)
