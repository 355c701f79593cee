"""The project: invent a rule that makes a game fair, show that it does, and write it up."""

from itertools import product
from random import Random
from typing import Any

from trashkit import odds
from trashkit.art import cards, covers, figures
from trashkit.errors import BadSetting
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.exercises.feedback import Feedback
from trashkit.teaching.exercises.judges import Cases, Judged
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.rules import Rules

NEAR = 0.02  # How close to an even share counts as fair.
_SPEEDS, _FULL_PLANET = (1.5, 1, 1), 16


def _first_ace(chance: Random, order: list[int]) -> int:
    return order[chance.sample("AAKKKK", 6).index("A")]


def shown_fair(wins: int, rounds: int) -> bool:
    share = odds.share(wins, rounds)
    return share.low >= 0.5 - NEAR and share.high <= 0.5 + NEAR


def _results() -> list[tuple[int, int]]:
    sizes = product((10, 100, 1000, 4000, 10_000), (500, 510, 490, 515, 485, 530, 470, 600))
    return [(rounds * in_1000 // 1000, rounds) for rounds, in_1000 in sizes]


def _judge_house_rules(answer: Any) -> Feedback:
    match answer:
        case (int() as first, int() as second, Rules() as rules) if first == second:
            try:
                chance = odds.round_win(first, second, rules)
            except BadSetting as refusal:
                return Feedback(False, "The solver cannot do this one.", str(refusal))
            found = f"The starter wins {100 * chance:.1f} rounds in 100."
            if abs(chance - 0.5) <= NEAR:
                return Feedback(True, found)
            return Feedback(False, f"{found} A long first turn favours them. What makes it long?")
        case (int(), int(), Rules()):
            return Feedback(False, "For this one, both players must have the same size.")
    return Feedback(False, "Give two sizes and some rules, such as `5, 5, Rules(jokers=2)`.")


def _judge_handicap(answer: Any) -> Feedback:
    match answer:
        case [int(), int(), int()]:
            try:
                runs = odds.simulate_astro(20_000, _SPEEDS, seed=1, pieces=answer, progress=False)
            except BadSetting as refusal:
                return Feedback(False, "That makes no game.", str(refusal))
            shares = [runs.share(seat).value for seat in range(len(_SPEEDS))]
            found = "In 100 rounds they win about {:.0f}, {:.0f} and {:.0f}.".format(
                *(100 * share for share in shares)
            )
            if all(abs(share - 1 / len(shares)) <= NEAR for share in shares):
                return Feedback(True, found)
            return Feedback(False, f"{found} Whoever wins too few needs fewer pieces.")
    return Feedback(False, f"Give three whole numbers in a list, such as `{[_FULL_PLANET] * 3}`.")


def _judge_evidence(answer: Any) -> Feedback:
    try:
        wins, rounds, players = answer
        share, even = odds.share(wins, rounds), 1 / players
    except (TypeError, ValueError, ArithmeticError):
        return Feedback(False, "Give the wins, the rounds and the players, such as `48, 100, 2`.")
    found = f"That is {share}, against an even share of {even:.3g}."
    if share.low >= even - NEAR and share.high <= even + NEAR:
        return Feedback(True, found)
    if share.low > even + NEAR or share.high < even - NEAR:
        return Feedback(False, f"{found} This rule is not fair. That is worth reporting too.")
    target = f"All of it must lie from {even - NEAR:.3g} to {even + NEAR:.3g}."
    return Feedback(
        False, f"{found} It may be fair, but the interval is too wide to show it. {target}"
    )


MAKE_IT_FAIR = Lesson(
    "24-make-it-fair",
    phrase("Make it fair"),
    "13+",
    lambda: covers.group([figures.animal("fox"), cards.label_card("="), figures.animal("frog")]),
    exercises=(
        Exercise(
            "With two jokers and an opening discard, how often does the starter win?",
            lambda: odds.round_win(10, 10, Rules(jokers=2, opening_discard=True)),
            "Rules that sound generous to both players can help one of them far more.",
            "Give `Rules` both settings, with a comma between, and ask `odds.round_win`.",
            {
                0.539: "That has the jokers, but no opening discard.",
                0.543: "That has the opening discard, but no jokers.",
                0.532: "Those are the usual rules. Pass yours in as the third thing.",
            },
            within=0.002,
            id="generous-rules",
            hints=(
                "The settings are `jokers=2` and `opening_discard=True`.",
                "Copy the cell above, and put both settings inside one `Rules(...)`.",
            ),
            solution="""
                rules = Rules(jokers=2, opening_discard=True)
                answer = odds.round_win(10, 10, rules)
            """,
        ),
        Exercise(
            "Write a story of the tiny game, with the second player drawing twice.",
            SameChances(lambda chance: _first_ace(chance, [0, 1, 1, 0, 0, 1])),
            "The starter's 9 in 15 has become 8 in 15. Tennis tie-breaks take turns like this.",
            "The draws go to seats 0, 1, 1, 0, 0, 1. Return the seat that draws the first Ace.",
            {
                lambda chance: _first_ace(chance, [0, 1] * 3): "Those are the usual turns.",
                lambda chance: _first_ace(chance, [0, 1, 1] * 2): (
                    "After the first draw, the starter has two draws in a turn as well."
                ),
                lambda chance: _first_ace(chance, [0, 0, 1, 1, 0, 0]): (
                    "The starter's first turn has only one draw."
                ),
            },
            id="two-draws",
            hints=(
                "Copy the lines of `usual_turns`. Only one of them needs to change.",
                "`drawn_by` lists who draws card 1, card 2, and so on.",
            ),
            solution="""
                def two_draws(chance):
                    deck = chance.sample("AAKKKK", 6)
                    drawn_by = [0, 1, 1, 0, 0, 1]
                    return drawn_by[deck.index("A")]
            """,
        ),
        Exercise(
            "Write a function that says whether some results show a game to be fair.",
            Cases(shown_fair, _results),
            "It takes a few thousand rounds before any result can pass.",
            "Both ends of the interval must lie from 0.48 to 0.52.",
            {
                lambda wins, rounds: 0.5 in odds.share(wins, rounds): (
                    "A wide interval holds a half, and many unfair chances too. Check its ends."
                ),
                lambda wins, rounds: False: (
                    "It never says True. The ends are chances, so 48 in 100 is written `0.48`."
                ),
                lambda wins, rounds: 0.48 <= wins / rounds <= 0.52: (
                    "That looks only at the share, which may be luck. Use the interval's ends."
                ),
                lambda wins, rounds: (
                    odds.share(wins, rounds).low >= 0.48 or odds.share(wins, rounds).high <= 0.52
                ): "Both ends must pass, so join them with `and`.",
            },
            id="shown-fair",
            hints=(
                "The interval's ends are `interval.low` and `interval.high`.",
                "Compare one with 0.48 and the other with 0.52, and join them with `and`.",
            ),
            solution="""
                def shown_fair(wins, rounds):
                    interval = odds.share(wins, rounds)
                    return interval.low >= 0.48 and interval.high <= 0.52
            """,
        ),
        Exercise(
            "You try thirty rules for 100 rounds each, and one gives exactly 50 wins. What next?",
            "A",
            "Search with quick runs, then test the one that you chose on a long, fresh run.",
            wrong={
                "B": "Among thirty rules, a few unfair ones will hit 50 by luck.",
                "C": "The same seed gives the same rounds, so the same luck comes again.",
            },
            choices={
                "A": "Run that rule for far longer, with a new seed.",
                "B": "Report it, since no result could be fairer than 50 in 100.",
                "C": "Run the same 100 rounds again with the same seed, to confirm it.",
            },
            id="thirty-rules",
            hints=("Think of the ten tables and their false alarms.",),
        ),
        Exercise(
            "Find house rules that make Trash fair, with the same size for both players.",
            Judged(_judge_house_rules),
            "Fewer or weaker wilds make turns shorter, so the first turn is worth less.",
            id="fair-house-rules",
            hints=(
                "More wilds made it worse. What is the opposite?",
                'Look at `wild=""` and `movable_wilds=False` in the table of rules.',
            ),
            solution='answer = 10, 10, Rules(wild="")',
        ),
        Exercise(
            "Share out the pieces so that a fast player and two others each win a third.",
            Judged(_judge_handicap),
            "The last pieces are the slow ones, so a head start has to be very large.",
            id="fair-handicap",
            hints=(
                "The two slower players are alike, so give them about the same.",
                "Leave the fast player with 16, and go much lower than feels right for the others.",
            ),
            solution="answer = [16, 2, 2]",
        ),
        Exercise(
            "Show that a rule of your own is fair, from a fresh run.",
            Judged(_judge_evidence),
            "The check sees only your three numbers. Your write-up must show where they came from.",
            id="your-evidence",
            hints=(
                "It takes several thousand rounds, and far more if your share is near the limit.",
                "`seen.count(0)` is seat 0's wins, and `seen.total` is the number of rounds.",
            ),
            solution="""
                runs = odds.simulate(20_000, (7, 10), seed=99)
                seen = odds.Tally(runs.winner)
                answer = seen.count(0), seen.total, 2
            """,
        ),
        Exercise(
            "With a tossed coin for who starts, what is your chance before the toss?",
            0.5,
            "Half of 0.532 and half of 0.468 make a half. Is a game fair if only the toss is?",
            "Half the time you start, and half the time the other player does. Add the two.",
            {
                0.532: "That is after you have won the toss.",
                0.266: "That is winning the toss and the round. You can also win from second.",
            },
            within=TWO_PLACES,
            id="toss-a-coin",
            hints=(
                "Draw a tree: first the toss, and then the round.",
                "If the starter wins 0.532 of rounds, what does the other player win?",
            ),
            solution="answer = 1 / 2 * 0.532 + 1 / 2 * (1 - 0.532)",
        ),
    ),
)
