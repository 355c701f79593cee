"""What every playable thing has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import count
from typing import Any, TypeAlias

from trashkit.art.svg import Picture
from trashkit.teaching.phrases import Line, Phrases
from trashkit.teaching.record import Record

Json: TypeAlias = dict[str, Any]

_serials = count(1)


def serial() -> int:
    """A number that no other prompt or event has, so that a view plays each one once."""
    return next(_serials)


def button(label: str, picture: str, action: str, **fields: object) -> Json:
    """Something to tap. The view sends its move back as it is, and so needs no rules."""
    return {"label": label, "picture": picture, "move": {"action": action, **fields}}


def onward(words: Phrases, *, finished: bool) -> Json:
    """The button beneath a celebration."""
    if finished:
        return button(words.say("Play again"), "again", "go_on")
    return button(words.say("Next round"), "play", "go_on")


class Activity(ABC):
    """Gives seats a view, and takes their moves. It knows nothing of widgets or sockets.

    Time comes in as `now`, in seconds on any steady clock.
    """

    seat_count = 1

    def __init__(self, language: str = "en", record: Record | None = None) -> None:
        self.words = Phrases(language)
        self.record = record or Record()
        self._prompts: dict[int | None, Json] = {}

    @abstractmethod
    def scene(self, seats: Sequence[int]) -> Json:
        """What to draw for a screen that holds these seats. Its "kind" names the view module."""

    @abstractmethod
    def pictures(self) -> dict[str, Picture]:
        """Every picture that the scene may name."""

    @abstractmethod
    def move(self, seat: int, move: Json, now: float) -> None:
        """Take a move. A child's mistake gets a prompt; only nonsense raises `IllegalMove`."""

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether a lesson may go on to its next step."""

    @property
    def due(self) -> float | None:
        """When `tick` next has something to do, if ever."""
        return None

    def tick(self, now: float) -> None:  # noqa: B027 - most activities have no clock
        """Let time pass: bots move, dice settle."""

    def pause(self) -> None:  # noqa: B027
        """Stop the clock, because nobody can see the activity for now."""

    def tell(self, speech: str | Sequence[Line], seat: int | None = None) -> None:
        """Show and speak a prompt, to one seat or to all."""
        lines = [Line(speech)] if isinstance(speech, str) else speech
        self._prompts[seat] = {
            "id": serial(),
            "text": " ".join(line.text for line in lines),
            "lines": [line._asdict() for line in lines],
        }

    def view(self, seats: Sequence[int]) -> Json:
        """The scene and its latest prompt, ready for JSON."""
        prompts = [self._prompts[seat] for seat in (None, *seats) if seat in self._prompts]
        return {
            "language": self.words.language,
            "prompt": max(prompts, key=lambda prompt: int(prompt["id"]), default=None),
            "tools": [],
            "finale": None,
            **self.scene(seats),
        }
