"""Questions on the count itself: up, down, across the tens, and on a hundred square."""

from random import Random

from trashkit.art import counting
from trashkit.teaching.activities.cards.decks import deck_title, skills_of
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, mixed
from trashkit.teaching.activities.quiz.tasks import task_maker
from trashkit.teaching.language import phrases
from trashkit.teaching.language.phrases import Line, Phrases
from trashkit.trash.deck import Deck


@task_maker
def next_door(chance: Random, words: Phrases, deck: Deck, *, before: bool) -> Question:
    slots, step, skills = deck.slots, -1 if before else 1, skills_of(deck)
    kind, skill = ("before", skills.ordering) if before else ("after", skills.placing)
    given = chance.randrange(1, len(slots) - 1)
    label, row = slots[given], sorted([given, given + step])
    if before:
        prompt = words.say("What comes just before {label}?", label=label)
    else:
        prompt = words.say("Which comes just after {n}?", n=label)
    far = chance.choice([n for n in (given - 2, given + 2) if 0 <= n < len(slots)])
    counted = phrases.counting((slots[n], "") for n in range(max(0, row[0] - 2), row[1] + 1))
    why = [Line(words.say("Count with me:")), *counted]
    whys = {slots[n]: why for n in chance.sample([given - 1, given + 1, far], 3)}
    prompt, right = tasks.how_we_count(slots, words) + prompt, slots[given + step]
    shown = [Item(slots[n], hidden=n != given) for n in row]
    return asking(kind, skill, prompt, right, whys, words, shown, deck=deck_title(deck))


def _last_hidden(numbers: range) -> list[Item]:
    return [Item(str(n), hidden=n == numbers[-1]) for n in numbers]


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
    shown = _last_hidden(range(ten - 3, ten + 1))
    return asking("after", skill, prompt, ten, mixed(whys, chance), words, shown)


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
    return asking("next", skill, prompt, right, mixed(whys, chance), words, _last_hidden(numbers))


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
    return asking(kind, "hundred-square", prompt, middle + step, mixed(whys, chance), words, piece)
