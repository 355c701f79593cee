"""The unit's quiz. Its two forms ask the same ten things, with other numbers and another order."""

from collections.abc import Callable
from typing import NamedTuple

from trashkit.art import covers
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.language.phrases import phrase

_LETTERS = "ABCD"


class _Version(NamedTuple):
    """The first of `answers` is the right one. `place` is where it is shown."""

    question: str
    answers: tuple[str, str, str, str]
    place: str


class _Idea(NamedTuple):
    """`slips` says what lies behind each of the other answers, in both forms."""

    id: str
    taught_in: int
    slips: tuple[str, str, str]
    before: _Version
    after: _Version


_ON_INDEPENDENCE = (
    "No: knowing one changes the other's chance.",
    "Yes: they cannot both happen.",
    "Yes: they are equally likely.",
    "No: two things about one card never are.",
)
_IDEAS = (
    _Idea(
        "sample-space",
        19,
        ("Takes all totals as equally likely.", "Counts one order only.", "Adds the two chances."),
        _Version(
            "Two ordinary dice are rolled. What is the chance that they add up to 3?",
            ("2/36", "1/11", "1/36", "2/6"),
            "B",
        ),
        _Version(
            "Two four-sided dice, numbered 1 to 4, are rolled. What is the chance of a total of 7?",
            ("2/16", "1/7", "1/16", "2/4"),
            "D",
        ),
    ),
    _Idea(
        "or",
        19,
        ("Counts the overlap twice.", 'Reads "or" as "and".', "Leaves the overlap out."),
        _Version(
            "A deck of 52 has 13 hearts and 4 Kings. One card is the King of hearts. What is the "
            "chance of drawing a card that is a heart, a King, or both?",
            ("16/52", "17/52", "1/52", "15/52"),
            "C",
        ),
        _Version(
            "A deck of 52 has 26 red cards and 4 Jacks. Two of the Jacks are red. What is the "
            "chance of drawing a card that is red, a Jack, or both?",
            ("28/52", "30/52", "2/52", "26/52"),
            "A",
        ),
    ),
    _Idea(
        "no-replacement",
        19,
        ("Puts the first card back.", "Stops at the first card.", "Gives the second card's alone."),
        _Version(
            "Five cards hold three Aces. Two cards are dealt. What is the chance of two Aces?",
            ("3/10", "9/25", "3/5", "1/2"),
            "A",
        ),
        _Version(
            "Six cards hold four Aces. Two cards are dealt. What is the chance of two Aces?",
            ("2/5", "4/9", "2/3", "3/5"),
            "C",
        ),
    ),
    _Idea(
        "given",
        20,
        ("Turns the condition round.", "Gives the chance of both.", "Ignores the condition."),
        _Version(
            "In 100 rounds, the first card was a Jack 10 times, and the starter won 7 of those. "
            "The starter won 50 in all. A round begins with a Jack. How likely is the starter "
            "to win?",
            ("7/10", "7/50", "7/100", "50/100"),
            "D",
        ),
        _Version(
            "In 100 rounds, the first card was a King 20 times, and the starter won 8 of those. "
            "The starter won 50 in all. A round begins with a King. How likely is the starter "
            "to win?",
            ("8/20", "8/50", "8/100", "50/100"),
            "B",
        ),
    ),
    _Idea(
        "independent",
        20,
        ("Takes exclusive for independent.", "Goes by equal chances.", "Goes by a shared card."),
        _Version(
            'One card is drawn from a deck. Are "it is an Ace" and "it is a King" independent?',
            _ON_INDEPENDENCE,
            "B",
        ),
        _Version(
            'One card is drawn from a deck. Are "it is a heart" and "it is a club" independent?',
            _ON_INDEPENDENCE,
            "D",
        ),
    ),
    _Idea(
        "base-rate",
        21,
        ("Gives the test's hit rate.", "Gives one less its false alarms.", "Ignores the test."),
        _Version(
            "One player in 100 cheats. A test accuses every cheat, and 10 in 100 honest players "
            "too. About how likely is an accused player to be a cheat?",
            ("9 in 100", "100 in 100", "90 in 100", "1 in 100"),
            "C",
        ),
        _Version(
            "One die in 100 is loaded. A test rejects every loaded die, and 5 in 100 fair dice "
            "too. About how likely is a rejected die to be loaded?",
            ("17 in 100", "100 in 100", "95 in 100", "1 in 100"),
            "A",
        ),
    ),
    _Idea(
        "expected-value",
        22,
        ("Averages the labels.", "Gives the likeliest face.", "Gives the total of the faces."),
        _Version(
            "A die's faces are 1, 1, 1, 1, 2 and 6. In the long run, what is its average roll?",
            ("2", "3", "1", "12"),
            "A",
        ),
        _Version(
            "A die's faces are 2, 2, 2, 2, 4 and 12. In the long run, what is its average roll?",
            ("4", "6", "2", "24"),
            "C",
        ),
    ),
    _Idea(
        "binomial",
        23,
        ("Counts one order only.", "Takes the share for its chance.", "Takes all counts as alike."),
        _Version(
            "A fair coin is tossed four times. What is the chance of exactly two heads?",
            ("3/8", "1/16", "1/2", "1/5"),
            "D",
        ),
        _Version(
            "A fair coin is tossed three times. What is the chance of exactly one head?",
            ("3/8", "1/8", "1/3", "1/4"),
            "B",
        ),
    ),
    _Idea(
        "p-value",
        23,
        ("Takes it for the chance of fairness.", "Takes it for proof.", "Takes it for a size."),
        _Version(
            "A test of whether a coin is fair gives a p-value of 0.04. What does that mean?",
            (
                "A fair coin is this lopsided 4 times in 100.",
                "There are 4 chances in 100 that this coin is fair.",
                "This coin has been proved to be biased.",
                "This coin gives 4 heads too many in 100.",
            ),
            "B",
        ),
        _Version(
            "A test of whether a die is fair gives a p-value of 0.02. What does that mean?",
            (
                "A fair die is this lopsided 2 times in 100.",
                "There are 2 chances in 100 that this die is fair.",
                "This die has been proved to be loaded.",
                "This die gives 2 sixes too many in 100.",
            ),
            "C",
        ),
    ),
    _Idea(
        "many-tests",
        23,
        ("Takes one odd result for a find.", "Spreads it to all.", "Takes no evidence for proof."),
        _Version(
            "Twenty dice are tested. One gives a result that a fair die gives only 1 time in 20. "
            "What does that show?",
            (
                "Little: test that die again.",
                "That die is very likely to be loaded.",
                "The whole batch is badly made.",
                "The other nineteen are certainly fair.",
            ),
            "C",
        ),
        _Version(
            "Fifty players are watched. One has a run of luck that comes only 1 time in 50. "
            "What does that show?",
            (
                "Little: watch that player again.",
                "That player is very likely to be cheating.",
                "The whole club's dice are loaded.",
                "The other forty-nine are certainly honest.",
            ),
            "A",
        ),
    ),
)


def _exercise(idea: _Idea, form: _Version) -> Exercise:
    right, *others = form.answers
    letters = _LETTERS.replace(form.place, "")
    return Exercise(
        form.question,
        form.place,
        f"Lesson {idea.taught_in} teaches it.",
        wrong=dict(zip(letters, idea.slips, strict=True)),
        id=idea.id,
        choices=dict(sorted([(form.place, right), *zip(letters, others, strict=True)])),
    )


def _quiz(name: str, title: str, form: Callable[[_Idea], _Version]) -> Lesson:
    exercises = tuple(_exercise(idea, form(idea)) for idea in _IDEAS)
    return Lesson(name, title, "13+", covers.quiz, exercises=exercises, is_quiz=True)


QUIZ_BEFORE = _quiz("quiz-before", phrase("Quiz: before the unit"), lambda idea: idea.before)
QUIZ_AFTER = _quiz("quiz-after", phrase("Quiz: after the unit"), lambda idea: idea.after)
