"""Teens and big steps: a mat can start anywhere, and go up by any step."""

from functools import partial

from trashkit.art import amounts, cards, covers, diagrams, space
from trashkit.art.svg import Picture
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.tasks import Task
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.activities.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    RIGHT,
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


def _ten_and(more: int, prompt: str, praise: str) -> Tray:
    return Tray(prompt, [*frame_of_boxes(10), *frame_of_boxes(0, more, top=2.3)], praise, start=10)


_ten_and_some_more = touching(
    _ten_and(
        4,
        phrase("What comes after ten? This frame is full. Tap the other boxes, and count on."),
        phrase("Fourteen is ten, and four more."),
    ),
    _ten_and(
        1,
        phrase("Ten, and just one more. What is that called? Tap it."),
        phrase("Eleven is ten, and one more."),
    ),
    _ten_and(
        7,
        phrase("Ten, and seven more. Say the number first. Then tap, to check."),
        phrase("Seventeen is ten, and seven more."),
    ),
)


def _teen(number: int, praise: str) -> Task:
    answers: Answers = {
        str(number): RIGHT,
        str(number)[::-1]: phrase("The tens are written first, and here is just one ten."),
        str(number - 10): phrase("Those are the extra ones. Count the full ten too."),
    }
    prompt = phrase("One ten, and some more. Which number is it?")
    return ask(prompt, answers, praise, amounts.ten_frame(number), skill="teens")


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
        Cue("place", phrase("A hundred! Is it before 99, or after?")),
        Cue("place", phrase("A hundred and one. Not two hundred! Where does it go?")),
        Cue("place", phrase("And one more!")),
    ],
    phrase("After 100 we go on in ones: 101, 102, 103."),
    rules=Rules(deck=DECKS["96-105"].deck),
    labels="some",
)


def _in_groups(group: Picture, size: int, prompt: str, praise: str) -> Tray:
    down = 0.25 + group.height / group.width
    things = [Thing(group, (1.15 * (n % 3), down * (n // 3))) for n in range(6)]
    return Tray(prompt, things, praise, by=size)


_count_the_groups = touching(
    _in_groups(
        space.quantity_die(2),
        2,
        phrase("Each die has two dots. Tap each one, and count the dots in twos."),
        phrase("Twelve dots, in only six taps!"),
    ),
    _in_groups(
        space.quantity_die(5),
        5,
        phrase("Now in fives. Say the next number before you tap."),
        phrase("Thirty! Fives always end in 5 or 0."),
    ),
    _in_groups(
        amounts.ten_frame(10),
        10,
        phrase("And in tens."),
        phrase("Sixty is six tens."),
    ),
)


def _the_next_step(prompt: str, first: int, step: int) -> Task:
    *shown, last = range(first, first + 3 * step, step)
    answers: Answers = {
        str(last + step): RIGHT,
        str(last + 1): phrase("That is just one more. Our steps are bigger."),
        str(last + 2 * step): phrase("That is two steps on. Take just one."),
    }
    row = [cards.label_card(label) for label in map(str, (*shown, last, "?"))]
    praise = phrase("Yes! Every step is the same size.")
    return ask(prompt, answers, praise, diagrams.faces_in_a_row(row), skill="big-steps")


_big_steps = quiz(
    _the_next_step(phrase("We are counting in twos: 8, 10, 12. What comes next?"), 8, 2),
    _the_next_step(phrase("We are counting in fives: 25, 30, 35. What comes next?"), 25, 5),
    _the_next_step(phrase("We are counting in tens: 70, 80, 90. What comes next?"), 70, 10),
)

_show_what_you_know = exit_check(
    _teen(16, phrase("Yes! Sixteen: one ten and six.")),
    ask(
        phrase("Which number comes just after 100?"),
        {
            "101": RIGHT,
            "200": phrase("That is a whole hundred more. We want just one more."),
            "110": phrase("That is ten more. We want just one more."),
        },
        phrase("Yes! A hundred and one."),
    ),
    tasks.put_in_order(DECKS["fives"].deck),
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
            quiz(
                _teen(14, phrase("Yes! The 1 is the ten, and it comes first.")),
                _teen(12, phrase("Yes! Twelve: one ten and two.")),
            ),
        ),
        Step(phrase("A mat from 11"), _teen_mat),
        Step(phrase("Over a hundred"), _over_a_hundred),
        Step(phrase("Twos, fives and tens"), _count_the_groups),
        Step(phrase("What comes next?"), _big_steps),
        Step(A_REAL_ROUND, round_of("fives")),
        _show_what_you_know,
    ),
)
