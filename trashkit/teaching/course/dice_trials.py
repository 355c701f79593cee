"""The dice that the lessons on chance roll, and what their directions are called."""

from trashkit.astro.dice import Dice
from trashkit.teaching.language.phrases import phrase

DICE = Dice()
DIRECTION_NAMES = {
    "left": phrase("Left"),
    "right": phrase("Right"),
    "sun": phrase("The Sun"),
    "choice": phrase("Your choice"),
}
