"""The exercises on the starter's edge, from a tiny deck to the real one."""

from functools import partial
from math import comb
from random import Random

from trashkit import odds
from trashkit.art import cards, covers, figures
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.deck import Card, Deck
from trashkit.trash.rules import Rules


def _aces_and_kings(aces: int, kings: int) -> Rules:
    return Rules(deck=Deck(("1",), (*[Card("A", 1)] * aces, *[Card("K")] * kings)))


def _first_ace(chance: Random, players: int = 3, aces: int = 4, kings: int = 4) -> int:
    return chance.sample("A" * aces + "K" * kings, kings + 1).index("A") % players


GOING_FIRST = Lesson(
    "14-is-going-first-fair",
    phrase("Is going first fair?"),
    "14+",
    lambda: covers.group([figures.animal("fox"), cards.label_card("1st"), figures.animal("frog")]),
    exercises=(
        Exercise(
            "With three Aces and three Kings, how often does the starter win?",
            lambda: odds.round_win(1, 1, _aces_and_kings(3, 3), fraction=True),
            "The first Ace comes first in 3/6 of the orders, and third in 3/6 x 2/5 x 3/4 of them.",
            "The starter wins when the first Ace is card 1 or card 3. Find each chance, and add.",
            {
                0.5: "That is for an Ace at once. King, King, Ace wins for the starter too.",
                0.7: "That was for two Kings. A third makes a first Ace rarer.",
            },
            within=TWO_PLACES,
            id="three-kings",
            hints=(
                "The first Ace can now be card 1, 2, 3 or 4. Which of those belong to the starter?",
                "Multiply along King, King, Ace, as the deck shrinks. Add an Ace at once.",
            ),
            solution="answer = 3 / 6 + 3 / 6 * 2 / 5 * 3 / 4",
        ),
        Exercise(
            "With equal layouts, which size makes a round last the most turns?",
            lambda: max(range(1, 11), key=lambda size: odds.round_lengths(size, size).mean),
            "Below it there is too little to do. Above it, chains are long enough to make up.",
            "Print the mean for every size from 1 to 10, and look for the largest.",
            {10: "Ten slots use the most cards, but most cards fit, so each turn does more."},
            id="longest-round",
            hints=(
                "Change the loop above to run over `range(1, 11)`.",
                "The sizes near the peak are close, so round to two places, and not one.",
            ),
            solution="""
                for size in range(1, 11):
                    print(size, odds.round_lengths(size, size).mean)
                answer = 6
            """,
        ),
        Exercise(
            "A friend wins 7 of 10 rounds going first. What does that show?",
            "B",
            f"A fair game gives 7 or more of 10 in {sum(comb(10, n) for n in range(7, 11))} cases "
            f"of {2**10}. The edge is real, but ten rounds cannot show it.",
            wrong={
                "A": "The true chance is nowhere near 70 in 100. Think of the hundred coins.",
                "C": "Too little evidence of an edge is not evidence that there is none.",
            },
            choices={
                "A": "The starter wins about 70 in 100.",
                "B": "Very little: a fair game often does that.",
                "C": "The game must be fair, since seven could be luck.",
            },
            id="seven-of-ten",
            hints=(
                "Think of the hundred people with their coins.",
                "If a fair game and an unfair one can both give this, what has it ruled out?",
            ),
        ),
        Exercise(
            "Tell a story: three players draw from four Aces and four Kings, until an Ace comes.",
            SameChances(_first_ace),
            "The seats win 39, 21 and 10 deals in 70.",
            "Take each King out, and pass the turn on. After seat 2 comes seat 0 again.",
            {
                partial(_first_ace, players=2): "That has only two seats taking turns.",
                partial(_first_ace, aces=3, kings=2): "That is the old deck. Use four of each.",
                partial(_first_ace, players=5): "After seat 2, the turn goes back to seat 0.",
                lambda chance: _first_ace(chance) + 1: "Seats count from 0.",
            },
            id="three-players",
            hints=(
                "Two lines of `first_ace` must change: the cards, and whose turn is next.",
                "Add 1 to `seat`. If that makes 3, set it to 0.",
            ),
            solution="""
                def three_players(chance):
                    cards, seat = ["A"] * 4 + ["K"] * 4, 0
                    while chance.choice(cards) == "K":
                        cards.remove("K")
                        seat = seat + 1 if seat < 2 else 0
                    return seat
            """,
        ),
    ),
)
