"""The settings panel of a Trash table: players and house rules."""

from collections.abc import Callable

import ipywidgets as w

from trashkit.teaching.trash.table import TrashActivity
from trashkit.trash.deck import MOST_SLOTS
from trashkit.trash.rules import MOST_JOKERS, MOST_PLAYERS, Rules
from trashkit.widgets.forms import (
    Form,
    SeatRow,
    choice,
    flow,
    number,
    section,
    small_choice,
    switch,
)

_WILDS = {
    "J": "Jacks",
    "K": "Kings",
    "Q": "Queens",
    "JK": "Jacks and Kings",
    "JQ": "Jacks and Queens",
    "KQ": "Queens and Kings",
    "JKQ": "all face cards",
    "": "none",
}
_LABELS = [("all", "all"), ("first and fifth", "some"), ("none", "none")]


class TrashForm(Form[TrashActivity]):
    def __init__(self, start: Callable[[TrashActivity], None]) -> None:
        self._numbers = {
            "size": number("Slots at the start", 1, MOST_SLOTS),
            "final_size": number("Slots in the last round", 1, MOST_SLOTS),
            "jokers": number("Jokers in a pack", 0, MOST_JOKERS),
        }
        self._limits = {
            "round_limit": number("Most rounds (0: any)", 0, 1000),
            "time_limit": number("Most minutes (0: any)", 0, 1000),
        }
        self._switches = {
            "movable_wilds": switch("A number frees a wild"),
            "numbers_only": switch("No face cards"),
            "opening_discard": switch("Turn up a first discard"),
            "rotating_start": switch("Take turns to start"),
            "bonus_chance": switch("Loser gets three more draws"),
            "flip_chance": switch("Losers flip their cards for luck"),
            "single_row": switch("One long row"),
        }
        self._wild = choice("Wild cards", [(label, wild) for wild, label in _WILDS.items()])
        self._practice = switch("Practice: undo anything")
        super().__init__(start, 1, MOST_PLAYERS)

    def _new_row(self, seat: int) -> SeatRow:
        sizes = [("as everyone", None), *((str(n), n) for n in range(1, MOST_SLOTS + 1))]
        return SeatRow(
            seat, size=small_choice("slots", sizes), labels=small_choice("labels", _LABELS)
        )

    def _sections(self) -> list[w.Widget]:
        numbers = flow(*self._numbers.values(), self._wild, *self._limits.values())
        return [section("House rules", numbers, flow(*self._switches.values(), self._practice))]

    def show(self, table: TrashActivity) -> None:
        self._deck, self._language = table.rules.deck, table.words.language
        self._count.value, self._speed.value = len(table.players), table.bot_speed
        for row, player in zip(self._shown_rows, table.players_as_given, strict=True):
            row.show(player, size=player.size, labels=player.labels)
        for name, control in (self._numbers | self._switches).items():
            control.value = getattr(table.rules, name)
        for name, control in self._limits.items():
            control.value = getattr(table.rules, name) or 0
        self._wild.value = "".join(sorted(set(table.rules.wild)))
        self._practice.value = table.practice

    def table(self) -> TrashActivity:
        chosen = {name: control.value for name, control in (self._numbers | self._switches).items()}
        chosen |= {name: control.value or None for name, control in self._limits.items()}
        rules = Rules(deck=self._deck, wild=self._wild.value, **chosen)
        players = [
            row.player(size=row.extras["size"].value, labels=row.extras["labels"].value)
            for row in self._shown_rows
        ]
        return TrashActivity(
            players,
            rules,
            bot_speed=self._speed.value,
            practice=self._practice.value,
            language=self._language,
        )
