"""Asks a learner's bot for its move, and explains what went wrong as a teacher would."""

from collections.abc import Callable
from inspect import signature
from itertools import pairwise

from trashkit.errors import BadSetting, seat_names
from trashkit.odds.exact.seen import position_in
from trashkit.odds.simulation.memory import instructions
from trashkit.tracebacks import own_lines
from trashkit.trash.bots import Bot
from trashkit.trash.history import Move
from trashkit.trash.pictures import round_text
from trashkit.trash.round import Round, RoundView
from trashkit.trash.rules import Rules


class BotMistake(BadSetting):
    """`happened` includes any advice. `evidence` is the bot's own line, and the position."""

    def __init__(self, happened: str, evidence: str) -> None:
        super().__init__(f"{happened}\n\n{evidence}")
        self.happened, self.evidence = happened, evidence

    def __reduce__(self) -> tuple[object, ...]:
        return BotMistake, (self.happened, self.evidence)


def name_of(bot: Bot) -> str:
    name = getattr(bot, "__name__", "")
    return name if name.isidentifier() else "Your bot"


def ask(bot: Bot, look: Callable[[], RoundView], moves: list[Move], rules: Rules) -> Move:
    """The bot has a view and a list of its own, so it may do as it likes with them."""
    try:
        answer: object = bot(look(), moves[:])
    except Exception as error:
        lines = own_lines(error)
        said = f"{name_of(bot)} stopped with `{type(error).__name__}: {error}`."
        said += about_an_old_position(bot) or _about_error(
            error, bot, lines[-1] if lines else "", look()
        )
        raise BotMistake(said, _evidence(lines, look(), moves, rules)) from error
    for move in moves:
        if move is answer:
            return move
    if isinstance(answer, Move) and answer in moves:
        return moves[moves.index(answer)]
    said = f"{name_of(bot)} gave {answer!r:.80}, but its moves were {moves}."
    said += about_an_old_position(bot) or _about_answer(answer, bot)
    raise BotMistake(said, _evidence([], look(), moves, rules))


def _evidence(where: list[str], view: RoundView, moves: list[Move], rules: Rules) -> str:
    table = round_text(position_in(view, rules), seat_names(len(view["layouts"])))
    return "\n".join([*where, *[""] * bool(where), table, f"moves = {moves}"])


def _takes_two_arguments(bot: Bot) -> bool:
    try:
        signature(bot).bind({}, [])
    except (TypeError, ValueError):
        return False
    return True


def _is_a_position(value: object) -> bool:
    match value:
        case Round() | {"layouts": _, "hand": _} | [Move(), *_]:
            return True
    return False


def about_an_old_position(bot: Bot) -> str:
    """A name left over from an earlier cell gives no error, so nothing else points to it."""
    for step in instructions(getattr(bot, "__code__", None)):
        if step.opname == "LOAD_GLOBAL" and _is_a_position(bot.__globals__.get(step.argval)):
            return (
                f" It reads `{step.argval}`, which is one position from another cell, and never "
                "changes. Use only the view and the moves that the bot is given."
            )
    return ""


def _returns_a_slot(bot: Bot) -> bool:
    steps = pairwise(instructions(getattr(bot, "__code__", None)))
    return any(one.argval == "slot" and then.opname == "RETURN_VALUE" for one, then in steps)


def _about_error(error: Exception, bot: Bot, line: str, view: RoundView) -> str:
    """Advice only where the cause is plain, since wrong advice is worse than none."""
    about_none = "NoneType" in str(error)
    match error:
        case TypeError() if not _takes_two_arguments(bot):
            return " A bot takes two arguments: `def my_bot(view, moves):`."
        case TypeError() | AttributeError() if about_none and "object" in str(error):
            return " In the view, a face-down card is `None`, and so is an empty hand."
        case TypeError() if about_none and ".slot" in line:
            return " Only a `place` has a slot: for any other move it is `None`."
        case IndexError() if ".slot]" in line:
            return " Slots count from 1, and a list counts from 0."
        case IndexError():
            return " A list was shorter than that line expects. It may even be empty."
        case KeyError() if f"view[{error}]" in line.replace('"', "'"):
            return f" The view has {', '.join(f'`{key}`' for key in view)}."
        case AttributeError() if "'dict' object" in str(error):
            return ' The view and its cards are dictionaries: write `view["hand"]`.'
    return ""


def _about_answer(answer: object, bot: Bot) -> str:
    match answer:
        case None | int() if _returns_a_slot(bot):
            return " It returns a slot: return the move itself, with no `.slot` after it."
        case None:
            return " Does every way through it end in a `return`?"
        case list() | tuple() | set():
            return f" That is a {type(answer).__name__}: return one move, such as `moves[0]`."
        case Move():
            return " That move is not allowed in this position."
        case int():
            return " That is a number: return the move itself, such as `moves[0]`."
    return f" That is a `{type(answer).__name__}`: return one of the moves, such as `moves[0]`."
