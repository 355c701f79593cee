"""The exercises on the best place for a Jack, and a bot that finds it."""

from itertools import combinations, product
from typing import Any

from trashkit import odds
from trashkit.art import cards, covers
from trashkit.odds.simulation.asking import BotMistake, about_an_old_position
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.exercises.feedback import Feedback
from trashkit.teaching.exercises.judges import NOT_A_FUNCTION, Cases, Judged
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.history import DRAW
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

FIXED = Rules(movable_wilds=False)
_ROUNDS_WATCHED = 100
_MOST_MISTAKES = 0.07  # of the choices that matter


def _fits_left(slot: int, mine: list[int], theirs: list[int]) -> int:
    others = [number for number in mine if number != slot]
    position = Round.needing([others, theirs], FIXED, wilds=[[slot], []], seed=1)
    return len(odds.next_card(position).fits)


def _places_for_a_jack() -> list[tuple[int, list[int], list[int]]]:
    mats = [[4, 5, 9], [3, 9], *map(list, combinations((1, 4, 7, 10), 3)), [1, 2, 3, 5, 8, 9]]
    return [(slot, mine, theirs) for mine, theirs in product(mats, mats[1:]) for slot in mine]


def _judge_jack_bot(bot: Any) -> Feedback:
    if not callable(bot):
        return NOT_A_FUNCTION
    if advice := about_an_old_position(bot):
        return Feedback(False, advice.strip())
    try:
        review = odds.review(bot, _ROUNDS_WATCHED, FIXED, seed=0, progress=False)
    except BotMistake as mistake:
        return Feedback(False, mistake.happened, mistake.evidence)
    for blunder in review.blunders:
        if blunder.move == DRAW:
            words = "Your bot drew from the stock when the discard fitted."
            return Feedback(False, words, repr(blunder))
    score = f"Of its {review.choices} choices that mattered, {review.mistakes} gave something away."
    if review.mistakes > _MOST_MISTAKES * review.choices:
        words = f"{score} Prefer a slot that is face up on the other mat."
        return Feedback(False, words, repr(review.blunders[0]))
    return Feedback(True, score)


WHERE_SHOULD_THE_JACK_GO = Lesson(
    "16-where-should-the-jack-go",
    phrase("Where should the Jack go?"),
    "14+",
    lambda: covers.fan([cards.back(), cards.back(), cards.face_card("J", "hearts", wild=True)]),
    exercises=(
        Exercise(
            "With fixed wilds and the Jack on slot 9, how many unseen cards would fit?",
            lambda: 3 + 3 + 3,
            "Three 4s, three 5s and three Jacks. On slot 4 or 5, it would have left ten.",
            "You still need a 4 and a 5. How many of each are unseen? Then add the unseen Jacks.",
            {
                11: "Your opponent is showing a 4 and a 5, so only three of each are unseen.",
                6: "The other Jacks fit too.",
                13: "A fixed Jack stays, so the 9s no longer fit.",
            },
            id="cards-that-fit",
            hints=(
                "Your opponent has already found a 4 and a 5.",
                "You are holding the first Jack that anyone has seen.",
            ),
            solution="answer = 3 + 3 + 3",
        ),
        Exercise(
            "Write a bot that puts a fixed Jack on a number that the other player shows.",
            Judged(_judge_jack_bot),
            "Three lines have caught most of what the solver knows. The check reviews a hundred "
            f"rounds, and allows a slip in {100 * _MOST_MISTAKES:.0f} choices of 100.",
            id="jack-bot",
            hints=(
                "Make a list of the good moves, as above.",
                "If it is empty, use `moves` instead. Return the last.",
            ),
            solution="""
                def my_bot(view, moves):
                    theirs = view["layouts"][1 - view["turn"]]
                    good = [move for move in moves if move.slot and theirs[move.slot - 1]]
                    return (good or moves)[-1]
            """,
        ),
        Exercise(
            "A friend always puts a movable Jack on their highest slot. How do they do?",
            "C",
            "Every number that fitted still fits, so their chances are exactly yours.",
            wrong={
                "A": "High numbers are no rarer than low ones, and a covered one still fits.",
                "B": "What would they lose? A number whose slot holds a movable Jack still fits.",
            },
            choices={
                "A": "Better: high numbers are harder to find.",
                "B": "Worse: they are ignoring the other mat.",
                "C": "Exactly as well.",
            },
            id="movable-jack",
            hints=(
                "After their choice, which cards fit?",
                "Look back at the three lists under *A choice that is not one*.",
            ),
        ),
        Exercise(
            "Write `fits_left(slot, mine, theirs)`.",
            Cases(_fits_left, _places_for_a_jack),
            "Covering a number that they show gives up three cards, and any other gives up four.",
            "Count the unseen Jacks, and the unseen copies of each number that you still need.",
            {
                lambda *position: _fits_left(*position) - 3: "The other Jacks fit too.",
                lambda *position: _fits_left(*position) + 1: "That is one too many. Did you count "
                "the Jack that you put down?",
                lambda slot, mine, theirs: 4 * len(mine) - 1: "A number that is not in `theirs` is "
                "face up on their mat, so one copy of it has been seen.",
                lambda slot, mine, theirs: 3 + sum(3 + (n in theirs) for n in mine): "A fixed Jack "
                "stays, so the number in `slot` no longer fits.",
            },
            id="fits-left",
            hints=(
                "Start a total with the Jacks. Then loop over `mine`, leaving out `slot`.",
                "`number in theirs` is True when they have not found that number either.",
            ),
            solution="""
                def fits_left(slot, mine, theirs):
                    return 3 + sum([4 if n in theirs else 3 for n in mine if n != slot])
            """,
        ),
    ),
)
