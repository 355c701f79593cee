"""One round of Trash, from the deal to "Trash!", with its history."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypedDict

from trashkit.art.svg import Picture
from trashkit.chance import Chance, Seed
from trashkit.errors import (
    BadSetting,
    IllegalMove,
    checked_names,
    require_kind,
    require_playable,
    require_start,
    require_whole,
    seat_names,
)
from trashkit.trash.dealing import shuffled_deal, stacked_deal
from trashkit.trash.deck import Card
from trashkit.trash.history import Deal, MidRound, Move, Played
from trashkit.trash.layout import Layout
from trashkit.trash.needing import Named, needing_deal
from trashkit.trash.pictures import Spot, round_picture, round_text
from trashkit.trash.position import Position
from trashkit.trash.refusals import explained
from trashkit.trash.rules import Rules

USUAL_RULES = Rules()


class CardView(TypedDict):
    label: str
    home: int | None
    wild: bool
    suit: str
    copy: int


class RoundView(TypedDict):
    layouts: list[list[CardView | None]]
    hand: CardView | None
    discards: list[CardView]
    stock_size: int
    turn: int
    winner: int | None
    bonus_draws: int
    over: bool


class Round:
    """A round in play. Start one with `shuffled`, `needing` or `stacked`, or through a `Game`.

    Seats count from 0, and slots from 1.
    """

    def __init__(
        self,
        deal: Deal,
        rules: Rules = USUAL_RULES,
        *,
        names: Sequence[str] | None = None,
        seed: Seed = None,
    ) -> None:
        players = len(deal.layouts)
        rules.check_layouts([len(cards) for cards in deal.layouts])
        require_whole("The starter's seat", deal.starter, 0, players - 1)
        self.names = checked_names(names or seat_names(players), players, players)
        self.rules = rules
        self.deal = deal
        self._chance = Chance(seed)
        self._now = Position.dealt(deal, rules)
        self._earlier: list[Position] = []
        self._played: list[Played] = []

    @classmethod
    def shuffled(
        cls,
        sizes: Sequence[int] | None = None,
        rules: Rules = USUAL_RULES,
        *,
        starter: int = 0,
        seed: Seed = None,
    ) -> Round:
        """A fresh deal with these layout sizes; two players at `rules.size` unless given."""
        require_kind("rules", rules, Rules)
        sizes = (rules.size, rules.size) if sizes is None else sizes
        return cls(shuffled_deal(sizes, rules, starter, Chance(seed).at("deal")), rules, seed=seed)

    @classmethod
    def needing(
        cls,
        needs: Iterable[Named],
        rules: Rules = USUAL_RULES,
        *,
        holding: Named = None,
        discards: Named = (),
        wilds: Iterable[Named] | None = None,
        sizes: Sequence[int] | None = None,
        seed: Seed = None,
    ) -> Round:
        """A whole deck, with the cards that each player needs, such as [[7], [3, 9]].

        Every other slot shows its own number, unless it is among that player's `wilds`. Seat 0 is
        to draw, or is `holding` a card. The last of the `discards` is on top.
        """
        if isinstance(rules, list | tuple | int | str):
            raise BadSetting(
                "Put all of the players in one list, like Round.needing({both}).",
                both=[needs, rules],
            )
        require_kind("rules", rules, Rules)
        chance = Chance(seed).at("deal")
        deal = needing_deal(
            needs, rules, chance, holding=holding, discards=discards, wilds=wilds, sizes=sizes
        )
        return cls(deal, rules, seed=seed)

    @classmethod
    def stacked(
        cls,
        layouts: Sequence[str | Sequence[str]],
        stock: str | Sequence[str] = "",
        rules: Rules = USUAL_RULES,
        *,
        starter: int = 0,
        seed: Seed = 0,
    ) -> Round:
        """Just these cards: each player's in slot order, and the stock from the top."""
        require_kind("rules", rules, Rules)
        return cls(stacked_deal(layouts, stock, rules, starter), rules, seed=seed)

    @classmethod
    def replay(cls, history: Iterable[Deal | Played], rules: Rules = USUAL_RULES) -> Round:
        """The round that a `history` describes."""
        records = iter(history)
        deal = next(records, None)
        if not isinstance(deal, Deal):
            raise BadSetting("A history begins with its deal.")
        round = cls(deal, rules)
        for record in records:
            round._repeat(record)
        return round

    @property
    def position(self) -> Position:
        return self._now

    @property
    def reshuffled(self) -> bool:
        """Whether the stock was made from the discards, so that the table has seen its cards."""
        was_already = isinstance(self.deal, MidRound) and self.deal.reshuffled
        return was_already or any(record.new_stock for record in self._played)

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return self._now.layouts

    @property
    def stock(self) -> tuple[Card, ...]:
        """The hidden stock, top card first. Players and bots get `view()` instead."""
        return self._now.stock

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discard pile, top card last."""
        return self._now.discards

    @property
    def hand(self) -> Card | None:
        return self._now.hand

    @property
    def turn(self) -> int:
        return self._now.turn

    @property
    def bonus_draws(self) -> int:
        return self._now.bonus_draws

    @property
    def winner(self) -> int | None:
        return self._now.winner

    @property
    def over(self) -> bool:
        """True once no one has a move; in a bonus chance, that is after `winner` is set."""
        return self._now.over

    @property
    def shrinking(self) -> tuple[int, ...]:
        """The seats that lose a slot: the winner, then any saved by a bonus or flip chance."""
        return () if self.winner is None else (self.winner, *self._now.also_shrinking)

    @property
    def history(self) -> tuple[Deal | Played, ...]:
        return (self.deal, *self._played)

    @property
    def played(self) -> tuple[Played, ...]:
        return tuple(self._played)

    @property
    def last(self) -> Played | None:
        return self._played[-1] if self._played else None

    def refusal(self, move: Move) -> IllegalMove | None:
        """The error that `play(move)` would raise, or None if the move is legal."""
        now = self._now
        if not (code := now.refusal(move)):
            return None
        card = now.hand or (now.discards[-1] if now.discards else None)
        return explained(code, move, card, now.layout.showing)

    def legal_moves(self) -> list[Move]:
        return self._now.legal_moves()

    def draw(self) -> Played:
        return self.play(Move("draw"))

    def take_discard(self) -> Played:
        return self.play(Move("take_discard"))

    def place(self, slot: int) -> Played:
        return self.play(Move("place", slot))

    def discard(self) -> Played:
        return self.play(Move("discard"))

    def play(self, move: Move, *, new_stock: tuple[Card, ...] = ()) -> Played:
        """If a draw reshuffles the discards, `new_stock` can say how they come out."""
        if not isinstance(move, Move):
            raise IllegalMove(f"{move!r} is not a move: choose one from legal_moves().")
        position, played = self._outcome(move, new_stock)
        return self._keep(position, played)

    def _repeat(self, record: object) -> Played:
        """Make a recorded move again, refusing it if it does not come out as recorded."""
        if isinstance(record, Played):
            position, played = self._outcome(record.move, record.new_stock)
            if played == record:
                return self._keep(position, played)
        raise IllegalMove(f"This history does not fit the round at {record!r}.", "bad_history")

    def undo(self) -> Played:
        if not self._played:
            raise IllegalMove("There is no move to undo.", "nothing_to_undo")
        self._now = self._earlier.pop()
        return self._played.pop()

    def _outcome(self, move: Move, new_stock: tuple[Card, ...] = ()) -> tuple[Position, Played]:
        """The position after a move, and the move's record. A replay gives `new_stock`."""
        if refusal := self.refusal(move):
            raise refusal
        now = self._now
        seat, card, slot = now.turn, now.hand, move.slot
        if move.action == "place" and card and slot:
            lifted, revealed = now.layout.cards[slot - 1], slot not in now.layout.face_up
            return now.placed(card, slot), Played(seat, move, card, lifted, revealed)
        if move.action == "discard" and card:
            return now.discarded(card), Played(seat, move, card)
        if move.action == "take_discard":
            return now.discard_taken(), Played(seat, move, now.discards[-1])
        if now.stock:
            return now.drawn(), Played(seat, move, now.stock[0], revealed=True)
        new_stock = self._shuffled_discards(new_stock)
        played = Played(seat, move, new_stock[0], revealed=True, new_stock=new_stock)
        return now.reshuffled(new_stock).drawn(), played

    def _shuffled_discards(self, recorded: tuple[Card, ...]) -> tuple[Card, ...]:
        buried = self.discards[:-1]
        if Counter(recorded) == Counter(buried):
            return recorded
        return tuple(self._chance.at("reshuffle", len(self._played)).sample(buried, len(buried)))

    def _keep(self, position: Position, played: Played) -> Played:
        self._earlier.append(self._now)
        self._now = position
        self._played.append(played)
        return played

    def view(self) -> RoundView:
        """What everyone at the table can see, ready for JSON. A face-down card is None."""
        return view_of(self._now)

    def __repr__(self) -> str:
        return round_text(self._now, self.names)

    def _repr_svg_(self) -> str:
        return str(self.picture())

    def picture(self, marks: Sequence[tuple[Spot, str, str]] = ()) -> Picture:
        return round_picture(self._now, self.names, marks)


def rules_from(start: Round, given: Rules) -> Rules:
    """The rules for playing on from a round. Any others that were `given` are a mistake."""
    require_start(start, Round, "Round.needing([[7], [3, 9]])")
    require_playable(
        has_other_rules=given is not USUAL_RULES and given != start.rules,
        is_won=start.winner is not None,
    )
    return start.rules


def view_of(now: Position) -> RoundView:
    return {
        "layouts": [[card_view(c) if c else None for c in own.showing] for own in now.layouts],
        "hand": card_view(now.hand) if now.hand else None,
        "discards": list(map(card_view, now.discards)),
        "stock_size": len(now.stock),
        "turn": now.turn,
        "winner": now.winner,
        "bonus_draws": now.bonus_draws,
        "over": now.over,
    }


def card_view(card: Card) -> CardView:
    return card.__dict__.copy()  # type: ignore[return-value]
