"""Will it fit? A chance is found by sorting what could happen, and counting."""

from random import Random

from trashkit import odds
from trashkit.art import covers, diagrams
from trashkit.art.svg import Picture
from trashkit.teaching.activities.trials import Experiment, Tried
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    PREDICT,
    RIGHT,
    and_otherwise,
    ask,
    exit_check,
    guess,
    introduced,
    one_round,
    quiz,
    touching,
    trials,
)
from trashkit.teaching.course.sorting import mat_of, played, sorting
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.deck import card_picture
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

# Each leaves ten cards unseen. The first needs a 2 and a 5, and the second only a 5.
_NEEDS_TWO = played("3 2 4 K Q", "A 2 5 J 3 K 4 Q A", 5)
_NEEDS_ONE = played("2 3 4 K Q", "A 2 5 J 3 K 4 Q A 3", 6)
_COMING = odds.next_card(_NEEDS_ONE)
_UNSEEN = [*_COMING.fits, *_COMING.misses]
_FITS, _MISSES = phrase("Fits"), phrase("Misses")


def _draw_one(chance: Random) -> Tried:
    card = chance.choice(_UNSEEN)
    return Tried(_FITS if card in _COMING.fits else _MISSES, [card.label])


def _with_unseen(round: Round) -> Picture:
    """The mat, above the cards that could come."""
    coming = odds.next_card(round)
    unseen = sorted([*coming.fits, *coming.misses], key=lambda card: card.label)
    row = diagrams.faces_in_a_row(list(map(card_picture, unseen)))
    width = max(row.width, 330)
    return Picture(
        width, 176, [mat_of(round).at(width / 2, 40, 260), row.at(width / 2, 135, row.width)]
    )


_predict = guess(
    phrase(
        "You need one more card. It will fit, or it will not. How many times in 100 will it fit?"
    ),
    ["20", "50", "80"],
    phrase("Keep that guess. Let's look at the cards that could come."),
    mat_of(_NEEDS_ONE),
)

_sort = touching(
    sorting(
        _NEEDS_TWO,
        phrase("You need a 2 and a 5. These ten cards are unseen. Tap every one that would fit."),
        phrase("4 of the 10 fit, counting the Jack. The chance is 4/10, or 40 in 100."),
    ),
    sorting(
        _NEEDS_ONE,
        phrase("Now you need only a 5. Which of these would fit?"),
        phrase("Just 2 of the 10. There are two piles, but they are not the same size."),
    ),
)

_TRY_IT = Experiment(
    {_FITS: None, _MISSES: None},
    _draw_one,
    {
        0: phrase("Shuffle those ten, and draw one. Try it a few times."),
        10: phrase("Does it look like half and half? Keep going, to 200."),
        200: phrase("The sorting said 20 in 100. The more you draw, the closer it tends to get."),
    },
    expected=lambda: and_otherwise(_COMING.chance),
    faces={card.label: card_picture(card) for card in _UNSEEN},
    bears_out="20",
)

_WHAT_CHANCE = phrase(
    "Here is your mat, and beneath it the unseen cards. What is the chance that the next one fits?"
)
_TWO_PILES = phrase("Fit and miss are two piles, but one has more cards in it.")
_FITS_TO_MISSES = phrase("That compares fits with misses. Compare the fits with all the cards.")
_name_the_chance = quiz(
    ask(
        _WHAT_CHANCE,
        {
            "2/5": RIGHT,
            "1/5": phrase("The 5 fits. Is any other card wild?"),
            "2/3": _FITS_TO_MISSES,
        },
        phrase("Yes! 2 of the 5, or 40 in 100: a little less likely than not."),
        _with_unseen(played("2 3 4 K Q", "A 5 J 3 K", 6)),
    ),
    ask(
        _WHAT_CHANCE,
        {
            "6/8": RIGHT,
            "1/2": _TWO_PILES,
            "2/8": phrase("That is the chance of a miss."),
        },
        phrase("Yes! 75 in 100. A chance near 1 is likely."),
        _with_unseen(played("A 2 4 4 5", "J 9 K")),
    ),
    ask(
        phrase(
            "A whole deck has 52 cards. On a new mat of ten places, only the four Queens "
            "and four Kings miss. What is the chance of a fit?"
        ),
        {
            "44/52": RIGHT,
            "8/52": phrase("That is the chance of a miss."),
            "50/52": phrase("Two kinds miss, but there are four cards of each."),
        },
        phrase("Yes! About 85 in 100. On a smaller mat, fewer cards fit."),
    ),
)

_watch_it_change = introduced(
    one_round(Rules(size=5, final_size=5), "all", questions=False, odds=True, bot_speed="quick"),
    phrase(
        "This mat has only five places. Before each card, look at the strip below. "
        "How many fit? Now take a card."
    ),
)

_show_what_you_know = exit_check(
    ask(
        phrase("Eight cards are unseen. Two fit, and six miss. What is the chance of a fit?"),
        {
            "2/8": RIGHT,
            "1/2": _TWO_PILES,
            "2/6": _FITS_TO_MISSES,
        },
        phrase("Yes! The cards that fit, out of all that could come."),
    ),
    ask(
        phrase("Only Kings are left, and no King fits. What is the chance of a fit?"),
        {
            "0": RIGHT,
            "1/2": phrase("Sort them. How many cards are in the pile that fits?"),
            "1": phrase("A chance of 1 means that it is certain to fit."),
        },
        phrase("Yes! 0 is impossible, and 1 is certain."),
    ),
)

WILL_IT_FIT = Lesson(
    "09-will-it-fit",
    phrase("Will it fit?"),
    "9-13",
    lambda: covers.cover(mat_of(_NEEDS_TWO).at(100, 65, 198)),
    (
        Step(PREDICT, _predict),
        Step(phrase("Sort the unseen cards"), _sort),
        Step(phrase("Draw, again and again"), trials(_TRY_IT), tests="predict"),
        Step(phrase("Name the chance"), _name_the_chance),
        Step(phrase("Watch the chance change"), _watch_it_change),
        _show_what_you_know,
    ),
    (
        Exercise(
            phrase(
                "With no wild cards and ten slots, what is the chance that the first card fits?"
            ),
            lambda: odds.next_card(Round.shuffled(rules=Rules(wild=""), seed=1)).chance,
            phrase("Ten kinds fit, with four cards of each, out of 52."),
            "Count the cards that fit, and divide by all 52.",
            {
                0.5: "The two piles are not the same size. Count each.",
                11 / 13: "The Jacks are not wild now, so they miss.",
            },
            within=TWO_PLACES,
            id="no-wilds",
            hints=(
                "Aces to 10s fit. Jacks, Queens and Kings miss.",
                "There are four cards of each kind. Put the number that fit over the whole deck.",
            ),
            solution="answer = 40 / 52",
        ),
    ),
)
