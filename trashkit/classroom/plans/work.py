"""What every kind of work has. Its tag and fields are stored: add to them, never rename."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from trashkit.chance import Seed
from trashkit.errors import Refused
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.players import Player
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase

TYPICAL_TABLE = 4

Way: TypeAlias = Literal["each", "table", "projector"]
Grouping: TypeAlias = Literal["tables", "pairs", "groups"]
DeckName: TypeAlias = Annotated[str, Meta(max_length=1000)]  # or the teacher's own list

WAYS: dict[Way, str] = {
    "each": phrase("A device each"),
    "table": phrase("One device a table"),
    "projector": phrase("Projector only"),
}


class Choice(NamedTuple):
    """A control on the teacher's form, and each option's value by its label.

    An option that is a mapping sets several fields at once.
    """

    field: str
    label: str
    options: Mapping[str, str | int | Mapping[str, str] | None]
    takes_a_list: bool = False

    def fields_for(self, value: object) -> Mapping[str, object]:
        return value if isinstance(value, Mapping) else {self.field: value}

    def label_for(self, fields: Mapping[str, object]) -> str | None:
        options = self.options.items()
        return next((k for k, v in options if self.fields_for(v).items() <= fields.items()), None)


def to_win(most: int, words: Phrases) -> dict[str, int]:
    return {words.say("{n} to win", n=n): n for n in range(1, most + 1)}


def deck_choice(words: Phrases) -> Choice:
    decks = {words.say(deck.title): name for name, deck in DECKS.items()}
    return Choice("deck", words.say("Deck"), decks, takes_a_list=True)


def deck_called(name: str, words: Phrases) -> str:
    return words.say(DECKS[name].title) if name in DECKS else name[:40]


class Pace(Struct, frozen=True):
    """A lesson's steps are open as far as this one. `together` holds everyone at it."""

    step: Annotated[str, Meta(max_length=100)]
    together: bool = False


class Work(Struct, frozen=True, tag_field="activity"):
    """An activity for a class, or for one table of it.

    solo: each child has an activity of their own.
    has_dice: it begins at a call to the room, and the projector shows planets and the class's dice.
    is_check: it is taken once, and its score goes in the report.
    looks_back: it goes by the time of day, and by the tries behind each of a child's skills.
    helps: the fields of a child's `Support` that make a difference in it.
    lengths: the fields of its short game, and of its full one.
    """

    name: ClassVar[str]
    prize: ClassVar[str] = "star"
    solo: ClassVar[bool] = True
    has_dice: ClassVar[bool] = False
    is_check: ClassVar[bool] = False
    looks_back: ClassVar[bool] = False
    is_offered: ClassVar[bool] = True
    helps: ClassVar[tuple[str, ...]] = ()
    fewest_players: ClassVar[int] = 1
    lengths: ClassVar[tuple[Mapping[str, int | None], ...]] = ()

    way: Way = "each"

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        raise NotImplementedError

    def choices(self, words: Phrases) -> Sequence[Choice]:
        return []

    @property
    def title(self) -> str:
        """What the files call it."""
        return self.described(Phrases())

    def described(self, words: Phrases) -> str:
        return words.say(self.name)

    def how_far(self, done: int, total: int, words: Phrases) -> str:
        """For solo work, in a few words that cannot be taken for a mark."""
        return words.say("{done} of {total} answered", done=done, total=total)

    def class_total(self, done: int, words: Phrases) -> str:
        """For the projector, if the whole class's `done` means anything."""
        return ""

    def keep_to(self, activity: Activity, pace: Pace | None, now: float) -> None:
        """Hold an activity that this work made to the teacher's pace, if it has steps."""

    def reopen(self, activity: Activity, now: float) -> None:
        """For work with a `topic`: give a child who had reached its end something to do."""

    @property
    def lesson_id(self) -> str:
        """Empty, unless this is a whole lesson."""
        return ""

    @property
    def topic(self) -> str:
        """If it has one, a child who is sent it again goes on from where they were."""
        return self.lesson_id

    @property
    def plays_again(self) -> bool:
        return not (self.is_check or self.topic)

    @property
    def grouping(self) -> Grouping:
        return "tables"

    @property
    def on_paper(self) -> bool:
        return self.way == "projector"

    @property
    def fewest_seats(self) -> int:
        """Robots fill a table up to this."""
        return 1 if self.on_paper else self.fewest_players

    def slots(self, fewer: int) -> int | None:
        """For a child who has so many fewer than the rest."""
        return None

    def left(self, things: Sequence[str]) -> int:
        """How many of a seat's things, as a `Glance` names them, are still to be played."""
        return len(things)

    def minutes(self) -> int | None:
        return None

    def check(self) -> None:
        """Raises `Refused` if this cannot be played."""
        if self.solo and self.on_paper and not self.lesson_id:
            raise Refused("This needs devices. For paper, see Print on the home page.")
        self.make([Player()] * self.fewest_seats, None, Record(), "en")

    def problem(self, language: str = "en") -> str:
        try:
            self.check()
        except Refused as problem:
            return problem.said(Phrases(language))
        return ""
