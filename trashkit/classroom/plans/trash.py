"""Trash, in pairs, or at a table that shares a device."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from trashkit.chance import Seed
from trashkit.classroom.plans.work import (
    TYPICAL_TABLE,
    Choice,
    DeckName,
    Grouping,
    Work,
    deck_called,
    deck_choice,
    to_win,
)
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.cards.decks import named_or_typed
from trashkit.teaching.activities.play.lengths import trash_minutes
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.tally import Scorekeeper
from trashkit.teaching.activities.trash.table import TrashActivity
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.trash.rules import Rules


class TrashWork(Work, frozen=True, tag="trash"):
    name = title = phrase("Trash")
    solo, fewest_players = False, 2
    helps = ("fewer_slots", "labels", "questions")
    lengths = ({"stars": 2}, {"stars": None})

    deck: DeckName = "cards"
    stars: Annotated[int, Meta(ge=1, le=30)] | None = 2
    odds: bool = False

    @property
    def _rules(self) -> Rules:
        rules = Rules(deck=named_or_typed(self.deck).deck, single_row=self.deck == "fractions")
        return replace(rules, final_size=max(1, rules.size - (self.stars or rules.size) + 1))

    def make(
        self, players: Sequence[Player], seed: Seed, record: Record, language: str
    ) -> Activity:
        rules, faces = self._rules, named_or_typed(self.deck).faces
        if self.on_paper:
            return Scorekeeper(len(players), rules.wins_needed(rules.size), seed)
        return TrashActivity(
            players, rules, faces=faces, odds=self.odds, seed=seed, record=record, language=language
        )

    def choices(self, words: Phrases) -> Sequence[Choice]:
        say = words.say
        rounds = Choice("stars", say("Rounds"), {**to_win(9, words), say("down to one slot"): None})
        odds = Choice("odds", say("Odds"), {say("hidden"): False, say("shown on the table"): True})
        return [deck_choice(words), rounds, *([] if self.on_paper else [odds])]

    def described(self, words: Phrases) -> str:
        return f"{words.say(self.name)}: {deck_called(self.deck, words)}"

    @property
    def grouping(self) -> Grouping:
        return "tables" if self.way == "table" else "pairs"

    def slots(self, fewer: int) -> int | None:
        return max(1, self._rules.size - fewer) if fewer else None

    def left(self, things: Sequence[str]) -> int:
        return things.count("down")

    def minutes(self) -> int:
        return trash_minutes(2 if self.grouping == "pairs" else TYPICAL_TABLE, self._rules)
