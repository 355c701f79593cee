"""What one child guessed or found at a lesson's step on chance. A class pools these."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypedDict

FEW_TRIES = 10


@dataclass(frozen=True)
class Results:
    """Guesses and outcomes are named in English, whatever the child's language.

    first: the outcomes of their first few tries, to set beside the class's many.
    """

    guess: str = ""
    counts: dict[str, int] = field(default_factory=dict)
    first: tuple[str, ...] = ()

    def with_tries(self, outcomes: Sequence[str]) -> "Results":
        counts = dict(Counter(self.counts) + Counter(outcomes))
        return Results(self.guess, counts, (*self.first, *outcomes)[:FEW_TRIES])


class ClassResults(TypedDict):
    """Each entry ends with how often it came. A length begins with the layouts' size."""

    rolls: list[tuple[int, int]]
    winners: list[tuple[str, int]]
    lengths: list[tuple[int, int, int]]
