"""What every playable thing has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal, TypeAlias, cast
from zlib import crc32

from trashkit.art.svg import Picture
from trashkit.teaching.activities.contract import (
    Button,
    Finale,
    Frame,
    GoOn,
    Prompt,
    PromptLine,
    UncheckedMove,
    ViewMove,
    tappable,
)
from trashkit.teaching.activities.plain import plain, typed
from trashkit.teaching.activities.snapshot import EngineRun, Snapshot, or_cannot_resume
from trashkit.teaching.evidence.attempt import new_id
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.evidence.results import Results
from trashkit.teaching.language.phrases import Line, Phrases
from trashkit.teaching.language.speech import spoken

Prompts: TypeAlias = list[tuple[int | None, list[Line]]]

_serials = count(1)


def serial() -> int:
    """A number that no other prompt or event has, so that a view plays each one once."""
    return next(_serials)


def onward(words: Phrases, *, finished: bool) -> Button[ViewMove]:
    """The button beneath a celebration."""
    if finished:
        return tappable(words.say("Play again"), "again", GoOn(action="go_on"))
    return tappable(words.say("Next round"), "play", GoOn(action="go_on"))


def well_done(words: Phrases) -> Finale:
    """The celebration for one child who has finished."""
    return {
        "title": words.say("Well done!"),
        "pictures": ["seat-0"],
        "prize": "star",
        "next": onward(words, finished=True),
    }


def _as_shown(line: Line, words: Phrases) -> PromptLine:
    shown = PromptLine(text=line.text, spot=line.spot, tag=line.tag)
    return (
        shown if (speech := spoken(line.text, words)) == line.text else {**shown, "speech": speech}
    )


@dataclass(frozen=True)
class Glance:
    """How an activity stands, for a teacher who watches many. Tuples have an item for each seat.

    stage: "ready" waits for the start, and "between" for the next round.
    fresh: whether players could join or leave now, with no move lost.
    things: the names of what each seat has: its pieces' colours, or "up" or "down" for each slot.
    step, results: in a lesson, the id of the open step, and what was guessed or found at each.
    """

    stage: Literal["ready", "playing", "between", "finished"]
    won: tuple[int, ...] = ()
    to_win: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    waiting_for: tuple[int, ...] = ()
    fresh: bool = False
    things: tuple[tuple[str, ...], ...] = ()
    step: str = ""
    results: Mapping[str, Results] = field(default_factory=dict)


def carried(won: Sequence[int], to_win: Sequence[int]) -> list[int]:
    """Each seat's wins from another game, but never so many that it has won before playing."""
    padded = [*won, *[0] * len(to_win)]
    return [max(0, min(has, needs - 1)) for has, needs in zip(padded, to_win, strict=False)]


