"""Short tasks for lessons and exit checks. Each makes a fresh question from a seed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import lcm
from random import Random
from typing import Concatenate, ParamSpec, TypeAlias

from trashkit.art import amounts
from trashkit.art.svg import Picture
from trashkit.errors import BadSetting, require_whole
from trashkit.teaching.activities.cards.decks import WHOLES, deck_title, skills_of, whole_made
from trashkit.teaching.activities.cards.faces import numeral
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, near
from trashkit.teaching.language.phrases import Line, Phrases, counting
from trashkit.trash.deck import Deck, number_in

__all__ = [
    "choose",
    "count_dots",
    "count_on",
    "find_missing",
    "for_deck",
    "make_ten",
    "predict",
    "put_in_order",
    "which_is_greater",
]

Task: TypeAlias = Callable[[Random, Phrases], Question]
Values: TypeAlias = Deck | Iterable[object]
P = ParamSpec("P")
ONE_TO_TEN = range(1, 11)
SHORTEST_SEQUENCE = 3


def task_maker(ask: Callable[Concatenate[Random, Phrases, P], Question]) -> Callable[P, Task]:
    """It is called without `chance` and `words`, and gives a task that waits for those."""

    def make(*args: P.args, **kwargs: P.kwargs) -> Task:
        return lambda chance, words: ask(chance, words, *args, **kwargs)

    return make


def _deck(values: Values) -> Deck:
    deck = values if isinstance(values, Deck) else Deck.of(values)
    if len(deck.slots) < SHORTEST_SEQUENCE:
        raise BadSetting("A task needs a sequence of {n} or more.", n=SHORTEST_SEQUENCE)
    return deck


def _along_the_row(labels: Iterable[object]) -> list[Line]:
    return counting((label, f"shown-{index}") for index, label in enumerate(labels))


def how_we_count(slots: Sequence[str], words: Phrases) -> str:
    """Words to go before a question, unless the sequence is plain counting."""
    first, second = map(number_in, slots[:2])
    if first is not None and first + 1 == second:
        return ""
    return words.say("We count {start}, and so on.", start=", ".join(slots[:2])) + " "


@task_maker
def beneath(
    chance: Random, words: Phrases, picture: Picture, task: Task, *, showing: str = ""
) -> Question:
    """The same question under a picture that asks it. A mistake brings `showing` onto that."""
    question = task(chance, words)

    def why(index: int, found: Sequence[int]) -> list[Line]:
        lines = question.why(index, found)
        return [Line(line.text, "shown-0", showing) for line in lines] if showing else lines

    return replace(question, shown=[Item(question.prompt, picture)], why=why)


@task_maker
def with_two_answers(chance: Random, words: Phrases, task: Task) -> Question:
    """The same question, less the wrong answers that tell least."""
    whole = task(chance, words)
    if len(whole.right) != 1 or whole.is_a_row:
        return whole
    wrong = [index for index in range(len(whole.answers)) if index not in whole.right]
    return whole.offering(sorted([*whole.right, chance.choice([*whole.mistakes] or wrong)]))


@task_maker
def only_where(
    chance: Random, words: Phrases, task: Task, suits: Callable[[Question], bool]
) -> Question:
    """It is asked again until its question suits."""
    while not suits(question := task(chance, words)):
        pass
    return question


def counting_skill(count: int) -> str:
    return "count-to-five" if count <= 5 else "count-to-ten" if count <= 10 else "teens"


def count_dots(most: int = 10) -> Task:
    require_whole("The most dots", most, 3, amounts.MOST_DOTS)

    def ask(chance: Random, words: Phrases) -> Question:
        count = chance.randint(max(2, most - 8), most)
        twice = words.say("Count each dot just once.")
        missed = words.say("Every dot gets a number.")
        last = Line(words.say("The last number tells how many."))
        whys = {
            n: [Line(twice if n > count else missed), *_along_the_row(range(1, count + 1)), last]
            for n in near(count, 1, most + 1, chance)
        }
        prompt, skill = words.say("How many dots?"), counting_skill(count)
        praise = words.count("Yes! {n} dot.", "Yes! {n} dots.", count)
        dots = [Item(words.say("dot"), amounts.dot())] * count
        return asking("count", skill, prompt, count, whys, words, dots, praise=praise)

    return ask


def put_in_order(values: Values = ONE_TO_TEN, cards: int = 4) -> Task:
    deck = _deck(values)
    slots = deck.slots
    require_whole("The number of cards", cards, 2, 6)

    def ask(chance: Random, words: Phrases) -> Question:
        ordered = sorted(chance.sample(slots, min(cards, len(slots))), key=slots.index)
        mixed = list(ordered)
        while mixed == ordered:
            chance.shuffle(mixed)

        def why(index: int, found: Sequence[int]) -> list[Line]:
            wanted, tapped = ordered[len(found)], mixed[index]
            stretch = ", ".join(slots[slots.index(wanted) : slots.index(tapped) + 1])
            said = words.say(
                "Listen: {stretch}. Another card comes before {card}.", stretch=stretch, card=tapped
            )
            return [Line(said, f"shown-{len(found)}", wanted)]

        return Question(
            "order",
            " ".join(ordered),
            how_we_count(slots, words) + words.say("Put these in order, from first to last."),
            [Item(label) for label in mixed],
            tuple(mixed.index(label) for label in ordered),
            why,
            words.say("Yes! {answer}.", answer=", ".join(ordered)),
            in_order=True,
            deck=deck_title(deck),
            skill=skills_of(deck).ordering,
        )

    return ask


def find_missing(values: Values = ONE_TO_TEN) -> Task:
    deck = _deck(values)
    slots, title, skill = deck.slots, deck_title(deck), skills_of(deck).placing

    def ask(chance: Random, words: Phrases) -> Question:
        missing = chance.randrange(1, len(slots))
        first = chance.randint(max(0, missing - 3), missing - 1)
        first = max(0, min(first, len(slots) - 4))
        row = slots[first : first + 4]
        others = [index for index in range(len(slots)) if index != missing]
        counted = _along_the_row(slots[first : missing + 1])
        why = [Line(words.say("Let's say them in order.")), *counted]
        whys = {slots[index]: why for index in sorted([missing, *chance.sample(others, 2)])}
        prompt, right = words.say("Which one is missing?"), slots[missing]
        praise = words.say("Yes! {answer}.", answer=", ".join(row))
        shown = [Item(label, hidden=label == right) for label in row]
        return asking(
            "missing", skill, prompt, right, whys, words, shown, praise=praise, deck=title
        )

    return ask


def count_on(values: Values = ONE_TO_TEN) -> Task:
    deck = _deck(values)
    slots, title, skill = deck.slots, deck_title(deck), skills_of(deck).counting_on

    def ask(chance: Random, words: Phrases) -> Question:
        jumps = chance.randint(1, min(3, len(slots) - 1))
        start = chance.randrange(len(slots) - jumps)
        end = start + jumps
        # Landing one short is the mistake to catch, so it is always on offer.
        third = chance.choice([n for n in (end - 2, end + 1) if 0 <= n < len(slots)])
        too_far = words.say("That is too far. From {start}, jump with me:", start=slots[start])
        short = words.say("We stand on {start}. That is not a jump. Now jump:", start=slots[start])
        jumping = _along_the_row(slots[start : end + 1])[1:]
        whys = {
            slots[index]: [Line(too_far if index > end else short, "shown-0"), *jumping]
            for index in chance.sample([end - 1, end, third], 3)
        }
        prompt = how_we_count(slots, words) + words.count(
            "Start at {start}. Jump on {n} place. Where do you land?",
            "Start at {start}. Jump on {n} places. Where do you land?",
            jumps,
            start=slots[start],
        )
        shown = [Item(slots[index], hidden=index > start) for index in range(start, end + 1)]
        question = asking("count_on", skill, prompt, slots[end], whys, words, shown, deck=title)
        return question.catching("start_counted", slots[end - 1])

    return ask


def _why_greater(less: str, more: str, parts: int, words: Phrases) -> str:
    if parts == 1:
        return words.say(
            "Counting up, we say {less} first. {more} comes later, so it is greater.",
            more=more,
            less=less,
        )
    return words.say(
        "Cut the whole into {parts} parts. {less} is {few} of them, and {more} is {many}.",
        parts=parts,
        less=less,
        few=Fraction(less) * parts,
        more=more,
        many=Fraction(more) * parts,
    )


def which_is_greater(values: Values = ONE_TO_TEN) -> Task:
    deck = _deck(values)
    title, skill = deck_title(deck), skills_of(deck).comparing
    labels = dict.fromkeys(numeral(card) for card in deck.cards if card.home)
    numbers = {label: value for label in labels if (value := number_in(label)) is not None}
    if len(numbers) < len(labels):
        raise BadSetting("Only numbers can be greater, and this sequence has other things in it.")

    def ask(chance: Random, words: Phrases) -> Question:
        first = chance.choice(list(numbers))
        pair = [
            first,
            chance.choice([label for label in numbers if numbers[label] != numbers[first]]),
        ]
        less, more = sorted(pair, key=numbers.__getitem__)
        parts = {label: int(label.partition("/")[2] or 1) for label in pair}
        misled = parts[less] > parts[more]
        reason = _why_greater(less, more, lcm(*parts.values()), words)
        if misled:
            reason = words.say("More parts means smaller parts.") + " " + reason
        whys = {label: [Line(reason, f"answer-{pair.index(more)}")] for label in pair}
        prompt = words.say("Which is greater?")
        praise = words.say("Yes! {more} is greater than {less}.", more=more, less=less)
        question = asking("greater", skill, prompt, more, whys, words, praise=praise, deck=title)
        return question.catching("denominator", less) if misled else question

    return ask


def make_ten() -> Task:
    return make_up(10)


@task_maker
def make_up(chance: Random, words: Phrases, whole: int) -> Question:
    deck, say = Deck.partners(whole), words.say
    have = chance.randint(max(1, whole - 9), whole - 1)
    more = whole - have
    counted = counting((total, "") for total in range(have + 1, whole + 1))
    why = [
        Line(say("Count on from {n}, with a finger for each:", n=have)),
        *counted,
        Line(say("How many more did we count?")),
    ]
    whys = dict.fromkeys(sorted({*near(more, 1, len(deck.slots), chance), have}), why)
    shown = [
        Item(f"{have}\N{NO-BREAK SPACE}+"),
        Item(str(more), hidden=True),
        Item(f"=\N{NO-BREAK SPACE}{whole}"),
    ]
    prompt = say("{n} and how many more make {what}?", n=have, what=say(WHOLES[whole]))
    praise = say("Yes! {up} and {more} make {size}.", up=have, more=more, size=whole)
    skill, title = skills_of(deck).placing, deck_title(deck)
    question = asking(
        "more", skill, prompt, more, whys, words, shown, praise=praise, number=str(have), deck=title
    )
    return question if have == more else question.catching("same_part", have)


def choose(
    prompt: str,
    right: str,
    wrong: Mapping[str, str],
    *,
    picture: Picture | None = None,
    skill: str = "",
) -> Task:
    """A question of your own. `wrong` gives each wrong answer its explanation."""
    if right in wrong or not 1 <= len(wrong) <= 5:
        raise BadSetting("Give one to five wrong answers, each different from the right one.")

    def ask(chance: Random, words: Phrases) -> Question:
        options, say = chance.sample([right, *wrong], len(wrong) + 1), words.say
        whys = {option: say(wrong.get(option, "")) for option in options}
        return asking(
            "choose", skill, say(prompt), right, whys, words, picture, item=lambda a: Item(say(a))
        )

    return ask


def predict(
    prompt: str, options: Sequence[str], then: str, *, picture: Picture | None = None
) -> Task:
    """A guess, which cannot be wrong and is not recorded. `then` is said after it."""
    require_whole("The number of options", len(options), 2, 6)

    def ask(chance: Random, words: Phrases) -> Question:
        answers = [Item(words.say(option)) for option in options]
        shown = [Item(words.say(prompt), picture)] if picture else []
        return Question(
            "predict",
            "",
            words.say(prompt),
            answers,
            (),
            lambda index, found: [],
            words.say(then),
            shown,
            skill="",
        )

    return ask


def for_deck(values: Values) -> list[Task]:
    """A few tasks that suit this sequence."""
    deck = _deck(values)
    if whole := whole_made(deck):
        return [make_up(whole)] * 4
    suited = [find_missing(deck), put_in_order(deck), count_on(deck)]
    if all(number_in(numeral(card)) is not None for card in deck.cards if card.home):
        suited.append(which_is_greater(deck))
    if (
        all(label.isdecimal() for label in deck.slots)
        and 3 <= (most := max(map(int, deck.slots))) <= amounts.MOST_DOTS
    ):
        suited.insert(0, count_dots(most))
    return suited
