"""The exercises on Bayes' rule and base rates."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import count, product
from random import Random

from trashkit.art import covers, diagrams, space
from trashkit.astro.dice import Dice
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.built_on_earlier import BuiltOnEarlier
from trashkit.teaching.exercises.exercise import TWO_PLACES, Exercise
from trashkit.teaching.exercises.judges import Cases
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase

_PLAIN = Dice().quantities
_LUCKY = (1, 2, 2, 3, 3, 3)
_BELIEFS = (0.5, 0.75, 0.1, 0.01)
_ROLLS = (3, 1, 2)
_SCHOOL = 1 / 100  # of its players cheat
_SURE_ENOUGH = 0.95

_Faces = Sequence[int]


def _threes_story(roll: Callable[[Random, _Faces], _Faces]) -> Callable[[Random], tuple[str, int]]:
    def story(chance: Random) -> tuple[str, int]:
        die = chance.choice(["plain", "lucky"])
        return die, roll(chance, _LUCKY if die == "lucky" else _PLAIN).count(3)

    return story


def _update(belief: float, roll: int) -> float:
    lucky_way, plain_way = belief * _LUCKY.count(roll), (1 - belief) * _PLAIN.count(roll)
    return lucky_way / (lucky_way + plain_way)


def _after_rolls(belief: float, rolls: Sequence[int]) -> float:
    return reduce(_update, rolls, belief)


def _beliefs_and_rolls() -> Iterator[tuple[float, list[int]]]:
    for length, belief in product((1, 2, 3, 4), _BELIEFS):
        yield from ((belief, list(rolls)) for rolls in product(_ROLLS, repeat=length))


def _jack_story(honest: int, other_cards: int) -> Callable[[Random], tuple[str, str]]:
    """For each cheat there are so many honest players, with so many other cards to each Jack."""

    def story(chance: Random) -> tuple[str, str]:
        player = chance.choice(["cheat"] + ["honest"] * honest)
        return player, chance.choice(["J"] + ["other"] * (1 if player == "cheat" else other_cards))

    return story


WHICH_DIE: Lesson = Lesson(
    "21-which-die-is-it",
    phrase("Which die is it?"),
    "13+",
    lambda: covers.group([space.quantity_die(1), diagrams.question_mark(), space.quantity_die(3)]),
    exercises=(
        Exercise(
            "The secret die rolls a 1. What is the chance that it is the lucky one?",
            10 / 40,
            "A 1 is three times as likely from the plain die, so it counts against the lucky one.",
            "Keep only the games that rolled a 1. What share of those have the lucky die?",
            {
                10 / 60: "That is how often the lucky die rolls a 1. Keep the column, not the row.",
                10 / 120: "That is out of all the games. Those that rolled 2 or 3 are ruled out.",
                1 / 2: "That was your chance before the roll. Which die rolls more 1s?",
                30 / 40: "That is the chance of the plain die.",
                10 / 30: "That compares lucky with plain. Compare lucky with the whole column.",
                0: "The lucky die has a 1 too, so it is not ruled out.",
            },
            within=TWO_PLACES,
            id="lucky-given-one",
            hints=(
                "Cover the columns for 2 and 3.",
                "Divide the lucky games that are left by all the games that are left.",
            ),
            solution="answer = 10 / 40",
        ),
        Exercise(
            "Finish the story of a secret die that is rolled twice.",
            SameChances(_threes_story(lambda chance, faces: chance.choices(faces, k=2))),
            "The coin is tossed once, and the same die makes both rolls.",
            "`rolls` should be a list of two rolls, both from `faces_of(die)`.",
            {
                _threes_story(lambda chance, faces: chance.sample(faces, 2)): (
                    "`sample` is for cards, which do not go back. A die can show a face again."
                ),
                _threes_story(lambda chance, faces: [chance.choice(faces)] * 2): (
                    "That rolls once and copies the result. Each roll needs its own chance."
                ),
                _threes_story(lambda chance, faces: chance.choices(_PLAIN, k=2)): (
                    "It always rolls the plain die. Roll the one that the coin chose."
                ),
                _threes_story(lambda chance, faces: chance.choices(_LUCKY, k=2)): (
                    "It always rolls the lucky die. Roll the one that the coin chose."
                ),
            },
            id="two-rolls",
            hints=(
                "`die` is only a word. `faces_of(die)` gives the list of its faces.",
                "Put two calls of `chance.choice` in square brackets, or use `chance.choices`.",
            ),
            solution="""
                def die_and_threes(chance):
                    die = chance.choice(["plain", "lucky"])
                    rolls = chance.choices(faces_of(die), k=2)
                    return die, rolls.count(3)
            """,
        ),
        Exercise(
            "The secret die rolls two 3s. What is the chance that it is the lucky one?",
            lambda: _after_rolls(1 / 2, [3, 3]),
            "Of 72 games, 10 have two 3s, and 9 of those have the lucky die.",
            "Keep the games with two 3s, from either die. What share have the lucky one?",
            {
                1 / 4: "That is how often the lucky die rolls two 3s. You need the reverse.",
                1 / 8: "That is the lucky die and two 3s, out of all games. Keep only one column.",
                3 / 4: "That was after one 3. The second is more evidence.",
                9 / 16: "Squaring 3/4 makes you less sure, but a second 3 should make you surer.",
                35 / 36: "That is how often the plain die fails to do it. Compare the two dice.",
                1: "The plain die can roll two 3s as well.",
            },
            within=TWO_PLACES,
            id="lucky-given-two-threes",
            hints=(
                "Of 72 games, 36 have each die. How many of each 36 roll two 3s?",
                "The lucky die does it in 3/6 x 3/6 of its games, and the plain in 1/6 x 1/6.",
            ),
            solution="""
                lucky_games = 36 * 3 / 6 * 3 / 6
                plain_games = 36 * 1 / 6 * 1 / 6
                answer = lucky_games / (lucky_games + plain_games)
            """,
        ),
        Exercise(
            "Write `update(belief, roll)`.",
            Cases(_update, lambda: product(_BELIEFS, _ROLLS)),
            "Try `update(1 / 2, 2)`, and say why it gives what it does.",
            "Work out both ways inside the function, from its `belief` and its `roll`.",
            {
                lambda belief, roll: _update(belief, 3): (
                    "It treats every roll as a 3. Count the faces that show `roll`."
                ),
                lambda belief, roll: _update(1 / 2, roll): (
                    "It always starts from 1/2. Use `belief` for lucky, and the rest for plain."
                ),
                lambda belief, roll: _update(1 / 2, 3): (
                    "It gives one answer for everything. Work out both ways inside the function."
                ),
                lambda belief, roll: belief * _LUCKY.count(roll) / 6: (
                    "That is the lucky way alone. Find its share of both ways."
                ),
            },
            id="update",
            hints=(
                "Copy the last three lines of the cell above, and indent them.",
                "Which number in them was the roll? The last line needs a `return`.",
            ),
            solution="""
                def update(belief, roll):
                    lucky_way = belief * lucky.count(roll) / 6
                    plain_way = (1 - belief) * plain.count(roll) / 6
                    return lucky_way / (lucky_way + plain_way)
            """,
        ),
        Exercise(
            "Write `after_rolls(belief, rolls)`.",
            BuiltOnEarlier(_after_rolls, _beliefs_and_rolls, among=lambda: WHICH_DIE.exercises),
            "One number carries all that the earlier rolls have told you.",
            "Each roll should start from the belief that the last one left.",
            {
                lambda belief, rolls: _update(belief, rolls[0]): (
                    "It stops after the first roll. Put `return` after the loop, not inside it."
                ),
                lambda belief, rolls: _update(belief, rolls[-1]): (
                    "Only the last roll counts. Each update must start from the one before."
                ),
                lambda belief, rolls: belief: (
                    "The belief never changes. Keep what `update` returns, with `belief =`."
                ),
                lambda belief, rolls: _after_rolls(1 / 2, rolls): (
                    "It always starts from 1/2. Start from the `belief` that it is given."
                ),
            },
            id="after-rolls",
            hints=(
                "Begin with `for roll in rolls:`.",
                "In the loop, give `belief` its new value. Return it once the loop has ended.",
            ),
            solution="""
                def after_rolls(belief, rolls):
                    for roll in rolls:
                        belief = update(belief, roll)
                    return belief
            """,
        ),
        Exercise(
            "Who should be surest: after 3, 3, 3, 1; after 1, 3, 3, 3; or after 3, 2, 2, 3?",
            "D",
            "A 1 undoes a 3, a 2 says nothing, and the order makes no difference.",
            wrong={
                "A": "Do early rolls count for more? Try both orders in `after_rolls`.",
                "B": "The die does not change, so a late roll says no more than an early one.",
                "C": "The others have a 1, but also one more 3. What do those two do together?",
            },
            id="order-of-rolls",
            choices={
                "A": "Ada, who began with three 3s.",
                "B": "Ben, whose latest three rolls are 3s.",
                "C": "Cy, who never rolled a 1.",
                "D": "They should be equally sure.",
            },
        ),
        Exercise(
            "One player in 100 cheats. Sam rolls three 3s. What is the chance that Sam cheats?",
            lambda: _after_rolls(_SCHOOL, [3] * 3),
            "Of 21,600 players, 27 cheats do it, and 99 honest ones. Sam is probably honest.",
            "Count the cheats who roll three 3s, and the honest players who do. Keep only those.",
            {
                27 / 28: "That would be so if half of all players cheated. Use the base rate.",
                215 / 216: "That is how often an honest player fails to do it. Count both kinds.",
                3 / 4: "That was for the rough club. At your school, cheats are rarer.",
                1 / 8: "That is how often a cheat rolls three 3s. You need the reverse.",
                _SCHOOL: "That was the chance before Sam rolled. The rolls do count for something.",
                27 / 99: "That compares cheats with honest players. Compare them with both.",
                99 / 126: "That is the chance that Sam is honest.",
            },
            within=TWO_PLACES,
            id="is-sam-cheating",
            hints=(
                "Make the same table for 21,600 players. How many are cheats?",
                "There are 216 cheats, and 21,384 honest players. How many of each roll three 3s?",
            ),
            solution="""
                cheats = 216 / 8
                honest = 21384 / 216
                answer = cheats / (cheats + honest)
            """,
        ),
        Exercise(
            "Honest players do it once in 216. Is that the chance that Sam is honest?",
            "A",
            "This slip is called the prosecutor's fallacy, since it has been made in real courts.",
            wrong={
                "B": "One is three 3s, given honest. The other is honest, given three 3s.",
                "C": "Each way of rolling is as rare, but this one is far likelier from a cheat.",
                "D": "Work it out: 1/6 x 1/6 x 1/6. The referee's first sentence is true.",
            },
            id="the-referee",
            choices={
                "A": "No: it also depends on how many players cheat.",
                "B": "Yes: those are two ways of saying the same thing.",
                "C": "No: dice are random, so the rolls tell us nothing at all about Sam.",
                "D": "No: an honest player does it once in 18 tries.",
            },
        ),
        Exercise(
            "One player in 100 cheats. How many 3s in a row make it 95 in 100 that this one does?",
            lambda: next(n for n in count() if _after_rolls(_SCHOOL, [3] * n) >= _SURE_ENOUGH),
            "It starts at 1 cheat to 99 honest, and each 3 triples the cheats: 2,187 to 99.",
            "Start from the school's base rate, and add one 3 at a time.",
            {
                2: "Honest players seldom roll two 3s, but that is the referee's slip again.",
                3: "That is enough if you start from 1/2. Start from the base rate.",
                5: "That makes cheating likelier than not, but not yet 95 in 100.",
                6: "Close: that makes it about 88 in 100.",
                8: "That is enough, but so is a shorter run.",
            },
            id="enough-threes",
            hints=(
                "`[3] * 4` is a list of four 3s.",
                "Print `after_rolls(1 / 100, [3] * n)` for each `n` in `range(10)`.",
            ),
            solution="""
                answer = 0
                while after_rolls(1 / 100, [3] * answer) < 0.95:
                    answer = answer + 1
            """,
        ),
        Exercise(
            "Write a story of a Trash player who may be a cheat, and their first card.",
            SameChances(_jack_story(honest=19, other_cards=12)),
            "Now keep the Jacks, with `.given`. Is such a player more likely a cheat, or honest?",
            "Choose the player first. Then draw from a list that depends on who they are.",
            {
                _jack_story(honest=1, other_cards=12): "Half of your players cheat. Make it rarer.",
                _jack_story(honest=20, other_cards=12): "One cheat and 20 others is one in 21.",
                _jack_story(honest=19, other_cards=51): "A fair deck has four Jacks, not one.",
                _jack_story(honest=19, other_cards=13): "The 52 cards include the four Jacks.",
            },
            id="jack-cheat",
            hints=(
                "See how `rough_club` chooses one player in ten.",
                'A cheat draws from `["J", "other"]`. What list is a fair deck?',
            ),
            solution="""
                def player_and_card(chance):
                    player = chance.choice(["cheat"] + ["honest"] * 19)
                    if player == "cheat":
                        return player, chance.choice(["J", "other"])
                    return player, chance.choice(["J"] * 4 + ["other"] * 48)
            """,
        ),
    ),
)
