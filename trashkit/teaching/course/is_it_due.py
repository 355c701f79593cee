"""Is it due? A die forgets, and a deck does not."""

from fractions import Fraction
from random import Random

from trashkit import odds
from trashkit.art import cards, covers, diagrams, space
from trashkit.astro.dice import USUAL_DICE
from trashkit.teaching.activities.trials import Experiment, Tried
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    PREDICT,
    RIGHT,
    and_otherwise,
    ask,
    exit_check,
    guess,
    trials,
)
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.language.phrases import phrase

_DRY_SPELL = 3
_SUN, _JACK = phrase("The Sun"), phrase("Jack")
_SOMETHING_ELSE = phrase("Another")
_SIX_CARDS = ("J", *["K"] * 5)
_KING = cards.face_card("K", "spades", wild=False)
_CARDS = {"J": cards.face_card("J", "hearts", wild=True), "K": _KING}
_DIRECTIONS = {face: space.direction_die(face) for face in USUAL_DICE.directions}


def _roll_after_a_dry_spell(chance: Random) -> Tried:
    """It really waits for the dry spell, since whether that matters is the question."""
    misses: list[str] = []
    while len(misses) < _DRY_SPELL:
        face = USUAL_DICE.roll(chance).direction
        misses = [] if face == "sun" else [*misses, face]
    after = USUAL_DICE.roll(chance).direction
    return Tried(_SUN if after == "sun" else _SOMETHING_ELSE, [*misses, after])


def _card_after_a_dry_spell(chance: Random) -> Tried:
    while "J" in (pack := chance.sample(_SIX_CARDS, 6))[:_DRY_SPELL]:
        pass
    return Tried(_JACK if pack[_DRY_SPELL] == "J" else _SOMETHING_ELSE, pack[: _DRY_SPELL + 1])


_predict = guess(
    phrase(
        "The Sun is one face in six. Three rolls in a row have missed it. What is its chance now?"
    ),
    ["1/6", "1/3", "1/2"],
    phrase("We can test that. Wait for three misses, and look only at the next roll."),
    diagrams.faces_in_a_row(
        [*map(space.direction_die, ("left", "right", "left")), space.unrolled_die()]
    ),
)

_THE_DIE = Experiment(
    {_SUN: None, _SOMETHING_ELSE: None},
    _roll_after_a_dry_spell,
    {
        0: phrase(
            "Each try rolls until three in a row miss the Sun, and counts the roll after. Try 500."
        ),
        500: phrase(
            "The true chance is still one in six, or 17 in 100. The die has the "
            "same six faces as ever."
        ),
    },
    expected=lambda: and_otherwise(odds.roll_chance(direction="sun")),
    faces=_DIRECTIONS,
    bears_out="1/6",
)

_predict_again = guess(
    phrase(
        "Now six cards, with one Jack: one in six again. The first three have"
        " missed. What is the Jack's chance now?"
    ),
    ["1/6", "1/3", "1/2"],
    phrase("Let's test it in just the same way."),
    diagrams.faces_in_a_row([*[_KING] * 3, *[cards.back()] * 3]),
)

_THE_CARDS = Experiment(
    {_JACK: None, _SOMETHING_ELSE: None},
    _card_after_a_dry_spell,
    {
        0: phrase(
            "Each try shuffles until the first three miss, and counts the fourth card. Try 500."
        ),
        500: phrase(
            "The true chance is 33 in 100! Three misses have gone, so the Jack is "
            "one of only three cards."
        ),
    },
    expected=lambda: and_otherwise(Fraction(1, len(_SIX_CARDS) - _DRY_SPELL)),
    faces=_CARDS,
    bears_out="1/3",
)

_show_what_you_know = exit_check(
    ask(
        phrase(
            "The same six cards, but each miss is shuffled back in. After "
            "three misses, what is the Jack's chance?"
        ),
        {
            "1/6": RIGHT,
            "1/3": phrase("That needs the misses to stay out. How many cards are in the pile now?"),
        },
        phrase("Yes! Nothing has run out, so these cards behave like a die."),
    ),
    ask(
        phrase("This time five misses stay out. What is the Jack's chance?"),
        {
            "1": RIGHT,
            "1/6": phrase("That was before any card was seen. What is left?"),
            "5/6": phrase("Only one card is left. What must it be?"),
        },
        phrase("Yes! Ask what is left, and never what is owed."),
        diagrams.faces_in_a_row([*[_KING] * 5, cards.back()]),
    ),
    ask(
        phrase(
            "The die has just shown the Sun three times running. What is the chance of a fourth?"
        ),
        {
            "1/6": RIGHT,
            "1/1296": phrase(
                "That is the chance of all four, before any is rolled. Three have happened already."
            ),
            "1/2": phrase("A die cannot be on a lucky streak. Its faces never change."),
        },
        phrase("Yes! A die is never due, and never used up. Its rolls are independent."),
        diagrams.faces_in_a_row([*[_DIRECTIONS["sun"]] * 3, space.unrolled_die()]),
    ),
    ask(
        phrase(
            "A deck has 52 cards and four Jacks. Twelve are turned up, and one "
            "was a Jack. What is the chance of a Jack next?"
        ),
        {
            "3/40": RIGHT,
            "4/52": phrase("Cards are not a die. Twelve have left the deck."),
            "4/40": phrase("One of the Jacks has gone too."),
        },
        phrase("Yes! Three Jacks are among the forty that are left."),
    ),
)

IS_IT_DUE = Lesson(
    "13-is-it-due",
    phrase("Is it due?"),
    "13+",
    lambda: covers.group([space.unrolled_die(), cards.back()]),
    (
        Step(PREDICT, _predict),
        Step(phrase("A die"), trials(_THE_DIE), tests="predict"),
        Step(phrase("Predict again"), _predict_again),
        Step(phrase("Six cards"), trials(_THE_CARDS), tests="predict-again"),
        _show_what_you_know,
    ),
    (
        Exercise(
            phrase(
                "Twenty cards of 52 have been seen, and no Jack. What is the chance of a Jack next?"
            ),
            lambda: Fraction(4, 52 - 20),
            phrase("All four Jacks are among the 32 unseen cards."),
            "How many Jacks are unseen, and how many cards?",
            {
                4 / 52: "That would be right for a die. But twenty misses have left the deck.",
                1 / 32: "There are four Jacks.",
            },
            within=TWO_PLACES,
            id="next-is-a-jack",
            hints=(
                "The deck had 52 cards, and four Jacks.",
                "Twenty cards have gone. Did any Jack go with them?",
            ),
            solution="answer = 4 / (52 - 20)",
        ),
    ),
)
