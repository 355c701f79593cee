"""Simulation through the ordinary engine: for learners' bots, and the rarer house rules."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trashkit.errors import BadSetting, IllegalMove
from trashkit.trash.bots import Bot, steady_bot
from trashkit.trash.game import Game
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

CHUNK = 10
MOST_MOVES = 20_000


def _finish(round: Round, bots: Sequence[Bot]) -> tuple[int, int]:
    """Plays the round out. Gives its turns, and the cards that were turned up to be played."""
    for _ in range(MOST_MOVES):
        if round.over:
            break
        bot, moves = bots[round.turn], round.legal_moves()
        # The view is most of a move's cost, and the steady bot never looks at it.
        move = bot({} if bot is steady_bot else round.view(), list(moves))
        try:
            round.play(move)
        except IllegalMove as refusal:
            name = getattr(bot, "__name__", "A bot")
            raise BadSetting(f"{name} gave {move!r}, but its moves were {moves}.") from refusal
    else:
        raise BadSetting(f"A round was still going after {MOST_MOVES:,} moves.")
    played = round.played
    turns = sum(record.move.action in ("draw", "take_discard") for record in played)
    unplayed = len(round.shrinking) if round.rules.bonus_chance else 1
    return turns, sum(record.revealed for record in played) - unplayed + round.rules.opening_discard


def rounds(
    count: int,
    sizes: Sequence[int],
    rules: Rules,
    bots: Sequence[Bot],
    rng: Generator,
    take_turns: bool,
) -> dict[str, NDArray[Any]]:
    rows = []
    for number in range(count):
        starter = number % len(sizes) if take_turns else 0
        round = Round.shuffled(sizes, rules, starter=starter, seed=int(rng.integers(2**62)))
        turns, cards = _finish(round, bots)
        rows.append((round.winner, turns, cards, len(round.shrinking) - 1))
    columns = dict(zip(("winner", "turns", "cards", "also_shrank"), np.array(rows).T, strict=True))
    if not (rules.bonus_chance or rules.flip_chance):
        del columns["also_shrank"]
    return columns


def games(
    count: int, sizes: Sequence[int], rules: Rules, bots: Sequence[Bot], rng: Generator
) -> dict[str, NDArray[Any]]:
    won, lengths = np.zeros((count, len(sizes)), bool), np.zeros((count, 3), np.int32)
    for number in range(count):
        game = Game(["Bot"] * len(sizes), rules, int(rng.integers(2**62)), sizes=sizes)
        lengths[number] += (*_finish(game.round, bots), 1)
        while not game.over:
            lengths[number] += (*_finish(game.next_round(), bots), 1)
        won[number, list(game.winners)] = True
    return {"won": won, **dict(zip(("turns", "cards", "rounds"), lengths.T, strict=True))}
