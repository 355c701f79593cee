"""The exercises on what speed is worth in Astro Trash, and what makes up for it."""

from bisect import bisect
from functools import cache, partial
from random import Random

from trashkit import odds
from trashkit.art import covers, space
from trashkit.art.svg import Picture, sheet
from trashkit.astro.rules import MOST_PLAYERS, AstroRules
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.exercises.same_chances import SameChances
from trashkit.teaching.language.phrases import phrase


def _fast_players_share(fewer: int) -> float:
    pieces = (12, *[12 - fewer] * 3)
    return odds.simulate_astro(4000, (2, 1, 1, 1), seed=1, pieces=pieces).share(0).value


@cache
def _fair_head_start() -> int:
    """More of a head start never helps the fast player, so halving finds where it turns fair."""
    shares = cache(_fast_players_share)
    enough = bisect(range(11), -1 / 4, key=lambda fewer: -shares(fewer))
    return min(enough - 1, enough, key=lambda fewer: abs(shares(fewer) - 1 / 4))


def _trophies_needed(players: int, to_win: int) -> int:
    return players * (to_win - 1) + 1


def _small_race(chance: Random, pieces: int = 3, speed: int = 2) -> str:
    """Had they gone on for this many rolls, just one of them would have had enough."""
    rollers = chance.choices(["fast"] * speed + ["slow"], k=2 * pieces - 1)
    return "fast" if rollers.count("fast") >= pieces else "slow"


def _fast_hands_cover() -> Picture:
    return covers.group([sheet("space")["snail"], space.quantity_die(3), sheet("space")["rocket"]])


FAST_HANDS = Lesson(
    "17-fast-hands",
    phrase("Fast hands"),
    "12+",
    _fast_hands_cover,
    exercises=(
        Exercise(
            "How many fewer pieces make the race fair against a player twice as fast?",
            _fair_head_start,
            "The others start with just 2 pieces against 12. The last few pieces take the longest.",
            "Fair means that the fast player wins about 25 in 100. Keep changing `fewer`.",
            {
                6: "Half the pieces sounds right, but the fast player still wins 6 in 10.",
                2: "That is the rulebook's head start, and it hardly dents the lead.",
            },
            id="head-start",
            hints=(
                "In a fair race of four, each wins a quarter. Try `fewer` from 0 to 11.",
                "It takes more than half of the pieces. Choose the share that is nearest to 0.25.",
            ),
            solution="""
                for fewer in (8, 9, 10, 11):
                    print(fewer, fast_player_wins(fewer))
                answer = 10
            """,
        ),
        Exercise(
            "Four players race to five trophies. How many trophies must the box hold?",
            lambda: _trophies_needed(4, 5),
            "Everyone can have four with nobody winning. The next trophy must end it.",
            "What is the most that they can hold with nobody having won? Then what happens?",
            {
                20: "They cannot all reach five, since the game stops when one does.",
                16: "With four each, nobody has won yet.",
                _trophies_needed(
                    MOST_PLAYERS, AstroRules().trophies
                ): "That was five racing to three.",
            },
            id="trophies",
            hints=(
                "First give everyone as many as they can have without winning.",
                "Add those up. How many more rounds can there be?",
            ),
            solution="answer = 4 * 4 + 1",
        ),
        Exercise(
            "One child keeps winning the race. What is the best explanation, and the cure?",
            "B",
            "Fair dice do not make a fair race. In Together, everyone rolls equally often.",
            wrong={
                "A": "Luck evens out over many rounds, and speed does not.",
                "C": "A longer game gives luck less room, so it helps the fast player.",
            },
            choices={
                "A": "It is only dice, so wait for the luck to turn.",
                "B": "They probably roll faster, so play Together or give a large head start.",
                "C": "They probably roll faster, so play longer games to even it out.",
            },
            id="keeps-winning",
            hints=(
                "What happened to the fast player's share when the rounds got longer?",
                "Which changes brought the fast player back to about a quarter?",
            ),
        ),
        Exercise(
            "Tell a story: a race of three pieces each, where one player has two rolls in three.",
            SameChances(_small_race),
            "Two rolls in three make 64 wins in 81, which is nearly four in five.",
            "Keep rolling while both have pieces. Then return whoever has none.",
            {
                partial(_small_race, pieces=1): "That is decided by one roll. Use a loop.",
                partial(_small_race, pieces=2): "That stops with a piece still left.",
                partial(_small_race, speed=1): "Those two are equally fast.",
                lambda chance: "slow" if _small_race(chance) == "fast" else "fast": "That names "
                "the loser. The winner has no pieces left.",
            },
            id="small-race",
            hints=(
                "Begin the loop with `while fast > 0 and slow > 0:`.",
                "Inside it, choose the roller once, and take 1 from their pieces.",
            ),
            solution="""
                def small_race(chance):
                    fast, slow = 3, 3
                    while fast > 0 and slow > 0:
                        if chance.choice(["fast", "fast", "slow"]) == "fast":
                            fast = fast - 1
                        else:
                            slow = slow - 1
                    return "fast" if fast == 0 else "slow"
            """,
        ),
    ),
)
