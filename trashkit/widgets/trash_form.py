"""The settings panel of a Trash table: players and house rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import ipywidgets as w

from trashkit.errors import BadSetting
from trashkit.teaching.decks import DECKS, ReadyMade, typed_deck
from trashkit.teaching.faces import FACE_NAMES
from trashkit.teaching.options import NUMBERS, SWITCHES, WILDS
from trashkit.teaching.trash.table import TrashActivity
from trashkit.trash.deck import MOST_SLOTS
from trashkit.trash.rules import MOST_JOKERS, MOST_PLAYERS, Rules
from trashkit.widgets.controls import choice, flow, number, section, small_choice, switch
from trashkit.widgets.forms import Form, SeatRow

_LABELS = [
    ("fade as they learn", "fading"),
    ("all", "all"),
    ("first and fifth", "some"),
    ("none", "none"),
]
_TYPED, _GIVEN = "my own list", "as given"


class TrashForm(Form[TrashActivity]):
    def __init__(
        self, start: Callable[[TrashActivity], None], switch_odds: Callable[[bool], None]
    ) -> None:
        """The odds are the one setting that needs no new game."""
        self._deck = choice("Deck", [])
        self._deck.observe(lambda _: self._suit_deck(), "value")
        self._list = w.Textarea(
            description="My own list",
            placeholder="Mon, Tue, Wed   or   30-39   or   3, 6, ... 30",
            rows=2,
            style={"description_width": "initial"},
            layout={"width": "30em", "max_width": "100%"},
        )
        self._list.observe(lambda _: self._choose_list(), "value")
        self._faces = choice(
            "Faces", [("as suits the deck", ""), *((n, f) for f, n in FACE_NAMES.items())]
        )
        self._numbers = {
            "size": number("Slots at the start (0: all)", 0, MOST_SLOTS),
            "round_limit": number("Most rounds (0: any)", 0, 1000),
            "time_limit": number("Most minutes (0: any)", 0, 1000),
        }
        self._wins = number("Rounds to win (0: all)", 0, MOST_SLOTS)
        self._jokers = number(NUMBERS["jokers"], 0, MOST_JOKERS)
        self._switches = {name: switch(label) for name, label in SWITCHES.items()}
        self._wild = choice("Wild cards", [(label, wild) for wild, label in WILDS.items()])
        self._practice = switch("Practice: undo anything")
        self._odds = switch("Show the odds")
        self._odds.observe(lambda change: switch_odds(change.new), "value")
        super().__init__(start, 1, MOST_PLAYERS)

    def _new_row(self, seat: int) -> SeatRow:
        sizes = [("as everyone", 0), *((str(n), n) for n in range(1, MOST_SLOTS + 1))]
        return SeatRow(
            seat, size=small_choice("slots", sizes), labels=small_choice("labels", _LABELS)
        )

    def _sections(self) -> list[w.Widget]:
        size, *limits = self._numbers.values()
        numbers = flow(size, self._wins, self._wild, self._jokers, *limits)
        return [
            section("The cards", flow(self._deck, self._faces, self._list)),
            section("House rules", numbers, flow(*self._switches.values(), self._practice)),
            section("For older players", self._odds),
        ]

    def _suit_deck(self) -> None:
        self._faces.value, self._numbers["size"].value = "", 0

    def _choose_list(self) -> None:
        if self._list.value.strip():
            self._deck.value = _TYPED

    def show(self, table: TrashActivity) -> None:
        self._shown, rules = table, table.rules
        self._count.value, self._speed.value = len(table.players), table.bot_speed
        for row, player in zip(self._shown_rows, table.players_as_given, strict=True):
            row.show(player, size=player.size or 0, labels=player.labels)
        name = next((name for name, made in DECKS.items() if made.deck == rules.deck), _GIVEN)
        others = [_TYPED, _GIVEN] if name == _GIVEN else [_TYPED]
        ready_made = [(made.title, name) for name, made in DECKS.items()]
        self._deck.options = [*ready_made, *((other, other) for other in others)]
        self._deck.value = name
        self._faces.value = table.faces or ("cards" if rules.deck.has_suits else "numerals")
        for name, control in self._numbers.items():
            control.value = getattr(rules, name) or 0
        self._wins.value = 0 if rules.final_size == 1 else rules.size - rules.final_size + 1
        for name, control in self._switches.items():
            control.value = (
                not rules.movable_wilds if name == "fixed_wilds" else getattr(rules, name)
            )
        self._wild.value, self._jokers.value = "".join(sorted(set(rules.wild))), rules.jokers
        self._practice.value, self._odds.value = table.practice, table.odds

    def _chosen_deck(self) -> ReadyMade:
        if self._deck.value == _GIVEN:
            return ReadyMade(_GIVEN, self._shown.rules.deck)
        if self._deck.value == _TYPED:
            return typed_deck(self._list.value)
        return DECKS[self._deck.value]

    def table(self) -> TrashActivity:
        made = self._chosen_deck()
        chosen: dict[str, Any] = {
            name: control.value or None for name, control in self._numbers.items()
        }
        chosen |= {name: control.value for name, control in self._switches.items()}
        chosen["movable_wilds"] = not chosen.pop("fixed_wilds")
        rules = Rules(deck=made.deck, wild=self._wild.value, jokers=self._jokers.value, **chosen)
        wins = self._wins.value or rules.size
        if wins > rules.size:
            raise BadSetting(
                f"With {rules.size} slots, nobody can win {wins} rounds: each win drops a slot."
            )
        players = [
            row.player(size=row.extras["size"].value or None, labels=row.extras["labels"].value)
            for row in self._shown_rows
        ]
        return TrashActivity(
            players,
            replace(rules, final_size=rules.size - wins + 1),
            faces=self._faces.value or made.faces,
            bot_speed=self._speed.value,
            practice=self._practice.value,
            odds=self._odds.value,
            record=self._shown.record,
            language=self._shown.words.language,
        )
