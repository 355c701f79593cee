"""The Play page: a few pictured choices, then the game that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from trashkit.art import figures
from trashkit.art.svg import Picture
from trashkit.errors import BadSetting, IllegalMove
from trashkit.teaching.activities.contract import (
    Button,
    Frame,
    Scene,
    UncheckedMove,
    ViewMove,
    is_move,
    tappable,
)
from trashkit.teaching.activities.play.offers import Option, Row, first_few, rows
from trashkit.teaching.activities.play.settings import Settings
from trashkit.teaching.activities.snapshot import Snapshot
from trashkit.teaching.activities.wrapper import Wrapper, set_aside
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.deck import Deck

_CHOOSE = phrase("Choose a game. Then tap the green button.")


class MenuMove(ViewMove):
    action: Literal["start", "menu", "resume", "more"]


class ChooseMove(ViewMove):
    action: Literal["choose"]
    option: str


class MenuTile(Button[ChooseMove]):
    note: str
    chosen: bool


class MenuRow(TypedDict):
    name: str
    label: str
    options: list[MenuTile]


class MenuScene(Scene):
    kind: Literal["menu"]
    rows: list[MenuRow]
    start: Button[MenuMove]
    resume: Button[MenuMove] | None
    more: Button[MenuMove] | None


@dataclass
class MenuPlace:
    """`started` are the settings of the game that is in play, or that is `waiting`."""

    settings: Settings
    started: Settings | None = None
    waiting: Snapshot | None = None
    shows_all: bool = False


class Menu(Wrapper):
    """Shows the choices until there is an `inner` game. `problem` says why one could not start.

    With `suited` decks, it shows just a few games until it is asked for more.
    """

    def __init__(
        self,
        settings: Settings,
        language: str = "en",
        record: Record | None = None,
        suited: Sequence[str] = (),
    ) -> None:
        super().__init__(language, record)
        self.settings, self.problem = settings, ""
        self._suited, self._shows_all = suited, not suited
        self._few: tuple[str | Deck, ...] = ()
        self._started: Settings | None = None
        self._waiting: Snapshot | None = None
        self.tell(self.words.say(_CHOOSE))

    def start(self) -> None:
        try:
            self._take_up(self.settings, Snapshot(), 0)
        except BadSetting as problem:
            self.problem = problem.said(self.words)
            self.tell(self.words.say("Ask a grown-up to look at the settings below."))

    def _take_up(self, settings: Settings, game: Snapshot, now: float) -> None:
        self.seat_count = self._hold(settings.activity, game, now).seat_count
        self._started, self._waiting, self.problem = settings, None, ""

    def saved(self) -> MenuPlace:
        return MenuPlace(self.settings, self._started, self._waiting, self._shows_all)

    def restore(self, history: Sequence[Any], saved: MenuPlace, now: float) -> None:
        self.settings, self._started, self._waiting = saved.settings, saved.started, saved.waiting
        self._shows_all = saved.shows_all or not self._suited
        if saved.started and not saved.waiting:
            self._take_up(saved.started, self._inside, now)

    @property
    def finished(self) -> bool:
        return False

    def _rows(self) -> list[Row]:
        if self._shows_all:
            return rows(self.settings, self.words)
        # The deck that is set must be in sight, and the tiles must not move as they are tapped.
        if self.settings.deck not in self._few:
            is_suited = self.settings.deck in self._suited
            self._few = (*self._suited,) if is_suited else (*self._suited, self.settings.deck)
        return first_few(self.settings, self._few, self.words)

    @property
    def _options(self) -> dict[str, Option]:
        return {
            f"{row.name}-{option.name}": option for row in self._rows() for option in row.options
        }

    def moment(self, seat: int) -> object:
        return self.inner is None

    def move(self, seat: int, move: UncheckedMove, now: float) -> None:
        action = move["action"] if is_move(move, MenuMove) else None
        if is_move(move, ChooseMove) and move["option"] in self._options:
            option = self._options[move["option"]]
            self.settings, self.problem = option.leads_to, ""
            self.tell(": ".join(filter(None, [option.label, option.note])))
        elif action == "start":
            self.start()
        elif action == "more":
            self._shows_all = True
        elif action == "menu" and self.inner:
            self._shows_all = not self._suited
            # A stray tap must not end a long game, so it waits behind the menu.
            self._waiting, self.inner = set_aside(self.inner), None
            self.tell(self.words.say(_CHOOSE))
        elif action == "resume" and self._started and self._waiting:
            self._take_up(self._started, self._waiting, now)
        elif self.inner:
            self.inner.tap(seat, move, now)
        else:
            raise IllegalMove(f"The menu has no move {move!r}.")

    def _way_out(self) -> Button[ViewMove]:
        """A link's game has another, since it has no menu of its own."""
        return tappable(self.words.say("Choose a game"), "grid", MenuMove(action="menu"))

    def scene(self, seats: Sequence[int]) -> Frame | MenuScene:
        say = self.words.say
        if self.inner:
            view = self.inner.view(seats)
            return {**view, "tools": [*view["tools"], self._way_out()], "hide_home": True}

        def tile(name: str, option: Option) -> MenuTile:
            choose = tappable(option.label, name, ChooseMove(action="choose", option=name))
            return {**choose, "note": option.note, "chosen": option.chosen}

        resume = tappable(say("Back to our game"), "undo", MenuMove(action="resume"))
        return {
            "kind": "menu",
            "rows": [
                {
                    "name": row.name,
                    "label": row.label,
                    "options": [tile(f"{row.name}-{o.name}", o) for o in row.options],
                }
                for row in self._rows()
            ],
            "start": tappable(say("Play"), "play", {"action": "start"}),
            "resume": resume if self._waiting else None,
            "more": None
            if self._shows_all
            else tappable(say("More"), "plus", MenuMove(action="more")),
        }

    def pictures(self) -> dict[str, Picture]:
        if self.inner:
            return {**self.inner.pictures(), **figures.icons("grid")}
        offered = {name: option.picture for name, option in self._options.items()}
        return {**offered, **figures.icons("undo", "tick", "plus")}
