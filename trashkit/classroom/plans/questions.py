"""A few questions for each child: one task, a check, or a teacher's own."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta

from trashkit.chance import Seed
from trashkit.classroom.lists.names import distinct
from trashkit.classroom.plans.work import Choice, DeckName, Work, deck_called, deck_choice
from trashkit.errors import LONGEST_NAME, require_choice
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.cards.decks import named_or_typed
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.check import Check
from trashkit.teaching.activities.quiz.own import OwnQuiz
from trashkit.teaching.activities.quiz.quiz import Quiz
from trashkit.teaching.activities.quiz.typed import LONGEST_QUESTIONS
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.teaching.path.checks import CHANCE, check_on

QUESTIONS_IN_A_TASK = 6
_WITH_HINTS, _WITH_NO_HINTS = phrase("An exit check, with hints"), phrase("A check, with no hints")
# By their stored ids: each one's title, what makes it, and whether that takes a deck.
TASKS: dict[str, tuple[str, Callable[..., tasks.Task], bool]] = {
    "find_missing": (phrase("Which is missing?"), tasks.find_missing, True),
    "put_in_order": (phrase("Put in order"), tasks.put_in_order, True),
    "count_on": (phrase("Count on"), tasks.count_on, True),
    "which_is_greater": (phrase("Which is greater?"), tasks.which_is_greater, True),
    "count_dots": (phrase("Count up to ten dots"), tasks.count_dots, False),
    "make_ten": (phrase("Make ten"), tasks.make_ten, False),
}


class QuestionsWork(Work, frozen=True):
    """The form lists these kinds as one, and then asks `which_questions`."""

    name = phrase("Questions")


class TaskWork(QuestionsWork, frozen=True, tag="task"):
    title, helps = phrase("A task"), ("two_answers",)

    task: str = "find_missing"
    deck: DeckName = "cards"

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        require_choice("The task", self.task, TASKS)
        _, make, takes_deck = TASKS[self.task]
        asked = [make(named_or_typed(self.deck).deck) if takes_deck else make()]
        asked *= QUESTIONS_IN_A_TASK
        return Quiz(asked, players[0], seed=seed, record=record, language=language)

    @property
    def _takes_deck(self) -> bool:
        return self.task in TASKS and TASKS[self.task][2]

    def choices(self, words: Phrases) -> Sequence[Choice]:
        return [deck_choice(words)] if self._takes_deck else []

    def described(self, words: Phrases) -> str:
        title = words.say(TASKS[self.task][0] if self.task in TASKS else self.name)
        return f"{title} ({deck_called(self.deck, words)})" if self._takes_deck else title

    def class_total(self, done: int, words: Phrases) -> str:
        return words.count(
            "Together we have done {n} puzzle", "Together we have done {n} puzzles", done
        )


class CheckWork(QuestionsWork, frozen=True, tag="check"):
    title, is_check, is_offered = "An exit check", True, False

    deck: DeckName = "cards"

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        asked = tasks.for_deck(named_or_typed(self.deck).deck)
        return Quiz(asked, players[0], seed=seed, record=record, language=language)

    def choices(self, words: Phrases) -> Sequence[Choice]:
        return [deck_choice(words)]

    def described(self, words: Phrases) -> str:
        return f"{words.say(_WITH_HINTS)}: {deck_called(self.deck, words)}"


class MeasureWork(QuestionsWork, frozen=True, tag="measure"):
    """`about` is a deck, or `CHANCE`. Two sittings about the same thing compare."""

    title, is_check, is_offered = _WITH_NO_HINTS, True, False

    about: DeckName = "1-10"

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        return Check(check_on(self.about), players[0], seed, record, language)

    def choices(self, words: Phrases) -> Sequence[Choice]:
        decks = {k: name for k, name in deck_choice(words).options.items() if name != "cards"}
        topics = {**decks, words.say("Chance"): CHANCE}
        return [Choice("about", words.say("On"), topics, takes_a_list=True)]

    def described(self, words: Phrases) -> str:
        subject = words.say("Chance") if self.about == CHANCE else deck_called(self.about, words)
        return words.say("Check: {subject}", subject=subject)


class OwnWork(QuestionsWork, frozen=True, tag="own"):
    """`own_id` tells one set from another while its words are being changed."""

    is_check, is_offered, helps = True, False, TaskWork.helps

    own_id: Annotated[str, Meta(max_length=16)] = ""
    called: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    questions: Annotated[str, Meta(max_length=LONGEST_QUESTIONS + 1)] = ""

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        return OwnQuiz(self.called, self.questions, players[0], seed, record, language)

    def described(self, words: Phrases) -> str:
        return self.called or words.say("My own questions")


def which_questions(own: Sequence[OwnWork], new_id: str, words: Phrases) -> Choice:
    """`new_id` is for the next set that the teacher writes."""
    names = distinct(f"“{each.described(words)}”" for each in own)
    options: dict[str, Mapping[str, str]] = {
        **{words.say(of[0]): {"activity": TaskWork.tag(), "task": id} for id, of in TASKS.items()},
        words.say(_WITH_HINTS): {"activity": CheckWork.tag()},
        words.say(_WITH_NO_HINTS): {"activity": MeasureWork.tag()},
    }
    for name, each in (
        *zip(names, own, strict=True),
        (words.say("Write my own…"), OwnWork(own_id=new_id)),
    ):
        options[name] = {"activity": each.tag(), "own_id": each.own_id}
    return Choice("which", words.say("Which"), options)
