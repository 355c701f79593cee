"""Questions on tens and ones."""

from dataclasses import replace
from random import Random

from trashkit.art import counting
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, mixed
from trashkit.teaching.activities.quiz.tasks import task_maker
from trashkit.teaching.language.phrases import Phrases, phrase

_REVERSED = "digits_reversed"


def _two_digits(chance: Random, most_tens: int) -> tuple[int, int]:
    """A number and its reverse, which differ."""
    tens, ones = chance.sample(range(1, most_tens + 1), 2)
    return 10 * tens + ones, 10 * ones + tens


def _made_of(number: int, words: Phrases) -> str:
    tens = words.count("{n} ten", "{n} tens", number // 10)
    ones = words.count("{n} one", "{n} ones", number % 10)
    return words.say("{n} is {tens} and {ones}.", n=number, tens=tens, ones=ones)


def _each_named(numbers: list[int], words: Phrases) -> dict[int, str]:
    return {n: words.say("That one is {n}.", n=n) + f" {_made_of(n, words)}" for n in numbers}


@task_maker
def count_the_blocks(chance: Random, words: Phrases, most_tens: int) -> Question:
    (number, backwards), say = _two_digits(chance, most_tens), words.say
    whys = {
        number: "",
        backwards: say("The tens are written first. Count the sticks, and then the cubes."),
        sum(divmod(number, 10)): say("Each stick is ten cubes. Count the sticks in tens."),
    }
    prompt, blocks = say("Each stick is ten. How many cubes in all?"), counting.blocks(number)
    question = asking("count", "tens-and-ones", prompt, number, mixed(whys, chance), words, blocks)
    return replace(question.catching(_REVERSED, backwards), praise=_made_of(number, words))


def _find_the_blocks(numbers: list[int], skill: str, chance: Random, words: Phrases) -> Question:
    """The first is wanted."""
    whys = mixed(_each_named(numbers, words), chance)
    prompt = words.say("Which card shows {n}?", n=numbers[0])
    question = asking("match", skill, prompt, numbers[0], whys, words)
    return replace(question.pictured(counting.blocks_card), praise=_made_of(numbers[0], words))


def find_the_blocks(chance: Random, words: Phrases) -> Question:
    number, _ = _two_digits(chance, 7)
    return _find_the_blocks([number, number + 10, number + 1], "tens-and-ones", chance, words)


@task_maker
def ten_more_or_less(chance: Random, words: Phrases, *, pictured: bool) -> Question:
    start, way, say = chance.randint(12, 79), chance.choice([1, -1]), words.say
    ask_for = (
        phrase("Which is ten more than {n}?") if way > 0 else phrase("Which is ten less than {n}?")
    )
    whys = {
        start + 10 * way: "",
        start + way: say(
            "That changes it by one. A ten changes the first digit, and the ones stay."
        ),
        start - 10 * way: say("That is ten the other way."),
    }
    sign = "+10" if way > 0 else "\N{MINUS SIGN}10"
    shown = counting.blocks(start) if pictured else [Item(str(start)), Item(sign)]
    prompt, right = say(ask_for, n=start), start + 10 * way
    return asking("ten", "ten-more-and-less", prompt, right, mixed(whys, chance), words, shown)


@task_maker
def teen_or_ty(chance: Random, words: Phrases, *, is_said: bool) -> Question:
    """Thirteen and thirty sound alike."""
    digit = chance.randint(3, 9)
    numbers = [*chance.sample([10 + digit, 10 * digit], 2), digit]
    if is_said:
        return _find_the_blocks(numbers, "teen-or-ty", chance, words)
    whys = mixed(_each_named(numbers, words), chance)
    prompt = words.say("Each stick is ten. How many cubes in all?")
    blocks = counting.blocks(numbers[0])
    return asking("count", "teen-or-ty", prompt, numbers[0], whys, words, blocks)


def which_way_round(chance: Random, words: Phrases) -> Question:
    number, backwards = _two_digits(chance, 6)
    numbers = [number, backwards, 11 * (number // 10)]
    question = _find_the_blocks(numbers, "which-digit-first", chance, words)
    return question.catching(_REVERSED, backwards)


def greater_way_round(chance: Random, words: Phrases) -> Question:
    less, more = sorted(_two_digits(chance, 9))
    why = words.say("Look at the tens, which come first.") + f" {_made_of(less, words)}"
    whys = mixed(dict.fromkeys((less, more), why), chance)
    question = asking(
        "greater", "which-digit-first", words.say("Which is greater?"), more, whys, words
    )
    return question.catching(_REVERSED, less)
