"""A board with its settings panel folded beneath it."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as w

from trashkit.astro.game import AstroGame
from trashkit.astro.round import USUAL_RULES as USUAL_ASTRO_RULES
from trashkit.astro.rules import AstroRules
from trashkit.teaching.activity import Activity
from trashkit.teaching.astro.table import ME_AND_TWO_BOTS, AstroActivity
from trashkit.teaching.players import Player
from trashkit.teaching.trash.table import ME_AND_A_BOT, TrashActivity
from trashkit.trash.game import Game
from trashkit.trash.round import USUAL_RULES
from trashkit.trash.rules import Rules
from trashkit.widgets.astro_form import AstroForm
from trashkit.widgets.board import Board
from trashkit.widgets.trash_form import TrashForm


class BoardAndSettings(w.VBox):  # type: ignore[misc]
    def __init__(self, activity: Activity, home: str = "") -> None:
        self.board = Board(activity, home=home)
        self._panel = w.Accordion([w.VBox()], titles=["Players and house rules"])
        super().__init__([self.board, self._panel.add_class("trashkit-settings")])

    def _fold(self, form: w.Widget) -> None:
        self._panel.children[0].children = [form]

    def _show(self, activity: Activity) -> None:
        self._panel.selected_index = None
        self.board.show(activity)
        self.board.send({"scroll_into_view": True})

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
        self._form = TrashForm(self._start)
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
