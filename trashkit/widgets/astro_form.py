"""The settings panel of an Astro Trash table: players, their help, and the game's length."""

from collections.abc import Callable
from dataclasses import replace

import ipywidgets as w

from trashkit.astro.rules import FEWEST_PLAYERS, MOST_PLAYERS, Help
from trashkit.teaching.astro.table import AstroActivity
from trashkit.widgets.controls import choice, flow, number, section, small_choice, switch
from trashkit.widgets.forms import Form, SeatRow

_PLANETS = [("any", "any"), ("rocky", 0), ("leafy", 1), ("striped", 2), ("sandy", 3), ("icy", 4)]


class AstroForm(Form[AstroActivity]):
    def __init__(self, start: Callable[[AstroActivity], None]) -> None:
        self._mode = choice("Mode", [("Together", "together"), ("Race", "race")])
        self._trophies = number("Trophies to win", 1, 10)
        self._pieces = number("Pieces each (0: share all)", 0, 32)
        growth = [("after a lost game", "game"), ("after a lost round", "round")]
        self._growth = choice("A head start grows", growth)
        super().__init__(start, FEWEST_PLAYERS, MOST_PLAYERS)

    def _new_row(self, seat: int) -> SeatRow:
        return SeatRow(
            seat,
            planet=small_choice("planet", _PLANETS),
            head_start=switch("two pieces fewer"),
            two_dice=switch("two dice, any colour"),
        )

    def _sections(self) -> list[w.Widget]:
        return [section("The game", flow(self._mode, self._trophies, self._pieces, self._growth))]

    def show(self, table: AstroActivity) -> None:
        self._shown = table
        self._count.value, self._speed.value = len(table.players), table.bot_speed
        for row, player in zip(self._shown_rows, table.players_as_given, strict=True):
            planet, help = "any" if player.planet is None else player.planet, player.help
            row.show(player, planet=planet, head_start=help.head_start, two_dice=help.two_dice)
        self._mode.value, self._growth.value = table.rules.mode, table.rules.help_grows_each
        self._trophies.value = table.rules.trophies
        self._pieces.value = table.rules.pieces_each or 0

    def table(self) -> AstroActivity:
        rules = replace(
            self._shown.rules,
            mode=self._mode.value,
            trophies=self._trophies.value,
            pieces_each=self._pieces.value or None,
            help_grows_each=self._growth.value,
        )
        players = []
        for row in self._shown_rows:
            chosen = {name: control.value for name, control in row.extras.items()}
            help = Help(head_start=chosen["head_start"], two_dice=chosen["two_dice"])
            planet = None if chosen["planet"] == "any" else chosen["planet"]
            players.append(row.player(planet=planet, help=help))
        return AstroActivity(
            players,
            rules,
            bot_speed=self._speed.value,
            record=self._shown.record,
            language=self._shown.words.language,
        )
