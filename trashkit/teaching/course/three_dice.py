"""Three dice at once: list the faces, and not the labels."""

from collections.abc import Callable

from trashkit import odds
from trashkit.art import amounts, covers, diagrams, space
from trashkit.art.svg import GOLD, Picture
from trashkit.astro.dice import USUAL_DICE, Roll
from trashkit.teaching.activities.astro.words import DIRECTION_NAMES
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.activities.trials import Experiment, Tried
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    PREDICT,
    RIGHT,
    ask,
    exit_check,
    guess,
    quiz,
    touching,
    trials,
)
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.language.phrases import phrase

_DIRECTIONS = {name: space.direction_die(face) for face, name in DIRECTION_NAMES.items()}
_SIX_WAYS = diagrams.faces_in_a_row([space.direction_die(face) for face in USUAL_DICE.directions])
_LOOK_AGAIN = phrase("Look along to that square's two dice. Do both of them match?")
_A_HEADING = phrase("That is a face of one die. Tap the squares inside.")


def _grid(happens: Callable[[Roll], bool], prompt: str, praise: str) -> Tray:
    """A row for each face of the direction die, and a column for each of the quantity die."""
    empty, gold = amounts.box(), amounts.box(GOLD)
    things = [
        Thing(space.quantity_die(q), (x, 0), name=str(q), why_not=_A_HEADING)
        for x, q in enumerate(USUAL_DICE.quantities, 1)
    ]
    for y, direction in enumerate(USUAL_DICE.directions, 1):
        name = DIRECTION_NAMES[direction]
        things.append(Thing(space.direction_die(direction), (0, y), name=name, why_not=_A_HEADING))
        for x, quantity in enumerate(USUAL_DICE.quantities, 1):
            why_not = "" if happens(Roll(None, direction, quantity)) else _LOOK_AGAIN
            label = f"{name}, {quantity}"
            things.append(Thing(empty, (x, y), gold, name=label, why_not=why_not))
    return Tray(prompt, things, praise)


_predict = guess(
    phrase("This die can say left, right, Sun or choice. What is the chance of the Sun?"),
    ["1/2", "1/4", "1/6"],
    phrase("Let's roll it, and find out."),
    diagrams.faces_in_a_row(list(_DIRECTIONS.values())),
)

_ROLL_IT = Experiment(
    _DIRECTIONS,
    lambda chance: Tried(DIRECTION_NAMES[USUAL_DICE.roll(chance).direction]),
    {
        0: phrase("If each is a quarter, the four columns should come out level. Roll 300 times."),
        300: phrase(
            "They are not level! There are four labels, but six faces. Left "
            "and right have two each."
        ),
    },
    batches=(10, 100),
    expected=lambda: [float(odds.roll_chance(direction=face)) for face in DIRECTION_NAMES],
    bears_out="1/6",
)

_two_dice = touching(
    _grid(
        lambda roll: (roll.direction, roll.quantity) == ("sun", 1),
        phrase(
            "Two dice can land in 36 ways, each as likely. Tap every way to "
            "get the Sun with one dot."
        ),
        phrase("3 of the 36. That is one row times three columns."),
    ),
    _grid(
        lambda roll: roll.direction == "left" and roll.quantity >= 2,
        phrase("Now every way to go left with two dots or more."),
        phrase("6 of the 36: two rows times three columns. 2/6 of 3/6 is 6/36."),
    ),
)

_PATH = (space.quantity_die(1), space.colour_die("red"), space.direction_die("sun"))


def _tree(*chances: tuple[str, str]) -> Picture:
    return diagrams.tree([(die, *fork) for die, fork in zip(_PATH, chances, strict=False)])


