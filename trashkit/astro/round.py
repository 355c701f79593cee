"""One round of Astro Trash, from "Ditch it!" to "Clean!", with its history."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from random import Random
from typing import TypedDict, cast

from trashkit.astro.dice import COLOURS, Roll
from trashkit.astro.history import Fling, Share, Throw
from trashkit.astro.pictures import round_picture
from trashkit.astro.position import AstroPosition, in_colour_order
from trashkit.astro.rules import FEWEST_PLAYERS, MOST_PLAYERS, AstroRules, Help, Target
from trashkit.astro.stacking import pieces_in, require_room
from trashkit.chance import Chance, Seed
from trashkit.errors import (
    BadSetting,
    IllegalMove,
    checked_names,
    require_choice,
    require_kind,
    require_playable,
    require_start,
    require_whole,
    seat_names,
)

USUAL_RULES = AstroRules()


class RollView(TypedDict):
    colour: str | None
    direction: str
    quantity: int


class FlingView(TypedDict):
    seat: int
    pieces: list[str]
    to: Target | None


class AstroView(TypedDict):
    planets: list[list[str]]
    rolls: list[RollView | None]
    sun: list[str]
    flying: list[FlingView]
    beat: int | None
    winners: list[int]


def share_out(
    helps: Sequence[Help],
    rules: AstroRules,
    caller: int,
    chance: Random,
    pieces: Sequence[int] | None = None,
) -> Share:
    """`pieces` is what each player has before any help, if that is not the rules' own share."""
    pieces = pieces or [rules.share(len(helps))] * len(helps)
    counts = [help.pieces_from(share) for help, share in zip(helps, pieces, strict=True)]
    box = iter(chance.sample(rules.pieces, sum(counts)))
    planets = tuple(tuple(islice(box, count)) for count in counts)
    return Share(planets, tuple(help.two_dice for help in helps), caller)


