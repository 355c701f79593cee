"""What an Astro Trash table says to a child."""

from collections.abc import Sequence

from trashkit.astro.dice import Roll
from trashkit.astro.game import AstroGame
from trashkit.astro.round import AstroRound
from trashkit.astro.rules import SUN, Target
from trashkit.teaching.language.phrases import Line, Phrases, phrase

DIRECTION_NAMES = {
    "left": phrase("Left"),
    "right": phrase("Right"),
    "sun": phrase("The Sun"),
    "choice": phrase("Your choice"),
}


def pieces_name(colour: str | None, n: int, words: Phrases) -> str:
    match colour:
        case "red":
            return words.count("{n} red can", "{n} red cans", n)
        case "orange":
            return words.count("{n} orange cone", "{n} orange cones", n)
        case "yellow":
            return words.count("{n} yellow banana", "{n} yellow bananas", n)
        case "green":
            return words.count("{n} green bottle", "{n} green bottles", n)
        case "blue":
            return words.count("{n} blue boot", "{n} blue boots", n)
        case "purple":
            return words.count("{n} purple cog", "{n} purple cogs", n)
    return words.count("{n} piece", "{n} pieces", n)


def destination(targets: Sequence[Target], names: Sequence[str], words: Phrases) -> str:
    if not targets:
        return ""
    if len(targets) > 1:
        return words.say("wherever you choose")
    if targets[0] == SUN:
        return words.say("into the Sun")
    return words.say("to {name}", name=names[targets[0]])


def read_dice(roll: Roll, where: str, words: Phrases) -> str:
    if roll.is_blank:
        return words.say("A blank! Nothing can go.")
    pieces = pieces_name(roll.colour, roll.quantity, words)
    return words.say("Up to {pieces}, {where}.", pieces=pieces, where=where)


def without_dice(round: AstroRound, seat: int, words: Phrases) -> Line:
    """For a child who has no roll to use. In Together, the dice roll themselves."""
    if not round.rules.together:
        return Line(words.say("Roll the dice first."), f"launch-{seat}")
    if any(fling.seat == seat for fling in round.flying):
        return Line(words.say("Wait for the others."))
    return Line(words.say("Wait for your dice."))


def result(game: AstroGame, words: Phrases) -> str:
    winners = game.winners or game.round.winners
    n, who = len(winners), words.both([game.names[seat] for seat in winners])
    if game.over:
        return words.count("Clean! {who} wins the game!", "Clean! {who} win the game!", n, who=who)
    return words.count("Clean! {who} wins a trophy.", "Clean! {who} win trophies.", n, who=who)
