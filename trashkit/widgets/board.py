"""The widget that hosts any activity."""

import logging
from collections.abc import Callable
from time import monotonic
from typing import cast

import anywidget
import traitlets

from trashkit.errors import BadSetting, IllegalMove
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.screen import BoardMessage, BoardState, Screen
from trashkit.views import script, styles

_log = logging.getLogger("trashkit")


class Board(anywidget.AnyWidget):
    """Shows an activity. The browser asks for each tick, so nothing runs while nobody watches."""

    # Text, not a path: given a path, anywidget watches it and never frees the widget.
    _esm = script("widget/board.js")
    _styles = traitlets.Unicode(styles("widget/board.js")).tag(sync=True)
    _pictures = traitlets.Dict().tag(sync=True)
    _state = traitlets.Dict().tag(sync=True)

    def __init__(self, activity: Activity, *, home: str = "") -> None:
        self._home = home
        self._after_moves: list[Callable[[], None]] = []
        self.show(activity)
        # Only now, so that the first view goes with the widget: a stalled page drops what follows.
        super().__init__()
        self.on_msg(self._receive)

    @property
    def activity(self) -> Activity:
        return self._screen.activity

    def show(self, activity: Activity) -> None:
        """Show another activity, or the same one after changing it in code."""
        if not isinstance(activity, Activity):
            raise BadSetting(
                f"A board shows an activity, such as TrashActivity(), not {activity!r}."
            )
        self._screen = Screen(activity, self._home)
        self._refresh()

    def _receive(self, _widget: object, message: BoardMessage, _buffers: object) -> None:
        try:
            self._screen.receive(message, monotonic())
            if "move" in message:
                for callback in self._after_moves:
                    callback()
            self._refresh()
        except IllegalMove as refusal:
            # Most often a tap on a view that had just been replaced.
            _log.info("Refused %r: %s", message, refusal)
            self._refresh()
        except Exception as error:
            # Left alone, an error in a widget's callback vanishes.
            _log.exception("The board could not handle %r", message)
            last = cast(BoardState, self._state)
            trouble = f"{type(error).__name__}: {error}"
            self._state = dict(last | {"wait": None, "trouble": trouble})

    def _refresh(self) -> None:
        with self.hold_sync():
            self._pictures = self._screen.pictures()
            self._state = dict(self._screen.state(monotonic()))

    def __repr__(self) -> str:
        return f"Board({type(self.activity).__name__})"
