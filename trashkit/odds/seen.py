"""A round as the table sees it. The odds are worked out from this alone, so they cannot peek."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from trashkit.errors import BadSetting
from trashkit.odds.answers import NotExact
from trashkit.trash.deck import Card
from trashkit.trash.history import Move
from trashkit.trash.layout import Layout
from trashkit.trash.position import Position
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

UNKNOWN = Card("?")
_TAKE = Move("take_discard")


@dataclass(frozen=True)
class Seen:
    """In `position`, every hidden card is UNKNOWN. `unseen` lists them, in the pack's order."""

    position: Position
    unseen: tuple[Card, ...]

    @classmethod
    def in_view(cls, view: dict[str, Any], rules: Rules) -> Seen:
        layouts = tuple(
            Layout(
                tuple(Card(**card) if card else UNKNOWN for card in cards),
                frozenset(slot for slot, card in enumerate(cards, 1) if card),
            )
            for cards in view["layouts"]
        )
        discards = tuple(Card(**card) for card in view["discards"])
        hand = Card(**view["hand"]) if view["hand"] else None
        on_table = [*(card for layout in layouts for card in layout.cards), *discards, hand]
        pack = rules.cards_for(len(layouts))
        unseen = tuple((Counter(pack) - Counter(filter(None, on_table))).elements())
        stock = (UNKNOWN,) * view["stock_size"]
        position = Position(rules, layouts, stock, discards, view["turn"], hand, view["winner"])
        return cls(position, unseen)

    @classmethod
    def in_round(cls, round: Round) -> Seen:
        require_round(round)
        # Which cards are in play is no secret: only where they lie.
        deal, pack = round.deal, round.rules.cards_for(len(round.layouts))
        dealt = [*deal.stock, *(card for cards in deal.layouts for card in cards)]
        if Counter(dealt) != Counter(pack):
            raise BadSetting(
                f"The chance of winning needs the whole deck, each of its {len(pack)} cards once. "
                f"This round was stacked with {len(dealt)}."
            )
        if was_reshuffled(round) and round.winner is None:
            raise NotExact("The discards have been reshuffled, so the stock's cards are known.")
        return cls.in_view(round.view(), round.rules)

    @classmethod
    def at_deal(cls, sizes: Sequence[int], rules: Rules) -> Seen:
        cards = rules.cards_for(len(sizes))
        layouts = tuple(Layout((UNKNOWN,) * size) for size in sizes)
        return cls(Position(rules, layouts, (UNKNOWN,) * (len(cards) - sum(sizes)), (), 0), cards)


def require_round(round: object) -> None:
    if not isinstance(round, Round):
        raise BadSetting(f"This needs a Round, such as game.round, not a {type(round).__name__}.")


def was_reshuffled(round: Round) -> bool:
    return any(record.new_stock for record in round.played)


def needs(layout: Layout, rules: Rules) -> set[int]:
    """The slots whose own number would fit."""
    return {slot for slot in layout.slots if not layout.refusal(Card("", slot), slot, rules)}


def steady_step(now: Position) -> Position:
    """Take a discard that fits, and put a wild in the lowest open slot."""
    if now.hand is None:
        return now.drawn() if now.refusal(_TAKE) else now.discard_taken()
    slots = now.places_for(now.hand)
    return now.placed(now.hand, slots[0]) if slots else now.discarded(now.hand)


def is_settled(now: Position) -> bool:
    """Whether the round is won, or a hidden card is about to be seen."""
    return now.winner is not None or now.hand == UNKNOWN


def play_out(now: Position, order: Iterator[Card], chance: Random) -> tuple[int, int, int]:
    """The winner, turns and cards turned up, if hidden cards come in this order."""
    turns, cards = int(now.hand is not None), 0
    while now.winner is None:
        if now.hand == UNKNOWN:
            now, cards = replace(now, hand=next(order)), cards + 1
        elif now.hand is None:
            turns += 1
            if now.refusal(_TAKE) and not now.stock:
                now = now.reshuffled(tuple(chance.sample(now.discards[:-1], len(now.discards) - 1)))
            cards += bool(now.refusal(_TAKE)) and now.stock[0] != UNKNOWN
        now = steady_step(now)
    return now.winner, turns, cards
