"""The exercises on two-way tables, conditional chance and independence."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random

from trashkit import odds
from trashkit.art import cards, covers
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.exercises.judges import Cases
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

_Rounds = Sequence[tuple[str, str]]
_RESULTS = ("win", "lose")
_GIFTS = ("3", "9")
_IS_DUD = {card.label: not (card.home or card.wild) for card in Rules().cards_for(2)}


def _share_won(rounds: _Rounds, card: str) -> float:
    return rounds.count((card, "win")) / _begun_with(rounds, card)


def _begun_with(rounds: _Rounds, card: str) -> int:
    return sum(first == card for first, _ in rounds)


def _lists_of_rounds() -> Iterator[tuple[_Rounds, str]]:
    for length in (2, 3, 4):
        for rounds in product(product("KA", _RESULTS), repeat=length):
            yield from ((list(rounds), card) for card in "KA" if _begun_with(rounds, card))


def _is_dud(card: str, result: str) -> bool:
    return _IS_DUD[card]


def _ending_story(gifts: Sequence[str], you: int = 0) -> Callable[[Random], tuple[str, str]]:
    def story(chance: Random) -> tuple[str, str]:
        played = odds.trash_round(chance, start=_ending())
        kind = "gift" if played.first_card in gifts else "other"
        return kind, "win" if played.winner == you else "lose"

    return story


@cache
def _ending() -> Round:
    return Round.needing([[7], [3, 9]])


def _independent(both: int, first: int, second: int, total: int) -> bool:
    return both * total == first * second


def _tables() -> Iterator[tuple[int, int, int, int]]:
    """Totals are powers of two, so that rounding cannot spoil a right way with decimals."""
    yield 1, 13, 4, 52
    for total in (4, 8, 16):
        for first, second in product(range(1, total), repeat=2):
            for both in range(max(0, first + second - total), min(first, second) + 1):
                yield both, first, second, total


def _jack_given_a_win() -> float:
    jack_first = Round.needing([range(1, 11)] * 2, holding="J")
    return odds.win_chance(jack_first) / 13 / odds.win_chance(Round.needing([range(1, 11)] * 2))


WHAT_A_CARD_TELLS = Lesson(
    "20-what-does-a-card-tell-you",
    phrase("What does a card tell you?"),
    "13+",
    lambda: covers.fan([cards.back(), cards.back(), cards.face_card("J", "hearts", wild=True)]),
    exercises=(
        Exercise(
            "In the tiny game, what is the chance of winning, given a King first?",
            10 / 40,
            "Only the 40 rounds in the King's row are still possible, and you win 10 of them.",
            "Use only the King's row. How many rounds are in it, and how many of those are wins?",
            {
                10 / 100: "That is a King and a win, out of all 100. But some are now ruled out.",
                70 / 100: "That was your chance before you looked. The King is news.",
                10 / 70: "You divided by all the wins. What you know is the card, so keep its row.",
                30 / 40: "That is your chance of losing, after a King.",
                10 / 30: "That compares wins with losses. Compare wins with the whole row.",
                40 / 100: "That is the chance of a King first. You already know that it came.",
                1 / 2: "Winning and losing need not be equally likely. Count each in the row.",
            },
            within=TWO_PLACES,
            id="win-given-king",
            hints=(
                "Cover the Ace's row. How many rounds are left?",
                "Divide the wins that are left by all the rounds that are left.",
            ),
            solution="answer = 10 / 40",
        ),
        Exercise(
            "In the tiny game, what is the chance of a King first, given a win?",
            10 / 70,
            "The same 10 rounds are now out of 70. Turning a question round changes its answer.",
            "You know that she won, so keep that column. How much of it began with a King?",
            {
                10 / 40: "That is a win, given a King. This time you know the win, not the card.",
                10 / 100: "That is out of all 100 rounds. Those that she lost are ruled out.",
                40 / 100: "That was the chance of a King before you heard that she won.",
                60 / 70: "That is the chance that she began with an Ace.",
                10 / 60: "That compares Kings with Aces. Compare Kings with the whole column.",
            },
            within=TWO_PLACES,
            id="king-given-win",
            hints=(
                "This time, cover a column.",
                "The total at the foot of the column that is left goes under the line.",
            ),
            solution="answer = 10 / 70",
        ),
        Exercise(
            "Write `share_won(rounds, card)`.",
            Cases(_share_won, _lists_of_rounds),
            "Rounds that began with another card play no part, above the line or below it.",
            "`kept` should go up by one for each round with this card. A share is a division.",
            {
                lambda rounds, card: rounds.count((card, "win")) / len(rounds): (
                    "You divided by all the rounds. Divide by those that you kept."
                ),
                lambda rounds, card: rounds.count((card, "win")): (
                    "That is how many were won. Make it a share of those that you kept."
                ),
            },
            id="share-won",
            hints=(
                "See how `won` counts up. `kept` counts in the same way.",
                "At the end, `won` and `kept` are the two numbers that you used in Exercise 1.",
            ),
            solution="""
                def share_won(rounds, card):
                    kept = 0
                    won = 0
                    for pair in rounds:
                        first, result = pair
                        if first == card:
                            kept = kept + 1
                            if result == "win":
                                won = won + 1
                    return won / kept
            """,
        ),
        Exercise(
            "Write the event that the first card is a Queen or a King.",
            Cases(_is_dud, lambda: product(_IS_DUD, _RESULTS)),
            "After a dud you win only about 47 rounds in 100: you have given away the start.",
            'It should be True for "Q" and for "K", whatever the result, and False for the rest.',
            {
                lambda card, result: card == "Q" or "K": (
                    "Each side of `or` needs a whole comparison, with its own `card ==`."
                ),
                lambda card, result: card == "K" or "Q": (
                    "Python reads each side of `or` alone, so both need `card ==`."
                ),
                lambda card, result: False: (
                    "It is never True. No card is a Queen *and* a King, and labels are capitals."
                ),
                lambda card, result: card in "JQK": "A Jack is wild, so it fits anywhere.",
                lambda card, result: card == "K": "A Queen is a dud too.",
                lambda card, result: card == "Q": "A King is a dud too.",
            },
            id="is-dud",
            hints=("Start from `is_ace`, above.", "Join two comparisons with `or`."),
            solution="""
                def is_dud(card, result):
                    return card == "Q" or card == "K"
            """,
        ),
        Exercise(
            "Of the rounds that the starter won, what share began with a Jack?",
            _jack_given_a_win,
            "Most Jacks win, yet only about one winner in ten had a Jack, since Jacks are rare.",
            "Keep the rounds that were won. Then count the Jacks among them.",
            {
                267 / 376: "That is a win, given a Jack. Here it is the win that is given.",
                267 / 5000: "That is out of all the rounds. Keep only those that you won.",
                376 / 5000: "That is the share of Jacks in all the rounds, won or lost.",
                2667 / 5000: "That is the share of rounds won. How many of those had a Jack?",
            },
            within=0.01,
            id="jack-given-win",
            hints=(
                "Which total belongs under the line: the row's, or the column's?",
                "In code, what you know goes in `.given`, and what you ask goes in `.chance`.",
            ),
            solution="answer = seen.given(is_win).chance(is_jack)",
        ),
        Exercise(
            "Is a 2 a better first card than a 9?",
            "C",
            "Each interval reaches about 5 in 100 either way. In truth the two are exactly alike.",
            wrong={
                "A": "Two rows of under 400 rounds often differ this much by luck. Try a new seed.",
                "B": "There are 5,000 in all, but each row rests only on its own few hundred.",
                "D": "Shares can be compared whatever their totals. How sure is each share?",
            },
            id="two-or-nine",
            choices={
                "A": "Yes: it won a larger share of its rounds.",
                "B": "Yes: 5,000 rounds are too many for a gap like that to be luck.",
                "C": "This does not show it: luck could make such a gap.",
                "D": "They cannot be compared, since the two rows have different totals.",
            },
        ),
        Exercise(
            "Write a story of whether you discard a gift, and whether you win.",
            SameChances(_ending_story(_GIFTS), runs=2000),
            "Your story can now answer a question either way round.",
            'Play from `start=ending`. Return "gift" or "other" first, then "win" or "lose".',
            {
                _ending_story(()): 'It never finds a gift. Labels are strings: "3", and not 3.',
                _ending_story(_GIFTS, you=1): "Wins and losses are swapped. You are player 0.",
                _ending_story(_GIFTS[:1]): "Gifts are too rare. Both a 3 and a 9 are gifts.",
            },
            id="gift-story",
            hints=(
                "Begin with `played = odds.trash_round(chance, start=ending)`. Play only once.",
                'Use an `if` on `played.first_card` to set `kind` to "gift" or "other".',
                "End as `real_round` does, with `kind` in place of the card.",
            ),
            solution="""
                def gift_and_result(chance):
                    played = odds.trash_round(chance, start=ending)
                    kind = "other"
                    if played.first_card in ["3", "9"]:
                        kind = "gift"
                    if played.winner == 0:
                        return kind, "win"
                    return kind, "lose"
            """,
        ),
        Exercise(
            "Write a test of independence, from a table's counts.",
            Cases(_independent, _tables),
            "It works either way round: if one says nothing of the other, the reverse holds too.",
            "Compare two shares of the second event: among the first's outcomes, and among all.",
            {
                lambda both, first, second, total: both == 0: (
                    "That tests whether they never happen together, which is another thing."
                ),
                lambda both, first, second, total: both == first * second: (
                    "These are counts. Turn them into shares before you multiply or compare."
                ),
                lambda both, first, second, total: both / first: (
                    "That is one of the two shares. Compare it with the other, using `==`."
                ),
                lambda both, first, second, total: first == second: (
                    "That asks whether the two events are equally likely, which they need not be."
                ),
            },
            id="independent",
            hints=(
                "For hearts and Jacks, we compared 1/13 with 4/52.",
                "Write that comparison with `==`, and put each number's name in its place.",
            ),
            solution="""
                def independent(both, first, second, total):
                    return both / first == second / total
            """,
        ),
        Exercise(
            "Are a Jack first and a King first independent?",
            "B",
            "A King takes a Jack's chance from 4/52 to 0. That is news, and so not independence.",
            wrong={
                "A": "Suppose that you see a King. Is the chance of a Jack what it was before?",
                "C": "Equal chances are not the test. Does knowing one change the other's chance?",
                "D": "The counts are enough. Try `independent(0, 4, 4, 52)`.",
            },
            id="exclusive",
            choices={
                "A": "Yes: they never happen together, so they have nothing to do with each other.",
                "B": "No: knowing one changes the chance of the other.",
                "C": "Yes: each has the same chance, 4 in 52.",
                "D": "We cannot tell without a simulation.",
            },
        ),
        Exercise(
            "At least one of two cards is a Jack. What is the chance that both are?",
            1 / 33,
            "Of 396 deals with a Jack, 12 have two. Had she said 'the first is', it would be 1/17.",
            "Keep the deals with a Jack in either place. Then count those with two.",
            {
                3 / 51: "That is given that the *first* is a Jack. Hers may be either card.",
                1 / 221: "That is the chance of two Jacks before she tells you anything.",
                33 / 221: "That is the chance of at least one Jack, which you now know happened.",
                4 / 52: "That is for one card from a full deck.",
                1 / 2: "One Jack and two Jacks are far from equally likely.",
            },
            within=0.0006,
            id="both-jacks",
            hints=(
                "The story can return `chance.sample(deck, 2)`.",
                "Write two events of `(first, second)`: one with `or`, and one with `and`.",
            ),
            solution="""
                def two_cards(chance):
                    return chance.sample(deck, 2)

                def has_a_jack(first, second):
                    return first == "J" or second == "J"

                answer = odds.exactly(two_cards).given(has_a_jack).chance(("J", "J"))
            """,
        ),
    ),
)
