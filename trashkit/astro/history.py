"""Frozen records of what happened. They hold the dice themselves, so a replay needs no seed."""

from dataclasses import dataclass

from trashkit.astro.dice import Roll
from trashkit.astro.rules import Target


@dataclass(frozen=True)
class Share:
    """The start of a round: each planet's pieces, who uses two dice, and who calls the start."""

    planets: tuple[tuple[str, ...], ...]
    two_dice: tuple[bool, ...]
    caller: int = 0


@dataclass(frozen=True)
class Throw:
    """A player rolls. As a legal move its `roll` is None; the record holds what came up."""

    seat: int
    roll: Roll | None = None


@dataclass(frozen=True)
class Fling:
    """A player sends these pieces to one target. Flinging nothing needs no target."""

    seat: int
    pieces: tuple[str, ...] = ()
    to: Target | None = None
