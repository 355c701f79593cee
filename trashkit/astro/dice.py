"""The three dice. The rulebook gives no face counts, so they are data."""

from dataclasses import dataclass
from random import Random

from trashkit.art.space import dice_row
from trashkit.errors import BadSetting, require_choice, require_whole

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
DIRECTIONS = ("left", "right", "sun", "choice")
LARGEST_QUANTITY = 6
BLANK = "blank"
_BLANKS = {"colours": BLANK, "directions": BLANK, "quantities": 0}


def as_face(given: object, die: str) -> object:
    """Each die has one way to hold a blank face, however it was written."""
    return _BLANKS[die] if given is None or given == BLANK else given


@dataclass(frozen=True)
class Roll:
    """`colour` is None for a player who uses two dice, and may move any colour.

    A blank face is "blank", or a quantity of 0. With one on any die, nothing moves.
    """

    colour: str | None
    direction: str
    quantity: int

    @property
    def is_blank(self) -> bool:
        return self.colour == BLANK or self.direction == BLANK or not self.quantity

    def allows(self, colour: str) -> bool:
        return (self.colour is None or self.colour == colour) and not self.is_blank

    def __str__(self) -> str:
        if self.is_blank:
            return "a blank, so nothing moves"
        where = {"sun": "into the Sun", "choice": "anywhere"}.get(self.direction, self.direction)
        return f"up to {self.quantity} {self.colour or 'of any colour'}, {where}"

    def _repr_svg_(self) -> str:
        return str(dice_row(self.quantity, self.colour, self.direction))


@dataclass(frozen=True)
class Dice:
    """The faces of each die. List a face twice to make it twice as likely. None is a blank face."""

    colours: tuple[str, ...] = COLOURS
    directions: tuple[str, ...] = ("left", "left", "right", "right", "sun", "choice")
    quantities: tuple[int, ...] = (1, 1, 1, 2, 2, 3)

    def __post_init__(self) -> None:
        for die in ("colours", "directions", "quantities"):
            faces = getattr(self, die)
            if not isinstance(faces, tuple | list | range) or not 1 <= len(faces) <= 100:
                raise BadSetting("{die} must be a list of 1 to 100 faces.", die=die)
            object.__setattr__(self, die, tuple(as_face(face, die) for face in faces))
        for colour in self.colours:
            require_choice("A colour face", colour, (*COLOURS, BLANK))
        for direction in self.directions:
            require_choice("A direction face", direction, (*DIRECTIONS, BLANK))
        for quantity in self.quantities:
            require_whole("A quantity face", quantity, 0, LARGEST_QUANTITY)

    @property
    def always_blank(self) -> bool:
        return any({*getattr(self, die)} == {blank} for die, blank in _BLANKS.items())

    def roll(self, chance: Random, *, two_dice: bool = False) -> Roll:
        colour = None if two_dice else chance.choice(self.colours)
        return Roll(colour, chance.choice(self.directions), chance.choice(self.quantities))

    def can_show(self, roll: Roll, *, two_dice: bool = False) -> bool:
        return (
            roll.colour in ((None,) if two_dice else self.colours)
            and roll.direction in self.directions
            and roll.quantity in self.quantities
        )


USUAL_DICE = Dice()
