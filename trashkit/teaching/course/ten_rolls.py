"""Ten rolls or a thousand: small samples wander, and large ones settle."""

from functools import partial
from math import comb
from random import Random

from trashkit import odds
from trashkit.art import covers, diagrams, figures, space
from trashkit.art.svg import Picture
from trashkit.astro.dice import USUAL_DICE, Dice
from trashkit.teaching.activities.trials import Experiment, Tried
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    PREDICT,
    RIGHT,
    Answer,
    ask,
    exit_check,
    guess,
    trials,
)
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.language.phrases import phrase


def _faces(*numbers: int) -> Picture:
    return covers.group([space.quantity_die(number) for number in numbers])


_ALL_SIX = diagrams.faces_in_a_row([space.quantity_die(number) for number in USUAL_DICE.quantities])
_QUANTITIES = {str(number): space.quantity_die(number) for number in USUAL_DICE.quantities}
_MYSTERY = Dice(quantities=(1, 2, 2, 2, 2, 3))

_predict = guess(
    phrase(
        "Half of this die's faces show one dot. Roll it ten times. Will you get exactly five ones?"
    ),
    [phrase("Nearly always"), phrase("Half the time"), phrase("Not often")],
    phrase("Let's roll ten, and then ten more, and see."),
    _ALL_SIX,
)


def _roll(dice: Dice, chance: Random) -> Tried:
    return Tried(str(dice.roll(chance).quantity))


def _chances(dice: Dice) -> list[float]:
    return [float(odds.roll_chance(dice=dice, quantity=int(face))) for face in _QUANTITIES]


def _roll_ten(chance: Random) -> Tried:
    faces = [_roll(USUAL_DICE, chance).outcome for _ in range(10)]
    return Tried(str(faces.count("1")), faces)


_TEN_AT_A_TIME = Experiment(
    dict.fromkeys(map(str, range(11))),
    _roll_ten,
    {
        0: phrase(
            "Each try is ten rolls. Its dot goes above the number of ones. Try "
            "once, and count them."
        ),
        3: phrase(
            "It is the same die every time. How far from five can it stray? Go on to 100 tries."
        ),
        100: phrase("Five is the likeliest, yet its true chance is only about 25 in 100."),
    },
    batches=(1, 10),
    expected=lambda: [comb(10, ones) / 2**10 for ones in range(11)],
    faces=_QUANTITIES,
    bears_out="Not often",
)

_A_THOUSAND = Experiment(
    _QUANTITIES,
    partial(_roll, USUAL_DICE),
    {
        0: phrase("This time the rolls pile up. Start with ten."),
        10: phrase("Add some more. How much does each new batch change the shape?"),
        200: phrase("It hardly moves now. Go on to a thousand."),
        1000: phrase("Near a half, a third and a sixth: three faces, two faces and one."),
    },
    batches=(10, 100),
    expected=partial(_chances, USUAL_DICE),
)

_A_MYSTERY_DIE = Experiment(
    _QUANTITIES,
    partial(_roll, _MYSTERY),
    {
        0: phrase(
            "Here is a new die, and you may not look at its six faces. Can "
            "rolling tell you what they are?"
        ),
        6: phrase("Would you bet on your answer yet? Roll until you would, and then on to 300."),
        300: phrase(
            "One face alone would give about 17 in 100. So how many of the six faces show two"
            " dots? Remember your answer."
        ),
    },
    batches=(1, 6, 60),
    expected=partial(_chances, _MYSTERY),
    secret=True,
)

_show_what_you_know = exit_check(
    ask(
        phrase("The mystery die shows two dots about 67 times in 100. Which die is it?"),
        {
            Answer("1, 2, 2, 2, 2, 3", _faces(*_MYSTERY.quantities)): RIGHT,
            Answer("1, 1, 2, 2, 3, 3", _faces(1, 1, 2, 2, 3, 3)): phrase(
                "Two faces of six would give about 33 in 100."
            ),
            Answer("1, 1, 2, 2, 2, 3", _faces(1, 1, 2, 2, 2, 3)): phrase(
                "Three faces of six would give about 50 in 100."
            ),
        },
        phrase("Yes! Enough rolls can show you a die that you cannot see."),
    ),
    ask(
        phrase(
            "Back to the usual die. Fox rolls 10 times, and Owl rolls 100. Who is"
            " more likely to get ones on at least 70% of their rolls?"
        ),
        {
            Answer(phrase("Fox"), figures.animal("fox")): RIGHT,
            Answer(phrase("Owl"), figures.animal("owl")): phrase(
                "Owl would need 70 ones. Long runs stay close to a half."
            ),
            phrase("Equally likely"): phrase(
                "The die is the same, but think of how much ten rolls jumped about."
            ),
        },
        phrase("Yes! Surprises live in small samples."),
    ),
    ask(
        phrase("In 600 rolls, about how many will show three dots?"),
        {
            "100": RIGHT,
            "200": phrase("There are three numbers, but only one face of the six has three dots."),
            "300": phrase("That is half. Count the faces with three dots."),
        },
        phrase("Yes! Close to 100, though seldom exactly."),
        _ALL_SIX,
    ),
)

TEN_ROLLS = Lesson(
    "10-ten-rolls-or-a-thousand",
    phrase("Ten rolls or a thousand"),
    "10-13",
    lambda: _faces(*USUAL_DICE.quantities),
    (
        Step(PREDICT, _predict),
        Step(phrase("Ten at a time"), trials(_TEN_AT_A_TIME), tests="predict"),
        Step(phrase("A thousand rolls"), trials(_A_THOUSAND)),
        Step(phrase("A mystery die"), trials(_A_MYSTERY_DIE)),
        _show_what_you_know,
    ),
    (
        Exercise(
            phrase("In 900 rolls, about how many should show two dots?"),
            lambda: int(900 * odds.roll_chance(quantity=2)),
            phrase(
                "Two faces of six is a third. A real run will land near that, and seldom on it."
            ),
            "What share of the six faces shows two dots? Take that share of 900.",
            {
                150: "That is one face of six, and two faces show two dots.",
                450: "That is the share for one dot.",
            },
            within=15,
            id="two-dots",
            hints=(
                "Count the faces that show two.",
                "Each of the six faces should come in about a sixth of the 900 rolls.",
            ),
            solution="answer = 900 * 2 / 6",
        ),
    ),
)
