"""A round of Trash as `views/trash.js` draws it. No face-down card gets in."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from trashkit.art import cards, figures
from trashkit.art.svg import Picture
from trashkit.teaching.activities.activity import Glance
from trashkit.teaching.activities.cards.faces import CardFaces, numeral
from trashkit.teaching.activities.contract import (
    AnswerMove,
    Button,
    GoOn,
    Pictured,
    Progress,
    Scene,
    ShownQuestion,
    ViewMove,
    tappable,
)
from trashkit.teaching.activities.players import Labels
from trashkit.teaching.activities.trash.chances import Odds
from trashkit.teaching.activities.trash.luck import LookBack, LuckQuestion, LuckStory
from trashkit.teaching.language.phrases import Phrases
from trashkit.teaching.language.speech import spoken
from trashkit.trash.deck import Card
from trashkit.trash.game import Game
from trashkit.trash.history import Move, Played
from trashkit.trash.layout import ROW
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules


class PileMove(ViewMove):
    action: Literal["draw", "take_discard", "discard"]


class PlaceMove(ViewMove):
    action: Literal["place"]
    slot: int


class TrashHelp(ViewMove):
    action: Literal["hint", "undo", "skip"]


TrashMove: TypeAlias = PileMove | PlaceMove | TrashHelp | AnswerMove | GoOn | LookBack
Trip = TypedDict("Trip", {"from": str, "to": str, "flip": NotRequired[bool]})


class SmallCard(TypedDict):
    label: str
    home: bool


class SmallSeat(Progress):
    name: str
    cards: list[SmallCard | None]


class MatSlot(Button[PlaceMove]):
    tag: str
    up: bool


class Mat(TypedDict):
    seat: int
    label: str
    columns: int
    slots: list[MatSlot]
    turn_screen: str


class Stock(Button[PileMove]):
    draws: int


class Bin(Button[PileMove]):
    cards: list[str]


class Hand(Pictured):
    spoken: str  # when it is tapped


class TrashEvent(TypedDict):
    id: int
    trips: list[Trip]
    shake: NotRequired[str]


class TrashScene(Scene):
    kind: Literal["trash"]
    waiting: bool
    seats: list[SmallSeat]
    mat: Mat
    stock: Stock
    bin: Bin
    hand: Hand | None
    question: ShownQuestion | None
    skip: Button[TrashHelp] | None
    odds: Odds | None
    ask_luck: list[LuckQuestion]
    luck: LuckStory | None
    event: TrashEvent
    round: str


def picture_name(card: Card | None) -> str:
    return f"card-{card.label}-{card.copy}" if card else "back"


def deck_pictures(rules: Rules, faces: CardFaces) -> dict[str, Picture]:
    fronts = {picture_name(card): faces.picture(card) for card in (*rules.pack, rules.joker)}
    return {**fronts, "back": cards.back(), **figures.icons("bin", "star")}


def columns(rules: Rules, slots: int) -> int:
    if rules.single_row:
        return slots
    return min(slots, ROW if rules.size <= 3 * ROW else 2 * ROW)


def is_labelled(slot: int, labels: Labels) -> bool:
    return labels == "all" or (labels == "some" and slot in (1, ROW))


def mat(round: Round, seat: int, labels: Labels, faces: CardFaces, words: Phrases) -> Mat:
    """The one layout that is drawn large."""
    layout = round.layouts[seat]
    across = columns(round.rules, len(layout))
    slots: list[MatSlot] = []
    for slot, card in enumerate(layout.showing, 1):
        tag = round.rules.deck.slots[slot - 1] if is_labelled(slot, labels) else ""
        row, place = divmod(slot - 1, across)
        where = tag or words.say("Row {row}, column {column}", row=row + 1, column=place + 1)
        what = faces.name(card) if card else words.say("face down")
        put = tappable(f"{where}: {what}", picture_name(card), PlaceMove(action="place", slot=slot))
        slots.append({**put, "tag": tag, "up": card is not None})
    return {
        "seat": seat,
        "label": words.say("{name}'s mat", name=round.names[seat]),
        "columns": across,
        "slots": slots,
        "turn_screen": words.say("Turn the screen sideways to see the whole row."),
    }


def piles(round: Round, faces: CardFaces, words: Phrases) -> tuple[Stock, Bin, Hand | None]:
    bin_: Button[PileMove]
    hand = None
    if card := round.hand:
        bin_ = tappable(words.say("Put the card in the bin"), "bin", {"action": "discard"})
        label, unsaid = words.say("In hand: {card}", card=faces.name(card)), faces.unsaid(card)
        speech = words.say(unsaid.when_tapped) if unsaid else faces.name(card)
        hand = Hand(label=label, picture=picture_name(card), spoken=spoken(speech, words))
    elif round.discards:
        label = words.say("Take from the bin: {card}", card=faces.name(round.discards[-1]))
        bin_ = tappable(label, "bin", {"action": "take_discard"})
    else:
        bin_ = tappable(words.say("The bin is empty"), "bin", {"action": "take_discard"})
    draw = tappable(words.say("Take a card from the pile"), "back", PileMove(action="draw"))
    in_bin = [picture_name(card) for card in round.discards[-2:]]
    return {**draw, "draws": round.bonus_draws}, {**bin_, "cards": in_bin}, hand


def glance(game: Game, won_before: Sequence[int]) -> Glance:
    """`won_before` holds the stars won before someone joined or left."""
    round = game.round
    layouts = zip(game.rounds[0].layouts, won_before, strict=True)
    first_sizes = [len(layout) + won for layout, won in layouts]
    return Glance(
        ("finished" if game.over else "between") if round.over else "playing",
        won=tuple(first - size for first, size in zip(first_sizes, game.sizes, strict=True)),
        to_win=tuple(map(game.rules.wins_needed, first_sizes)),
        winners=game.winners or round.shrinking,
        waiting_for=(round.turn,),
        fresh=round.last is None,
        things=tuple(
            tuple("up" if card else "down" for card in layout.showing) for layout in round.layouts
        ),
    )


def seats(game: Game, standing: Glance, words: Phrases) -> list[SmallSeat]:
    """Every seat in small, with a star for each round that it must win."""
    shown: list[SmallSeat] = []
    for seat, (name, layout) in enumerate(zip(game.names, game.round.layouts, strict=True)):
        won, to_win = standing.won[seat], standing.to_win[seat]
        label = words.say(
            "{name}: {up} of {slots} face up. Stars: {won} of {to_win}.",
            name=name,
            up=len(layout.face_up),
            slots=len(layout),
            won=won,
            to_win=to_win,
        )
        small: list[SmallCard | None] = [
            {
                "label": "★" if card.wild else numeral(card),
                "home": card.wild or card.home == slot,
            }
            if card
            else None
            for slot, card in enumerate(layout.showing, 1)
        ]
        shown.append({"name": name, "label": label, "cards": small, "won": won, "to_win": to_win})
    return shown


def round_note(game: Game, words: Phrases) -> str:
    limit = game.rules.round_limit
    return (
        words.say("Round {number} of {total}", number=len(game.rounds), total=limit)
        if limit
        else ""
    )


def spot_of(move: Move) -> str:
    """What a child taps to make this move."""
    return {"draw": "stock", "place": f"slot-{move.slot}"}.get(move.action, "bin")


def trips(played: Played) -> list[Trip]:
    """Which cards travel from where to where, and whether they turn over on the way."""
    tapped = spot_of(played.move)
    down: Trip = {"from": "hand", "to": tapped}
    up: Trip = {"from": tapped, "to": "hand", "flip": played.revealed}
    return {"place": [down, up], "discard": [down]}.get(played.move.action, [up])
