"""Cards, and the ordered slots that they belong in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from trashkit.errors import BadSetting, is_whole

SUITS = ("spades", "hearts", "diamonds", "clubs")
FACES = ("J", "Q", "K")
COPIES = 4
MOST_SLOTS = 30
LONGEST_LABEL = 16


@dataclass(frozen=True)
class Card:
    """A card belongs in its `home` slot, or is wild, or fits nowhere."""

    label: str
    home: int | None = None
    wild: bool = False
    suit: str = ""

    def __str__(self) -> str:
        return self.label

    def _repr_svg_(self) -> str:
        from trashkit.trash.pictures import card_picture

        return str(card_picture(self))


@dataclass(frozen=True, repr=False)
class Deck:
    """The slots' labels in order, and one pack of cards. Slots count from 1."""

    slots: tuple[str, ...]
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "slots", tuple(self.slots))
        object.__setattr__(self, "cards", tuple(self.cards))
        self._check_slots()
        self._check_cards()

    @classmethod
    def playing_cards(cls) -> Deck:
        """The usual 52. Which face cards are wild is up to the `Rules`."""
        numbers = ["A", *map(str, range(2, 11))]
        cards = [Card(n, home, suit=suit) for home, n in enumerate(numbers, 1) for suit in SUITS]
        cards += [Card(face, suit=suit) for face in FACES for suit in SUITS]
        return cls(tuple(map(str, range(1, 11))), tuple(cards))

    @classmethod
    def of(cls, values: Iterable[object]) -> Deck:
        """One slot and four cards for each value, in the order given."""
        if not isinstance(values, Iterable):
            raise BadSetting(f"A sequence is a list of values, like range(1, 6), not {values!r}.")
        slots = tuple(str(value) for value in islice(values, MOST_SLOTS + 1))
        return cls(slots, tuple(Card(label, home) for home, label in enumerate(slots, 1)) * COPIES)

    @property
    def has_suits(self) -> bool:
        return any(card.suit for card in self.cards)

    def _check_slots(self) -> None:
        if not self.slots:
            raise BadSetting("A deck needs at least one slot, and this list is empty.")
        if len(self.slots) > MOST_SLOTS:
            raise BadSetting(f"A deck has at most {MOST_SLOTS} slots, and this list is longer.")
        for label, times in Counter(self.slots).items():
            if not isinstance(label, str) or not label.strip():
                raise BadSetting(f"Every slot needs a label in text, and {label!r} is not one.")
            if len(label) > LONGEST_LABEL:
                raise BadSetting(
                    f"{label[:LONGEST_LABEL]}… is too long for a card: "
                    f"the most is {LONGEST_LABEL} characters."
                )
            if times > 1:
                raise BadSetting(f"{label} is listed {times} times, so it has no one place to go.")

    def _check_cards(self) -> None:
        homes: dict[str, int | None] = {}
        for card in self.cards:
            if card.home is not None and not is_whole(card.home, 1, len(self.slots)):
                raise BadSetting(f"The card {card} belongs in slot {card.home}, which is missing.")
            if card.wild and card.home is not None:
                raise BadSetting(f"The card {card} is wild, so it cannot have a home as well.")
            if homes.setdefault(card.label, card.home) != card.home:
                raise BadSetting(
                    f"Cards labelled {card} look alike, but belong in different slots."
                )

    def __repr__(self) -> str:
        return f"<Deck of {len(self.cards)} cards for slots {' '.join(self.slots)}>"


PLAYING_CARDS = Deck.playing_cards()
