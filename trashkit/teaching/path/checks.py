"""What a check asks. Every sitting has the same kinds of question, about like numbers."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from trashkit.art import amounts, cards, diagrams, space
from trashkit.art.svg import Picture
from trashkit.errors import BadSetting
from trashkit.teaching.activities.cards.decks import DECKS, named_or_typed, whole_made
from trashkit.teaching.activities.quiz import parts, sequence, tasks
from trashkit.teaching.activities.quiz.questions import Question, asking
from trashkit.teaching.activities.quiz.tasks import Task
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.teaching.learning import puzzles
from trashkit.trash.deck import Deck

CHANCE = "chance"  # stands where a deck's name would
_FEWEST_SLOTS = 5
_COUNTABLE = {DECKS["teens"].deck.slots, *(DECKS["1-10"].deck.slots[:n] for n in range(1, 11))}
_HITS = phrase("This die has just shown a {n}, {run} times running. What is the chance of another?")
_MISSES = phrase(
    "This die has missed the {n}, {run} times running. What is the chance of a {n} now?"
)


def check_on(topic: str) -> list[Task]:
    """Twelve questions. `topic` is `CHANCE`, a deck's name, or a typed list."""
    if topic == CHANCE:
        return [*_ON_CHANCE]
    deck = named_or_typed(topic).deck
    if whole := whole_made(deck):
        return [parts.empty_boxes(whole), tasks.make_up(whole)] * 6
    if deck == DECKS["fractions"].deck:
        same = puzzles.same_amount(pictured=True)
        return [puzzles.name_the_bar, tasks.find_missing(deck), same] * 4
    if len(deck.slots) < _FEWEST_SLOTS:
        raise BadSetting("A check needs a sequence of {n} or more.", n=_FEWEST_SLOTS)
    middle = (len(deck.slots) + 1) // 2
    return [*_about(deck, deck.slots[:middle]), *_about(deck, deck.slots[middle - 1 :])]


def _about(deck: Deck, answers: Sequence[str]) -> list[Task]:
    """Six questions, whose answers lie in this part of the deck."""
    two_jumps = tasks.only_where(tasks.count_on(deck), lambda question: len(question.shown) == 3)
    missing, after = tasks.find_missing(deck), sequence.next_door(deck, before=False)
    along = [missing, after, sequence.next_door(deck, before=True), two_jumps]
    if deck.slots in _COUNTABLE:
        first, last = int(deck.slots[0]), int(deck.slots[-1])
        count = puzzles.teen if first > 10 else tasks.count_dots(last)
        kinds = [count, puzzles.find_the_card(first, last, amounts.frame_card), *along]
    else:
        kinds = [*along, missing, after]
    return [tasks.only_where(kind, lambda question: question.number in answers) for kind in kinds]


def _asking(prompt: str, answers: Sequence[object], faces: Sequence[Picture]) -> Question:
    """The first answer is the right one."""
    whys = dict.fromkeys(answers, "")
    row = diagrams.faces_in_a_row(faces)
    return asking("choose", "", prompt, answers[0], whys, Phrases(), row)


def _pack(jacks: int, kings: int) -> list[Picture]:
    jack, king = (
        cards.face_card("J", "hearts", wild=False),
        cards.face_card("K", "spades", wild=False),
    )
    return [jack] * jacks + [king] * kings


def _die(chance: Random, alike: int) -> tuple[int, list[Picture]]:
    """A number, and the faces of a die that shows it on so many of them."""
    number, other, odd = chance.sample(range(1, 4), 3)
    faces = sorted([*[number] * alike, *[other] * (5 - alike), odd])
    return number, [*map(space.quantity_die, faces)]


def _one_card(chance: Random, words: Phrases) -> Question:
    jacks, kings = chance.choice([(2, 3), (2, 5), (3, 4), (3, 5)])
    prompt = words.say("These are shuffled, and you take one. What is the chance of a Jack?")
    answers = [f"{jacks}/{jacks + kings}", f"{jacks}/{kings}", "1/2"]
    return _asking(prompt, answers, chance.sample(_pack(jacks, kings), jacks + kings))


def _one_roll(chance: Random, words: Phrases) -> Question:
    number, faces = _die(chance, alike := chance.choice([1, 4]))
    prompt = words.say("A die has these six faces. What is the chance of a {n}?", n=number)
    return _asking(prompt, [f"{alike}/6", "1/3", f"{6 - alike}/6"], faces)


def _many_rolls(chance: Random, words: Phrases) -> Question:
    (number, faces), rolls = _die(chance, alike := chance.choice([1, 4])), chance.choice([60, 600])
    prompt = words.say(
        "This die is rolled {rolls} times. About how many will be a {n}?", rolls=rolls, n=number
    )
    return _asking(prompt, [rolls * alike // 6, rolls // 3, rolls // 2], faces)


def _after_a_run(prompt: str, chance: Random, words: Phrases) -> Question:
    (number, faces), run = _die(chance, 3), chance.randint(3, 5)
    return _asking(words.say(prompt, n=number, run=run), ["3/6", "1/6", "5/6"], faces)


def _cards_that_stay_out(chance: Random, words: Phrases) -> Question:
    kings, gone = chance.randint(5, 7), chance.randint(2, 3)
    prompt = words.say(
        "These are shuffled. {n} Kings are drawn, and stay out. What is the Jack's chance next?",
        n=gone,
    )
    answers = [Fraction(1, kings + 1 - gone), Fraction(1, kings + 1), Fraction(1, 2)]
    return _asking(prompt, answers, _pack(1, kings))


def _not_that(chance: Random, words: Phrases) -> Question:
    jacks, kings = chance.choice([(1, 4), (2, 3), (2, 5), (1, 6)])
    prompt = words.say("You take one of these. What is the chance that it is not a Jack?")
    answers = [f"{kings}/{jacks + kings}", f"{jacks}/{jacks + kings}", "1/2"]
    return _asking(prompt, answers, chance.sample(_pack(jacks, kings), jacks + kings))


def _small_or_large(chance: Random, words: Phrases) -> Question:
    (number, faces), few = _die(chance, 3), chance.choice([4, 6, 10])
    prompt = words.say(
        "Half of these faces show a {n}. In how many rolls is its share surest to be near half?",
        n=number,
    )
    return _asking(prompt, [few * 100, few, few * 4], faces)


_ON_CHANCE = (
    *(_one_card, _one_roll, _many_rolls, partial(_after_a_run, _MISSES)),
    *(_not_that, _small_or_large, _cards_that_stay_out),
    *(_one_card, _one_roll, _many_rolls, partial(_after_a_run, _HITS), _not_that),
)
