"""A round of Astro Trash as `views/astro.js` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from trashkit.art import figures, space
from trashkit.art.svg import Picture
from trashkit.astro.dice import COLOURS, DIRECTIONS
from trashkit.astro.game import AstroGame
from trashkit.astro.history import Fling
from trashkit.astro.round import AstroRound
from trashkit.astro.rules import SUN, Target
from trashkit.errors import BadSetting
from trashkit.teaching.activity import Glance, Json, button, onward, serial
from trashkit.teaching.astro.words import destination, pieces_name, read_dice
from trashkit.teaching.phrases import Phrases
from trashkit.teaching.players import Player, portraits
from trashkit.teaching.questions import Asking


@dataclass
class Hands:
    """What one player is doing between the engine's moves."""

    held: list[str] = field(default_factory=list)
    tumbling: bool = False
    choosing: bool = False  # between the targets of a choice
    due: float | None = None  # when the dice settle, or the bot acts
    asking: Asking | None = None
    aimed: Fling | None = None  # the fling that waits for the answer


def chosen_planets(players: Sequence[Player]) -> list[int]:
    chosen = [player.planet for player in players if player.planet is not None]
    if len(set(chosen)) < len(chosen):
        raise BadSetting("Two players chose the same planet: each needs their own.")
    free = (planet for planet in range(space.PLANETS) if planet not in chosen)
    return [next(free) if player.planet is None else player.planet for player in players]


def table_pictures(game: AstroGame, players: Sequence[Player]) -> dict[str, Picture]:
    faces = portraits(players)
    pictures = {
        **faces,
        **figures.icons("pause", "arrow", "tick", "choose", "take", "bulb", "none"),
        SUN: space.sun(),
    }
    pictures["die-blank"] = space.blank_die()
    for colour in COLOURS:
        pictures |= {colour: space.junk(colour), f"die-{colour}": space.colour_die(colour)}
    for quantity in game.rules.dice.quantities:
        pictures[f"die-{quantity}"] = space.quantity_die(quantity)
    for seat, planet in enumerate(chosen_planets(players)):
        pictures[f"planet-{seat}"] = space.planet(planet)
        for side in DIRECTIONS[:2]:
            pictures[f"die-{side}-{seat}"] = space.direction_die(side, faces[f"seat-{seat}"])
    return pictures | {f"die-{face}": space.direction_die(face) for face in DIRECTIONS[2:]}


def dice(round: AstroRound, seat: int, player: Player) -> list[str]:
    """The dice in reading order: how many, of what, to where."""
    roll = round.rolls[seat]
    if roll is None:
        return ["die-blank"] * (2 if player.help.two_dice else 3)
    beside = f"-{round.targets(seat)[0]}" if roll.direction in DIRECTIONS[:2] else ""
    return [f"die-{face}" for face in (roll.quantity, roll.colour, roll.direction + beside) if face]


def where_to(round: AstroRound, seat: int, words: Phrases) -> str:
    targets = round.targets(seat)
    return destination(targets, round.names, words) if targets else ""


# A class asks for the same planet once for each device at its table, after every move.
@lru_cache(maxsize=1024)
def litter(pieces: tuple[str, ...]) -> list[Json]:
    places = zip(pieces, space.scatter(len(pieces)), strict=True)
    return [{"colour": c, "x": x, "y": y, "size": size} for c, (x, y, size) in places]


def planet(game: AstroGame, seat: int, player: Player, hands: Hands, words: Phrases) -> Json:
    pieces, trophies = game.round.planets[seat], game.trophies[seat]
    label = words.say(
        "{name}: {pieces}. Trophies: {won} of {to_win}.",
        name=player.name,
        pieces=pieces_name(None, len(pieces), words),
        won=trophies,
        to_win=game.rules.trophies,
    )
    flung = [fling for fling in game.round.flying if fling.seat == seat]
    return {
        "name": player.name,
        "label": label,
        "pieces": litter(pieces),
        "won": trophies,
        "to_win": game.rules.trophies,
        "dice": dice(game.round, seat, player),
        "tumbling": hands.tumbling,
        "launched": list(flung[0].pieces) if flung else None,
    }


def console(round: AstroRound, seat: int, hands: Hands, words: Phrases) -> Json:
    """One person's own dice, pieces and targets."""
    say, roll = words.say, round.rolls[seat]

    def pile(colour: str) -> Json:
        count = round.planets[seat].count(colour) - hands.held.count(colour)
        name = pieces_name(colour, count, words)
        return {**button(name, colour, "pick", seat=seat, colour=colour), "count": count}

    def target(to: Target) -> Json:
        label = say("Ditch it {where}", where=destination([to], round.names, words))
        return button(label, SUN if to == SUN else f"seat-{to}", "fling", seat=seat, to=to)

    targets = [target(to) for to in round.targets(seat)] if hands.held else []
    together = round.rules.mode == "together"
    held = pieces_name(None, len(hands.held), words)
    return {
        "seat": seat,
        "label": say("{name}'s dice and junk", name=round.names[seat]),
        "reading": read_dice(roll, where_to(round, seat, words), words) if roll else "",
        "roll": button(say("Pass"), "none", "roll", seat=seat)
        if together
        else button(say("Roll"), "again", "roll", seat=seat),
        "hint": button(say("Hint"), "bulb", "hint", seat=seat),
        "question": hands.asking and hands.asking.scene(seat),
        "piles": [pile(colour) for colour in COLOURS],
        "held": {
            **button(say("Put back {pieces}", pieces=held), "", "put_back", seat=seat),
            "pieces": list(hands.held),
        },
        "targets": targets,
        "send": targets[0]
        if len(targets) == 1
        else button(say("Choose where it goes"), "die-choice", "choose_target", seat=seat),
        "choosing": hands.choosing,
    }


def flights(round: AstroRound) -> list[Json]:
    """The pieces that have just landed."""
    latest = round.history[-(len(round.names) if round.rules.mode == "together" else 1) :]
    return [
        {
            "id": serial(),
            "from": fling.seat,
            "to": SUN if fling.to in round.winners else fling.to,
            "pieces": list(fling.pieces),
        }
        for fling in latest
        if isinstance(fling, Fling) and fling.pieces
    ]


def finale(game: AstroGame, words: Phrases) -> Json | None:
    if not game.round.over:
        return None
    return {
        "title": words.say("Clean!"),
        "pictures": [f"seat-{seat}" for seat in game.winners or game.round.winners],
        "prize": "trophy",
        "next": onward(words, finished=game.over),
    }


def glance(game: AstroGame, *, running: bool) -> Glance:
    round, seats = game.round, range(len(game.names))
    flung = [fling.seat for fling in round.flying]
    return Glance(
        ("finished" if game.over else "between")
        if round.over
        else ("playing" if running else "ready"),
        won=game.trophies,
        to_win=(game.rules.trophies,) * len(seats),
        winners=game.winners or round.winners,
        waiting_for=tuple(seat for seat in seats if seat not in flung),
        fresh=round.last is None,
        planets=round.planets,
    )
