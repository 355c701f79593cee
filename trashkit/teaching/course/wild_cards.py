"""Wild cards and whole games: what a Jack can do, and what changes as a mat shrinks."""

from functools import partial

from trashkit.art import cards, covers
from trashkit.teaching.course.parts import (
    EXIT_CHECK,
    TAKE_A_CARD,
    Answer,
    ask,
    one_round,
)
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.trash.puzzle import Cue, TrashPuzzle
from trashkit.trash.pictures import layout_picture
from trashkit.trash.round import Round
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
        Cue(
            "draw", phrase("You need a 5 to win. Is there any other card that would do? Take one.")
        ),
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

_sticky_jacks = partial(
    _jack_on_one,
    [
        Cue("draw", phrase("Some families have sticky Jacks, which never move. Take a card.")),
        Cue("discard", phrase("The Ace again. But this Jack is stuck. Where must the Ace go?")),
    ],
    phrase("Both ways are fair. Just agree before you deal."),
    rules=Rules(movable_wilds=False),
)

_NO_PLACE = phrase("Kings and Queens have no place at all.")
_show_what_you_know = partial(
    Quiz,
    [
        ask(
            phrase("Which card can go on any face-down place?"),
            [
                Answer(phrase("Jack"), _JACK),
                Answer(phrase("King"), cards.face_card("K", "spades", wild=False), _NO_PLACE),
                Answer("3", cards.number_card("3", 3, "clubs"), phrase("A 3 has just one place.")),
            ],
            phrase("Yes! The Jack is wild."),
        ),
        ask(
            phrase("This is your mat. Which card must go in the bin?"),
            [
                Answer("4", cards.number_card("4", 4, "hearts")),
                Answer(
                    "3",
                    cards.number_card("3", 3, "clubs"),
                    phrase("Count the places. There is one for 3."),
                ),
                Answer(phrase("Jack"), _JACK, phrase("A Jack fits on any mat, however small.")),
            ],
            phrase("Yes! This mat stops at 3."),
            layout_picture(Round.stacked(["A 2 3"]).layouts[0], 3),
        ),
    ],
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
        Step(phrase("Sticky Jacks"), _sticky_jacks),
        Step(phrase("A game of two stars"), one_round(Rules(size=3, final_size=2, jokers=4))),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
)
