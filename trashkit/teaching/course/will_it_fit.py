"""Will it fit? A chance is found by sorting what could happen, and counting."""

from functools import partial
from random import Random

from trashkit import odds
from trashkit.art import covers
from trashkit.teaching import tasks
from trashkit.teaching.course.parts import EXIT_CHECK, PREDICT, Answer, ask, one_round
from trashkit.teaching.exercises import Exercise
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.touching import Thing, Touching, Tray
from trashkit.teaching.trials import Experiment, Trials
from trashkit.trash.bots import play_bot_move
from trashkit.trash.pictures import card_picture, layout_picture
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules


def _after(layout: str, stock: str, moves: int) -> Round:
    round = Round.stacked([layout], stock)
    for _ in range(moves):
        play_bot_move(round)
    return round


# Each leaves ten cards unseen. The first needs a 2 and a 5, and the second only a 5.
_NEEDS_TWO = _after("3 2 4 K Q", "A 2 5 J 3 K 4 Q A", 5)
_NEEDS_ONE = _after("2 3 4 K Q", "A 2 5 J 3 K 4 Q A 3", 6)
_FITS, _MISSES = phrase("Fits"), phrase("Misses")
_DOES_NOT_FIT = phrase("That one has no place on your mat. It stays with the misses.")


def _sorting(round: Round, prompt: str, praise: str) -> Tray:
    coming, things = odds.next_card(round), []
    fits = iter(range(len(coming.fits)))
    for place, card in enumerate(Random(3).sample([*coming.fits, *coming.misses], 10)):
        art, at, name = card_picture(card), (place, 1.7), card.label
        if card in coming.fits:
            things.append(Thing(art, at, to=(next(fits), 0), name=name))
        else:
            things.append(Thing(art, at, name=name, why_not=_DOES_NOT_FIT))
    return Tray(prompt, things, praise)


def _draw_one(chance: Random) -> str:
    coming = odds.next_card(_NEEDS_ONE)
    return _FITS if chance.choice([*coming.fits, *coming.misses]) in coming.fits else _MISSES


def _true_chances() -> list[float]:
    chance = odds.next_card(_NEEDS_ONE).chance
    return [float(chance), float(1 - chance)]


_predict = partial(
    Quiz,
    [
        tasks.predict(
            phrase(
                "You need one more card. It will fit, or it will not. How many "
                "times in 100 will it fit?"
            ),
            ["20", "50", "80"],
            phrase("Keep that guess. Let's look at the cards that could come."),
            picture=layout_picture(_NEEDS_ONE.layouts[0]),
        )
    ],
)

_sort = partial(
    Touching,
    [
        _sorting(
            _NEEDS_TWO,
            phrase(
                "You need a 2 and a 5. These ten cards are unseen. Tap every one that would fit."
            ),
            phrase("4 of the 10 fit, counting the Jack. The chance is 4/10, or 40 in 100."),
        ),
        _sorting(
            _NEEDS_ONE,
            phrase("Now you need only a 5. Which of these would fit?"),
            phrase("Just 2 of the 10. There are two piles, but they are not the same size."),
        ),
    ],
)

_try_it = partial(
    Trials,
    Experiment(
        {_FITS: None, _MISSES: None},
        _draw_one,
        {
            0: phrase("Shuffle those ten, and draw one. Try it a few times."),
            10: phrase("Does it look like half and half? Keep going, to 200."),
            200: phrase("It settles near 20 in 100, just as the sorting said."),
        },
        expected=_true_chances,
    ),
)

_show_what_you_know = partial(
    Quiz,
    [
        ask(
            phrase("Eight cards are unseen. Two fit, and six miss. What is the chance of a fit?"),
            [
                Answer("2/8"),
                Answer(
                    "1/2", why=phrase("Fit and miss are two piles, but one has more cards in it.")
                ),
                Answer(
                    "2/6",
                    why=phrase(
                        "That compares fits with misses. Compare the fits with all the cards."
                    ),
                ),
            ],
            phrase("Yes! The cards that fit, out of all that could come."),
        ),
        ask(
            phrase("Only Kings are left, and no King fits. What is the chance of a fit?"),
            [
                Answer("0"),
                Answer("1/2", why=phrase("Sort them. How many cards are in the pile that fits?")),
                Answer("1", why=phrase("A chance of 1 means that it is certain to fit.")),
            ],
            phrase("Yes! 0 is impossible, and 1 is certain."),
        ),
    ],
)

WILL_IT_FIT = Lesson(
    "09-will-it-fit",
    phrase("Will it fit?"),
    "9-13",
    lambda: covers.cover(layout_picture(_NEEDS_TWO.layouts[0]).at(100, 65, 198)),
    (
        Step(PREDICT, _predict),
        Step(phrase("Sort the unseen cards"), _sort),
        Step(phrase("Draw, again and again"), _try_it),
        Step(
            phrase("Watch the chance change"),
            one_round(Rules(size=5, final_size=5), "all", odds=True, bot_speed="quick"),
        ),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
    (
        Exercise(
            "With no wild cards and ten slots, what is the chance that the first card fits?",
            lambda: odds.next_card(Round.shuffled(rules=Rules(wild=""), seed=1)).chance,
            "Ten kinds fit, with four cards of each, out of 52.",
            "Count the cards that fit, and divide by all 52.",
            {
                0.5: "The two piles are not the same size. Count each.",
                11 / 13: "The Jacks are not wild now, so they miss.",
            },
            within=0.005,
        ),
    ),
)
