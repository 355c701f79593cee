"""The engine's answers in a beginner's Python, where a card is a number or a letter.

A mat lists the cards that show, with None for a face-down one. A Jack stays where it is put.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import TypeAlias

from trashkit.trash.bots import play_bot_move
from trashkit.trash.deck import Card
from trashkit.trash.history import MidRound
from trashkit.trash.layout import Layout
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

Plain: TypeAlias = int | str
Mat: TypeAlias = list[Plain | None]

CARDS: tuple[Plain, ...] = (*range(1, 11), "J", "Q", "K")
FIXED_JACKS = Rules(movable_wilds=False)
_SHUFFLED_MATS = 20


def _real(card: Plain | None) -> Card:
    """None lies where nobody will look, so any card will do for it."""
    return Card(str(card), card if isinstance(card, int) else None, wild=card == "J")


def _layout(mat: Mat, under: Sequence[Plain | None] = ()) -> Layout:
    lying = (shown or hidden for shown, hidden in zip(mat, under or mat, strict=True))
    face_up = frozenset(slot for slot, shown in enumerate(mat, 1) if shown)
    return Layout(tuple(map(_real, lying)), face_up)


def places(card: Plain, mat: Mat, rules: Rules = FIXED_JACKS) -> list[int]:
    return _layout(mat).places_for(_real(card), rules)


def is_junk(card: Plain) -> bool:
    return not places(card, [None] * 10)


def needs(mat: Mat) -> list[int]:
    return _layout(mat).face_down


def is_face_down(slot: int, mat: Mat) -> bool:
    return slot in needs(mat)


def fits(card: Plain, mat: Mat) -> bool:
    return bool(places(card, mat))


def fits_if_jacks_move(card: Plain, mat: Mat) -> bool:
    return bool(places(card, mat, Rules()))


def slot_for(card: Plain, mat: Mat) -> int | None:
    return min(places(card, mat), default=None)


def turn(discard: Plain, top: Plain, mat: Mat, under: Sequence[Plain]) -> tuple[int, Plain]:
    """How many cards a bot places, and the card that it is left with."""
    layout = _layout(mat, under)
    deal = MidRound(
        (layout.cards,), (_real(top),), face_up=(tuple(layout.face_up),), discards=(_real(discard),)
    )
    game = Round(deal, FIXED_JACKS)
    play_bot_move(game)
    while game.hand:
        play_bot_move(game)
    left = game.discards[-1]
    return len(layout.face_down) - len(game.layouts[0].face_down), left.home or left.label


def chain(card: Plain, mat: Mat, under: Sequence[Plain]) -> tuple[int, Plain]:
    return turn("K", card, mat, under)


def large_mats() -> Iterator[Mat]:
    chance = Random(1)
    for size in (5, 10) * (_SHUFFLED_MATS // 2):
        yield [chance.choice([None, None, None, slot, slot, "J"]) for slot in range(1, size + 1)]


def mats() -> list[Mat]:
    """Every mat of three slots, the emptiest first, and then the large ones."""
    slots: list[Mat] = [[None, slot, "J"] for slot in (1, 2, 3)]
    small = sorted(map(list, product(*slots)), key=lambda mat: -mat.count(None))
    return [*small, *large_mats()]


def deals() -> Iterator[tuple[Mat, list[Plain]]]:
    """Unfinished mats, each with the cards that were dealt to it."""
    yield [None, None, None], [3, "K", 2]
    yield [None, None, None], ["J", 3, "Q"]
    chance = Random(1)
    for mat in large_mats():
        if None in mat:
            yield mat, chance.sample(CARDS * 2, len(mat))
