"""One set of rules as the lab uses it: how to simulate it, and its Python."""

from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from numpy.random import default_rng

from trashkit import odds
from trashkit.astro.dice import Dice
from trashkit.astro.rules import AstroRules, Help
from trashkit.odds.simulation.runs import Progress, Runs
from trashkit.odds.simulation.series import Series
from trashkit.trash.bots import steady_bot
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules


def _written(settings: Any) -> str:
    """The Python for these settings, with only those that are not the defaults."""
    usual = type(settings)()
    changed = [
        f"{field.name}={_written(value) if isinstance(value, Dice) else repr(value)}"
        for field in fields(settings)
        if (value := getattr(settings, field.name)) != getattr(usual, field.name)
    ]
    return f"{type(settings).__name__}({', '.join(changed)})"


@dataclass(frozen=True)
class Setup:
    name: str
    rules: Rules | AstroRules

    @property
    def subject(self) -> object:
        """What `variable` stands for."""
        return self.rules

    @property
    def variable(self) -> str:
        return f"rules_{self.name.lower()}"

    @property
    def definition(self) -> str:
        return f"{self.variable} = {_written(self.rules)}"

    def python(self, call: partial[Any]) -> str:
        """Written from the call itself, so that what is shown is what was run."""

        def spelt(value: object) -> str:
            if value is self.subject:
                return self.variable
            return f"{value:_}" if type(value) is int else repr(value)

        named = [f"{name}={spelt(value)}" for name, value in call.keywords.items() if value]
        return f"odds.{call.func.__name__}({', '.join([*map(spelt, call.args), *named])})"


@dataclass(frozen=True)
class TrashSetup(Setup):
    rules: Rules
    sizes: tuple[int, ...]
    whole_game: bool

    @property
    def of(self) -> str:
        return "game" if self.whole_game else "round"

    def simulation(self, count: int, seed: int) -> partial[Runs]:
        played = partial(odds.simulate, count, sizes=self.sizes, rules=self.rules, seed=seed)
        return partial(played, whole_game=self.whole_game)

    def rough_turns(self) -> float:
        """From a handful, played one by one: for so few, that is the quicker way."""
        series = Series(self.sizes, self.rules, "games" if self.whole_game else "rounds")
        bots, count = [steady_bot] * len(self.sizes), 8 if self.whole_game else 50
        played = series.by_bots(bots, count, default_rng(0), every_move=False)
        return float(played["turns"].mean())

    @property
    def wilds_go_lowest(self) -> bool:
        """Whether the simulated players differ from the exact method's, who place wilds best."""
        return not self.rules.movable_wilds and any(card.wild for card in self.rules.pack)


@dataclass(frozen=True)
class PositionSetup(TrashSetup):
    position: Round

    @classmethod
    def of_needs(cls, setup: TrashSetup, needs: list[list[int]]) -> "PositionSetup":
        position = Round.needing(needs, setup.rules, sizes=setup.sizes)
        return cls(**vars(setup), position=position)

    @property
    def subject(self) -> Round:
        return self.position

    @property
    def variable(self) -> str:
        return f"position_{self.name.lower()}"

    @property
    def definition(self) -> str:
        needs = [layout.face_down for layout in self.position.layouts]
        sizes = "" if set(self.sizes) == {self.rules.size} else f", sizes={self.sizes}"
        return f"{self.variable} = Round.needing({needs}, {_written(self.rules)}{sizes})"

    def simulation(self, count: int, seed: int) -> partial[Runs]:
        return partial(odds.simulate, count, start=self.position, seed=seed)


@dataclass(frozen=True)
class AstroSetup(Setup):
    """The fast player has seat 0. Any help goes to all of the others."""

    rules: AstroRules
    players: int
    help: Help

    def simulate(self, speed: float, count: int, seed: int, progress: Progress) -> Runs:
        helps = dict.fromkeys(range(1, self.players), self.help)
        speeds = (speed, *[1] * (self.players - 1))
        return odds.simulate_astro(count, speeds, self.rules, seed, helps=helps, progress=progress)

    def simulation_code(self, count: int, seed: int) -> str:
        helps = f", helps=dict.fromkeys(range(1, {self.players}), {_written(self.help)})"
        speeds = f"(speed{', 1' * (self.players - 1)})"
        arguments = f"{count:_}, {speeds}, {self.variable}, seed={seed}"
        return f"odds.simulate_astro({arguments}{helps * (self.help != Help())})"
