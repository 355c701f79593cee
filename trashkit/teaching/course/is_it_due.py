"""Is it due? A die forgets, and a deck does not."""

from fractions import Fraction
from functools import partial
from random import Random

from trashkit import odds
from trashkit.art import cards, covers, diagrams, space
from trashkit.teaching import tasks
from trashkit.teaching.course.dice_trials import DICE
from trashkit.teaching.course.parts import EXIT_CHECK, PREDICT, Answer, ask
from trashkit.teaching.exercises import Exercise
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.trials import Experiment, Trials

_DRY_SPELL = 3
_SUN, _JACK = phrase("The Sun"), phrase("Jack")
_SOMETHING_ELSE = phrase("Another")
_SIX_CARDS = (_JACK, *[_SOMETHING_ELSE] * 5)
_KING = cards.face_card("K", "spades", wild=False)


def _roll_after_a_dry_spell(chance: Random) -> str:
    """It really waits for the dry spell, since whether that matters is the question."""
    misses = 0
    while misses < _DRY_SPELL:
        misses = 0 if DICE.roll(chance).direction == "sun" else misses + 1
    return _SUN if DICE.roll(chance).direction == "sun" else _SOMETHING_ELSE


def _card_after_a_dry_spell(chance: Random) -> str:
    while _JACK in (pack := chance.sample(_SIX_CARDS, 6))[:_DRY_SPELL]:
        pass
    return pack[_DRY_SPELL]


def _split(chance: Fraction) -> list[float]:
    return [float(chance), float(1 - chance)]


_predict = partial(
    Quiz,
    [
        tasks.predict(
            phrase(
                "The Sun is one face in six. Three rolls in a row have missed it."
                " What is its chance now?"
            ),
            ["1/6", "1/3", "1/2"],
            phrase("We can test that. Wait for three misses, and look only at the next roll."),
            picture=diagrams.faces_in_a_row(
                [*map(space.direction_die, ("left", "right", "left")), space.blank_die()]
            ),
        )
    ],
)

_the_die = partial(
    Trials,
    Experiment(
        {_SUN: None, _SOMETHING_ELSE: None},
        _roll_after_a_dry_spell,
        {
            0: phrase(
                "Each try rolls until three in a row miss the Sun, and counts the"
                " roll after. Try 500."
            ),
            500: phrase(
                "Still about 17 in 100: one in six. The die has the same six faces as ever."
            ),
        },
        expected=lambda: _split(odds.roll_chance(direction="sun")),
    ),
)

_the_cards = partial(
    Trials,
    Experiment(
        {_JACK: None, _SOMETHING_ELSE: None},
        _card_after_a_dry_spell,
        {
            0: phrase(
                "Now six cards, with one Jack. When the first three miss, we "
                "count the fourth. Will it be the same?"
            ),
            500: phrase(
                "About 33 in 100! Three misses have gone, so the Jack is one of only three cards."
            ),
        },
        expected=lambda: _split(Fraction(1, len(_SIX_CARDS) - _DRY_SPELL)),
    ),
)

_show_what_you_know = partial(
    Quiz,
    [
        ask(
            phrase(
                "The same six cards, but each miss is shuffled back in. After "
                "three misses, what is the Jack's chance?"
            ),
            [
                Answer("1/6"),
                Answer(
                    "1/3",
                    why=phrase(
                        "That needs the misses to stay out. How many cards are in the pile now?"
                    ),
                ),
            ],
            phrase("Yes! Nothing has run out, so these cards behave like a die."),
        ),
        ask(
            phrase("This time five misses stay out. What is the Jack's chance?"),
            [
                Answer("1"),
                Answer("1/6", why=phrase("That was before any card was seen. What is left?")),
                Answer("5/6", why=phrase("Only one card is left. What must it be?")),
            ],
            phrase("Yes! Ask what is left, and never what is owed."),
            covers.row([*[_KING] * 5, cards.back()]),
        ),
    ],
)

IS_IT_DUE = Lesson(
    "13-is-it-due",
    phrase("Is it due?"),
    "13+",
    lambda: covers.group([space.blank_die(), cards.back()]),
    (
        Step(PREDICT, _predict),
        Step(phrase("A die"), _the_die),
        Step(phrase("Six cards"), _the_cards),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
    (
        Exercise(
            "Twenty cards of 52 have been seen, and no Jack. What is the chance of a Jack next?",
            lambda: Fraction(4, 52 - 20),
            "All four Jacks are among the 32 unseen cards.",
            "How many Jacks are unseen, and how many cards?",
            {
                4 / 52: "That would be right for a die. But twenty misses have left the deck.",
                1 / 32: "There are four Jacks.",
            },
            within=0.001,
        ),
    ),
)
