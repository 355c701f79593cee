"""What a quiz and counting by touch share: one child goes through a few questions in turn."""

from abc import abstractmethod
from typing import NotRequired

from trashkit.teaching.activities.activity import Activity, Glance, serial, well_done
from trashkit.teaching.activities.contract import Button, Finale, GoOn, Progress, Scene, tappable
from trashkit.teaching.activities.players import Player, as_players, seated
from trashkit.teaching.evidence.record import Record


class RunScene(Scene):
    """What a run of questions has, whatever it asks."""

    number: int
    progress: Progress | None
    reminder: NotRequired[str]
    next: Button[GoOn] | None


class Run(Activity):
    """It has a row of dots above, Next between two questions, and a celebration after the last."""

    def __init__(
        self, total: int, player: Player | str, language: str, record: Record | None
    ) -> None:
        super().__init__(language, record)
        self.players = seated(as_players([player]), self.words, self.record.owner)
        self._index, self._total, self._cheer = 0, total, serial()

    @property
    @abstractmethod
    def _is_answered(self) -> bool:
        """Whether the question at `_index` is over."""

    @property
    def _done(self) -> int:
        return self._index + self._is_answered

    @property
    def finished(self) -> bool:
        return self._done == self._total

    def glance(self) -> Glance:
        return self._glance_alone(self._done, self._total)

    def _next_button(self) -> Button[GoOn]:
        return tappable(self.words.say("Next"), "play", GoOn(action="go_on"))

    def _finale(self) -> Finale:
        return well_done(self.words)

    def _run_scene(self) -> RunScene:
        number, total = self._index + 1, self._total
        label = self.words.say("Question {number} of {total}", number=number, total=total)
        return {
            "number": self._index,
            "progress": {"label": label, "won": self._done, "to_win": total},
            "next": self._next_button() if self._is_answered and not self.finished else None,
            "cheer": self._cheer if self.finished else None,
            "finale": self._finale() if self.finished else None,
        }
