"""The binomial, intervals and p-values, tried on the class's own results."""

from fractions import Fraction
from itertools import count, product
from random import Random

from trashkit import odds
from trashkit.art import covers, diagrams, space
from trashkit.astro.dice import Dice
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.exercises.judges import Cases
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase

_DIE = Dice().quantities


def threes_in_five(chance: Random) -> int:
    return chance.choices(_DIE, k=5).count(3)


def as_lopsided(ones: int) -> bool:
    return abs(ones - 30) >= 9


def verdict(hits: int, tries: int, fair: float) -> str:
    return "suspicious" if odds.p_value(hits, tries, chance=fair) < 0.05 else "no evidence"


def _results_to_judge() -> list[tuple[int, int, float]]:
    sizes = product((10, 20, 60), (0.5, 0.25))
    return [(hits, tries, fair) for tries, fair in sizes for hits in range(tries + 1)]


def _alarms(chance: Random, tables: int = 10) -> list[bool]:
    return chance.choices([True, False], [1, 19], k=tables)


def _rounds_to_see_the_edge() -> int:
    edge = odds.round_win(10, 10)
    return next(n for n in count(100, 100) if odds.share(round(edge * n), n).low > 0.5)


ARE_OUR_DICE_FAIR = Lesson(
    "23-are-our-dice-fair",
    phrase("Are our dice fair?"),
    "13+",
    lambda: covers.group([space.quantity_die(1), diagrams.question_mark(), space.quantity_die(1)]),
    exercises=(
        Exercise(
            "What is the chance of exactly two threes in four rolls?",
            lambda: odds.binomial(4, Fraction(1, 6))[2],
            "There are 6 orders, and each has a chance of 1/6 x 1/6 x 5/6 x 5/6.",
            "Find the chance of one order, such as 3, 3, miss, miss. Then count the orders.",
            {
                25 / 1296: "That is one order. The two threes could come on other rolls too.",
                100 / 1296: "There are more than four orders. List them, using 3 and a dot.",
                6 / 36: "The other two rolls must miss, and that has a chance too.",
                1 / 36: "That is for two rolls. Here two more must miss, in any order.",
            },
            within=0.0045,
            id="two-threes",
            hints=(
                "One order is 3, 3, miss, miss. Multiply its four chances.",
                "List the orders, from `33..` and `3.3.` to `..33`. Each is as likely as the rest.",
            ),
            solution="answer = 6 * (1 / 6) * (1 / 6) * (5 / 6) * (5 / 6)",
        ),
        Exercise(
            "Write a story that counts the threes in five rolls of the number die.",
            SameChances(threes_in_five),
            "Its chances are those of `odds.binomial(5, 1 / 6)`.",
            "Roll `die` five times, and return how many of the rolls were 3.",
            {
                lambda chance: chance.choices(_DIE, k=5).count(1): "That counts the ones.",
                lambda chance: chance.sample(_DIE, 5).count(3): (
                    "`sample` never gives a face twice, but a die can. Use `choices`."
                ),
                lambda chance: chance.choices([1, 2, 3], k=5).count(3): (
                    "The three is on only one face of six. Choose from `die`."
                ),
            },
            id="threes-in-five",
            hints=(
                "`chance.choices(die, k=5)` is a list of five rolls.",
                "A list can count: `[3, 1, 3].count(3)` is 2.",
            ),
            solution="""
                def threes_in_five(chance):
                    rolls = chance.choices(die, k=5)
                    return rolls.count(3)
            """,
        ),
        Exercise(
            "Write the event that 60 rolls are at least as lopsided as 39 ones.",
            Cases(as_lopsided, lambda: [(ones,) for ones in (39, 30, 21, *range(61))]),
            "Too few ones would have made us just as suspicious, so both tails count.",
            "39 is nine away from 30. Say True for any count that is nine or more away.",
            {
                lambda ones: ones >= 39: "That is one side. Too few ones is lopsided too.",
                lambda ones: ones == 39: "A count that is even further out must count too.",
                lambda ones: abs(ones - 30) > 9: '"At least as lopsided" includes 39 itself.',
                lambda ones: False: "Check your `and` or `or`: no count is both high and low.",
            },
            id="as-lopsided",
            hints=(
                "Which count is as far below 30 as 39 is above it?",
                "Join two comparisons with `or`. `>=` means at least, and `<=` at most.",
            ),
            solution="""
                def as_lopsided(ones):
                    return ones >= 39 or ones <= 21
            """,
        ),
        Exercise(
            "39 ones in 60 rolls has a p-value of about 0.03. What does that mean?",
            "C",
            "It is the chance of such rolls, given a fair die. We assumed that the die was fair.",
            wrong={
                "A": "That turns the condition round. For that you would need to know how common "
                "loaded dice are, as with Bayes.",
                "B": "We only ever rolled a fair die, so we learned no chance about loaded ones.",
                "D": "A p-value says how surprising the rolls are, and not how big a bias is.",
            },
            choices={
                "A": "Given these rolls, there are 3 chances in 100 that the die is fair.",
                "B": "Given these rolls, there are 97 chances in 100 that the die is loaded.",
                "C": "A fair die is this lopsided about 3 times in 100.",
                "D": "The die gives 3 more ones in 100 than it should.",
            },
            id="what-a-p-value-means",
            hints=("Which die did our simulation roll: a fair one, or a loaded one?",),
        ),
        Exercise(
            "The starter wins 14 of 20 rounds. What is the p-value, if the game is fair?",
            lambda: float(odds.p_value(14, 20)),
            "Fair games do that more than one time in ten, so it is weak evidence.",
            "Ask `odds.p_value`, with the wins, the rounds, and the chance in a fair game.",
            {
                0.0577: "That is one tail. Six wins or fewer would be just as lopsided.",
                0.037: "That is for exactly 14. Add every count that is at least as lopsided.",
                0.7: "That is the share of wins. How often would a fair game be so lopsided?",
            },
            within=0.006,
            id="fourteen-of-twenty",
            hints=(
                "In a fair game, the starter wins with a chance of 1 / 2.",
                "Copy the `odds.p_value` line from above, and change its first two numbers.",
            ),
            solution="answer = odds.p_value(14, 20, chance=1 / 2)",
        ),
        Exercise(
            "To halve the width of an interval, how many times as many rolls do you need?",
            4,
            "The width falls with the square root of the number of rolls.",
            "Try `odds.share(50, 100)`, then multiply both numbers until it is half as wide.",
            {
                2: "Try it: twice the rolls leaves about seven tenths of the width.",
                10: "Ten times the rolls leaves only about a third of the width.",
                400: "That is a number of rolls. How many times 100 is it?",
            },
            within=0.3,
            id="half-the-width",
            hints=(
                "The width is the top of the interval, less the bottom. Find it for 50 of 100.",
                "Now try 100 of 200, then 150 of 300, and so on.",
            ),
            solution="""
                for times in range(1, 6):
                    interval = odds.share(50 * times, 100 * times)
                    print(times, interval.high - interval.low)
                answer = 4
            """,
        ),
        Exercise(
            "Write a function that gives the verdict on any count.",
            Cases(verdict, _results_to_judge),
            'Note that it never says "fair". A test can only fail to find a fault.',
            "Find the p-value from all three numbers, and compare it with 0.05.",
            {
                lambda hits, tries, fair: verdict(hits, tries, 0.5): (
                    "That always tests against a half. Pass on `chance=fair`."
                ),
                lambda *result: "no evidence" if verdict(*result)[0] == "s" else "suspicious": (
                    "It is a small p-value that is surprising."
                ),
            },
            id="verdict",
            hints=(
                "The p-value is `odds.p_value(hits, tries, chance=fair)`.",
                "Use `if` to return one word when it is below 0.05, and `else` for the other.",
            ),
            solution="""
                def verdict(hits, tries, fair):
                    p = odds.p_value(hits, tries, chance=fair)
                    if p < 0.05:
                        return "suspicious"
                    else:
                        return "no evidence"
            """,
        ),
        Exercise(
            "Write a story: ten tables test fair dice. Is there at least one false alarm?",
            SameChances(lambda chance: any(_alarms(chance))),
            "That is 1 - 0.95 to the tenth power: about 40 classes in 100.",
            "Draw ten results from `results`, putting each back. Is an alarm among them?",
            {
                lambda chance: any(_alarms(chance, tables=1)): "That is one table. There are ten.",
                lambda chance: sum(_alarms(chance)) == 1: "Two or more alarms count as well.",
                lambda chance: not any(_alarms(chance)): "That is True when all is quiet.",
                lambda chance: chance.choice([True, False]): (
                    "One table's alarm does not use it up. Use `choices`, and not `sample`."
                ),
            },
            id="false-alarm",
            hints=(
                "`chance.choices(results, k=10)` gives a result for each table.",
                '`"alarm" in tables` is True if the list `tables` holds one.',
            ),
            solution="""
                def false_alarm(chance):
                    results = ["alarm"] + ["quiet"] * 19
                    tables = chance.choices(results, k=10)
                    return "alarm" in tables
            """,
        ),
        Exercise(
            "One table of ten gets a p-value of 0.03. What should the class do?",
            "B",
            "A question that is chosen first, and tested once on new rolls, has no such excuse.",
            wrong={
                "A": "About 4 classes in 10 get such a table with nothing but fair dice.",
                "C": "Those rolls were picked because they were odd, so they will be odd again.",
                "D": "It may be a false alarm, but it may not. You can find out.",
            },
            choices={
                "A": "Announce that a loaded die has been found.",
                "B": "Roll that die afresh, and test only the new rolls.",
                "C": "Test the same rolls in a second way, to make quite sure.",
                "D": "Ignore it, since one table in ten means nothing.",
            },
            id="one-odd-table",
            hints=("Luck does not come back for a second set of rolls. A bias does.",),
        ),
        Exercise(
            "To the next hundred, how many rounds put a share of 0.532 clear of a half?",
            _rounds_to_see_the_edge,
            "A class that plays 40 rounds would almost never see this edge, though it is real.",
            "Try 100 rounds, then 200, and so on, until the interval's `low` is above 0.5.",
            {
                900: "Very close, but its interval still just holds a half.",
                100: "With 53 wins in 100, the interval reaches well below a half.",
            },
            id="rounds-to-see-the-edge",
            hints=(
                "With `rounds` rounds, the wins are `round(0.532 * rounds)`.",
                "Loop with `for rounds in range(100, 1500, 100):`, and print each `odds.share`.",
            ),
            solution="""
                rounds = 100
                while odds.share(round(0.532 * rounds), rounds).low <= 0.5:
                    rounds = rounds + 100
                answer = rounds
            """,
        ),
    ),
)
