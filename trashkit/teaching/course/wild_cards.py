"""Wild cards and whole games: what a Jack can do, and what changes as a mat shrinks."""

from functools import partial
from typing import Any

from trashkit.art import cards, covers, figures
from trashkit.art.svg import GOLD, TEAL, Picture, shape
from trashkit.teaching.activities.fork import Branch, Fork
from trashkit.teaching.activities.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    RIGHT,
    TAKE_A_CARD,
    Answer,
    ask,
    exit_check,
    one_round,
    touching,
)
from trashkit.teaching.course.sorting import NO_PLACE, mat_of, played, sorting
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.rules import Rules

_JACK = cards.face_card("J", "hearts", wild=True)
# A Jack is already on the first slot, and an Ace is on top of the pile.
_jack_on_one = partial(TrashPuzzle, ["K Q K Q K"], "J A", already_played=3)

_set_the_jack_free = partial(
    _jack_on_one,
    [
        Cue(
            "draw",
            phrase("A Jack is keeping place 1 warm. What if the real 1 comes? Take a card."),
            point=True,
        ),
        Cue("place", phrase("An Ace is 1. Tap the Jack, and they swap.")),
        Cue("place", phrase("The Jack is free. Choose any face-down place for it.")),
    ],
    phrase("One Jack has helped you twice!"),
)

_a_jack_can_win = partial(
    TrashPuzzle,
    ["2 3 4 K Q"],
    "A J",
    [
        Cue("draw", phrase("Just one place is left. Take a card.")),
        Cue("place", phrase("A Jack! Can it finish your mat?")),
    ],
    phrase("Trash! A Jack can fill the very last place."),
    already_played=6,
)

_a_smaller_mat = partial(
    TrashPuzzle,
    ["K 2 Q A"],
    "5 4",
    [
        Cue("draw", phrase("You won, so you have one place fewer. Count them. Then take a card.")),
        Cue("discard", phrase("A 5. It fitted last time. Does it have a place now?")),
        TAKE_A_CARD,
        Cue("place", phrase("And what about a 4?")),
    ],
    phrase("Your mat stops at 4, so bigger numbers go in the bin."),
)

_mat_or_bin = touching(
    sorting(
        played("2 7 4 K", "5 J"),
        phrase("This mat has four places. Tap every card that has a place on it."),
        phrase("Numbers up to 4 fit, and so does the Jack."),
    ),
    sorting(
        played("3 A", "4 2 Q 10"),
        phrase("You won again, and again! Which cards fit now?"),
        phrase("A small mat takes only small numbers."),
    ),
    sorting(
        played("2 K 4", "A 3 J A 5", 4),
        phrase("One place is left. Tap every card that would make you win."),
        phrase("Its own number wins, and so does a Jack."),
    ),
)

_sticky_jacks = partial(
    _jack_on_one,
    [
        Cue("draw", phrase("Some families have sticky Jacks, which never move. Take a card.")),
        Cue("discard", phrase("The Ace again. But this Jack is stuck. Where must the Ace go?")),
    ],
    phrase("Both ways are fair. Just agree before you deal."),
    rules=Rules(movable_wilds=False),
)


def _with_the_rule(words: str, picture: Picture, **rule: Any) -> Branch:
    return Branch(words, picture, one_round(Rules(size=4, final_size=3, **rule)))


_ARROWS = figures.icons("again")["again"]
_GLUE = shape("path", d="M8 122q10-22 24-6t26-4 34 4q6 18-14 20H20q-16-2-12-14z", fill=GOLD)
_choose_a_rule = partial(
    Fork,
    phrase("You choose the rule. Tap one, and play for two stars."),
    [
        _with_the_rule(
            phrase("Jacks that move."),
            Picture(100, 140, [_JACK.at(50, 50, 70), _ARROWS.at(50, 120, 38, fill=TEAL)]),
        ),
        _with_the_rule(
            phrase("Sticky Jacks."),
            Picture(100, 140, [_JACK.at(50, 66, 80), _GLUE]),
            movable_wilds=False,
        ),
        _with_the_rule(
            phrase("Kings and Queens are wild too."),
            covers.fan([cards.face_card(label, "hearts", wild=True) for label in "JQK"]),
            wild="JQK",
        ),
    ],
)

_show_what_you_know = exit_check(
    ask(
        phrase("Which card can go on any face-down place?"),
        {
            Answer(phrase("Jack"), _JACK): RIGHT,
            Answer(phrase("King"), cards.face_card("K", "spades", wild=False)): NO_PLACE,
            Answer("3", cards.number_card("3", 3, "clubs")): phrase("A 3 has just one place."),
        },
        phrase("Yes! The Jack is wild."),
    ),
    ask(
        phrase("This is your mat. Which card must go in the bin?"),
        {
            Answer("4", cards.number_card("4", 4, "hearts")): RIGHT,
            Answer("3", cards.number_card("3", 3, "clubs")): phrase(
                "Count the places. There is one for 3."
            ),
            Answer(phrase("Jack"), _JACK): phrase("A Jack fits on any mat, however small."),
        },
        phrase("Yes! This mat stops at 3."),
        mat_of(played("A 2 3")),
    ),
)

WILD_CARDS = Lesson(
    "03-wild-cards",
    phrase("Wild cards and whole games"),
    "5+",
    lambda: covers.row([_JACK, cards.star_card()]),
    (
        Step(phrase("Set the Jack free"), _set_the_jack_free),
        Step(phrase("A Jack can win"), _a_jack_can_win),
        Step(phrase("A smaller mat"), _a_smaller_mat),
        Step(phrase("Mat or bin?"), _mat_or_bin),
        Step(phrase("Sticky Jacks"), _sticky_jacks),
        Step(phrase("A game of two stars"), _choose_a_rule),
        _show_what_you_know,
    ),
)
