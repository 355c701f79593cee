"""Which known mistakes would lead a child with this card to tap that slot."""

from trashkit.teaching.decks import is_make_ten
from trashkit.teaching.faces import numeral
from trashkit.trash.deck import Card, Deck
from trashkit.trash.layout import Layout

_UPSIDE_DOWN = str.maketrans("69", "96")


def explanations(card: Card, slot: int, layout: Layout, deck: Deck, across: int) -> tuple[str, ...]:
    """The most telling kind comes first. Empty if the slot is right, or nothing explains it."""
    home, written, tapped = card.home, numeral(card), deck.slots[slot - 1]
    if home is None or slot == home:
        return ()
    top, _, bottom = written.partition("/")
    is_fraction = top.isdecimal() and bottom.isdecimal()
    (home_row, home_column), (row, column) = divmod(home - 1, across), divmod(slot - 1, across)
    fits = {
        "same_part": is_make_ten(deck) and tapped == written,
        "six_nine": written.isdecimal() and tapped == written.translate(_UPSIDE_DOWN) != written,
        "digits_reversed": written.isdecimal() and tapped == written[::-1] != written,
        "denominator": is_fraction and slot == int(bottom) > home + 1,
        "numerator": is_fraction and slot == int(top),
        "row_restarted": column == home_column and abs(row - home_row) == 1,
        "row_backwards": row == home_row == 1 and column == across - 1 - home_column,
        "face_up_skipped": layout.face_down[home - 1 : home] == [slot],
        "one_off": abs(slot - home) == 1,
    }
    return tuple(kind for kind, fit in fits.items() if fit)


def explanations_for_binning(
    card: Card, layout: Layout, deck: Deck, across: int
) -> tuple[str, ...]:
    """A card that fits may be binned because the child misread it as one that they have."""
    full = (slot for slot in layout.face_up if not layout.cards[slot - 1].wild)
    misread = {kind for slot in full for kind in explanations(card, slot, layout, deck, across)}
    return ("fit_discarded", *sorted(misread & {"six_nine", "digits_reversed"}))


def blind_chances(card: Card, layout: Layout, deck: Deck, across: int) -> dict[str, float]:
    """How often a slip at random would look like each kind.

    A child may slip to any slot, or only to face-down ones, so this takes whichever is higher.
    """
    wrong = [slot for slot in layout.slots if slot != card.home]
    kinds = {slot: explanations(card, slot, layout, deck, across) for slot in wrong}
    chances = {"fit_discarded": 0.5}
    for slots in (wrong, [slot for slot in wrong if slot not in layout.face_up]):
        for kind in {kind for slot in slots for kind in kinds[slot]}:
            share = sum(kind in kinds[slot] for slot in slots) / len(slots)
            chances[kind] = max(share, chances.get(kind, 0))
    return chances
