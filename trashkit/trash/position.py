"""A turn of Trash: when each move is allowed, and what it does.

A position never changes. Each move gives a new one, which is all that undo needs.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from trashkit.errors import IllegalMove
from trashkit.trash.deck import Card
from trashkit.trash.history import Move
from trashkit.trash.layout import Layout
from trashkit.trash.rules import BONUS_DRAWS, Rules


@dataclass(frozen=True)
class Position:
    rules: Rules
    layouts: tuple[Layout, ...]
    stock: tuple[Card, ...]  # the top card is first
    discards: tuple[Card, ...]  # the top card is last
    turn: int
    hand: Card | None = None
    winner: int | None = None
    bonus_draws: int = 0
    also_shrinking: tuple[int, ...] = ()  # losers saved by a bonus or flip chance

    @property
    def over(self) -> bool:
        return self.winner is not None and not self.bonus_draws and self.hand is None

    @property
    def layout(self) -> Layout:
        return self.layouts[self.turn]

    def places_for(self, card: Card) -> list[int]:
        return self.layout.places_for(card, self.rules)

    def refusal(self, move: Move) -> IllegalMove | None:
        """Why the player to move cannot do this, or None if they can."""
        if self.over:
            return IllegalMove("The round is over.", "round_over")
        match move.action, self.hand:
            case "draw" | "take_discard", Card() as card:
                return IllegalMove(f"Play the {card} in hand first.", "hand_full", card=card.label)
            case "place" | "discard", None:
                return IllegalMove("There is no card in hand: draw one first.", "hand_empty")
            case "draw", None:
                if not self.stock and len(self.discards) < 2:
                    return IllegalMove("There are no cards left to draw.", "no_cards")
                return None
            case "take_discard", None:
                return self._refusal_to_take()
            case "place", Card() as card:
                return self.layout.refusal(card, move.slot, self.rules)
            case "discard", Card() as card:
                if self.places_for(card):
                    message = f"The {card} fits, so it cannot be discarded."
                    return IllegalMove(message, "card_fits", card=card.label, home=card.home)
                return None
        return IllegalMove(f"{move.action!r} is not a move in Trash.")

    def _refusal_to_take(self) -> IllegalMove | None:
        if self.winner is not None:
            return IllegalMove("A bonus chance draws from the stock only.", "stock_only")
        if not self.discards:
            return IllegalMove("The discard pile is empty.", "no_discard")
        card = self.discards[-1]
        if not self.places_for(card):
            message = f"The {card} on the discard pile does not fit."
            return IllegalMove(message, "discard_does_not_fit", card=card.label, home=card.home)
        return None

    def reshuffled(self, new_stock: tuple[Card, ...]) -> Position:
        return replace(self, stock=new_stock, discards=self.discards[-1:])

    def drawn(self) -> Position:
        draws_left = max(self.bonus_draws - 1, 0)
        return replace(self, hand=self.stock[0], stock=self.stock[1:], bonus_draws=draws_left)

    def discard_taken(self) -> Position:
        return replace(self, hand=self.discards[-1], discards=self.discards[:-1])

    def placed(self, card: Card, slot: int) -> Position:
        layout, lifted = self.layout.swap(card, slot)
        layouts = (*self.layouts[: self.turn], layout, *self.layouts[self.turn + 1 :])
        if not layout.finished:
            return replace(self, layouts=layouts, hand=lifted)
        finished = replace(self, layouts=layouts, hand=None, discards=(*self.discards, lifted))
        if self.winner is None:
            return finished._won()
        return replace(finished, bonus_draws=0, also_shrinking=(self.turn,))

    def discarded(self, card: Card) -> Position:
        in_bonus = self.winner is not None
        turn = self.turn if in_bonus else (self.turn + 1) % len(self.layouts)
        return replace(self, hand=None, discards=(*self.discards, card), turn=turn)

    def _won(self) -> Position:
        won = replace(self, winner=self.turn)
        can_shrink = [
            seat for seat, layout in enumerate(self.layouts) if len(layout) > self.rules.final_size
        ]
        # A last chance is offered only where it can count: the game goes on, and the loser
        # has a slot to lose.
        losers = [seat for seat in can_shrink if seat != self.turn]
        if self.turn not in can_shrink or not losers:
            return won
        if self.rules.bonus_chance:
            return replace(won, turn=losers[0], bonus_draws=BONUS_DRAWS)
        if self.rules.flip_chance:
            layouts = tuple(layout.turned_up() for layout in self.layouts)
            lucky = tuple(seat for seat in losers if layouts[seat].in_order())
            return replace(won, layouts=layouts, also_shrinking=lucky)
        return won
