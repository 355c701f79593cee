"""How to play Astro Trash: one die, then two, then three."""

from functools import partial

from trashkit.art import covers, figures, space
from trashkit.art.svg import Picture, shape
from trashkit.astro.rules import AstroRules, Help
from trashkit.teaching.astro.table import AstroActivity
from trashkit.teaching.astro.words import pieces_name
from trashkit.teaching.course.parts import (
    EXIT_CHECK,
    Answer,
    ask,
)
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.players import Player
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.tasks import Task


def _planet_and_dice(pieces: str, *dice: Picture) -> Picture:
    top = 70 - 31 * (len(dice) - 1)
    return Picture(
        230,
        140,
        [
            shape("rect", width=230, height=140, rx=16, fill=space.NIGHT),
            *(die.at(42, top + 62 * n, 56) for n, die in enumerate(dice)),
            space.littered_planet(4, tuple(pieces.split())).at(156, 70, 130),
        ],
    )


_LOOK_AT_THE_DIE = phrase("Look at the picture on the die. Find junk just like it.")


def _junk(colour: str, why: str = _LOOK_AT_THE_DIE) -> Answer:
    return Answer(partial(pieces_name, colour, 1), space.junk(colour), why)


_MAY_GO = phrase("Yes! That kind can go.")
_one_die = partial(
    Quiz,
    [
        ask(
            phrase("Your planet is covered in junk! This die says which kind can go. Tap it."),
            [_junk("blue", ""), _junk("red"), _junk("yellow")],
            _MAY_GO,
            _planet_and_dice("red yellow blue blue", space.colour_die("blue")),
        ),
        ask(
            phrase("Which kind can go this time?"),
            [_junk("green", ""), _junk("purple"), _junk("orange")],
            _MAY_GO,
            _planet_and_dice("orange green purple purple", space.colour_die("green")),
        ),
    ],
)


def _how_many(prompt: str, pieces: str, dots: int, colour: str, praise: str) -> Task:
    have, total = pieces.split().count(colour), len(pieces.split())
    why_not = {
        total: phrase("That is all of your junk. Only the kind on the die can go."),
        0: phrase("Fewer than the dots is fine. Send what you have."),
        have: phrase("You have that many, but the dots allow fewer."),
        dots: phrase("The dots allow that many, but you do not have them."),
        min(have, dots): "",
    }
    answers = [Answer(str(number), why=why) for number, why in why_not.items()]
    return ask(
        prompt,
        answers,
        praise,
        _planet_and_dice(pieces, space.quantity_die(dots), space.colour_die(colour)),
    )


_two_dice = partial(
    Quiz,
    [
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
        ask(
            phrase("You have 5 pieces, and send 2 boots. How many pieces are left?"),
            [
                Answer("3"),
                Answer("2", why=phrase("Two went away. Cover the boots, and count the rest.")),
                Answer(
                    "7", why=phrase("Sending junk away leaves fewer. Cover the boots, and count.")
                ),
            ],
            phrase("Yes! 5 take away 2 leaves 3."),
            _planet_and_dice(
                "red orange green blue blue", space.quantity_die(2), space.colour_die("blue")
            ),
        ),
    ],
)


def _where(prompt: str, die: Picture, right: str, praise: str) -> Task:
    places = {
        phrase("Frog"): figures.animal("frog"),
        phrase("Cat"): figures.animal("cat"),
        phrase("The Sun"): space.sun(),
    }
    why = phrase("Look at the face on the die.")
    answers = [Answer(name, art, "" if name == right else why) for name, art in places.items()]
    return ask(prompt, answers, praise, covers.group([die]))


_third_die = partial(
    Quiz,
    [
        _where(
            phrase("The last die says where the junk goes. Who gets it?"),
            space.direction_die("left", figures.animal("frog")),
            "Frog",
            phrase("Yes! It lands on Frog's planet."),
        ),
        _where(
            phrase("And where does it go now?"),
            space.direction_die("sun"),
            "The Sun",
            phrase("Yes! Junk in the Sun is gone for good."),
        ),
    ],
)


def _a_round(pieces: int, help: Help) -> partial[AstroActivity]:
    players = [Player(help=help), Player(bot=True), Player(bot=True)]
    return partial(
        AstroActivity, players, AstroRules(mode="together", trophies=1, pieces_each=pieces)
    )


_show_what_you_know = partial(
    Quiz,
    [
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
    ],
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
        Step(phrase("Any junk can go"), _a_round(4, Help(two_dice=True))),
        Step(phrase("All three dice"), _a_round(3, Help())),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
)
