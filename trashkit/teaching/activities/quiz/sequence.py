"""Questions on the count itself: up, down, across the tens, and on a hundred square."""

from dataclasses import replace
from random import Random

from trashkit.art import counting
from trashkit.teaching.activities.cards.decks import deck_title, skills_of
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, mixed
from trashkit.teaching.activities.quiz.tasks import Task, task_maker
from trashkit.teaching.language import phrases
from trashkit.teaching.language.phrases import Line, Phrases
from trashkit.trash.deck import Deck


def next_door(deck: Deck, *, before: bool) -> Task:
    slots, step = deck.slots, -1 if before else 1
    skills = skills_of(deck)
    kind, skill = ("before", skills.ordering) if before else ("after", skills.placing)

    def ask(chance: Random, words: Phrases) -> Question:
        given = chance.randrange(1, len(slots) - 1)
        label, row = slots[given], sorted([given, given + step])
        if before:
            prompt = words.say("What comes just before {label}?", label=label)
        else:
            prompt = words.say("Which comes just after {n}?", n=label)
        far = chance.choice([n for n in (given - 2, given + 2) if 0 <= n < len(slots)])
        options = chance.sample([given - 1, given + 1, far], 3)
        counted = phrases.counting((slots[n], "") for n in range(max(0, row[0] - 2), row[1] + 1))
        whys = {slots[n]: "" for n in options}
        prompt = tasks.how_we_count(slots, words) + prompt
        return replace(
            asking(kind, skill, prompt, slots[given + step], whys, None, words),
            why=lambda index, found: [Line(words.say("Count with me:")), *counted],
            shown=[Item(slots[n], hidden=n != given) for n in row],
            deck=deck_title(deck),
        )

    return ask


def _in_a_row(question: Question, numbers: range) -> Question:
    return replace(question, shown=[Item(str(n), hidden=n == numbers[-1]) for n in numbers])


@task_maker
def over_the_ten(chance: Random, words: Phrases, lowest: int, highest: int, skill: str) -> Question:
    """What follows a nine, where the count stalls. It is one of the tens in this range."""
    ten, say = chance.randrange(lowest, highest + 1, 10), words.say
    whys = {
        ten: "",
        ten - 10: say("We said {n} before. After a nine, a new ten begins.", n=ten - 10),
        200 if ten > 100 else ten + 10: say("That is much too far. We want just one more."),
    }
    prompt = say("Which comes just after {n}?", n=ten - 1)
    question = asking("after", skill, prompt, ten, mixed(whys, chance), None, words)
    return _in_a_row(question, range(ten - 3, ten + 1))


@task_maker
def carry_on(chance: Random, words: Phrases, starts: range, step: int, skill: str) -> Question:
    """Three numbers are said, and the child gives the fourth."""
    first, say = chance.choice(starts), words.say
    *said, right = numbers = range(first, first + 4 * step, step)
    turned = (
        say("That goes back. We are counting up.")
        if step > 0
        else say("That goes up. We are counting down.")
    )
    whys = {
        right: "",
        right - 2 * step: turned,
        right + step * (10 if right > 20 else 1): say(
            "That is too far. Take just one step from {n}.", n=said[-1]
        ),
    }
    prompt = say("{numbers}. What comes next?", numbers=", ".join(map(str, said)))
    return _in_a_row(
        asking("next", skill, prompt, right, mixed(whys, chance), None, words), numbers
    )


@task_maker
def on_the_square(chance: Random, words: Phrases, *steps: int) -> Question:
    """A piece of a hundred square, with one number in it. The gap is one of these steps away."""
    middle, say = 10 * chance.randint(1, 8) + chance.randint(2, 9), words.say
    step = chance.choice(steps)
    places = {-10: (1, 0), -1: (0, 1), 1: (2, 1), 10: (1, 2)}
    labels = dict.fromkeys(places.values(), "") | {(1, 1): str(middle), places[step]: "?"}
    why = say("Along a row, the numbers go up by one. Down a column, they go up by ten.")
    other_way = step * 10 if abs(step) == 1 else step // 10
    whys = {middle + each: why for each in (step, -step, other_way)}
    prompt = say("This is a piece of the hundred square. Which number is hiding?")
    piece = counting.piece_of_the_square(labels)
    kind = "along" if abs(step) == 1 else "down"
    return asking(kind, "hundred-square", prompt, middle + step, mixed(whys, chance), piece, words)
