"""The settings of a game of Astro Trash, and the help that one child may have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from trashkit.astro.dice import COLOURS, USUAL_DICE, Dice
from trashkit.errors import BadSetting, require_choice, require_kind, require_whole

SUN: Final = "sun"
FEWEST_PLAYERS = 3
MOST_PLAYERS = 5
HEAD_START = 2

Target: TypeAlias = int | Literal["sun"]
Mode: TypeAlias = Literal["race", "together"]


@dataclass(frozen=True, kw_only=True)
class Help:
    """Help for one young player.

    head_start: two pieces fewer, and one fewer again for each of their `losses`.
    two_dice: no colour die, so pieces of any colour may go.
    """

    head_start: bool = False
    two_dice: bool = False
    losses: int = 0

    def __post_init__(self) -> None:
        require_choice("head_start", self.head_start, (True, False))
        require_choice("two_dice", self.two_dice, (True, False))
        require_whole("The number of losses", self.losses, 0, 10_000)

    def pieces_from(self, share: int) -> int:
        return max(1, share - HEAD_START - self.losses) if self.head_start else share


def help_for_each(helps: Mapping[int, Help] | None, players: int) -> tuple[Help, ...]:
    helps = helps or {}
    if not isinstance(helps, Mapping) or not all(isinstance(h, Help) for h in helps.values()):
        raise BadSetting("Give help by seat, such as helps={0: Help(two_dice=True)}.")
    for seat in helps:
        require_whole("A helped seat", seat, 0, players - 1)
    return tuple(helps.get(seat, Help()) for seat in range(players))


@dataclass(frozen=True, kw_only=True)
class AstroRules:
    """The mode, the length of the game, and what is in the box.

    mode: "race" has no turns; in "together" everyone rolls on the same beat.
    trophies: how many win the game.
    pieces_each: what a planet starts with; an equal share of the box unless given.
    box: how many pieces there are of red, orange, yellow, green, blue and purple.
    help_grows_each: a head start grows after each lost "game", or each lost "round".
    """

    mode: Mode = "race"
    trophies: int = 3
    pieces_each: int | None = None
    dice: Dice = USUAL_DICE
    box: tuple[int, ...] = (9, 9, 8, 8, 8, 8)
    help_grows_each: Literal["game", "round"] = "game"

    def __post_init__(self) -> None:
        require_choice("The mode", self.mode, ("race", "together"))
        require_choice("help_grows_each", self.help_grows_each, ("game", "round"))
        require_whole("The number of trophies to win", self.trophies, 1, 10)
        require_kind("dice", self.dice, Dice)
        if self.dice.always_blank:
            raise BadSetting("One die has only blank faces, so no piece could ever go.")
        if not isinstance(self.box, tuple | list) or len(self.box) != len(COLOURS):
            raise BadSetting("box needs one count for each of {all}.", all=", ".join(COLOURS))
        object.__setattr__(self, "box", tuple(self.box))
        for colour, count in zip(COLOURS, self.box, strict=True):
            require_whole("The number of pieces of each colour", count, 0, 16)
            if count and colour not in self.dice.colours:
                raise BadSetting(
                    "No face of the die is {colour}, so those pieces could never go.", colour=colour
                )
        if self.pieces_each is not None:
            require_whole("The number of pieces each", self.pieces_each, 1, sum(self.box))

    @property
    def together(self) -> bool:
        return self.mode == "together"

    @property
    def pieces(self) -> tuple[str, ...]:
        counts = zip(COLOURS, self.box, strict=True)
        return tuple(colour for colour, count in counts for _ in range(count))

    def share(self, players: int) -> int:
        """The pieces that each player starts with, before any help."""
        require_whole("The number of players", players, FEWEST_PLAYERS, MOST_PLAYERS)
        share = self.pieces_each or max(1, sum(self.box) // players)
        if share * players > sum(self.box):
            raise BadSetting(
                "{players} players with {share} pieces each need {need}, and the box holds {box}.",
                players=players,
                share=share,
                need=share * players,
                box=sum(self.box),
            )
        return share
