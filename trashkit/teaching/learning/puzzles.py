"""Questions that skills and checks ask, beside the tasks that lessons and classes share."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from random import Random

from trashkit.art import amounts, cards, diagrams, space
from trashkit.art.scenes import frog_jumping, planet_and_dice
from trashkit.art.svg import Picture
from trashkit.astro.dice import COLOURS
from trashkit.teaching.activities.cards.decks import DECKS, deck_title
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, mixed, near
from trashkit.teaching.activities.quiz.tasks import Task, task_maker
from trashkit.teaching.language.phrases import Line, Phrases

_FRACTIONS = deck_title(DECKS["fractions"].deck)


def count_dots(fewest: int, most: int) -> Task:
    return tasks.only_where(tasks.count_dots(most), lambda question: int(question.number) >= fewest)


@task_maker
def find_the_card(
    chance: Random, words: Phrases, fewest: int, most: int, face: Callable[[int], Picture]
) -> Question:
    wanted = chance.randint(fewest, most)
    numbers = chance.sample(near(wanted, 1, most, chance), 3)
    prompt = words.say("Which card shows {n}?", n=wanted)
    whys = {n: f"{words.say('That one is {n}.', n=n)} {prompt}" for n in numbers}
    # With a card above them, the answers are too small for ten things to be counted.
    shown, skill = [Item(str(wanted))] * (most <= 5), tasks.counting_skill(wanted)
    return asking("match", skill, prompt, wanted, whys, words, shown).pictured(face)


@task_maker
def which_fits(chance: Random, words: Phrases, slots: int) -> Question:
    wanted, *full = chance.sample(range(1, slots + 1), 3)
    mat = [cards.label_card(str(n)) if n in full else cards.back() for n in range(1, slots + 1)]
    say = words.say
    why = {
        wanted: "",
        full[0]: say("Look at the mat. That place is full already."),
        chance.randint(slots + 1, 10): say("Count the places. The mat stops before that number."),
    }
    prompt, row = say("Which card has a place on this mat?"), diagrams.faces_in_a_row(mat)
    return asking("spare", "what-fits", prompt, wanted, mixed(why, chance), words, row)


def teen(chance: Random, words: Phrases) -> Question:
    number, say = chance.randint(12, 19), words.say
    backwards = int(str(number)[::-1])
    why = {
        number: "",
        backwards: say("The tens are written first, and here is just one ten."),
        number - 10: say("Those are the extra ones. Count the full ten too."),
    }
    prompt, frames = say("One ten, and some more. Which number is it?"), amounts.ten_frame(number)
    question = asking("count", "teens", prompt, number, mixed(why, chance), words, frames)
    return question.catching("digits_reversed", backwards)


def name_the_bar(chance: Random, words: Phrases) -> Question:
    parts = chance.choice([4, 8])
    shaded = chance.choice([n for n in range(1, parts) if 2 * n != parts])
    right, say = f"{shaded}/{parts}", words.say
    why = {
        right: "",
        f"{parts - shaded}/{parts}": say("The top number counts the shaded pieces."),
        f"{shaded}/{parts + 2}": say("The bottom number counts all of the pieces."),
    }
    prompt, bar = say("How much is shaded?"), amounts.bar(shaded, parts)
    whys = mixed(why, chance)
    return asking("fraction", "fraction-sizes", prompt, right, whys, words, bar, deck=_FRACTIONS)


@task_maker
def same_amount(chance: Random, words: Phrases, *, pictured: bool) -> Question:
    given = chance.choice(["1/2", "1/4", "2/4", "3/4"])
    top, bottom = map(int, given.split("/"))
    eighths = int(8 * Fraction(given))
    why = words.say("Cut each piece into {n}. How many eighths is that?", n=8 // bottom)
    whys = {f"{n}/8": why for n in chance.sample([eighths, top, eighths + 1], 3)}
    prompt = words.say("Which is the same amount as {fraction}?", fraction=given)
    right, bar = f"{eighths}/8", amounts.bar(top, bottom) if pictured else [Item(given)]
    question = asking("equal", "equal-fractions", prompt, right, whys, words, bar, deck=_FRACTIONS)
    return question.catching("numerator", f"{top}/8")


@task_maker
def junk(chance: Random, words: Phrases, *, left: bool) -> Question:
    """How many pieces a roll lets go, or how many are then left."""
    (colour, other), dots = chance.sample(COLOURS, 2), chance.randint(1, 3)
    have, others = chance.randint(1, 3), chance.randint(1, 2)
    going, say = min(have, dots), words.say
    pieces = " ".join([colour] * have + [other] * others)
    sky = planet_and_dice(pieces, space.quantity_die(dots), space.colour_die(colour))
    if left:
        right, why = have + others - going, say("Cover the ones that go, and count the rest.")
        prompt = say(
            "You have {have}, and send {going}. How many will be left?",
            have=have + others,
            going=going,
        )
    else:
        right, why = going, say("Only the kind on the die can go, and no more than the dots.")
        prompt = say("What is the most junk that these dice let you send?")
    whys = dict.fromkeys(near(right, 0, 5, chance), why)
    return asking("left" if left else "dice", "sending-junk", prompt, right, whys, words, sky)


def greatest_card(chance: Random, words: Phrases) -> Question:
    numbers = chance.sample(range(1, 11), 3)
    why = words.say("Counting up, another of these comes later. That one is greater.")
    whys = dict.fromkeys(numbers, why)
    prompt, deck = words.say("Which is greatest?"), deck_title(DECKS["1-10"].deck)
    question = asking("greater", "comparing", prompt, max(numbers), whys, words, deck=deck)
    return question.pictured(lambda n: cards.number_card(str(n), n, "hearts"))


def frog_jumps(chance: Random, words: Phrases) -> Question:
    """Counting on, with the numbers in sight."""
    question = tasks.count_on()(chance, words)
    start = int(question.shown[0].label)
    row = frog_jumping(start, min(10, start + 3), frog=start, to=int(question.number))
    return replace(
        question,
        shown=[Item(question.prompt, row)],
        why=lambda index, found: [Line(line.text) for line in question.why(index, found)],
    )
