"""Who plays a simulated round of Astro Trash: their speeds, help and pieces, checked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import isfinite
from numbers import Real

from trashkit.astro.round import AstroRound, astro_rules_from
from trashkit.astro.rules import AstroRules, Help, help_for_each
from trashkit.errors import BadSetting, require_kind, require_whole, seat_names
from trashkit.odds.exact.pack import plain

MOST_STEPS = 5000  # rolls in the race, or beats in Together
_USUAL_PLAYERS = 4


def never_ends(rolls: int) -> BadSetting:
    return BadSetting(
        f"With these dice, a round was still going after {rolls:,} rolls. "
        "Is there a face that sends junk to the Sun, and are enough of the faces not blank?"
    )


def _checked_speeds(speeds: Sequence[float] | None, players: int) -> Sequence[float]:
    if isinstance(speeds, AstroRound):
        raise BadSetting("To play on from a round, name it: start=round.")
    speeds = (1,) * players if speeds is None else plain(speeds)
    if not isinstance(speeds, Sequence) or not all(
        isinstance(speed, Real) and isfinite(speed) and speed > 0 for speed in speeds
    ):
        raise BadSetting(f"Give a speed above 0 for each player, like (2, 1, 1), not {speeds!r}.")
    return speeds


def _checked_pieces(pieces: Sequence[int] | None, players: int, share: int) -> Sequence[int]:
    pieces = [share] * players if pieces is None else plain(pieces)
    if not isinstance(pieces, Sequence) or len(pieces) != players:
        raise BadSetting(f"Give the pieces for each of the {players} players, not {pieces!r}.")
    for seat, own in enumerate(pieces):
        require_whole(f"The pieces that seat {seat} starts with", own, 1, share)
    return pieces


@dataclass(frozen=True)
class AstroSeats:
    """`pieces` is what each is dealt before any help, or None for the rules' own share."""

    rules: AstroRules
    names: tuple[str, ...]
    speeds: Sequence[float]
    helps: Sequence[Help]
    pieces: Sequence[int] | None

    @classmethod
    def checked(
        cls,
        speeds: Sequence[float] | None,
        rules: AstroRules,
        helps: Mapping[int, Help] | None,
        pieces: Sequence[int] | None,
        start: AstroRound | None,
    ) -> AstroSeats:
        if start is None:
            require_kind("rules", rules, AstroRules)
            players = len(speeds := _checked_speeds(speeds, _USUAL_PLAYERS))
            pieces = _checked_pieces(pieces, players, rules.share(players))
            return cls(rules, seat_names(players), speeds, help_for_each(helps, players), pieces)
        rules = astro_rules_from(start, rules)
        if len(speeds := _checked_speeds(speeds, len(start.names))) != len(start.names):
            raise BadSetting(f"This start has {len(start.names)} players: give a speed for each.")
        if helps or pieces is not None:
            raise BadSetting(
                "A start has its own pieces and help. For a player with two dice, make it with "
                "AstroRound.stacked(planets, two_dice=[seat])."
            )
        return cls(rules, start.names, speeds, [Help(two_dice=has) for has in start.two_dice], None)