_HALVES, _A_SIXTH, _UNKNOWN = ("1/2", "1/2"), ("1/6", "5/6"), ("?", "")
_the_tree = quiz(
    ask(
        phrase(
            "Three dice would need a cube, so use a tree. The number die is 1, 1,"
            " 1, 2, 2, 3. What goes on the branch to one dot?"
        ),
        {
            "1/2": RIGHT,
            "1/3": phrase("There are three numbers, but six faces. Count the faces."),
            "1/6": phrase("One dot is on three faces."),
        },
        phrase("Yes! Half of all rolls take this branch."),
        _tree(_UNKNOWN),
    ),
    ask(
        phrase("The colour die has six different faces. What goes on the branch to the red can?"),
        {
            "1/6": RIGHT,
            "1/2": phrase("A can or not a can are two branches, but they are not equally likely."),
        },
        phrase("Yes! And the Sun is one face in six, too."),
        _tree(_HALVES, _UNKNOWN),
    ),
    ask(
        phrase(
            "Send 72 rolls down the tree. Half go on, so 36. How many of those get past the can?"
        ),
        {
            "6": RIGHT,
            "12": phrase("That is a sixth of all 72. Only 36 got this far."),
            "30": phrase("Those are the ones that show another colour."),
        },
        phrase("Yes! Each fork keeps a share of what reached it."),
        _tree(_HALVES, _A_SIXTH),
    ),
    ask(
        phrase("So what is the chance of one dot, a red can, and the Sun?"),
        {
            "1/72": RIGHT,
            "5/6": phrase(
                "That adds them. But each fork keeps only part of what came before, so multiply."
            ),
            "1/216": phrase("That would be for one face of each die. One dot is on three faces."),
        },
        phrase("Yes! A half, then a sixth of that, then a sixth of that."),
        _tree(_HALVES, _A_SIXTH, _A_SIXTH),
    ),
)

_COLOURS = diagrams.faces_in_a_row([space.colour_die(colour) for colour in USUAL_DICE.colours])
_TWO_DICE = Picture(360, 124, [_SIX_WAYS.at(180, 30, 360), _COLOURS.at(180, 94, 360)])
_show_what_you_know = exit_check(
    ask(
        phrase("What is the chance of going right, with a boot on the colour die?"),
        {
            "2/36": RIGHT,
            "1/24": phrase("That gives right a quarter. Count its faces."),
            "3/6": phrase("That adds the two. Both must happen, so it is rarer than either."),
        },
        phrase("Yes! Two rows and one column, out of 36 squares."),
        _TWO_DICE,
    ),
    ask(
        phrase(
            "You have cans, bananas and cogs. What is the chance of rolling one "
            "of those, and the Sun?"
        ),
        {
            "3/36": RIGHT,
            "1/36": phrase("Three colours will do, so that is three columns."),
            "3/24": phrase("That gives the Sun a quarter. Count its faces."),
        },
        phrase("Yes! This time, one row and three columns."),
        _TWO_DICE,
    ),
)

THREE_DICE = Lesson(
    "11-three-dice-at-once",
    phrase("Three dice at once"),
    "11-13",
    lambda: covers.group(
        [space.quantity_die(2), space.colour_die("red"), space.direction_die("sun")]
    ),
    (
        Step(PREDICT, _predict),
        Step(phrase("Four labels"), trials(_ROLL_IT), tests="predict"),
        Step(phrase("The grid"), _two_dice),
        Step(phrase("The tree"), _the_tree),
        _show_what_you_know,
    ),
    (
        Exercise(
            phrase("What is the chance that one roll can put your last boot in the Sun?"),
            lambda: odds.roll_chance(colour="blue", direction=["sun", "choice"]),
            phrase(
                "One colour in six, and two direction faces in six. Any number of dots will do."
            ),
            "Which faces of each die will do? Multiply their shares.",
            {
                1 / 36: "A choice lets you pick the Sun too.",
                1 / 12: "Sun and choice are two of the four labels, but only two of the six faces.",
                1 / 2: "Both must happen, so multiply.",
            },
            within=TWO_PLACES,
            id="last-boot",
            hints=(
                "Two of the direction die's labels will do. Does the number of dots matter?",
                "Find the chance of blue, and the chance of a direction that will do. Multiply.",
            ),
            solution="answer = 1 / 6 * 2 / 6",
        ),
    ),
)
