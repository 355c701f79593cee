"""Simulations of both games. Each checks its settings, and picks the fastest way that is right."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING

from trashkit.astro.round import USUAL_RULES as USUAL_ASTRO_RULES
from trashkit.astro.round import AstroRound
from trashkit.astro.rules import AstroRules, Help
from trashkit.chance import Chance, Seed
from trashkit.errors import BadSetting, require_kind, require_whole, seat_names
from trashkit.odds.exact.best_play import BestPlay, best_bot
from trashkit.odds.exact.pack import plain
from trashkit.odds.simulation.astro_seats import AstroSeats
from trashkit.odds.simulation.starting import StartingPoint
from trashkit.trash.bots import Bot, steady_bot
from trashkit.trash.round import USUAL_RULES, Round, rules_from
from trashkit.trash.rules import Rules

if TYPE_CHECKING:
    from numpy.random import Generator

    from trashkit.odds.simulation.runs import Chunks, Progress, Runs
    from trashkit.odds.simulation.series import What

MOST_RUNS = 100_000_000
_ROUNDS_IN_A_BOTS_CHUNK, _GAMES_IN_A_BOTS_CHUNK = 200, 20


def checked_count(count: float) -> int:
    whole = int(count) if isinstance(count, float) and count.is_integer() else plain(count)
    require_whole("The number to simulate", whole, 1, MOST_RUNS)
    return whole


def require_chance(chance: object, name: str) -> None:
    if not hasattr(chance, "choices"):
        raise BadSetting(
            f"Give the story's own `chance` first, as in odds.{name}(chance). "
            "Outside a story, give a random.Random()."
        )


def _generator(seed: Seed) -> Generator:
    from numpy.random import default_rng

    return default_rng(Chance(seed).at("simulation").getrandbits(128))


def checked_sizes(sizes: Sequence[int] | None, rules: Rules) -> Sequence[int]:
    require_kind("rules", rules, Rules)
    sizes = (rules.size, rules.size) if sizes is None else plain(sizes)
    rules.check_layouts(sizes)
    rules.check_enough_cards(sizes)
    return sizes


def checked_trash(
    sizes: Sequence[int] | None, rules: Rules, start: Round | None
) -> tuple[Sequence[int], Rules, StartingPoint | None]:
    if isinstance(sizes, Round):
        raise BadSetting("To play on from a round, name it: start=round.")
    if start is None:
        return checked_sizes(sizes, rules), rules, None
    rules, point = rules_from(start, rules), StartingPoint.of(start)
    if sizes is not None and plain(sizes) != point.sizes:
        raise BadSetting(f"This start has its own sizes, {point.sizes}, so leave out {sizes!r}.")
    return point.sizes, rules, point


def checked_bots(bots: Sequence[Bot | None], players: int) -> list[Bot]:
    if not isinstance(bots, Sequence) or len(bots) != players:
        raise BadSetting(f"Give a list with a bot, or None, for each of the {players} players.")
    given: Sequence[object] = bots
    for bot in given:
        if bot is best_bot:
            raise BadSetting("best_bot makes a bot for some rules: write best_bot(rules).")
        if bot is not None and not callable(bot):
            raise BadSetting(f"A bot is a function of (view, moves), not {bot!r}.")
    return [steady_bot if bot is None or _plays_steadily(bot) else bot for bot in bots]


def _plays_steadily(bot: Bot) -> bool:
    return isinstance(bot, BestPlay) and bot.rules.movable_wilds


def _trash(
    count: int,
    sizes: Sequence[int],
    rules: Rules,
    bots: Sequence[Bot],
    seed: Seed,
    what: What,
    start: StartingPoint | None = None,
) -> Chunks:
    from trashkit.odds.simulation import fast_trash
    from trashkit.odds.simulation.runs import in_turn
    from trashkit.odds.simulation.series import Series
    from trashkit.odds.simulation.workers import in_chunks

    series = Series(sizes, rules, what, start)
    if fast_trash.can_play(bots, sizes, rules, what == "games"):
        playing_from = cache(partial(fast_trash.playing_from, rules, bots, _generator(seed)))
        chunk = fast_trash.chunk_size(rules, len(sizes))
        return in_turn(partial(series.played, playing_from), count, chunk - chunk % series.starts)
    chunk = _GAMES_IN_A_BOTS_CHUNK if what == "games" else _ROUNDS_IN_A_BOTS_CHUNK
    return in_chunks(partial(series.by_bots, bots), bots, count, chunk, seed)


def simulate(
    count: int,
    sizes: Sequence[int] | None = None,
    rules: Rules = USUAL_RULES,
    seed: Seed = None,
    *,
    start: Round | None = None,
    whole_game: bool = False,
    bots: Sequence[Bot | None] | None = None,
    progress: Progress = True,
) -> Runs:
    """Rounds or whole games of Trash, with a layout size for each player. Seat 0 starts.

    Unless `bots` say otherwise, players take a discard that fits, and put a wild in the lowest
    open slot. `progress` is a bar, or a function that is given the runs so far.

    With a `start`, each run plays on from that round, with its unseen cards shuffled afresh.
    """
    from trashkit.odds.simulation.runs import gather

    sizes, rules, point = checked_trash(sizes, rules, start)
    count = checked_count(count)
    players = checked_bots([None] * len(sizes) if bots is None else bots, len(sizes))
    if whole_game and rules.time_limit:
        raise BadSetting("Bots take no time, so a time limit cannot be simulated. Use round_limit.")
    chunks = _trash(count, sizes, rules, players, seed, "games" if whole_game else "rounds", point)
    names = start.names if start else seat_names(len(sizes))
    return gather(count, chunks, names, "game" if whole_game else "round", progress)


def race(
    bot: Bot,
    against: Bot | None = None,
    rounds: int = 1000,
    rules: Rules = USUAL_RULES,
    seed: Seed = None,
    *,
    progress: Progress = True,
) -> Runs:
    """Your bot, in seat 0, against another or against best play. They take turns to start."""
    from trashkit.odds.simulation.runs import gather

    sizes, rounds = checked_sizes(None, rules), checked_count(rounds)
    given = [bot, against or best_bot(rules)]
    bots = checked_bots(given, 2)
    names = [getattr(each, "__name__", "") for each in given]
    if not all(map(str.isidentifier, names)) or names[0] == names[1]:
        names = ["Your bot", "The other"]
    chunks = _trash(rounds, sizes, rules, bots, seed, "race")
    return gather(rounds, chunks, names, "round", progress)


def simulate_astro(
    count: int,
    speeds: Sequence[float] | None = None,
    rules: AstroRules = USUAL_ASTRO_RULES,
    seed: Seed = None,
    *,
    start: AstroRound | None = None,
    helps: Mapping[int, Help] | None = None,
    pieces: Sequence[int] | None = None,
    whole_game: bool = False,
    progress: Progress = True,
) -> Runs:
    """Rounds or whole games of Astro Trash, with a speed for each player: four alike, unless given.

    In the race, the next roll falls to a player in proportion to their speed. In Together, speed
    makes no difference. `helps` gives head starts, as in `AstroGame`. `pieces` says how many each
    player starts with, before any help. With a `start`, each run plays on from that round.
    """
    from trashkit.odds.simulation.fast_astro import CHUNK, FastAstro
    from trashkit.odds.simulation.runs import gather, in_turn

    seats, count = AstroSeats.checked(speeds, rules, helps, pieces, start), checked_count(count)
    table = FastAstro(seats, _generator(seed), start.position if start else None)
    chunks = in_turn(table.games if whole_game else table.rounds, count, CHUNK)
    return gather(count, chunks, seats.names, "game" if whole_game else "round", progress)
