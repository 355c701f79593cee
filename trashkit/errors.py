"""The two ways that trashkit says no, and the checks on settings that both games share."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from trashkit.tracebacks import own_lines

LONGEST_NAME = 40


class Translator(Protocol):
    def say(self, message: str, **fields: object) -> str: ...


class _Explained(ValueError):
    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of the way through trashkit's own code."""
        return [*own_lines(self), f"{type(self).__name__}: {self}", *getattr(self, "__notes__", ())]


class Refused(_Explained):
    """Something that was asked for cannot be done. `said` tells why, in the reader's language.

    The message is a phrase, with braces for its fields. A field called `what` is a phrase too.
    """

    def __init__(self, message: str, **fields: object) -> None:
        super().__init__(message.format(**fields) if fields else message)
        self._message, self._fields = message, fields

    def said(self, words: Translator) -> str:
        def worded(name: str, field: object) -> object:
            if isinstance(field, Refused):
                return field.said(words)
            return words.say(str(field)) if name == "what" else field

        fields = {name: worded(name, field) for name, field in self._fields.items()}
        return words.say(self._message, **fields)


class BadSetting(Refused):
    """Rules, a deck or a list of players that cannot make a game."""


class IllegalMove(_Explained):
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
        raise BadSetting(
            "{what} must be a whole number from {low} to {high}, not {value}.",
            what=what,
            low=low,
            high=high,
            value=repr(value),
        )


def require_choice(what: str, value: object, choices: Iterable[object]) -> None:
    if value not in (allowed := list(choices)):
        fields = {"what": what, "listed": ", ".join(map(repr, allowed)), "value": repr(value)}
        raise BadSetting("{what} must be one of {listed}, not {value}.", **fields)


def require_kind(what: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        fields = {"what": what, "kind": kind.__name__, "value": repr(value)}
        raise BadSetting("{what} must be made with {kind}(...), and is {value}.", **fields)


def require_players(names: object) -> None:
    if isinstance(names, str) or not isinstance(names, Sequence):
        raise BadSetting(
            "Give the players as a list, such as ['Ada', 'Ben'], not {names}.", names=repr(names)
        )


def require_start(start: object, kind: type, example: str) -> None:
    if not isinstance(start, kind):
        raise BadSetting(
            "start must be a round, such as game.round or {example}, and not of the kind {kind}.",
            example=example,
            kind=type(start).__name__,
        )


def require_playable(*, has_other_rules: bool, is_won: bool) -> None:
    if has_other_rules:
        raise BadSetting("A start has its own rules. Give these to the round, where you make it.")
    if is_won:
        raise BadSetting("This round is already won, so there is nothing to play on from.")


def seat_names(players: int) -> tuple[str, ...]:
    return tuple(f"Seat {seat}" for seat in range(players))


def checked_names(names: Sequence[str], fewest: int, most: int) -> tuple[str, ...]:
    require_players(names)
    require_whole("The number of players", len(names), fewest, most)
    for seat, name in enumerate(names, start=1):
        if not isinstance(name, str) or not name.strip():
            raise BadSetting("Player {seat} needs a name.", seat=seat)
        if len(name) > LONGEST_NAME:
            raise BadSetting(
                "Player {seat}'s name is longer than {most} letters.", seat=seat, most=LONGEST_NAME
            )
    return tuple(names)
