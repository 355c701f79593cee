"""Questions on how many there are: at a glance, in a scatter, and when so many are wanted."""

from dataclasses import replace
from random import Random

from trashkit.art import counting
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, near
from trashkit.teaching.activities.quiz.tasks import task_maker
from trashkit.teaching.language import phrases
from trashkit.teaching.language.phrases import Line, Phrases


@task_maker
def at_a_glance(chance: Random, words: Phrases, most: int) -> Question:
    count, say = chance.randint(1, most), words.say
    why = say("Here they are again. Look for a group of two, or of three.")
    whys = dict.fromkeys(near(count, 1, 6, chance), why)
    dots = Item(say("dots"), counting.scatter(count, chance), is_brief=True)
    return asking("glance", "at-a-glance", say("Quick look! How many?"), count, whys, words, [dots])


@task_maker
def just_as_many(chance: Random, words: Phrases, fewest: int, most: int) -> Question:
    """The same number, however it lies. It shows whichever `Skill` asks it."""
    count, say = chance.randint(fewest, most), words.say
    numbers = chance.sample(near(count, 1, counting.MOST_SCATTERED, chance), 3)
    whys = {n: say("That one has {n}. We want {count}.", n=n, count=count) for n in numbers}
    question = asking("match", "", say("Which card shows {n}?", n=count), count, whys, words)
    return question.pictured(lambda n: counting.scatter_card(n, chance.randrange(4)))


@task_maker
def count_a_scatter(chance: Random, words: Phrases, fewest: int, most: int) -> Question:
    count, say = chance.randint(fewest, most), words.say
    twice = say("That is too many. Go from one side to the other, so that none is counted twice.")
    missed = say("You missed some. Go from one side to the other, and count every one.")
    options = near(count, 1, most + 1, chance)
    whys = {n: twice if n > count else missed for n in options}
    dots = counting.scatter(count, chance)
    return asking("count", "count-a-scatter", say("How many dots?"), count, whys, words, dots)


@task_maker
def give_me(chance: Random, words: Phrases, fewest: int, most: int) -> Question:
    """There are always more than are wanted, so the child must know to stop."""
    count, say = chance.randint(fewest, most), words.say
    too_many = say("That is too many. Stop when you say {n}.", n=count)
    too_few = say("That is not enough. Keep going until you say {n}.", n=count)
    counted = phrases.counting((n + 1, f"answer-{n}") for n in range(count))
    there = range(1, max(count + 2, most + 1) + 1)
    whys = {n: [Line(too_many if n > count else too_few), *counted] for n in there}
    prompt = say("Give me {n} apples. Count along, and tap the last one that I get.", n=count)
    praise, shown = say("{n} apples. Thank you!", n=count), [Item(str(count))]
    question = asking("give", "give-a-number", prompt, count, whys, words, shown, praise=praise)
    apples = [Item(say("apple {n}", n=n), counting.apple()) for n in there]
    return replace(question, answers=apples, is_a_row=True)
