"""A pictured choice, and then the activity that was chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from trashkit.art.svg import Picture
from trashkit.errors import IllegalMove
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.contract import (
    AnswerMove,
    Frame,
    GoOn,
    UncheckedMove,
    answer_tile,
    is_move,
)
from trashkit.teaching.activities.quiz.quiz import QuizScene
from trashkit.teaching.activities.snapshot import Snapshot
from trashkit.teaching.activities.wrapper import Wrapper
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line


@dataclass(frozen=True)
class Branch:
    """`words` are spoken while the picture is pointed at. `make` is as a lesson step's."""

    words: str
    picture: Picture
    make: Callable[..., Activity]


@dataclass
class _ForkState:
    choice: str | None  # the branch's words


class Fork(Wrapper):
    def __init__(
        self,
        prompt: str,
        branches: Sequence[Branch],
        *,
        record: Record | None = None,
        language: str = "en",
    ) -> None:
        super().__init__(language, record)
        self._prompt, self._branches = self.words.say(prompt), branches
        self._choice: str | None = None
        offers = (Line(self.words.say(b.words), f"answer-{n}") for n, b in enumerate(branches))
        self.tell([*offers, Line(self._prompt)])

    def _choose(self, branch: Branch, inside: Snapshot, now: float) -> None:
        self._choice = branch.words
        self._hold(branch.make, inside, now)

    @property
    def finished(self) -> bool:
        return bool(self.inner and self.inner.finished)

    def moment(self, seat: int) -> object:
        return self._choice, self.finished

    def move(self, seat: int, move: UncheckedMove, now: float) -> None:
        if self.finished and is_move(move, GoOn):
            self.inner = self._choice = None
        elif self.inner:
            self.inner.tap(seat, move, now)
        elif is_move(move, AnswerMove) and 0 <= move["index"] < len(self._branches):
            self._choose(self._branches[move["index"]], Snapshot(), now)
        else:
            raise IllegalMove(f"Choose a picture before the move {move!r}.")

    def scene(self, seats: Sequence[int]) -> Frame | QuizScene:
        if self.inner:
            return self.inner.view(seats)
        answers = [
            answer_tile(self.words.say(b.words), f"answer-{n}", n)
            for n, b in enumerate(self._branches)
        ]
        return {
            "kind": "quiz",
            "number": 0,
            "progress": None,
            "question": {"prompt": self._prompt, "shown": [], "answers": answers},
            "next": None,
        }

    def pictures(self) -> dict[str, Picture]:
        offered = {f"answer-{n}": branch.picture for n, branch in enumerate(self._branches)}
        return self.inner.pictures() if self.inner else offered

    def saved(self) -> _ForkState:
        return _ForkState(self._choice)

    def restore(self, history: Sequence[Any], saved: _ForkState, now: float) -> None:
        if saved.choice:
            self._choose({b.words: b for b in self._branches}[saved.choice], self._inside, now)