class Activity(ABC):
    """Gives seats a view, and takes their moves. It knows nothing of widgets or sockets.

    Time comes in as `now`, in seconds on any steady clock.
    """

    seat_count = 1
    shared_screen = True
    private_actions: tuple[str, ...] = ()  # moves that change no other seat's view

    def __init__(self, language: str = "en", record: Record | None = None) -> None:
        self.words = Phrases(language)
        self.record = record or Record()
        self._prompts: dict[int | None, Prompt] = {}
        self._key = new_id()

    @abstractmethod
    def scene(self, seats: Sequence[int]) -> Mapping[str, Any]:
        """What to draw for a screen that holds these seats. Its "kind" names the view module."""

    @abstractmethod
    def pictures(self) -> dict[str, Picture]:
        """Every picture that the scene may name."""

    @abstractmethod
    def move(self, seat: int, move: Any, now: float) -> None:
        """Take a move. A child's mistake gets a prompt; only nonsense raises `IllegalMove`."""

    def moment(self, seat: int) -> object:
        """What this seat is deciding. It changes whenever a tap would come to mean something else.

        Give plain values, which are the same after a `resume`.
        """
        return None

    def _mark(self, seat: int) -> str:
        return f"{crc32(f'{type(self).__name__} {self.moment(seat)}'.encode()) >> 12:05x}"

    def is_current(self, seat: int, move: UncheckedMove) -> bool:
        """Whether the view in which the move was made still asks this seat the same thing."""
        return "moment" not in move or self._mark(seat) in str(move["moment"]).split()

    def tap(self, seat: int, move: UncheckedMove, now: float) -> None:
        """Take a move from a screen. On a slow link, that may be a screen which has since gone."""
        if self.is_current(seat, move):
            self.move(seat, move, now)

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

    def glance(self) -> Glance:
        return Glance("finished" if self.finished else "playing", waiting_for=(0,))

    def _glance_alone(self, done: int, total: int) -> Glance:
        return replace(Activity.glance(self), won=(done,), to_win=(total,))

    def carry_over(self, won: Sequence[int]) -> None:  # noqa: B027
        """Give a fresh activity each seat's trophies or stars from another game."""

    def snapshot(self, *, record: bool = True) -> Snapshot:
        """Everything that `resume` needs. Leave out the `record` if it is kept elsewhere."""
        attempts = tuple(deepcopy(self.record.attempts)) if record else ()
        prompts = [
            [seat, [[line["text"], line["spot"], line["tag"]] for line in told["lines"]]]
            for seat, told in sorted(self._prompts.items(), key=lambda each: each[1]["id"])
        ]
        said = {"language": self.words.language, "prompts": prompts}
        return Snapshot(plain(self.saved()), self._play(), said, attempts)

    def resume(self, snapshot: Snapshot, now: float = 0.0) -> None:
        """Make a fresh activity stand where another did. After `CannotResume`, make a new one."""
        with or_cannot_resume():
            self.record.add_missing(snapshot.attempts)
            if not (snapshot.state or snapshot.play):
                return
            play, fresh = snapshot.play, self.saved()
            saved = typed(type(fresh), plain(fresh) | snapshot.state)
            if play:
                self._adopt(play)
            self.restore(play.history if play else (), saved, now)
            self._key = play.key if play else self._key
            if snapshot.state and snapshot.said.get("language") == self.words.language:
                self._say_again(typed(Prompts, snapshot.said["prompts"]))
            # What cannot be shown must fail here, where the caller can still start again.
            self.view(range(self.seat_count))
            self.glance()

    @property
    def history(self) -> Sequence[Any]:
        """The engine's records so far. A classroom stores each of them once."""
        return ()

    def saved(self) -> object:
        """The little that `history` leaves out: a dataclass or a dict, with no child's name."""
        return {}

    def restore(self, history: Sequence[Any], saved: Any, now: float) -> None:  # noqa: B027
        """Take up what `history` and `saved` gave, or raise if it no longer fits.

        `saved` has been checked against its type. A field that was not stored is as it is now.
        """

    def _play(self) -> EngineRun | None:
        history = tuple(self.history)
        return EngineRun(self._key, None, history) if history else None

    def _adopt(self, play: EngineRun) -> None:  # noqa: B027
        """Before `restore`: take up the stored rules, if the activity has any."""

    def _say_again(self, prompts: Prompts) -> None:
        for seat, lines in prompts:
            self.tell(lines, seat)

    def tell(self, speech: str | Sequence[Line], seat: int | None = None) -> None:
        """Show and speak a prompt, to one seat or to all."""
        lines = [Line(speech)] if isinstance(speech, str) else speech
        self._prompts[seat] = {
            "id": serial(),
            "text": " ".join(line.text for line in lines),
            "lines": [_as_shown(line, self.words) for line in lines],
        }

    def view(self, seats: Sequence[int]) -> Frame:
        """The scene and its latest prompt, ready for JSON."""
        prompts = [self._prompts[seat] for seat in (None, *seats) if seat in self._prompts]
        scene = self.scene(seats)
        # A wrapper's scene is the view of what it holds, and each checks its own mark.
        marks = [*scene.get("moment", "").split(), *dict.fromkeys(map(self._mark, seats))]
        frame = {
            "language": self.words.language,
            "prompt": max(prompts, key=lambda prompt: prompt["id"], default=None),
            "tools": [],
            "finale": None,
            **scene,
            "moment": " ".join(marks),
        }
        return cast(Frame, frame)
