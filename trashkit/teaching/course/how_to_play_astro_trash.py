"""How to play Astro Trash: one die, then two, then three."""

from functools import partial

from trashkit.art import covers, figures, space
from trashkit.art.scenes import planet_and_dice
from trashkit.astro.dice import Roll
from trashkit.astro.rules import AstroRules, Help
from trashkit.teaching.activities.astro.puzzle import AstroPuzzle
from trashkit.teaching.activities.astro.table import AstroActivity
from trashkit.teaching.activities.astro.words import pieces_name
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.quiz.tasks import Task
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    RIGHT,
    Answer,
    Answers,
    ask,
    exit_check,
    introduced,
    quiz,
)
from trashkit.teaching.language.phrases import phrase


def _which_junk(prompt: str, pieces: str, *, rolled: str, others: list[str]) -> Task:
    look = phrase("Look at the picture on the die. Find junk just like it.")
    answers: Answers = {
        Answer(partial(pieces_name, kind, 1), space.junk(kind)): RIGHT if kind == rolled else look
        for kind in (rolled, *others)
    }
    sky = planet_and_dice(pieces, space.colour_die(rolled))
    return ask(prompt, answers, phrase("Yes! That kind can go."), sky, skill="sending-junk")


_one_die = quiz(
    _which_junk(
        phrase(
            "Your planet is covered in junk! The die shows which kind can go. Tap"
            " the same junk below."
        ),
        "red yellow blue blue",
        rolled="blue",
        others=["red", "yellow"],
    ),
    _which_junk(
        phrase("Which kind can go this time?"),
        "orange green purple purple",
        rolled="green",
        others=["purple", "orange"],
    ),
)


def _how_many(prompt: str, pieces: str, dots: int, colour: str, praise: str) -> Task:
    have, total = pieces.split().count(colour), len(pieces.split())
    why_not = {
        total: phrase("That is all of your junk. Only the kind on the die can go."),
        0: phrase("You have the kind on the die, so some can go."),
        have: phrase("You have that many, but the dots allow fewer."),
        dots: phrase("The dots allow that many, but you do not have them."),
        min(have, dots): RIGHT,
    }
    return ask(
        prompt,
        {str(number): why for number, why in why_not.items()},
        praise,
        planet_and_dice(pieces, space.quantity_die(dots), space.colour_die(colour)),
        skill="sending-junk",
    )


_two_dice = quiz(
    _how_many(
        phrase("The dots say the most that can go. How many cans can you send?"),
        "red red red yellow blue",
        2,
        "red",
        phrase("Yes! Two go, and one can stays."),
    ),
    _how_many(
        phrase("Three dots, but look at your planet. How many bananas can you send?"),
        "red yellow green blue",
        3,
        "yellow",
        phrase("Yes! Three dots means up to three. One is fine."),
    ),
    _how_many(
        phrase("How many cogs can you send?"),
        "red red green",
        2,
        "purple",
        phrase("None! When you have none of that kind, you pass."),
    ),
    ask(
        phrase("You have 5 pieces, and send 2 boots. How many pieces are left?"),
        {
            "3": RIGHT,
            "2": phrase("Two went away. Cover the boots, and count the rest."),
            "7": phrase("Sending junk away leaves fewer. Cover the boots, and count."),
        },
        phrase("Yes! 5 take away 2 leaves 3."),
        planet_and_dice(
            "red orange green blue blue", space.quantity_die(2), space.colour_die("blue")
        ),
        skill="sending-junk",
    ),
)


def _where(prompt: str, direction: str, praise: str) -> Task:
    places = {
        "left": Answer(phrase("Frog"), figures.animal("frog")),
        "right": Answer(phrase("Cat"), figures.animal("cat")),
        "sun": Answer(phrase("The Sun"), space.sun()),
    }
    why = phrase("Look at the face on the die.")
    answers: Answers = {place: RIGHT if way == direction else why for way, place in places.items()}
    die = space.direction_die(direction, places[direction].picture)
    return ask(prompt, answers, praise, covers.group([die]), skill="sending-junk")


_third_die = quiz(
    _where(
        phrase("The last die says where the junk goes. Who gets it?"),
        "left",
        phrase("Yes! It lands on Frog's planet."),
    ),
    _where(
        phrase("And where does it go now?"),
        "sun",
        phrase("Yes! Junk in the Sun is gone for good."),
    ),
    _where(
        phrase("Your other neighbour is on this one. Who gets it?"),
        "right",
        phrase("Yes! Now Cat has more to clean."),
    ),
)

_first_rolls = partial(
    AstroPuzzle,
    "red red yellow green",
    {
        Roll("red", "left", 2): phrase(
            "Two dots, and a can. Tap your cans twice, to pick up two. Then tap the green button."
        ),
        Roll("blue", "right", 1): phrase(
            "A boot! You have no boots. That is just luck. Tap the big button to pass."
        ),
        Roll("yellow", "sun", 3): phrase(
            "Up to three bananas. You have just one, and that is fine. Send it into the Sun."
        ),
        Roll("green", "choice", 1): phrase(
            "Four arrows mean that you choose! Pick up the bottle, and tap the "
            "green button. Then pick where it goes."
        ),
    },
)


def _a_round(pieces: int, help: Help) -> partial[AstroActivity]:
    players = [Player(help=help), Player(bot=True), Player(bot=True)]
    return partial(
        AstroActivity, players, AstroRules(mode="together", trophies=1, pieces_each=pieces)
    )


_show_what_you_know = exit_check(
    _how_many(
        phrase("How many bottles can you send?"),
        "red green green blue purple",
        3,
        "green",
        phrase("Yes! Up to three, and you have two."),
    ),
    _how_many(
        phrase("How many cogs can you send?"),
        "red purple purple purple",
        1,
        "purple",
        phrase("Yes! One dot, so just one."),
    ),
    ask(
        phrase("You have 4 pieces. Send all that you can. How many are left?"),
        {
            "3": RIGHT,
            "1": phrase("Only the cone can go. Cover it, and count the rest."),
            "4": phrase("Up to three lets one go. Send your cone."),
        },
        phrase("Yes! 4 take away 1 leaves 3."),
        planet_and_dice("red orange green blue", space.quantity_die(3), space.colour_die("orange")),
    ),
)

HOW_TO_PLAY_ASTRO_TRASH = Lesson(
    "08-how-to-play-astro-trash",
    phrase("How to play Astro Trash"),
    "6+",
    covers.astro,
    (
        Step(phrase("Which junk?"), _one_die),
        Step(phrase("How many?"), _two_dice),
        Step(phrase("Where to?"), _third_die),
        Step(phrase("Your first rolls"), _first_rolls),
        Step(
            phrase("Any junk can go"),
            introduced(
                _a_round(6, Help(two_dice=True)),
                phrase(
                    "A real round! There are just two dice, so any kind of junk can go. "
                    "Tap the green button to start."
                ),
            ),
        ),
        Step(phrase("All three dice"), _a_round(3, Help())),
        _show_what_you_know,
    ),
)
