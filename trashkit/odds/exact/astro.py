"""Exact odds for Astro Trash's dice, by listing every way that they can land."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import product

from trashkit.astro.dice import (
    BLANK,
    COLOURS,
    DIRECTIONS,
    LARGEST_QUANTITY,
    USUAL_DICE,
    Dice,
    Roll,
    as_face,
)
from trashkit.astro.stacking import pieces_in
from trashkit.errors import BadSetting, require_choice, require_kind
from trashkit.odds.chance.distribution import Distribution

_FACES = {
    "colour": ("colours", (*COLOURS, BLANK)),
    "direction": ("directions", (*DIRECTIONS, BLANK)),
    "quantity": ("quantities", range(LARGEST_QUANTITY + 1)),
}


def _rolls(dice: Dice, two_dice: bool) -> Iterator[tuple[Roll, Fraction]]:
    require_kind("dice", dice, Dice)
    colours = (None,) if two_dice else dice.colours
    ways = len(colours) * len(dice.directions) * len(dice.quantities)
    sides = (Counter(die).items() for die in (colours, dice.directions, dice.quantities))
    for (colour, c), (direction, d), (quantity, q) in product(*sides):
        yield Roll(colour, direction, quantity), Fraction(c * d * q, ways)  # type: ignore[arg-type]


def roll_chance(
    event: Callable[[Roll], object] | None = None,
    dice: Dice = USUAL_DICE,
    *,
    two_dice: bool = False,
    **faces: object,
) -> Fraction:
    """The chance of `roll_chance(colour="red", quantity=[2, 3])`, or of any function of a Roll."""
    if event is not None and not callable(event):
        raise BadSetting("An event is a function, such as lambda roll: roll.quantity > 1.")
    wanted = {}
    for die, face in faces.items():
        require_choice("A die", die, _FACES)
        name, possible = _FACES[die]
        listed = face if isinstance(face, list | tuple | set | range) else [face]
        wanted[die] = [as_face(each, name) for each in listed]
        for each in wanted[die]:
            require_choice(f"A {die}", each, possible)

    def happens(roll: Roll) -> bool:
        shows = all(getattr(roll, die) in allowed for die, allowed in wanted.items())
        return shows and (event is None or bool(event(roll)))

    return sum((chance for roll, chance in _rolls(dice, two_dice) if happens(roll)), Fraction())


def pieces_moved(
    planet: str | Iterable[str], dice: Dice = USUAL_DICE, *, two_dice: bool = False
) -> Distribution[Fraction]:
    """The most pieces that one roll moves from a planet, such as "red red blue"."""
    pieces = Counter(pieces_in(planet))
    moved: dict[int, Fraction] = defaultdict(Fraction)
    for roll, chance in _rolls(dice, two_dice):
        movable = sum(count for colour, count in pieces.items() if roll.allows(colour))
        moved[min(roll.quantity, movable)] += chance
    return Distribution(moved, "pieces moved")
