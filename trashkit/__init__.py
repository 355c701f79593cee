"""The card game Trash and the dice game Astro Trash, for teaching number order and chance."""

from importlib import import_module
from typing import TYPE_CHECKING

from trashkit.astro.dice import Dice, Roll
from trashkit.astro.game import AstroGame
from trashkit.astro.round import AstroRound
from trashkit.astro.rules import SUN, AstroRules, Help
from trashkit.errors import BadSetting, IllegalMove
from trashkit.trash.deck import Card, Deck
from trashkit.trash.game import Game
from trashkit.trash.history import Move
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

if TYPE_CHECKING:
    from trashkit import odds

__all__ = [
    "SUN",
    "AstroGame",
    "AstroRound",
    "AstroRules",
    "BadSetting",
    "Card",
    "Deck",
    "Dice",
    "Game",
    "Help",
    "IllegalMove",
    "Move",
    "Roll",
    "Round",
    "Rules",
    "odds",
]


def __getattr__(name: str) -> object:
    # Most programs never ask for the odds, and should not wait for them to load.
    if name != "odds":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module("trashkit.odds")
