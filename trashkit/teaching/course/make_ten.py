"""Make ten: every card goes to the place of its partner."""

from functools import partial

from trashkit.art import amounts, covers
from trashkit.art.cards import RED
from trashkit.art.svg import Picture, shape, text
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.tasks import Task
from trashkit.teaching.activities.touching import Tray
from trashkit.teaching.activities.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    RIGHT,
    TAKE_A_CARD,
    Answers,
    ask,
    exit_check,
    frame_of_boxes,
    quiz,
    round_of,
    touching,
)
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.rules import Rules

_PARTNERS = Rules(deck=DECKS["make-ten"].deck, final_size=10)

_fill_the_frame = touching(
    Tray(
        phrase("A full frame holds ten. Here are 8. How many more? Tap the empty boxes."),
        frame_of_boxes(8),
        phrase("8 and 2 make ten. They are partners."),
    ),
    Tray(
        phrase("Here are 6. Guess how many more. Then tap them."),
        frame_of_boxes(6),
        phrase("6 and 4 make ten."),
    ),
    Tray(
        phrase("Now there are 4. Say its partner. Then tap the empty boxes."),
        frame_of_boxes(4),
        phrase("4 and 6 make ten too. The same partners, the other way round!"),
    ),
)


def _the_empty_part(there: int, praise: str) -> Task:
    answers: Answers = {
        str(10 - there): RIGHT,
        str(there): phrase("That is how many are there already. Count the empty boxes."),
        "10": phrase("Ten is the whole frame. Count only the empty boxes."),
    }
    prompt = phrase("How many more will fill this frame?")
    return ask(prompt, answers, praise, amounts.ten_frame(there), skill="pairs-to-ten")


_go_to_your_partner = partial(
    TrashPuzzle,
    ["5 1 0 2 4 7 6 3 8 9"],
    "3",
    [
        Cue(
            "draw",
            phrase("A new rule! Each card goes to its partner's place. Take a card."),
            point=True,
        ),
        Cue("place", phrase("A 3, with seven empty boxes. So it goes to place 7.")),
        Cue("place", phrase("A 6. Count its empty boxes.")),
        Cue("place", phrase("And who is the partner of 2?")),
    ],
    phrase("Each card and its place make ten!"),
    rules=_PARTNERS,
    faces="frames",
)

_two_odd_ones = partial(
    TrashPuzzle,
    ["5 1 3 2 0 7 6 3 8 9"],
    "5",
    [
        TAKE_A_CARD,
        Cue("place", phrase("A 5. This card is special. Who is its partner?")),
        Cue("place", phrase("Zero! Nothing at all. How many more to make ten?")),
        Cue("place", phrase("And a 9?")),
    ],
    phrase("5 is its own partner, and zero needs all ten."),
    rules=_PARTNERS,
    faces="frames",
)


def _staircase(unwritten: int) -> Picture:
    """Every pair as a column of ten bricks, with its two numbers beneath."""
    parts = []
    for reds in range(1, 10):
        x, partner = 32 * reds - 16, "?" if reds == unwritten else str(10 - reds)
        for n, fill in enumerate([RED] * reds + [amounts.BLUE] * (10 - reds)):
            parts.append(shape("rect", x=x - 13, y=119 - 10 * n, width=26, height=8, fill=fill))
        parts += [
            text(str(reds), x, 143, 24, fill=RED),
            text(partner, x, 13, 24, fill=amounts.BLUE),
        ]
    return Picture(288, 158, parts)


def _a_missing_partner(reds: int, prompt: str, praise: str) -> Task:
    answers: Answers = {
        str(10 - reds): RIGHT,
        str(reds): phrase("That is the red part. Count the blue ones above it."),
        str(11 - reds): phrase("Look along the blue numbers. Each is one less than the last."),
    }
    return ask(prompt, answers, praise, _staircase(reds), skill="pairs-to-ten")


_all_the_partners = quiz(
    _a_missing_partner(
        3,
        phrase("Here are all the partners. One blue number is missing. Who goes with 3?"),
        phrase("Yes! When red goes up by one, blue goes down by one."),
    ),
    _a_missing_partner(
        6,
        phrase("And who goes with 6?"),
        phrase("Yes! You have found all the ways to make ten."),
    ),
)

MAKE_TEN = Lesson(
    "05-make-ten",
    phrase("Make ten"),
    "5-7",
    lambda: covers.row([amounts.frame_card(3), amounts.frame_card(7)]),
    (
        Step(phrase("Fill the frame"), _fill_the_frame),
        Step(
            phrase("The empty part"),
            quiz(
                _the_empty_part(7, phrase("Yes! 7 and 3 make ten.")),
                _the_empty_part(1, phrase("Yes! 1 and 9 make ten.")),
                _the_empty_part(9, phrase("Yes! 9 and 1 make ten.")),
                _the_empty_part(2, phrase("Yes! 2 and 8 make ten.")),
            ),
        ),
        Step(phrase("Go to your partner"), _go_to_your_partner),
        Step(phrase("Five and zero"), _two_odd_ones),
        Step(A_REAL_ROUND, round_of("make-ten", "all")),
        Step(phrase("All the partners"), _all_the_partners),
        exit_check(*[tasks.make_ten()] * 4),
    ),
)
