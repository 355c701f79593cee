"""How long is a round? A dot plot has a centre and a spread."""

from functools import cache
from random import Random

from trashkit import odds
from trashkit.art import amounts, covers
from trashkit.art.svg import Picture, text
from trashkit.odds.exact.seen import Seen
from trashkit.odds.simulation.playouts import playouts
from trashkit.teaching.activities.trials import Experiment, Tried
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import PREDICT, RIGHT, ask, exit_check, guess, quiz, trials
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.round import Round

_DEAL = Seen.unchecked(Round.shuffled(seed=0))  # Every deal looks the same to the table.
_LONGEST_SHOWN = 20
_TURNS = [*map(str, range(1, _LONGEST_SHOWN)), f"{_LONGEST_SHOWN}+"]


@cache
def _chances() -> list[float]:
    lengths = odds.round_lengths()
    shorter = [lengths[turns] for turns in range(1, _LONGEST_SHOWN)]
    return [*shorter, 1 - sum(shorter)]


def _column(turns: int) -> str:
    return _TURNS[min(turns, _LONGEST_SHOWN) - 1]


def _one_round(chance: Random) -> Tried:
    return Tried(_column(next(playouts(_DEAL, chance)).turns))


def _dot_plot(*lengths: int) -> Picture:
    first, last = min(lengths), max(lengths)
    parts = [text(str(n), 20 + 30 * (n - first), 98, 15) for n in range(first, last + 1)]
    for index, length in enumerate(lengths):
        below = lengths[:index].count(length)
        parts.append(amounts.dot().at(20 + 30 * (length - first), 72 - 25 * below, 28))
    return Picture(40 + 30 * (last - first), 110, parts)


_predict = guess(
    phrase(
        "A round of Trash takes about 11 turns, on average. How many rounds in 100 take exactly 11?"
    ),
    ["10", "50", "90"],
    phrase("Let's have two robots play, and count their turns."),
)

_GROW_A_DOT_PLOT = Experiment(
    dict.fromkeys(_TURNS),
    _one_round,
    {
        0: phrase("Each try is one round. Its dot goes above the number of turns that it took."),
        5: phrase("Which was the shortest? Which was the longest? Go on to 30."),
        30: phrase("Where is the middle of the heap? Go on to 150, and watch its shape."),
        150: phrase(
            "The heap is centred near 11. But the true chance of landing right on "
            "it is only 11 in 100."
        ),
    },
    batches=(1, 5, 30),
    expected=_chances,
    bears_out="10",
    of_a_round=_column,
)

_SEVEN_ROUNDS = _dot_plot(7, 9, 9, 10, 12, 13, 17)
_centre_and_spread = quiz(
    ask(
        phrase("Here are seven rounds. The median is the middle dot. Where is it?"),
        {
            "10": RIGHT,
            "9": phrase("That is the commonest. Count dots in from both ends."),
            "12": phrase("That is the middle of the line. Find the middle of the dots."),
        },
        phrase("Yes! Three dots lie on each side of it."),
        _SEVEN_ROUNDS,
    ),
    ask(
        phrase("They add up to 77 turns, so their mean is 11. How many of them took 11?"),
        {
            "0": RIGHT,
            "1": phrase("Look above the 11."),
            "7": phrase(
                "The mean is what each would be if they shared the turns equally. They did not."
            ),
        },
        phrase("None! The mean is a balance point. It need not happen at all."),
        _SEVEN_ROUNDS,
    ),
    ask(
        phrase("The range is the gap from shortest to longest. What is it?"),
        {
            "10": RIGHT,
            "17": phrase("That is the longest. How far is it from the shortest?"),
            "7": phrase("That is the shortest. How far is it from the longest?"),
        },
        phrase("Yes! From 7 to 17 is 10."),
        _SEVEN_ROUNDS,
    ),
    ask(
        phrase(
            "One odd round can stretch the range. So take the middle dot of the "
            "lowest three, and of the highest three. How far apart are they?"
        ),
        {
            "4": RIGHT,
            "3": phrase("The highest three are 12, 13 and 17. Which is in the middle?"),
            "10": phrase("That is the whole range. Come in by one dot from each end."),
        },
        phrase("Yes! From 9 to 13. That is the interquartile range: the width of the middle half."),
        _SEVEN_ROUNDS,
    ),
)

_FIFTEEN_ROUNDS = _dot_plot(5, 7, 8, 9, 9, 10, 11, 11, 11, 12, 13, 13, 14, 15, 16)
_show_what_you_know = exit_check(
    ask(
        phrase(
            "Fifteen pairs played a round. Tomorrow you want nearly all to "
            "finish. How many turns should you allow?"
        ),
        {
            "16": RIGHT,
            "11": phrase("That is the middle of the heap. Lots of pairs would still be playing."),
            "40": phrase("Everyone would finish, and then wait. Where does the heap end?"),
        },
        phrase("Yes! To make a plan you need the spread, as well as the average."),
        _FIFTEEN_ROUNDS,
    ),
    ask(
        phrase(
            "Say that a turn takes half a minute, and lunch is in six minutes. "
            "How many of these pairs would not have finished?"
        ),
        {
            "5": RIGHT,
            "0": phrase("The average round would fit. But look to the right of 12 turns."),
            "14": phrase("Six minutes is twelve turns, and not six."),
        },
        phrase("Yes! There is time for the average round, yet a third of the class is late."),
        _FIFTEEN_ROUNDS,
    ),
)


def _turns_for(share: float) -> int:
    lengths = odds.round_lengths()
    return int(next(n for n in lengths if lengths.chance(range(n + 1)) >= share))


HOW_LONG_IS_A_ROUND = Lesson(
    "12-how-long-is-a-round",
    phrase("How long is a round?"),
    "11-13",
    lambda: covers.cover(_dot_plot(9, 10, 10, 11, 11, 11, 12, 12, 14).at(100, 65, 196)),
    (
        Step(PREDICT, _predict),
        Step(phrase("Grow a dot plot"), trials(_GROW_A_DOT_PLOT), tests="predict"),
        Step(phrase("Centre and spread"), _centre_and_spread),
        _show_what_you_know,
    ),
    (
        Exercise(
            phrase("What is the fewest turns to allow, for at least 90 rounds in 100 to finish?"),
            lambda: _turns_for(0.9),
            phrase("That is well past the mean, because the heap is wide."),
            "Try more turns, or fewer, until the share first reaches 0.9.",
            {11: "That is about the mean, and many rounds are longer."},
            id="enough-turns",
            hints=(
                "Allow more turns in the cell above, and read the share that finish.",
                "Go up one turn at a time. Stop when the share first reaches 90 in 100.",
            ),
            solution="""
                answer = 1
                while (runs.turns <= answer).mean() < 0.9:
                    answer = answer + 1
            """,
        ),
    ),
)
