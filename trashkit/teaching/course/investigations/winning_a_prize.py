"""The exercises on whether a smaller layout is any easier to finish."""

from itertools import product

from trashkit import odds
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.exercises.judges import Cases
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.layout import layout_picture
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

_SIZES = range(1, 11)


def _first_card_fits(size: int, wilds: int) -> float:
    dealt = Round.shuffled((size, 10), Rules(wild="JQK"[:wilds]), seed=1)
    return round(float(odds.next_card(dealt).chance), 4)


IS_WINNING_A_PRIZE = Lesson(
    "15-is-winning-a-prize",
    phrase("Is winning a prize?"),
    "14+",
    lambda: layout_picture(Round.stacked(["A 2 3 4 5 6 7 8 9"]).layouts[0]),
    exercises=(
        Exercise(
            "With seven slots, what is the chance that your first card fits?",
            lambda: odds.next_card(Round.shuffled((7, 10), seed=1)).chance,
            "Seven numbers and the Jacks, four of each, out of 52.",
            "Count the kinds of card that fit. There are four of each, and 52 in all.",
            {
                7 / 13: "You have left out the Jacks.",
                7 / 10: "The deck has 13 kinds of card, not 10.",
            },
            within=TWO_PLACES,
            id="first-card-fits",
            hints=(
                "Seven numbers fit, and one kind of face card.",
                "Each kind has four cards. Put the number that fit over the whole deck.",
            ),
            solution="answer = (7 * 4 + 4) / 52",
        ),
        Exercise(
            "With no wild cards, which size is the starter's worst against ten?",
            lambda: min(_SIZES, key=lambda size: odds.round_win(size, 10, Rules(wild=""))),
            "The dip is still there, but it is 0.4 in 100, against 3.2 with Jacks. The extra "
            "misses cost most of a turn either way. With no Jacks, a layout takes nearly twice as "
            "many turns, so that one matters less.",
            'Try every size with `Rules(wild="")`, and look for the smallest chance.',
            {7: "That is the worst with wild Jacks. Did you pass the new rules in?"},
            id="worst-with-no-wilds",
            hints=(
                "`odds.round_win` takes rules as its third argument.",
                "So does `odds.win_map`, as its first. Read down its last column.",
            ),
            solution="""
                answer = 1
                for size in range(2, 11):
                    if odds.round_win(size, 10, no_wilds) < odds.round_win(answer, 10, no_wilds):
                        answer = size
            """,
        ),
        Exercise(
            "You may start a whole game with seven slots or with ten, against ten. Which?",
            lambda: "A" if odds.game_win(sizes=(7, 10)) > odds.game_win() else "B",
            "The first round is a shade harder, but you need three fewer wins. That makes 78 games "
            "in 100, against 51.",
            wrong={
                "B": "Ten is better for one round. But how many rounds must you win with each?",
                "C": "The rounds are near even, but one of you needs fewer. Ask `odds.game_win`.",
            },
            choices={
                "A": "Seven slots.",
                "B": "Ten slots, since seven is the worst size for a round.",
                "C": "It makes almost no difference.",
            },
            id="seven-or-ten",
            hints=(
                "Count the rounds that each of you must win.",
                "Try `odds.game_win(sizes=(7, 10))` in a cell.",
            ),
        ),
        Exercise(
            "Write `first_card_fits(size, wilds)`.",
            Cases(_first_card_fits, lambda: product(_SIZES[::-1], (1, 0, 2, 3)), TWO_PLACES),
            "For the first card, losing a slot costs just what losing a wild does.",
            "Count the kinds of card that fit. There are four of each, and 52 in all.",
            {
                lambda size, wilds: size / 13: "The wild cards fit too.",
                lambda size, wilds: (size + 1) / 13: "That is for Jacks alone. Use `wilds`.",
                lambda size, wilds: (size + wilds) / 52: "There are four cards of each kind.",
                lambda size, wilds: (4 * size + wilds) / 52: "Each wild kind has four cards too.",
                lambda size, wilds: 4 * (size + wilds): "That is how many fit. Out of how many?",
            },
            id="any-first-card",
            hints=(
                "Start from your sum for exercise 1. Where did the 7 go? Where did the Jacks?",
                "Add before you multiply or divide, so use brackets.",
            ),
            solution="""
                def first_card_fits(size, wilds):
                    return 4 * (size + wilds) / 52
            """,
        ),
    ),
)
