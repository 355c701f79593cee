"""Seeded chance that undo cannot cheat."""

from random import Random, SystemRandom
from typing import TypeAlias

Seed: TypeAlias = int | str | None


class Chance:
    """A separate generator for each named moment of a game.

    Coming back to a moment after an undo gives the same shuffle or roll, with no state to rewind.
    """

    def __init__(self, seed: Seed) -> None:
        self._seed = SystemRandom().getrandbits(128) if seed is None else seed

    def seed_for(self, *moment: object) -> str:
        return "/".join(map(str, (self._seed, *moment)))

    def at(self, *moment: object) -> Random:
        return Random(self.seed_for(*moment))
