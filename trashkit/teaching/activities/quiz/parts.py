"""Questions on the parts of a number, and on patterns."""

from functools import partial
from random import Random

from trashkit.art import amounts, counting, diagrams, figures
from trashkit.art.cards import RED
from trashkit.teaching.activities.cards.decks import deck_title, skills_of
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.activities.quiz.comparing import animal
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, mixed, near
from trashkit.teaching.activities.quiz.tasks import task_maker
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.trash.deck import Deck

_REPEATS = ("AB", "AAB", "ABB", "ABC")


@task_maker
def empty_boxes(chance: Random, words: Phrases, whole: int) -> Question:
    parts = [n for n in range(max(1, whole - 9), whole) if 2 * n != whole]
    there, deck, say = chance.choice(parts), Deck.partners(whole), words.say
    whys = dict.fromkeys(
        sorted({*near(whole - there, 1, min(9, whole), chance, 2), there}),
        say("Count only the empty boxes."),
    )
    whys[there] = say("That is how many are there already. Count the empty boxes.")
    five = [amounts.box(RED if n < there else "") for n in range(5)]
    frame = diagrams.faces_in_a_row(five) if whole == 5 else amounts.ten_frame(there)
    prompt, skill = say("How many more will fill this frame?"), skills_of(deck).placing
    more, title = whole - there, deck_title(deck)
    question = asking("more", skill, prompt, more, whys, words, frame, deck=title)
    return question.catching("same_part", there)


@task_maker
def double_it(chance: Random, words: Phrases, most: int, *, pictured: bool) -> Question:
    half, say = chance.randint(2, most), words.say
    count_on = say("Start at {n}, and count on {n} more.", n=half)
    whys = {
        2 * half: "",
        2 * half + chance.choice([-1, 1]): count_on,
        half: say("That is just one part. A double has two."),
    }
    both = diagrams.faces_in_a_row([amounts.dots_card(half)] * 2) if pictured else None
    shown = both or [Item(f"{half}+{half}")]
    prompt = say("What is double {n}? That is {n} and {n}.", n=half)
    return asking("double", "doubles", prompt, 2 * half, mixed(whys, chance), words, shown)


@task_maker
def odd_or_even(chance: Random, words: Phrases, *, pictured: bool) -> Question:
    wants_odd, say = chance.randrange(2), words.say
    most = 10 if pictured else 20
    right = chance.randrange(4 - wants_odd, most + 1, 2)
    others = chance.sample(range(3 + wants_odd, most + 1, 2), 2)
    if wants_odd:
        prompt = say("Which is odd? In pairs, it has one left over.")
        why = phrase("{n} makes pairs, with none left over. It is even.")
    else:
        prompt = say("Which is even? In pairs, it has none left over.")
        why = phrase("In pairs, {n} has one left over. It is odd.")
    whys = mixed({n: say(why, n=n) for n in (right, *others)}, chance)
    question = asking("parity", "odd-and-even", prompt, right, whys, words)
    return question.pictured(counting.in_pairs) if pictured else question


@task_maker
def pattern(chance: Random, words: Phrases, repeats: int, *, has_a_gap: bool) -> Question:
    """It repeats as one of the first so many of `_REPEATS` does."""
    say, unit = words.say, chance.choice(_REPEATS[:repeats])
    animals = dict(zip("ABC", chance.sample([*ANIMAL_NAMES], 3), strict=True))
    row = [animals[letter] for letter in (unit * 4)[: 2 * len(unit) + chance.randint(1, 2)]]
    gap = chance.randrange(len(unit), len(row) - 1) if has_a_gap else len(row) - 1
    faces = [figures.animal(name) for name in row]
    faces[gap] = diagrams.question_mark()
    names = ", ".join(say(ANIMAL_NAMES[animals[letter]]) for letter in unit)
    why = say("Say it with me. {names}. Then it starts again: {names}.", names=names)
    prompt = (
        say("Who is missing from the pattern?")
        if has_a_gap
        else say("Who comes next in the pattern?")
    )
    whys = dict.fromkeys(chance.sample([*animals.values()], 3), why)
    label = ", ".join("?" if n == gap else say(ANIMAL_NAMES[a]) for n, a in enumerate(row))
    shown, item = [Item(label, diagrams.faces_in_a_row(faces))], partial(animal, words=words)
    kind, number = "gap" if has_a_gap else "pattern", f"{unit} {gap + 1}"
    return asking(kind, "patterns", prompt, row[gap], whys, words, shown, number=number, item=item)
