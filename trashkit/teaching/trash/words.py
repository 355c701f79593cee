"""What a Trash table says to a child."""

from trashkit.errors import IllegalMove
from trashkit.teaching.phrases import Phrases, phrase
from trashkit.trash.deck import Card
from trashkit.trash.round import Round

_CARD_NAMES = {
    "A": phrase("Ace"),
    "J": phrase("Jack"),
    "Q": phrase("Queen"),
    "K": phrase("King"),
    "Joker": phrase("Joker"),
    "★": phrase("Star"),
}
_REFUSALS = {
    "hand_empty": phrase("Take a card first. Tap the pile."),
    "hand_full": phrase("You have a card already. Find its place, or put it in the bin."),
    "no_discard": phrase("The bin is empty. Take a card from the pile."),
    "discard_does_not_fit": phrase("That card has no place on your mat. Take one from the pile."),
    "stock_only": phrase("In a bonus chance, cards come from the pile."),
    "wild_on_face_up": phrase("A wild card needs a face-down place."),
    "fits_nowhere": phrase("This card never has a place. Put it in the bin."),
    "beyond_layout": phrase("Your mat stops before this card's place. Put it in the bin."),
    "slot_filled": phrase("That place is full already. Put the card in the bin."),
    "wild_is_fixed": phrase("A wild card is staying in that place. Put this one in the bin."),
    "wrong_slot": phrase("Not that place. Count again."),
    "card_fits": phrase("Wait! This card has a place on your mat."),
    "no_cards": phrase("There are no cards left."),
    "round_over": phrase("This round is over."),
}


def card_name(card: Card, words: Phrases) -> str:
    is_picture = card.suit or card.wild
    return (
        words.say(_CARD_NAMES[card.label])
        if is_picture and card.label in _CARD_NAMES
        else card.label
    )


def why_not(refusal: IllegalMove, words: Phrases) -> str:
    if refusal.code not in _REFUSALS:
        raise refusal
    return words.say(_REFUSALS[refusal.code])


def what_next(round: Round, words: Phrases, *, bot: bool) -> str:
    """The prompt for the player to move. It never says whether a card fits, or where."""
    name, card = round.names[round.turn], round.hand
    if card is None:
        if draws := round.view()["bonus_draws"]:
            return words.count(
                "Bonus chance! {name} has {n} more draw.",
                "Bonus chance! {name} has {n} more draws.",
                draws,
                name=name,
            )
        if bot:
            return words.say("It is {name}'s turn.", name=name)
        return words.say("{name}, take a card.", name=name)
    called = card_name(card, words)
    if bot:
        return words.say("{name} has: {card}.", name=name, card=called)
    if card.wild:
        return words.say("{card}! It is wild. Put it on any face-down card.", card=called)
    if card.suit and card.home == 1:
        return words.say("An Ace is one. Where does it go?")
    return words.say("{card}. Where does it go?", card=called)
