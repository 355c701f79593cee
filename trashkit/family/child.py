"""What is kept about a child. These fields are the stored format: a change needs a migration."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict, TypeVar

from trashkit.teaching.activities.plain import plain, typed
from trashkit.teaching.activities.players import Player, picture_name
from trashkit.teaching.evidence.attempt import Attempt, new_id
from trashkit.teaching.language.phrases import Phrases
from trashkit.teaching.path.journey import Journey

FORMAT = 2
PATH, GAMES, LESSONS, QUESTIONS = "path", "games", "lessons", "questions"
_MOST_TRIES_SENT = 100
T = TypeVar("T")


@dataclass
class Child:
    """With no name, a child is called after their picture, which no other child here has.

    own_picture: the one that they chose. They have another here if that one was taken.
    named: when the name was last set. It is always later than the name that it replaced.
    other_ids: those of the children who were joined into this one.
    place: where they are: `PATH`, `GAMES`, `LESSONS`, "lessons/" and a lesson's id; or,
        from a link, "games?" and its settings, or "questions?" and a teacher's own.
    grown: the plants that each earlier `copy` of this child grew, here or on another device.

    The rest are of this device alone.
    clock_behind: by how many seconds its clock was last found to be.
    seen: the ids of the latest moves, so that one which is sent again counts once.
    """

    picture: str
    own_picture: str
    name: str = ""
    named: float = 0.0
    id: str = field(default_factory=new_id)
    other_ids: list[str] = field(default_factory=list)
    place: str = PATH
    journey: Journey = field(default_factory=Journey)
    grown: dict[str, int] = field(default_factory=dict)
    copy: str = field(default_factory=new_id)
    clock_behind: float = 0.0
    seen: list[str] = field(default_factory=list)

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.other_ids}

    @property
    def plants(self) -> dict[str, int]:
        """The whole garden, by the copy that grew each part."""
        here = self.journey.finished - sum(self.grown.values())
        return self.grown | {self.copy: here} if here > 0 else self.grown

    def player(self, words: Phrases) -> Player:
        name = self.name or picture_name(self.picture, words)
        return Player(name, picture=self.picture, id=self.id)


@dataclass
class SetWork:
    """How far a child has got with what a link set, and the ids of their latest tries at it."""

    done: int = 0
    total: int = 0
    tries: list[str] = field(default_factory=list)

    def note_try(self, id: str) -> None:
        if id not in self.tries:
            self.tries = [*self.tries, id][-_MOST_TRIES_SENT:]


@dataclass
class Left:
    """How a child left one place, and when."""

    at: float
    snapshot: dict[str, Any]
    homework: SetWork | None = None


@dataclass
class WholeChild:
    child: Child
    places: dict[str, Left]
    attempts: list[Attempt]


class StoredChild(TypedDict):
    """A `WholeChild`'s JSON, in whichever format it was stored."""

    child: Any
    places: dict[str, object]
    attempts: list[object]


def as_text(value: object) -> str:
    return json.dumps(plain(value), ensure_ascii=False, separators=(",", ":"))


def read_text(kind: type[T], text: str) -> T:
    return typed(kind, json.loads(text))


class ChildStore(Protocol):
    """By a child's id. Nothing is kept until `commit`, which waits for the disk."""

    def children(self) -> list[Child]: ...

    def put_child(self, child: Child) -> None: ...

    def places(self, id: str, only: str | None = None) -> dict[str, Left]: ...

    def put_place(self, id: str, place: str, left: Left) -> None: ...

    def attempts(self, id: str, most_of_each_skill: int = 0) -> list[Attempt]:
        """The oldest first: all of them, or else the most recent."""

    def put_attempts(self, id: str, attempts: Iterable[Attempt]) -> None:
        """Each takes the place of any that has its id."""

    def as_stored(self) -> list[StoredChild]: ...

    def remove(self, id: str) -> None: ...

    def notice(self, words: Phrases) -> str:
        """What a grown-up should know about the store itself, if anything."""

    def commit(self, *, erase: bool = False) -> None:
        """With `erase`, whatever has been replaced or removed is overwritten too."""
