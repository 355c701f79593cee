"""Questions on more, fewer and the same; on less; and on first to tenth."""

from dataclasses import replace
from random import Random

from trashkit.art import amounts, cards, counting, figures
from trashkit.art.cards import RED
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, near
from trashkit.teaching.activities.quiz.tasks import task_maker
from trashkit.teaching.language.phrases import Line, Phrases, phrase

ORDINALS = (
    phrase("first"),
    phrase("second"),
    phrase("third"),
    phrase("fourth"),
    phrase("fifth"),
    phrase("sixth"),
    phrase("seventh"),
    phrase("eighth"),
    phrase("ninth"),
    phrase("tenth"),
)


@task_maker
def more_or_fewer(chance: Random, words: Phrases, *, misleading: bool) -> Question:
    """With `misleading`, the row that has fewer is spread out to be the longer."""
    say, wants_more = words.say, chance.random() < 0.5
    blue = chance.randint(3, 6)
    red = blue + chance.choice([-1, 0, 1] if misleading else [-2, -1, 0, 1, 2])
    gaps = [44 if misleading and is_wide else 26 for is_wide in (blue < red, red <= blue)]
    rows = counting.one_above_another(
        counting.row_of_dots(blue, gaps[0], width=260),
        counting.row_of_dots(red, gaps[1], RED, 260),
    )
    if wants_more:
        prompt = say("Are there more blue dots, more red dots, or the same?")
    else:
        prompt = say("Are there fewer blue dots, fewer red dots, or the same?")
    why = say("Count each row. Blue has {blue}, and red has {red}.", blue=blue, red=red)
    if misleading:
        why = say("A longer row need not have more.") + f" {why}"
    answers = [
        Item(say("blue dots"), counting.row_of_dots(1, width=36)),
        Item(say("the same"), cards.label_card("=")),
        Item(say("red dots"), counting.row_of_dots(1, fill=RED, width=36)),
    ]
    right = 1 if blue == red else 0 if (blue > red) == wants_more else 2
    kind, whys = "longer" if misleading else "rows", dict.fromkeys(range(len(answers)), why)
    praise = say("Yes! Blue has {blue}, and red has {red}.", blue=blue, red=red)
    question = asking(kind, "more-fewer-same", prompt, right, whys, words, rows, praise=praise)
    return replace(question, answers=answers, number=f"{blue} {red}")


@task_maker
def which_is_less(chance: Random, words: Phrases, how_many: int, *, pictured: bool) -> Question:
    numbers, say = chance.sample(range(1, 11), how_many), words.say
    least = min(numbers)
    whys = {
        n: say(
            "Counting up, we say {less} before {n}. What comes earlier is less.",
            less=least,
            n=n,
        )
        for n in numbers
    }
    prompt = say("Which is less?") if how_many == 2 else say("Which is least?")
    question = asking("less", "less", prompt, least, whys, words)
    return question.pictured(amounts.frame_card) if pictured else question


def animal(name: str, words: Phrases) -> Item:
    return Item(words.say(ANIMAL_NAMES[name]), figures.animal(name))


def _queue(length: int, chance: Random, words: Phrases) -> list[Item]:
    return [animal(name, words) for name in chance.sample([*ANIMAL_NAMES], length)]


@task_maker
def who_is_there(chance: Random, words: Phrases, length: int) -> Question:
    place, say = chance.randrange(max(1, length - 6), length), words.say
    queue, nth = _queue(length, chance, words), say(ORDINALS[place])
    counted = [Line(f"{say(ORDINALS[n])},", f"answer-{n}", str(n + 1)) for n in range(place)]
    again = [
        Line(say("Start at the front:")),
        *counted,
        Line(f"{nth}.", f"answer-{place}", str(place + 1)),
    ]
    prompt = say("Who is {nth} in the line?", nth=nth)
    praise = say("Yes! {name} is {nth}.", name=queue[place].label, nth=nth)
    whys = dict.fromkeys(range(1, length + 1), again)
    question = asking("ordinal", "first-to-tenth", prompt, place + 1, whys, words, praise=praise)
    first = Line(say("This one is first."), "answer-0", "1")
    return replace(question, answers=queue, acted=[first], is_a_row=True)


def which_place(chance: Random, words: Phrases) -> Question:
    say, queue = words.say, _queue(5, chance, words)
    place = chance.randint(2, len(queue))
    names = {"first": queue[0].label, "name": queue[place - 1].label}
    prompt = say("{first} is first, in place 1. In which place is {name}?", **names)
    why = say("Count from {first}, at the front, and stop at {name}.", **names)
    whys = dict.fromkeys(near(place, 1, 6, chance), why)
    praise = say("Yes! {name} is {nth}.", name=queue[place - 1].label, nth=say(ORDINALS[place - 1]))
    return asking("position", "first-to-tenth", prompt, place, whys, words, queue, praise=praise)
