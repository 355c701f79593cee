"""Counting by touch: each thing takes one number, and a second touch takes none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, assert_never

from trashkit.art.svg import Picture
from trashkit.errors import IllegalMove
from trashkit.teaching.activities.activity import serial
from trashkit.teaching.activities.contract import Button, GoOn, ViewMove, require_move, tappable
from trashkit.teaching.activities.players import Player, portraits
from trashkit.teaching.activities.run import Run, RunScene
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line, phrase

_WHICH_IS_NEXT = {
    1: phrase("Which comes just after {n}?"),
    -1: phrase("Which comes just before {n}?"),
    10: phrase("Which is ten more than {n}?"),
    -10: phrase("Which is ten less than {n}?"),
}


@dataclass(frozen=True)
class Thing:
    """It is 1 wide. A touch may change it to `then`, or move it `to`. A `fixed` one is given.

    One with a `why_not` is not to be counted. `name` is for a screen reader: phrases, with commas.
    """

    picture: Picture
    at: tuple[float, float]
    then: Picture | None = None
    to: tuple[float, float] | None = None
    fixed: bool = False
    why_not: str = ""
    name: str = ""


@dataclass(frozen=True)
class Tray:
    """The count goes on from `start`, `by` so many a touch. Things `in_order` show no count.

    backdrop: drawn behind the things, 100 of its units to one of theirs.
    hopper: stands above the thing last touched, and at first above the one before them all.
    missed_hops: why not a thing behind the hopper, the one beneath it, or one too far ahead.
    enough: any so many of the things will do, where it is given.
    """

    prompt: str
    things: Sequence[Thing]
    praise: str
    start: int = 0
    by: int = 1
    in_order: bool = False
    backdrop: Picture | None = None
    hopper: Picture | None = None
    missed_hops: tuple[str, str, str] | None = None
    enough: int | None = None

    @property
    def to_touch(self) -> list[int]:
        return [index for index, t in enumerate(self.things) if not (t.fixed or t.why_not)]

    @property
    def is_choosy(self) -> bool:
        """Whether only some of the things are wanted."""
        return bool(self.missed_hops or self.enough) or any(t.why_not for t in self.things)

    @property
    def size(self) -> tuple[float, float]:
        places = [(*at, t.picture) for t in self.things for at in (t.at, t.to or t.at)]
        corners = [(x + 1, y + picture.height / picture.width) for x, y, picture in places]
        if self.backdrop:
            corners.append((self.backdrop.width / 100, self.backdrop.height / 100))
        return max(x for x, _ in corners), max(y for _, y in corners)

    @property
    def is_better_sideways(self) -> bool:
        """A phone fits six fingers' widths across when upright, and three down on its side."""
        width, height = self.size
        return width > 6 and height < 3


class TouchMove(ViewMove):
    action: Literal["touch"]
    index: int


class Touchable(Button[TouchMove]):
    x: float
    y: float
    tag: str
    fixed: bool


class TouchingScene(RunScene):
    kind: Literal["touching"]
    groups: bool  # whether each thing is a group, which its tag must not hide
    backdrop: bool
    hopper: list[float] | None
    things: list[Touchable]
    size: tuple[float, float]
    turn_screen: str


@dataclass
class _TouchingState:
    tray: int
    touched: list[int]


