"""The two ways that trashkit says no, and the checks on settings that both games share."""

from collections.abc import Iterable, Sequence
from typing import Any

LONGEST_NAME = 40


class BadSetting(ValueError):
    """Rules, a deck or a list of players that cannot make a game."""


class IllegalMove(ValueError):
    """A refused move. Nothing has changed.

    The message is for programmers. `code` and `fields` let a table choose its own words.
    """

    def __init__(self, message: str, code: str = "bad_move", **fields: Any) -> None:
        super().__init__(message)
        self.code = code
        self.fields = fields


def is_whole(value: object, low: int, high: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and low <= value <= high


def require_whole(what: str, value: object, low: int, high: int) -> None:
    if not is_whole(value, low, high):
        raise BadSetting(f"{what} must be a whole number from {low} to {high}, not {value!r}.")


def require_choice(what: str, value: object, choices: Iterable[object]) -> None:
    allowed = list(choices)
    if value not in allowed:
        listed = ", ".join(map(repr, allowed))
        raise BadSetting(f"{what} must be one of {listed}, not {value!r}.")


def require_kind(what: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise BadSetting(f"{what} must be made with {kind.__name__}(...), and is {value!r}.")


def checked_names(names: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    if isinstance(names, str) or not isinstance(names, Sequence):
        raise BadSetting(f"Give the players as a list, such as ['Ada', 'Ben'], not {names!r}.")
    require_whole("The number of players", len(names), fewest, most)
    for seat, name in enumerate(names, start=1):
        if not isinstance(name, str) or not name.strip():
            raise BadSetting(f"Player {seat} needs a name.")
        if len(name) > LONGEST_NAME:
            raise BadSetting(f"Player {seat}'s name is longer than {LONGEST_NAME} letters.")
    return tuple(names)