class AstroRound:
    """A round in play. Start one with `AstroRound.stacked`, or through an `AstroGame`.

    There are no turns, so every move names its seat. Seats count from 0.
    """

    def __init__(
        self,
        share: Share,
        rules: AstroRules = USUAL_RULES,
        *,
        names: Sequence[str] | None = None,
        seed: Seed = None,
    ) -> None:
        players = len(share.planets)
        require_whole("The number of planets", players, FEWEST_PLAYERS, MOST_PLAYERS)
        for planet in share.planets:
            if not planet:
                raise BadSetting("Every planet must start with at least one piece.")
            for piece in planet:
                require_choice("A piece", piece, COLOURS)
        self.names = checked_names(names or seat_names(players), players, players)
        self.rules = rules
        self._share = share
        self._chance = Chance(seed)
        planets = tuple(map(in_colour_order, share.planets))
        self._positions = [AstroPosition(rules.together, planets, (None,) * players)]
        self._played: list[Throw | Fling] = []
        self._throws = [0] * players

    @classmethod
    def stacked(
        cls,
        planets: Sequence[str | Sequence[str]],
        rules: AstroRules = USUAL_RULES,
        *,
        two_dice: Iterable[int] = (),
        seed: Seed = 0,
    ) -> AstroRound:
        """Just these pieces, such as ["2 red, 1 blue", "blue", "green"]; `two_dice` lists seats."""
        if isinstance(planets, str) or not isinstance(planets, Sequence):
            raise BadSetting(
                "Give a list with one planet for each player, like {example}.",
                example=["2 red", "blue", "green"],
            )
        require_kind("rules", rules, AstroRules)
        helped = set(two_dice) if isinstance(two_dice, Iterable) else {two_dice}
        for seat in helped:
            require_whole("A helped seat", seat, 0, len(planets) - 1)
        pieces = tuple(map(pieces_in, planets))
        require_room(sum(map(len, pieces)))
        share = Share(pieces, tuple(seat in helped for seat in range(len(planets))))
        return cls(share, rules, seed=seed)

    @classmethod
    def replay(
        cls, history: Iterable[Share | Throw | Fling], rules: AstroRules = USUAL_RULES
    ) -> AstroRound:
        """The round that a `history` describes."""
        records = iter(history)
        share = next(records, None)
        if not isinstance(share, Share):
            raise BadSetting("A history begins with the sharing out of the pieces.")
        round = cls(share, rules)
        for record in records:
            round.play(record)
        return round

    @property
    def position(self) -> AstroPosition:
        return self._positions[-1]

    @property
    def planets(self) -> tuple[tuple[str, ...], ...]:
        return self.position.planets

    @property
    def sun(self) -> tuple[str, ...]:
        return self.position.sun

    @property
    def rolls(self) -> tuple[Roll | None, ...]:
        """Each seat's dice, if they are rolled and not yet used."""
        return self.position.rolls

    @property
    def flying(self) -> tuple[Fling, ...]:
        """In Together, the flings made on this beat. They land when it ends."""
        return self.position.flying

    @property
    def two_dice(self) -> tuple[bool, ...]:
        """Whether each seat does without the colour die."""
        return self._share.two_dice

    @property
    def caller(self) -> int:
        return self._share.caller

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until a planet is clean. Only Together can have several."""
        return self.position.winners

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def history(self) -> tuple[Share | Throw | Fling, ...]:
        return (self._share, *self._played)

    @property
    def last(self) -> Throw | Fling | None:
        return self._played[-1] if self._played else None

    def rolls_made(self, seat: int) -> int:
        return self._throws[seat]

    def targets(self, seat: int) -> list[Target]:
        """Where this seat's dice allow pieces to go."""
        return self.position.targets(seat)

    def refusal(self, move: Throw | Fling) -> IllegalMove | None:
        """The error that `play(move)` would raise, or None if the move is legal."""
        if refusal := self.position.refusal(move):
            return refusal
        if isinstance(move, Throw) and move.roll is not None:
            two_dice = self._share.two_dice[move.seat]
            if not (
                isinstance(move.roll, Roll)
                and self.rules.dice.can_show(move.roll, two_dice=two_dice)
            ):
                return IllegalMove(f"This seat's dice cannot show {move.roll!r}.", "no_such_face")
        return None

    def legal_moves(self, seat: int) -> list[Throw | Fling]:
        moves: list[Throw | Fling] = [Throw(seat), Fling(seat)]
        if not self.refusal(Fling(seat)) and (roll := self.rolls[seat]):
            planet = self.position.movable(seat)
            for count in range(1, roll.quantity + 1):
                for pieces in dict.fromkeys(combinations(planet, count)):
                    moves += [Fling(seat, pieces, target) for target in self.targets(seat)]
        return [move for move in moves if not self.refusal(move)]

    def roll(self, seat: int, showing: Roll | None = None) -> Roll:
        """Roll this seat's dice, or enter what real dice are `showing`.

        In the race, rolling again gives up the last roll.
        """
        if refusal := self.refusal(Throw(seat, showing)):
            raise refusal
        chance = self._chance.at("roll", seat, self._throws[seat])
        roll = showing or self.rules.dice.roll(chance, two_dice=self._share.two_dice[seat])
        self._throws[seat] += 1
        self._keep(self.position.rolled(seat, roll), Throw(seat, roll))
        return roll

    def fling(self, seat: int, pieces: str | Iterable[str] = (), to: Target | None = None) -> Fling:
        """Send pieces, such as "red red", where the die says; `to` is needed only for a choice."""
        if not isinstance(pieces, Iterable):
            raise IllegalMove(f"Name the pieces by colour, such as 'red red', not {pieces!r}.")
        # Only a seat that may fling at all has targets to look up.
        if refusal := self.refusal(Fling(seat)):
            raise refusal
        if to is None and len(targets := self.targets(seat)) == 1:
            to = targets[0]
        listed = tuple(pieces.split() if isinstance(pieces, str) else pieces)
        fling = Fling(seat, listed, to if listed else None)
        if refusal := self.refusal(fling):
            raise refusal
        self._keep(self.position.flung(fling), fling)
        return fling

    def play(self, move: object) -> Throw | Fling:
        if isinstance(move, Throw):
            return Throw(move.seat, self.roll(move.seat, move.roll))
        if isinstance(move, Fling):
            return self.fling(move.seat, move.pieces, move.to)
        raise IllegalMove(f"{move!r} is not a move: choose one from legal_moves(seat).")

    def undo(self) -> Throw | Fling:
        if not self._played:
            raise IllegalMove("There is no move to undo.", "nothing_to_undo")
        self._positions.pop()
        move = self._played.pop()
        if isinstance(move, Throw):
            self._throws[move.seat] -= 1
        return move

    def _keep(self, position: AstroPosition, move: Throw | Fling) -> None:
        self._positions.append(position)
        self._played.append(move)

    def view(self) -> AstroView:
        """What everyone at the table can see, ready for JSON."""
        return {
            "planets": [list(planet) for planet in self.planets],
            "rolls": [cast(RollView, vars(roll).copy()) if roll else None for roll in self.rolls],
            "sun": list(self.sun),
            "flying": [{"seat": f.seat, "pieces": list(f.pieces), "to": f.to} for f in self.flying],
            "beat": self.position.beat if self.position.together else None,
            "winners": list(self.winners),
        }

    def __repr__(self) -> str:
        width = max(map(len, self.names))
        lines = []
        for name, planet, roll in zip(self.names, self.planets, self.rolls, strict=True):
            piles = ", ".join(f"{planet.count(piece)} {piece}" for piece in dict.fromkeys(planet))
            piles = piles or "Clean!"
            lines.append(f"{name:<{width}}  {piles}" + (f"  (rolled {roll})" if roll else ""))
        return "\n".join([*lines, f"In the Sun: {len(self.sun)}."])

    def _repr_svg_(self) -> str:
        return str(round_picture(self.names, self.planets, self.rolls))


def astro_rules_from(start: AstroRound, given: AstroRules) -> AstroRules:
    """The rules for playing on from a round. Any others that were `given` are a mistake."""
    example = 'AstroRound.stacked(["2 red", "blue", "green"])'
    require_start(start, AstroRound, example)
    require_playable(
        has_other_rules=given is not USUAL_RULES and given != start.rules, is_won=start.over
    )
    colours = {*start.rules.dice.colours}
    if not any(start.two_dice) and all({*planet} - colours for planet in start.planets):
        raise BadSetting("Every planet has a colour that is not on the die, so none can be clean.")
    return start.rules
