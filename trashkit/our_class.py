"""Results for a notebook to look into: those typed in, else the class's, else a simulated sample.

Each function says which it gave.
"""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Mapping
from importlib import import_module
from random import Random
from typing import Any

from trashkit import Dice, odds
from trashkit.errors import BadSetting, require_kind
from trashkit.odds.chance.outcomes import grouped, written
from trashkit.teaching.evidence.results import ClassResults
from trashkit.teaching.exercises.records import (
    LONGEST_OUTCOME,
    MOST_OUTCOMES,
    SHARE_TYPE,
    ShareRecord,
    leave_in_output,
)

__all__ = ["lengths", "rolls", "share", "winners"]

_SAMPLE_ROLLS, _SAMPLE_ROUNDS = 240, 40
_SEATS = ("starter", "other")
_IN_CLASS = "TRASHKIT_POOLED"  # In a pupil's browser: the address of their class's results.
_NONE: ClassResults = {"rolls": [], "winners": [], "lengths": []}


def _fetched(address: str) -> ClassResults:
    try:
        results: ClassResults = json.load(import_module("pyodide.http").open_url(address))
    except (ValueError, import_module("pyodide.ffi").JsException):
        results = _NONE
    if results is _NONE or "rolls" not in results:
        raise BadSetting("Your teacher's computer cannot be reached. Run this cell again soon.")
    return results


def _pooled() -> ClassResults:
    if _IN_CLASS in os.environ:
        return _fetched(os.environ[_IN_CLASS])
    if "TRASHKIT_API" not in os.environ:
        return _NONE
    from trashkit.server.client import Client

    return Client().pooled()


def _ours_or_a_sample(
    counts: Mapping[Any, int], what: str, story: Callable[[Random], object], times: int
) -> odds.Tally:
    if counts:
        print(f"These are your class's own {what}.")
        return odds.Tally(counts, of=f"your class's {what}")
    print(f"No class has sent any {what} here, so these are SIMULATED.")
    chance = Random(1)
    return odds.Tally([story(chance) for _ in range(times)], of=f"simulated {what}")


def _typed(typed: str, what: str, allowed: tuple[object, ...]) -> odds.Tally:
    tally = odds.Tally("\n".join(re.findall(r"[^\s,;]+", typed.lower())), of=f"your own {what}")
    if strange := [outcome for outcome in tally.counts if outcome not in allowed]:
        listed = " or ".join(map(str, allowed))
        raise BadSetting(f"Each must be {listed}, with spaces between. One is {strange[0]!r:.40}.")
    return tally


def rolls(typed: str = "") -> odds.Tally:
    """Of Astro Trash's number die."""
    faces = tuple(Dice().quantities)
    if typed.strip():
        return _typed(typed, "rolls", tuple(dict.fromkeys(faces)))
    counts = dict(_pooled()["rolls"])
    return _ours_or_a_sample(counts, "rolls", lambda chance: chance.choice(faces), _SAMPLE_ROLLS)


def winners(typed: str = "") -> odds.Tally:
    """Of rounds of Trash between two equal layouts: "starter" or "other"."""
    if typed.strip():
        return _typed(typed, "winners", _SEATS)

    def winner(chance: Random) -> str:
        return _SEATS[odds.trash_round(chance).winner]

    return _ours_or_a_sample(dict(_pooled()["winners"]), "winners", winner, _SAMPLE_ROUNDS)


def lengths() -> odds.Tally:
    """In turns, of such rounds with the size of layout that the class played most."""
    found, played = _pooled()["lengths"], Counter[int]()
    for size, _, times in found:
        played[size] += times
    usual = max(played, key=played.__getitem__, default=10)
    return _ours_or_a_sample(
        {turns: times for size, turns, times in found if size == usual},
        f"lengths of rounds with {usual} slots",
        lambda chance: odds.trash_round(chance).turns,
        _SAMPLE_ROUNDS,
    )


def share(results: odds.Tally, name: str = "") -> odds.Tally:
    """For the projector, which adds up everyone's results of the same `name`."""
    require_kind("What is shared", results, odds.Tally)
    counts = grouped(results.counts, lambda outcome: written(outcome)[:LONGEST_OUTCOME])
    if len(counts) > MOST_OUTCOMES:
        raise BadSetting(f"Share {MOST_OUTCOMES} different outcomes at most. Round them first.")
    leave_in_output(SHARE_TYPE, ShareRecord(name=str(name), counts=counts))
    if _IN_CLASS in os.environ:
        print(f"Your {results.total:,} results go to your class's chart, with no name.")
    else:
        print("No class has sent this notebook here, so these results stay in it.")
    return results
