"""How rolls and rounds of Astro Trash draw themselves."""

from math import cos, sin, tau

from trashkit.art import space
from trashkit.art.svg import Picture, shape, text
from trashkit.astro.dice import Roll
from trashkit.astro.round import AstroRound


def roll_picture(roll: Roll) -> Picture:
    dice = [space.quantity_die(roll.quantity), space.direction_die(roll.direction)]
    if roll.colour:
        dice.insert(1, space.colour_die(roll.colour))
    return Picture(72 * len(dice), 72, [die.at(36 + 72 * i, 36, 64) for i, die in enumerate(dice)])


def round_picture(round: AstroRound) -> Picture:
    parts = [
        shape("rect", width=620, height=500, rx=16, fill=space.NIGHT),
        space.sun().at(310, 230, 100),
    ]
    for seat, (pieces, roll) in enumerate(zip(round.planets, round.rolls, strict=True)):
        # Clockwise from the bottom, which puts each player's left neighbour on their left.
        angle = tau * seat / len(round.planets)
        x, y = 310 - 220 * sin(angle), 228 + 160 * cos(angle)
        caption = f"{round.names[seat]}: {len(pieces) or 'Clean!'}"
        parts.append(space.littered_planet(seat, pieces).at(x, y, 104))
        parts.append(text(caption, x, y + 65, 15, fill="#fff", fit=170))
        if roll:
            dice = roll_picture(roll)
            parts.append(dice.at(x, y + 92, dice.width * 0.42))
    return Picture(620, 500, parts)