class Touching(Run):
    def __init__(
        self, trays: Sequence[Tray], *, record: Record | None = None, language: str = "en"
    ) -> None:
        super().__init__(len(trays), Player(), language, record)
        self._trays = trays
        self._open(0)

    def _open(self, number: int) -> None:
        self._index, self._tray = number, self._trays[number]
        self._touched: list[int] = []
        self.tell(self.words.say(self._tray.prompt))

    @property
    def _left(self) -> list[int]:
        if len(self._touched) == self._tray.enough:
            return []
        return [index for index in self._tray.to_touch if index not in self._touched]

    @property
    def _hopper_on(self) -> int:
        return self._touched[-1] if self._touched else self._tray.to_touch[0] - 1

    @property
    def _is_answered(self) -> bool:
        return not self._left

    def moment(self, seat: int) -> object:
        return self._index, self._done

    def move(self, seat: int, move: TouchMove | GoOn, now: float) -> None:
        require_move(move, TouchMove | GoOn, "Counting by touch")
        match move["action"]:
            case "touch":
                if not 0 <= move["index"] < len(self._tray.things):
                    raise IllegalMove(f"This tray has no thing {move['index']}.")
                self._touch(move["index"])
            case "go_on":
                if not self._left:
                    self._open((self._index + 1) % len(self._trays))
            case unknown:
                assert_never(unknown)

    def _count(self, touches: int) -> int:
        return self._tray.start + self._tray.by * touches

    def _touch(self, index: int) -> None:
        say, tray, count = self.words.say, self._tray, self._count(len(self._touched))
        if not self._left:
            self.tell(say(tray.praise))
        elif tray.missed_hops and index != self._left[0]:
            behind, beneath, ahead = tray.missed_hops
            hop = index - self._hopper_on
            self.tell(say(behind if hop < 0 else ahead if hop else beneath))
        elif why_not := tray.things[index].why_not:
            self.tell(say(why_not))
        elif index not in self._left:
            self.tell(say("That one is counted already. Find a new one."))
        elif tray.in_order and index != self._left[0]:
            self.tell(say(_WHICH_IS_NEXT.get(tray.by, _WHICH_IS_NEXT[1]), n=count))
        else:
            self._touched.append(index)
            self._cheer = serial()
            counted, praise = Line(f"{count + tray.by}."), Line(say(tray.praise))
            if self._left and tray.is_choosy and tray.things[index].to and not tray.enough:
                # A count would sound like the name of the card.
                self.tell(say("Yes, that one fits. Is there another?"))
            elif self._left:
                self.tell([counted])
            else:
                # Or "4. 4 of them" would be read as a decimal.
                is_plain = not (tray.is_choosy or praise.text[0].isdigit())
                self.tell([counted, praise] if is_plain else [praise])

    def _thing(self, index: int, thing: Thing) -> Touchable:
        is_touched = index in self._touched
        is_tagged = is_touched and not self._tray.in_order
        number = str(self._count(self._touched.index(index) + 1)) if is_tagged else ""
        if thing.name:
            label = ", ".join(filter(None, [*map(self.words.say, thing.name.split(", ")), number]))
        else:
            label = number or self.words.say(
                phrase("counted") if thing.fixed else phrase("not counted yet")
            )
        x, y = (is_touched and thing.to) or thing.at
        picture = f"{'then' if is_touched else 'thing'}-{index}"
        tag = "" if thing.to else number
        return {
            **tappable(label, picture, {"action": "touch", "index": index}),
            "x": x,
            "y": y,
            "tag": tag,
            "fixed": thing.fixed,
        }

    def scene(self, seats: Sequence[int]) -> TouchingScene:
        say, tray = self.words.say, self._tray
        is_forgotten = self._prompts[None]["text"] != say(tray.prompt)
        turn_screen = say("Turn the screen sideways to make these bigger.")
        stands_on = tray.things[self._hopper_on]
        return {
            **self._run_scene(),
            "kind": "touching",
            "groups": tray.by > 1,
            "backdrop": tray.backdrop is not None,
            "hopper": [stands_on.at[0], stands_on.at[1] - 1] if tray.hopper else None,
            "things": [self._thing(index, thing) for index, thing in enumerate(self._tray.things)],
            "size": self._tray.size,
            "turn_screen": turn_screen if tray.is_better_sideways and self._left else "",
            # The raccoon's counting takes the place of a question that must stay in sight.
            "reminder": say(tray.prompt) if tray.is_choosy and is_forgotten and self._left else "",
        }

    def pictures(self) -> dict[str, Picture]:
        extras = {"backdrop": self._tray.backdrop, "hopper": self._tray.hopper}
        pictures = portraits(self.players) | {name: art for name, art in extras.items() if art}
        for index, thing in enumerate(self._tray.things):
            pictures |= {
                f"thing-{index}": thing.picture,
                f"then-{index}": thing.then or thing.picture,
            }
        return pictures

    def saved(self) -> _TouchingState:
        return _TouchingState(self._index, self._touched)

    def restore(self, history: Sequence[Any], saved: _TouchingState, now: float) -> None:
        self._open(range(len(self._trays)).index(saved.tray))
        for index in saved.touched:
            self.move(0, {"action": "touch", "index": index}, now)
