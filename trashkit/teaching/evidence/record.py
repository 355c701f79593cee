"""The record of learning: first attempts, hints and kinds of mistake. Wins are only luck."""

from collections.abc import Iterable
from copy import deepcopy
from itertools import takewhile
from typing import TYPE_CHECKING, Protocol

from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.language.phrases import Phrases

if TYPE_CHECKING:
    from trashkit.teaching.learning.summary import Summary


class Owner(Protocol):
    """What a record needs of a `Player`."""

    @property
    def name(self) -> str: ...
    @property
    def picture(self) -> str | None: ...


class Record:
    """Give one record to several activities, and it follows each child through them.

    A child is known by their `Player`'s id or, with none, by name.
    """

    def __init__(self) -> None:
        self.attempts: list[Attempt] = []
        self.owner: Owner | None = None  # who takes the unnamed seat in a lesson's steps
        self.zone: int | None = None  # for the attempts that it dates

    @property
    def children(self) -> list[str]:
        return list(
            dict.fromkeys(attempt.child for attempt in self.attempts if attempt.right is not None)
        )

    def add(self, attempt: Attempt) -> Attempt:
        self.attempts.append(attempt)
        return attempt

    def add_missing(self, attempts: Iterable[Attempt]) -> None:
        """Add copies of those whose ids are not here yet."""
        held = {attempt.id for attempt in self.attempts}
        self.attempts += [deepcopy(attempt) for attempt in attempts if attempt.id not in held]

    def date(self, now: float) -> None:
        """Give this time of day to the newest attempts, which have none yet."""
        for attempt in takewhile(lambda attempt: not attempt.at, reversed(self.attempts)):
            attempt.at, attempt.zone = now, self.zone

    def find(self, id: str | None) -> Attempt | None:
        return next((a for a in reversed(self.attempts) if a.id == id), None) if id else None

    def of(self, child: str) -> list[Attempt]:
        """This child's attempts that had a try."""
        return [a for a in self.attempts if a.child == child and a.right is not None]

    def summary(self, child: str, language: str = "en") -> "Summary":
        # The model is built on the activities and the course, which are built on this.
        from trashkit.teaching.learning.summary import summarise

        return summarise(child, self.of(child), language)

    def said(self, words: Phrases) -> str:
        summaries = (str(self.summary(child, words.language)) for child in self.children)
        return "\n".join(summaries) or words.say("Nothing yet.")

    def __repr__(self) -> str:
        return self.said(Phrases())
