"""How to play Trash: one rule at a time on stacked deals, then a real round."""

from functools import partial

from trashkit.art import cards, figures
from trashkit.art.svg import Picture
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    RIGHT,
    TAKE_A_CARD,
    Answer,
    ask,
    exit_check,
    one_round,
)
from trashkit.teaching.course.sorting import mat_of, played
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.rules import Rules

_a_place_for_each_card = partial(
    TrashPuzzle,
    ["K 9 5 Q 2 8 10 4 7 6"],
    "3",
    [
        Cue(
            "draw",
            phrase("Your cards are hiding. Can you turn them all up? Tap the pile to start."),
            point=True,
        ),
        Cue("place", phrase("A 3! It goes in place 3. Count along the top: 1, 2, 3. Tap it.")),
    ],
    phrase("The 3 is home, face up! Every number has a place of its own."),
)

_the_chain = partial(
    TrashPuzzle,
    ["4 5 9 K A 8 10 Q 7 6"],
    "2",
    [
        TAKE_A_CARD,
        Cue("place", phrase("A 2. Tap its place.")),
        Cue("place", phrase("A 5 was hiding there. It has a place too. Keep going!")),
        Cue("place", phrase("This is an Ace. An Ace is one. Where does it go?")),
        Cue("place", phrase("And one more!")),
    ],
    phrase("Four cards in one turn! You keep going as long as your card has a place."),
)

_the_second_row = partial(
    TrashPuzzle,
    ["2 K 9 Q 6 8 K 10 3 A"],
    "5",
    [
        Cue(
            "draw",
            phrase("Most of the numbers have gone. Can you still find the places? Take a card."),
        ),
        Cue("place", phrase("A 5. It goes at the end of the top row.")),
        Cue("place", phrase("Now a 6. The top row ended at 5. Where is 6?")),
        Cue("place", phrase("The second row counts on from 5. Where is 8?")),
        Cue("place", phrase("And where is 10?")),
    ],
    phrase("Yes! The top row is 1 to 5. The second row counts on: 6, 7, 8, 9, 10."),
    labels="some",
)

_the_bin = partial(
    TrashPuzzle,
    ["9 Q 8 K 2 3 10 5 A 6", "3 8 5 A 9 2 Q 10 6 K"],
    "4 7 4",
    [
        TAKE_A_CARD,
        Cue("place", phrase("Find the place for 4.")),
        Cue("discard", phrase("A King! Kings and Queens have no place. Tap the bin."), point=True),
        Cue("draw", phrase("That ends your turn. Now watch the robot.")),
        Cue("place", phrase("The robot has a 7.")),
        Cue("discard", phrase("A Queen goes in the bin.")),
        Cue("draw", phrase("Your turn again. Take a card.")),
        Cue("discard", phrase("Another 4. Do you need it? Look at your mat.")),
    ],
    phrase("One 4 is enough. A card with no place goes in the bin, and your turn ends."),
)

_treasure_in_the_bin = partial(
    TrashPuzzle,
    ["9 Q 8 4 2 3 K 5 A 6", "3 8 5 A 9 2 7 10 6 K"],
    "Q 7 K",
    [
        Cue("discard", phrase("The robot has a 7 already. Watch where this one goes.")),
        Cue(
            "take_discard",
            phrase("Look in the bin! You need that card. Tap the bin to take it."),
            point=True,
        ),
        Cue("place", phrase("Now find its place.")),
    ],
    phrase("The robot's trash was your treasure. Always look in the bin first."),
    already_played=4,
)

_wild_jacks = partial(
    TrashPuzzle,
    # Each slot hides its own number, so wherever the Jack goes, that number then frees it.
    ["A 2 3 4 5 6 7 8 9 10"],
    "J",
    [
        TAKE_A_CARD,
        Cue("place", phrase("A Jack is wild! It can go on any face-down card. You choose.")),
        Cue(
            "place", phrase("This card belongs just where the Jack is. Tap the Jack to swap them.")
        ),
        Cue("place", phrase("The Jack is free again! Choose another place for it.")),
    ],
    phrase("A Jack can stand in for any number, and moves on when that number comes."),
)

_calling_trash = partial(
    TrashPuzzle,
    ["2 3 4 5 6 7 K 10 Q 9"],
    "A 8",
    [
        Cue("draw", phrase("Only three cards are still hiding. Take a card.")),
        Cue("place", phrase("Where does it go?")),
        Cue("place", phrase("Keep going!")),
        Cue("place", phrase("The last one!")),
    ],
    phrase("All your cards are face up. Shout: Trash! You win the round."),
    already_played=9,
    labels="some",
)

_BIN, _MAT = figures.icons("bin")["bin"], mat_of(played("A 2 3 4 5 6 7 8 9 10"))


def _mat_and_card(card: Picture) -> Picture:
    mat = mat_of(played("A 2 3 7 5 6 K 8 9 10", "4 Q", 4))
    return Picture(330, 130, [mat.at(110, 65, 220), card.at(285, 65, 80)])


_show_what_you_know = exit_check(
    tasks.choose(
        phrase("The top row ends at 5. Which number starts the second row?"),
        "6",
        {
            "1": phrase("1 starts the top row. The second row counts on from 5."),
            "10": phrase("10 is the very last place. What comes just after 5?"),
        },
        picture=_MAT,
    ),
    ask(
        phrase("You draw this 4. Does it go on your mat, or in the bin?"),
        {
            Answer(phrase("The bin"), _BIN): RIGHT,
            Answer(phrase("The mat"), _MAT): phrase("Look at place 4. It is full already."),
        },
        phrase("Yes! One 4 is enough."),
        _mat_and_card(cards.number_card("4", 4, "hearts")),
    ),
    ask(
        phrase("And this 9? The mat, or the bin?"),
        {
            Answer(phrase("The mat"), _MAT): RIGHT,
            Answer(phrase("The bin"), _BIN): phrase("Count to place 9. Is its card still hiding?"),
        },
        phrase("Yes! Place 9 is waiting for it."),
        _mat_and_card(cards.number_card("9", 9, "spades")),
    ),
    tasks.find_missing(),
    tasks.put_in_order(),
)


HOW_TO_PLAY_TRASH = Lesson(
    "02-how-to-play-trash",
    phrase("How to play Trash"),
    "5+",
    lambda: mat_of(played("2 3 7 K K K Q Q Q Q", "A", 5)),
    (
        Step(phrase("A place for each card"), _a_place_for_each_card),
        Step(phrase("Keep going"), _the_chain),
        Step(phrase("The second row"), _the_second_row),
        Step(phrase("The bin"), _the_bin),
        Step(phrase("Treasure in the bin"), _treasure_in_the_bin),
        Step(phrase("Wild Jacks"), _wild_jacks),
        Step(phrase("Trash!"), _calling_trash),
        Step(A_REAL_ROUND, one_round(Rules(final_size=10))),
        _show_what_you_know,
    ),
)
