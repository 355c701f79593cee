"""What every scene and move is made of. Each activity's own types are beside its code.

`npm run check` declares these for the views, in `views/contract.d.ts`.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    NotRequired,
    TypeAlias,
    TypedDict,
    TypeGuard,
    TypeVar,
    cast,
    get_args,
    get_type_hints,
)

from trashkit.errors import IllegalMove
from trashkit.teaching.activities.plain import typed

if TYPE_CHECKING:
    from typing_extensions import ReadOnly

UncheckedMove: TypeAlias = Mapping[str, object]


class ViewMove(TypedDict, total=False):
    """Every move extends this, with an `action` that is a Literal.

    moment: that of the frame in which it was made. The board adds it.
    """

    seat: int
    moment: str


M = TypeVar("M", bound=ViewMove)


class GoOn(ViewMove):
    action: Literal["go_on"]


class AnswerMove(ViewMove):
    action: Literal["answer"]
    index: int


class Pictured(TypedDict):
    label: str
    picture: str


class Button(Pictured, Generic[M]):
    move: ReadOnly[M]
    dim: NotRequired[bool]


class StepDot(Button[ViewMove]):
    current: bool
    done: bool


class Score(TypedDict):
    won: int
    to_win: int


class Progress(Score):
    label: str


class Finale(TypedDict):
    title: str
    pictures: list[str]
    prize: str
    next: Button[ViewMove] | None


class PromptLine(TypedDict):
    text: str
    spot: str
    tag: str
    speech: NotRequired[str]  # where a voice would misread the text


class Prompt(TypedDict):
    id: int
    text: str
    lines: list[PromptLine]


class ShownItem(Pictured):
    ratio: NotRequired[float | None]
    is_brief: NotRequired[bool]


class AnswerTile(Button[AnswerMove]):
    state: str  # "found", "guessed", "tried" or empty


class ShownQuestion(TypedDict):
    prompt: str
    shown: list[ShownItem]
    answers: list[AnswerTile]
    is_keypad: NotRequired[bool]


class Trimmings(TypedDict, total=False):
    cheer: int | None  # a celebration's id
    acting_seat: int  # whose moves these are, where a button does not say
    steps: list[StepDot]
    guess: str
    hide_home: bool  # while a stray tap on it would lose a game


class Scene(Trimmings, total=False):
    """Every scene extends this, with a `kind` that is a Literal and names its view."""

    tools: list[Button[ViewMove]]
    finale: Finale | None


class Frame(Trimmings):
    """A scene of any kind with its prompt, as the board and the wrappers know it."""

    kind: str
    language: str
    moment: str
    prompt: Prompt | None
    tools: list[Button[ViewMove]]
    finale: Finale | None


def tappable(label: str, picture: str, move: M) -> Button[M]:
    """The view sends the move back as it is, and so needs no rules."""
    return {"label": label, "picture": picture, "move": move}


def answer_tile(label: str, picture: str, index: int, seat: int = 0, state: str = "") -> AnswerTile:
    move = AnswerMove(action="answer", seat=seat, index=index)
    return {"label": label, "picture": picture, "move": move, "state": state}


def leading_to(finale: Finale | None, onward: Button[ViewMove] | None) -> Finale | None:
    return finale and {**finale, "next": onward}


@cache
def _fields(kind: Any) -> dict[str, Any]:
    return {k: hint for k, hint in get_type_hints(kind).items() if k in kind.__required_keys__}


def is_move(move: UncheckedMove, kind: type[M]) -> TypeGuard[M]:
    """Whether what a view sent really is of this type."""
    fields = _fields(cast(Any, kind))
    if move.get("action") not in get_args(fields["action"]):
        return False
    try:
        for key, hint in fields.items():
            typed(hint, move.get(key))
    except TypeError:
        return False
    return True


def require_move(move: UncheckedMove, kinds: Any, whose: str) -> None:
    """`kinds` is a union of moves. After this, `move` can be trusted to be as it is annotated."""
    if not any(is_move(move, kind) for kind in get_args(kinds)):
        raise IllegalMove(f"{whose} has no move {move!r}.")
