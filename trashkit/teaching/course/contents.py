"""The lessons, sorted by whom they are for."""

from typing import NamedTuple

from trashkit.errors import require_choice
from trashkit.teaching.course.early.more_or_fewer import MORE_OR_FEWER
from trashkit.teaching.course.early.on_to_120 import ON_TO_120
from trashkit.teaching.course.early.pairs_and_patterns import PAIRS_AND_PATTERNS
from trashkit.teaching.course.early.so_many import SO_MANY
from trashkit.teaching.course.early.tens_and_ones import TENS_AND_ONES
from trashkit.teaching.course.five_homes import FIVE_HOMES
from trashkit.teaching.course.fraction_trash import FRACTION_TRASH
from trashkit.teaching.course.how_long import HOW_LONG_IS_A_ROUND
from trashkit.teaching.course.how_to_play_astro_trash import HOW_TO_PLAY_ASTRO_TRASH
from trashkit.teaching.course.how_to_play_trash import HOW_TO_PLAY_TRASH
from trashkit.teaching.course.investigations.fast_hands import FAST_HANDS
from trashkit.teaching.course.investigations.going_first import GOING_FIRST
from trashkit.teaching.course.investigations.placing_a_jack import WHERE_SHOULD_THE_JACK_GO
from trashkit.teaching.course.investigations.winning_a_prize import IS_WINNING_A_PRIZE
from trashkit.teaching.course.is_it_due import IS_IT_DUE
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.long_row import LONG_ROW
from trashkit.teaching.course.make_ten import MAKE_TEN
from trashkit.teaching.course.teens_and_big_steps import TEENS_AND_BIG_STEPS
from trashkit.teaching.course.ten_rolls import TEN_ROLLS
from trashkit.teaching.course.three_dice import THREE_DICE
from trashkit.teaching.course.unit.are_our_dice_fair import ARE_OUR_DICE_FAIR
from trashkit.teaching.course.unit.every_way import EVERY_WAY
from trashkit.teaching.course.unit.make_it_fair import MAKE_IT_FAIR
from trashkit.teaching.course.unit.quiz import QUIZ_AFTER, QUIZ_BEFORE
from trashkit.teaching.course.unit.teach_the_computer import TEACH_THE_COMPUTER
from trashkit.teaching.course.unit.what_a_card_tells import WHAT_A_CARD_TELLS
from trashkit.teaching.course.unit.what_is_it_worth import WHAT_IS_IT_WORTH
from trashkit.teaching.course.unit.which_die import WHICH_DIE
from trashkit.teaching.course.wild_cards import WILD_CARDS
from trashkit.teaching.course.will_it_fit import WILL_IT_FIT
from trashkit.teaching.language.phrases import phrase


class CoursePart(NamedTuple):
    id: str
    title: str
    ages: str
    purpose: str
    lessons: tuple[Lesson, ...]


COUNTING = CoursePart(
    "counting",
    phrase("Play and count"),
    "4-7",
    phrase("Spoken games, with nothing to read."),
    (
        FIVE_HOMES,
        HOW_TO_PLAY_TRASH,
        WILD_CARDS,
        LONG_ROW,
        MAKE_TEN,
        TEENS_AND_BIG_STEPS,
        HOW_TO_PLAY_ASTRO_TRASH,
        SO_MANY,
        MORE_OR_FEWER,
        ON_TO_120,
        TENS_AND_ONES,
        PAIRS_AND_PATTERNS,
    ),
)
CHANCE = CoursePart(
    "chance",
    phrase("Fractions and chance"),
    "8-13",
    phrase("Guess, try it, and watch the chart grow. No code."),
    (FRACTION_TRASH, WILL_IT_FIT, TEN_ROLLS, THREE_DICE, HOW_LONG_IS_A_ROUND, IS_IT_DUE),
)
UNIT = CoursePart(
    "unit",
    phrase("Probability in Python"),
    "13-18",
    phrase("A unit of notebooks that check your answers. Start with no Python at all."),
    (
        TEACH_THE_COMPUTER,
        EVERY_WAY,
        WHAT_A_CARD_TELLS,
        WHICH_DIE,
        WHAT_IS_IT_WORTH,
        ARE_OUR_DICE_FAIR,
        MAKE_IT_FAIR,
    ),
)
INVESTIGATIONS = CoursePart(
    "investigations",
    phrase("Investigations"),
    "12+",
    phrase("Shorter notebooks, each with a surprise."),
    (GOING_FIRST, IS_WINNING_A_PRIZE, WHERE_SHOULD_THE_JACK_GO, FAST_HANDS),
)
PARTS = (COUNTING, CHANCE, UNIT, INVESTIGATIONS)
COURSE = tuple(sorted((each for part in PARTS for each in part.lessons), key=lambda of: of.number))
QUIZZES = (QUIZ_BEFORE, QUIZ_AFTER)
NOTEBOOKS = (*COURSE, *QUIZZES)
# The youngest child's come first.
WITH_STEPS = tuple(lesson for part in PARTS for lesson in part.lessons if lesson.steps)


def lesson_with(id: str) -> Lesson:
    lessons = {lesson.id: lesson for lesson in NOTEBOOKS}
    require_choice("The lesson", id, lessons)
    return lessons[id]


def step_with(name: str) -> tuple[Lesson, Step]:
    """By its lesson's id and its own, as "lesson/step"."""
    lesson_id, _, id = name.partition("/")
    steps = {step.id: step for step in lesson_with(lesson_id).steps}
    require_choice("The step", id, steps)
    return lesson_with(lesson_id), steps[id]


__all__ = [
    "ARE_OUR_DICE_FAIR",
    "COURSE",
    "EVERY_WAY",
    "FAST_HANDS",
    "FIVE_HOMES",
    "FRACTION_TRASH",
    "GOING_FIRST",
    "HOW_LONG_IS_A_ROUND",
    "HOW_TO_PLAY_ASTRO_TRASH",
    "HOW_TO_PLAY_TRASH",
    "INVESTIGATIONS",
    "IS_IT_DUE",
    "IS_WINNING_A_PRIZE",
    "LONG_ROW",
    "MAKE_IT_FAIR",
    "MAKE_TEN",
    "MORE_OR_FEWER",
    "NOTEBOOKS",
    "ON_TO_120",
    "PAIRS_AND_PATTERNS",
    "PARTS",
    "QUIZZES",
    "QUIZ_AFTER",
    "QUIZ_BEFORE",
    "SO_MANY",
    "TEACH_THE_COMPUTER",
    "TEENS_AND_BIG_STEPS",
    "TENS_AND_ONES",
    "TEN_ROLLS",
    "THREE_DICE",
    "UNIT",
    "WHAT_A_CARD_TELLS",
    "WHAT_IS_IT_WORTH",
    "WHERE_SHOULD_THE_JACK_GO",
    "WHICH_DIE",
    "WILD_CARDS",
    "WILL_IT_FIT",
    "WITH_STEPS",
    "lesson_with",
    "step_with",
]
