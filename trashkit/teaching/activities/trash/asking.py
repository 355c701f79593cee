"""The coach's questions about the child's own mat."""

from collections.abc import Sequence
from random import Random

from trashkit.teaching.activities.cards.decks import skills_of, whole_made
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.questions import Item, Question, asking, near
from trashkit.teaching.activities.trash.hints import spot
from trashkit.teaching.language.phrases import Line, Phrases, counting
from trashkit.trash.deck import Deck
from trashkit.trash.layout import Layout

_MOST_TO_COUNT = 10


def mat_question(
    layout: Layout, deck: Deck, number: int, chance: Random, words: Phrases
) -> Question | None:
    """The three kinds take turns by `number`. A mat with nothing face up has none."""
    if whole := whole_made(deck):
        # Here a card and its place have different numbers, so "missing" would mean two things.
        return tasks.make_up(whole)(chance, words)
    face_down = layout.face_down
    numbers_up = [slot for slot in sorted(layout.face_up) if not layout.cards[slot - 1].wild]
    if not numbers_up or len(layout) < 3:
        return None
    after_first = [slot for slot in numbers_up if slot > 1]
    if number % 3 == 0 and after_first:
        return _before(chance.choice(after_first), deck, len(layout), chance, words)
    if number % 3 == 2 and len(face_down) <= _MOST_TO_COUNT:
        return _how_many_more(face_down, len(layout), chance, words)
    return _missing(numbers_up, face_down, deck, chance, words)


def _before(slot: int, deck: Deck, size: int, chance: Random, words: Phrases) -> Question:
    labels, skill = deck.slots, skills_of(deck).ordering
    counted = counting((labels[s - 1], spot(s)) for s in range(max(1, slot - 3), slot + 1))
    label, answer = labels[slot - 1], labels[slot - 2]
    again = Line(words.say("What did we say just before {label}?", label=label))
    why = [Line(words.say("Count with me:")), *counted, again]
    whys = {labels[option - 1]: why for option in near(slot - 1, 1, size, chance)}
    prompt = tasks.how_we_count(labels, words)
    prompt += words.say("What comes just before {label}?", label=label)
    praise = words.say("Yes! {answer}.", answer=", ".join([answer, label]))
    return asking("before", skill, prompt, answer, whys, words, praise=praise, number=label)


def _missing(
    numbers_up: list[int], face_down: list[int], deck: Deck, chance: Random, words: Phrases
) -> Question:
    labels = deck.slots
    missing = sorted(chance.sample(face_down, min(2, len(face_down))))
    options = sorted(missing + chance.sample(numbers_up, min(2, len(numbers_up))))
    answer = words.both([labels[slot - 1] for slot in missing])

    def why(index: int, found: Sequence[int]) -> list[Line]:
        label = labels[options[index] - 1]
        said = words.say("You have {label} already. Look for a face-down place.", label=label)
        return [Line(said, spot(options[index]), label)]

    return Question(
        "missing",
        answer,
        words.count(
            "Which of these is missing from your mat?",
            "Which {n} of these are missing from your mat?",
            len(missing),
        ),
        [Item(labels[option - 1]) for option in options],
        tuple(options.index(slot) for slot in missing),
        why,
        words.say("Yes! {answer}.", answer=answer),
        skill=skills_of(deck).placing,
    )


def _how_many_more(face_down: list[int], size: int, chance: Random, words: Phrases) -> Question:
    more = len(face_down)
    counted = counting((n, spot(slot)) for n, slot in enumerate(face_down, 1))
    why = [Line(words.say("Count the face-down cards:")), *counted]
    whys = dict.fromkeys(near(more, 1, size, chance), why)
    prompt = words.count(
        "{n} card is face up. How many more to make {size}?",
        "{n} cards are face up. How many more to make {size}?",
        size - more,
        size=size,
    )
    praise = words.say("Yes! {up} and {more} make {size}.", up=size - more, more=more, size=size)
    return asking("more", "", prompt, more, whys, words, praise=praise)
