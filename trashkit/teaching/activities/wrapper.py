"""What is shared by the activities that hold another: the menu, the path, a fork, and a lesson."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from trashkit.art.svg import Picture
from trashkit.teaching.activities.activity import Activity, Prompts
from trashkit.teaching.activities.snapshot import CannotResume, Snapshot

A = TypeVar("A", bound=Activity)


class Wrapper(Activity):
    """Passes time, pictures and snapshots through to `inner`, while there is one.

    `saved` gives only the wrapper's own state. `restore` finds what `inner` held in `_inside`.
    """

    inner: Activity | None = None
    _inside = Snapshot()

    def _hold(self, make: Callable[..., Activity], left: Snapshot, now: float) -> Activity:
        """`make` is as a lesson step's."""
        language, record = self.words.language, self.record
        self.inner = resumed(lambda: make(language=language, record=record), left, now)
        return self.inner

    def pictures(self) -> dict[str, Picture]:
        return self.inner.pictures() if self.inner else {}

    @property
    def due(self) -> float | None:
        return self.inner.due if self.inner else None

    def tick(self, now: float) -> None:
        if self.inner:
            self.inner.tick(now)

    def pause(self) -> None:
        if self.inner:
            self.inner.pause()

    def snapshot(self, *, record: bool = True) -> Snapshot:
        own = super().snapshot(record=record)
        held = self.inner.snapshot(record=False) if self.inner else Snapshot(said=own.said)
        return replace(held, state={**own.state, "inside": held.state}, attempts=own.attempts)

    def resume(self, snapshot: Snapshot, now: float = 0.0) -> None:
        self._inside = Snapshot(snapshot.state.get("inside", {}), snapshot.play, snapshot.said)
        super().resume(snapshot, now)

    def _say_again(self, prompts: Prompts) -> None:
        if not self.inner:
            super()._say_again(prompts)


def resumed(make: Callable[[], A], snapshot: Snapshot, now: float) -> A:
    """Where it was left or, if that cannot be, at its start."""
    activity = make()
    try:
        activity.resume(snapshot, now)
    except CannotResume:
        return make()
    return activity


def set_aside(activity: Activity) -> Snapshot:
    """Stop it, and give what `resumed` needs. With no names in it, that may go in a state."""
    activity.pause()
    try:
        return Snapshot.read(replace(activity.snapshot(record=False), said={}).to_json())
    except TypeError:
        # A program's own activity may hold what JSON cannot. It will start again.
        return Snapshot()
