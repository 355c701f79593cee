"""The exercises on expected value, variance and sums."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from math import sqrt
from random import Random
from statistics import fmean, pstdev, pvariance, variance

from trashkit import odds
from trashkit.art import covers, diagrams, space
from trashkit.astro.dice import Dice
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.exercises.judges import Cases
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.round import Round

_USUAL = [*Dice().quantities]
_GAMBLER = [0, 0, 0, 0, 6, 6]
_PLANET = ("red", "red", "red", "blue")
_PRIZE = 20
_ONE_PLACE = 0.06  # also allows for chances that were rounded before they were used


def _expected(values: Sequence[float], chances: Sequence[float]) -> float:
    return fmean(values, chances)


def _gambles() -> Iterator[tuple[list[int], list[float]]]:
    for values, chance in product(([2, 10], [0, 6], [5, -1]), (0.5, 0.25, 0.9)):
        yield values, [chance, 1 - chance]
    for three in product((1, 2, -3), repeat=3):
        yield list(three), [3 / 6, 2 / 6, 1 / 6]
    yield [7], [1]
    yield [0, 1, 5, 20], [0.4, 0.3, 0.2, 0.1]


def _price_of_a_jack() -> float:
    needs = [range(1, 11)] * 2
    with_jack = odds.win_chance(Round.needing(needs, holding="J"))
    return _PRIZE * (with_jack - odds.win_chance(Round.needing(needs)))


def _turn_story(faces: list[int], moved: Callable[[int, int], int]) -> Callable[[Random], int]:
    def story(chance: Random) -> int:
        return moved(chance.choice(faces), _PLANET.count(chance.choice(Dice().colours)))

    return story


def _variance(faces: Sequence[int]) -> float:
    return float(pvariance(faces))


def _dice() -> Iterator[tuple[list[int]]]:
    yield from (([0, 4],), (_USUAL,), (_GAMBLER,))
    for sides in (2, 3, 4, 6):
        yield from ((list(faces),) for faces in combinations_with_replacement((0, 1, 5), sides))


def _rolling_again(on: Sequence[int]) -> Callable[[Random], int]:
    def story(chance: Random) -> int:
        first = chance.choice(_USUAL)
        return chance.choice(_USUAL) if first in on else first

    return story


WHAT_IS_IT_WORTH = Lesson(
    "22-what-is-it-worth",
    phrase("What is it worth?"),
    "13+",
    lambda: covers.group([space.quantity_die(2), diagrams.question_mark(), space.trophy()]),
    exercises=(
        Exercise(
            "What is the expected value of a die with faces 0, 0, 0, 0, 6, 6?",
            lambda: fmean(_GAMBLER),
            "That beats the usual die's 5/3. So far, the swap looks good.",
            "Make the same table for 60 rolls. Share all the pieces among all the rolls.",
            {
                3: "That is halfway from 0 to 6, but they are not equally likely.",
                0: "That is the likeliest roll. The mean counts the 6s too.",
                6: "That leaves out the blanks. They are rolls too.",
                12: "That is the total of the faces. How much is it for each roll?",
                120: "That is the total for 60 rolls. How much is it for each roll?",
                1 / 3: "That is the chance of a 6. How many pieces does a 6 bring?",
            },
            within=TWO_PLACES,
            id="gamblers-mean",
            hints=("In 60 rolls, how many are 6s?", "Add up their pieces, and divide by 60."),
            solution="answer = (40 * 0 + 20 * 6) / 60",
        ),
        Exercise(
            "What does an expected value of 5/3 tell you?",
            "B",
            "No roll is ever 5/3. An expected value describes many rolls, and promises none.",
            wrong={
                "A": "Look at the chart. Which bar is tallest?",
                "C": "They might be 1, 1, 1, or 3, 3, 3. Five is only their average total.",
                "D": "A die has no memory. Early luck is not repaid, only outnumbered.",
            },
            id="what-a-mean-means",
            choices={
                "A": "The likeliest roll is 2, since that is nearest to 5/3.",
                "B": "600 rolls will add up to somewhere near 1,000.",
                "C": "Any three rolls will add up to 5.",
                "D": "After several 1s, a high roll is due, to bring the average back.",
            },
        ),
        Exercise(
            "Write `expected(values, chances)`.",
            Cases(_expected, _gambles),
            "It copes with losses too: they are just negative values.",
            "Each time round the loop, add one value times its own chance to `total`.",
            {
                lambda values, chances: values[-1] * chances[-1]: (
                    "Only the last value counts. Add to `total`, rather than replacing it."
                ),
                lambda values, chances: sum(values): "Multiply each value by its chance first.",
                lambda values, chances: fmean(values): (
                    "That treats the values as equally likely. Use their chances."
                ),
                lambda values, chances: _expected(values, chances) / len(values): (
                    "There is no need to divide. The chances have done the sharing out."
                ),
            },
            id="expected",
            hints=(
                "See how `value` is taken from its list. Take its chance in the same way.",
                "The line begins `total = total +`.",
            ),
            solution="""
                def expected(values, chances):
                    total = 0
                    for place in range(len(values)):
                        value = values[place]
                        total = total + value * chances[place]
                    return total
            """,
        ),
        Exercise(
            "The winner gets 20 counters. What is the fair price of a Jack as the first card?",
            _price_of_a_jack,
            "Pay less and you gain in the long run, though you may still lose this round.",
            "Find what your seat is worth with the Jack. How much more is that than without?",
            {
                14.18: "That is the seat and the Jack together. You have the seat already.",
                10.65: "That is the seat without the favour. How much does the Jack add?",
                0.177: "That is the gain in chance. Turn it into counters.",
                4.18: "That starts from an even chance, but the starter has a little more.",
                _PRIZE: "A Jack does not make a win certain, and you might have won without it.",
            },
            within=_ONE_PLACE,
            id="price-of-a-jack",
            hints=(
                "Price the seat again, using `with_jack` in place of `as_dealt`.",
                "The favour is worth the difference between the two seats.",
            ),
            solution="answer = 20 * with_jack - 20 * as_dealt",
        ),
        Exercise(
            "Write a story of the pieces that a turn with the gambler's die moves.",
            SameChances(_turn_story(_GAMBLER, min)),
            "Now find its mean, and compare it with the usual die's turn.",
            "Roll a colour and the gambler's die. You can move no more than either allows.",
            {
                _turn_story(_USUAL, min): "That is still the usual die. Use `gambler_faces`.",
                _turn_story(_GAMBLER, lambda allowed, held: allowed): (
                    "That is what the die allows. You can fling only the pieces that you have."
                ),
                _turn_story(_GAMBLER, lambda allowed, held: min(allowed, len(_PLANET))): (
                    "Only pieces of one colour may go. Roll the colour too."
                ),
                _turn_story(_GAMBLER, max): "It takes the larger number. You move the smaller.",
            },
            id="gamblers-turn",
            hints=("Start from the lines of `usual_turn`.", "Only the list of faces changes."),
            solution="""
                def gambler_turn(chance):
                    colour = chance.choice(colours)
                    allowed = chance.choice(gambler_faces)
                    return min(allowed, planet.count(colour))
            """,
        ),
        Exercise(
            "Write `variance(faces)`.",
            Cases(_variance, _dice),
            "The gambler's die has a variance of 8, against 5/9. That is what makes it a gamble.",
            "Find the mean first. Then average the squares of the faces' distances from it.",
            {
                lambda faces: 0: "Distances above and below the mean cancel. Square each first.",
                lambda faces: _variance(faces) * len(faces): (
                    "That is the total of the squares. Divide it, to get their average."
                ),
                lambda faces: _variance(faces) * len(faces) / 6: (
                    "This die does not have six faces. Divide by `len(faces)`."
                ),
                lambda faces: sum((face - sum(faces) / 6) ** 2 for face in faces) / 6: (
                    "This die does not have six faces. Divide by `len(faces)`, both times."
                ),
                pstdev: "That is the standard deviation. The variance has no square root.",
                variance: "Divide by the number of faces. One fewer is for estimating from data.",
                lambda faces: fmean([face**2 for face in faces]): (
                    "Take the mean away from each face before you square it."
                ),
                lambda faces: fmean([abs(face - fmean(faces)) for face in faces]): (
                    "That is the average distance. Square each one."
                ),
            },
            id="variance",
            hints=(
                "The mean is `sum(faces) / len(faces)`.",
                "Keep a total, as in `expected`. For each face, add `(face - mean) ** 2`.",
            ),
            solution="""
                def variance(faces):
                    mean = sum(faces) / len(faces)
                    total = 0
                    for face in faces:
                        total = total + (face - mean) ** 2
                    return total / len(faces)
            """,
        ),
        Exercise(
            "What is the standard deviation of the total of 100 rolls of the usual die?",
            lambda: sqrt(100 * _variance(_USUAL)),
            "100 times the rolls have only 10 times the spread. That is why averages settle.",
            "Find the variance of the total first. Then go from variance to standard deviation.",
            {
                74.5: "That is one roll, multiplied by 100. Separate rolls partly cancel.",
                500 / 9: "That is the variance of the total. There is one more step.",
                500 / 3: "That is the mean of the total. How far does it typically stray?",
                0.745: "That is for one roll. A total of many can stray further.",
                0.0745: "That is for the average of the rolls. The question asks for their total.",
            },
            within=_ONE_PLACE,
            id="spread-of-a-total",
            hints=(
                "Variances add, and standard deviations do not. One roll's variance is 5/9.",
                "In Python, `x ** 0.5` is the square root of x.",
            ),
            solution="answer = (100 * 5 / 9) ** 0.5",
        ),
        Exercise(
            "Why do rounds with the gambler's die take longer?",
            "C",
            "On our small planet its turn is worth 2/9 of a piece, against 4/9. Keep your die.",
            wrong={
                "A": "Look back at Exercise 1. Which die shows more, on average?",
                "B": "The intervals allow for luck, and they do not overlap.",
                "D": "Spread alone does not lower a mean. What happens to a 6 on a real planet?",
            },
            id="should-you-swap",
            choices={
                "A": "The gambler's die shows a smaller number, on average.",
                "B": "The gamblers were unlucky in these rounds.",
                "C": "A planet seldom has six pieces of one colour.",
                "D": "A larger variance always means a smaller expected value.",
            },
        ),
        Exercise(
            "Write a story of the best use of a second roll.",
            SameChances(_rolling_again(on=[1])),
            "Roll again only below 5/3. That lifts the mean to 2, with no blanks.",
            "Roll once. Decide from that roll whether to return it, or to return a new one.",
            {
                _rolling_again(on=[]): "That is no better than one roll. Which would you keep?",
                _rolling_again(on=[1, 2]): "Is a new roll worth more than a 2 that you have?",
                lambda chance: max(chance.choices(_USUAL, k=2)): (
                    "That keeps the better of two. But once you roll again, the first is gone."
                ),
            },
            id="second-chance",
            hints=(
                "What is a new roll worth, on average?",
                "Keep the first roll if it beats that. Otherwise, return a new one.",
            ),
            solution="""
                def second_chance(chance):
                    first = chance.choice(usual_faces)
                    if first > usual.mean:
                        return first
                    return chance.choice(usual_faces)
            """,
        ),
    ),
)
