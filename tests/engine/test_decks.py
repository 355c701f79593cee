import pytest

from trashkit import BadSetting, Deck, Round, Rules

DAYS = "Mon|Tue|Wed"


@pytest.mark.parametrize(
    ("typed", "slots"),
    [
        ("Mon, Tue, Wed", DAYS),
        ("Mon,Tue,Wed", DAYS),
        ("Mon Tue  Wed", DAYS),
        (" Mon ; Tue;Wed; ", DAYS),
        ("Mon\tTue\tWed", DAYS),
        ("\ufeffMon,\r\nTue,\r\n\r\nWed\r\n", DAYS),
        ("1. Mon\n2. Tue\n3) Wed", DAYS),
        ("- Mon\n• Tue\n* Wed", DAYS),
        ("Mon, Tue\nWed", DAYS),
        ("ice cream, hot dog", "ice cream|hot dog"),
        ("1,2,3", "1|2|3"),
        ("1, 2, 3.", "1|2|3"),
        ("1,000, 2,000", "1,000|2,000"),
        ("1,000 2,000", "1,000|2,000"),
        ("0,5; 1; 1,5", "0,5|1|1,5"),
        ("-1, 0, 1", "-1|0|1"),
        ("98-101", "98|99|100|101"),
        ("3 to 1", "3|2|1"),
        ("-1 to 1", "-1|0|1"),
        ("0-20 by 10s", "0|10|20"),
        ("3, 6, ... 12", "3|6|9|12"),
        ("20, 15, 10, …, 0", "20|15|10|5|0"),
        ("1/4, 1/2, 2/4, 0.5, 1", "1/4|1/2|1"),
        ("a-c", "a|b|c"),
        ("ABC", "A|B|C"),
    ],
)
def test_a_list_as_people_type_it(typed, slots):
    assert "|".join(Deck.of(typed).slots) == slots


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" , ", "empty"),
        ("1, 2, 2", "2 is listed 2 times"),
        ("1-999999999", "at most 30"),
        ("a, " * 5000, "longer than 2000"),
        ("5, 10, ... 52", "never lands on 52"),
        ("5, 5, ... 9", "steps of 0"),
        ("0,5, 1,5", "could be one number or several"),
        ("1,000,2,500", "could be one number or several"),
        ("a, supercalifragilistic", "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_cannot_make_a_game(typed, cause):
    with pytest.raises(BadSetting, match=cause):
        Deck.of(typed)


def slots_for(label, deck):
    r = Round.stacked([[deck.cards[0].label] * len(deck.slots)], [label], Rules(deck=deck))
    r.draw()
    return [move.slot for move in r.legal_moves()]


def test_in_make_ten_a_card_goes_to_its_partner():
    assert [slots_for(n, Deck.make_ten()) for n in "0359"] == [[10], [7], [5], [1]]


def test_equal_fractions_share_a_slot():
    assert [slots_for(f, Deck.fractions(8)) for f in ("1/2", "2/4", "4/8")] == [[4]] * 3


@pytest.mark.parametrize("parts", range(2, 13))
def test_every_slot_of_a_fraction_deck_has_enough_cards(parts):
    deck = Deck.fractions(parts)
    assert deck.slots == tuple(f"{n}/{parts}" for n in range(1, parts + 1))
    assert all(sum(card.home == slot for card in deck.cards) >= 4 for slot in range(1, parts + 1))
