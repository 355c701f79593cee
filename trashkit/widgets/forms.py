"""What the settings panels of both games have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import ipywidgets as w

from trashkit.errors import BadSetting
from trashkit.teaching.activity import Activity
from trashkit.teaching.players import ANIMAL_NAMES, SPEEDS, Player
from trashkit.widgets.controls import choice, flow, push, section, small_choice, switch

Table = TypeVar("Table", bound=Activity)


def _values(*widgets: w.Widget) -> dict[w.ValueWidget, Any]:
    """The value of every control in these boxes."""
    values: dict[w.ValueWidget, Any] = {}
    for widget in widgets:
        if isinstance(widget, w.Box):
            values |= _values(*widget.children)
        elif isinstance(widget, w.ValueWidget) and not isinstance(widget, w.Label):
            values[widget] = widget.value
    return values


class SeatRow:
    """One player's settings. `extras` are the controls that only one of the games has."""

    def __init__(self, seat: int, **extras: w.ValueWidget) -> None:
        self.name = w.Text(
            description=f"Player {seat + 1}",
            placeholder="name, if you like",
            style={"description_width": "4.5em"},
            layout={"width": "17em"},
        )
        animals = [(f"a child: {name}", picture) for picture, name in ANIMAL_NAMES.items()]
        self.who = small_choice("is", [("a child", "child"), ("a robot", "bot"), *animals])
        self.extras = extras
        self.questions = switch("coach asks questions")
        self.questions.value = True
        self.box = flow(self.name, self.who, *extras.values(), self.questions)

    def show(self, player: Player, **extras: object) -> None:
        self.name.value, self.questions.value = player.name, player.questions
        self.who.value = "bot" if player.bot else player.picture or "child"
        for name, value in extras.items():
            self.extras[name].value = value

    def player(self, **fields: Any) -> Player:
        picture = self.who.value if self.who.value in ANIMAL_NAMES else None
        return Player(
            self.name.value,
            bot=self.who.value == "bot",
            picture=picture,
            questions=self.questions.value,
            **fields,
        )


class Form(ABC, Generic[Table]):
    """A settings panel. Nothing changes until its button is pressed with settings that work."""

    def __init__(self, start: Callable[[Table], None], fewest: int, most: int) -> None:
        self._start = start
        self._rows: list[SeatRow] = []
        self._unedited: dict[w.ValueWidget, Any] = {}
        self._seats = w.VBox()
        self._count = choice("Players", range(fewest, most + 1))
        self._count.observe(lambda _: self._show_rows(), "value")
        self._speed = choice("Robots' speed", SPEEDS)
        self._problem = w.Label().add_class("trashkit-problem")
        self._button = push("Start a new game", self._submit).add_class("trashkit-start")
        self._button.layout.width = "auto"
        self._show_rows()
        players = section("Who is playing", flow(self._count, self._speed), self._seats)
        self.box = w.VBox([players, *self._sections(), self._problem, flow(self._button)])

    @abstractmethod
    def _new_row(self, seat: int) -> SeatRow: ...

    @abstractmethod
    def _sections(self) -> list[w.Widget]: ...

    @abstractmethod
    def show(self, table: Table) -> None:
        """Fill the panel from a table."""

    @abstractmethod
    def table(self) -> Table:
        """A new table with the panel's settings."""

    def follow(self, table: Table) -> None:
        """Show a table, keeping what has been typed wherever the table has not itself changed."""
        before = self._unedited
        edits = {control: control.value for control, was in before.items() if control.value != was}
        for control in edits:
            control.value = before[control]
        self.show(table)
        self._unedited = _values(self.box, *(row.box for row in self._rows))
        # A robot that takes over a seat does not inherit the child's name or help.
        vacated = _values(
            *(row.box for row in self._rows if row.who.value != before.get(row.who, row.who.value))
        )
        for control, value in edits.items():
            if self._unedited[control] == before[control] and control not in vacated:
                control.value = value

    @property
    def _shown_rows(self) -> list[SeatRow]:
        return self._rows[: self._count.value]

    def _show_rows(self) -> None:
        # Rows are made on demand, since every widget slows the page's start.
        for seat in range(len(self._rows), self._count.value):
            self._rows.append(self._new_row(seat))
            self._unedited |= _values(self._rows[-1].box)
        self._seats.children = [row.box for row in self._shown_rows]

    def _submit(self) -> None:
        try:
            table = self.table()
        except BadSetting as problem:
            self._problem.value = str(problem)
        else:
            self._problem.value = ""
            self._start(table)
