"""A board with its settings panel folded beneath it."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as w

from trashkit.astro.game import AstroGame
from trashkit.astro.round import USUAL_RULES as USUAL_ASTRO_RULES
from trashkit.astro.rules import AstroRules
from trashkit.teaching.activity import Activity
from trashkit.teaching.astro.table import ME_AND_TWO_BOTS, AstroActivity
from trashkit.teaching.phrases import phrase
from trashkit.teaching.players import Player
from trashkit.teaching.record import Record
from trashkit.teaching.trash.table import ME_AND_A_BOT, TrashActivity
from trashkit.trash.game import Game
from trashkit.trash.round import USUAL_RULES
from trashkit.trash.rules import Rules
from trashkit.widgets.astro_form import AstroForm
from trashkit.widgets.board import Board
from trashkit.widgets.controls import section
from trashkit.widgets.trash_form import TrashForm


class BoardAndSettings(w.VBox):  # type: ignore[misc]
    """Folded beneath the board are the record of learning and the settings."""

    _title = phrase("For grown-ups: settings and progress")

    def __init__(self, activity: Activity, home: str = "") -> None:
        self.board = Board(activity, home=home)
        self._form_place = w.VBox()
        self._summary = w.Label().add_class("trashkit-record")
        title = activity.words.say(self._title)
        inside = w.VBox([section("What each child has shown", self._summary), self._form_place])
        self._panel = w.Accordion([inside], titles=[title]).add_class("trashkit-settings")
        self._panel.observe(lambda _: self._panel_toggled(), "selected_index")
        self.board._after_moves.append(self._update_panel)
        super().__init__([self.board, self._panel])

    @property
    def record(self) -> Record:
        return self.board.activity.record

    def _panel_toggled(self) -> None:
        self._update_panel()
        if self._panel.selected_index is not None:
            self.board.send({"scroll_to": "panel"})

    def _update_panel(self) -> None:
        # Only while it is open, since every widget and every update slows the page.
        if self._panel.selected_index is not None:
            self._fill_panel()

    def _fill_panel(self) -> None:
        self._summary.value = repr(self.record)

    def _fold(self, form: w.Widget) -> None:
        self._form_place.children = [form]

    def _switch_odds(self, shown: bool) -> None:
        table = getattr(self.board.activity, "playing", self.board.activity)
        if isinstance(table, TrashActivity) and table.odds != shown:
            table.odds = shown
            self.board.show(self.board.activity)

    def _show(self, activity: Activity) -> None:
        self._panel.selected_index = None
        self.board.show(activity)
        self.board.send({"scroll_to": "board"})

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class TrashTable(BoardAndSettings):
    """A game of Trash. It takes the arguments of `trashkit.teaching.TrashActivity`."""

    def __init__(
        self,
        players: Sequence[Player | str] = ME_AND_A_BOT,
        rules: Rules = USUAL_RULES,
        **options: Any,
    ) -> None:
        self._table = TrashActivity(players, rules, **options)
        super().__init__(self._table)
        self._form = TrashForm(self._start, self._switch_odds)
        self._form.show(self._table)
        self._fold(self._form.box)

    def _start(self, table: TrashActivity) -> None:
        self._table = table
        self._show(table)

    @property
    def game(self) -> Game:
        return self._table.game


class AstroTable(BoardAndSettings):
    """A game of Astro Trash. It takes the arguments of `trashkit.teaching.AstroActivity`."""

    def __init__(
        self,
        players: Sequence[Player | str] = ME_AND_TWO_BOTS,
        rules: AstroRules = USUAL_ASTRO_RULES,
        **options: Any,
    ) -> None:
        self._table = AstroActivity(players, rules, **options)
        super().__init__(self._table)
        self._form = AstroForm(self._start)
        self._form.show(self._table)
        self._fold(self._form.box)

    def _start(self, table: AstroActivity) -> None:
        self._table = table
        self._show(table)

    @property
    def game(self) -> AstroGame:
        return self._table.game
