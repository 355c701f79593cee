"""Bots for Trash. A bot is a function of what the table can see, so it cannot peek."""

from collections.abc import Callable
from typing import Any, TypeAlias

from trashkit.trash.history import Move, Played
from trashkit.trash.round import Round

Bot: TypeAlias = Callable[[dict[str, Any], list[Move]], Move]


def steady_bot(view: dict[str, Any], moves: list[Move]) -> Move:
    """Take a discard that fits, and put a wild in the lowest open slot."""
    return Move("take_discard") if Move("take_discard") in moves else moves[0]


def play_bot_move(round: Round, bot: Bot = steady_bot) -> Played:
    """Let a bot make one move for the player whose turn it is."""
    moves = round.legal_moves()
    # With no legal move, the refusal of a draw gives the reason.
    return round.play(bot(round.view(), moves) if moves else Move("draw"))
