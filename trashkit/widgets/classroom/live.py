"""The widget for whatever changes while a class plays, and the small controls around it."""

from collections.abc import Callable, Mapping
from typing import Any

import anywidget
import ipywidgets as w
import traitlets

from trashkit.teaching.activity import Json
from trashkit.views import sources

_SHARED_STYLES = ("board.css", "parts.css", "astro.css")


class Live(anywidget.AnyWidget):
    """Draws one of the parts in `views/teacher/live.js`."""

    _esm = sources(".js")["widget.js"]
    _css = "\n".join(
        [*map(sources(".css").__getitem__, _SHARED_STYLES), *sources(".css", "teacher").values()]
    )
    _entry = traitlets.Unicode("live.js").tag(sync=True)
    _modules = traitlets.Dict(
        {name: sources(".js")[name] for name in ("dom.js", "parts.js")} | sources(".js", "teacher")
    ).tag(sync=True)
    _pictures = traitlets.Dict().tag(sync=True)
    _state = traitlets.Dict().tag(sync=True)

    def __init__(self, part: str, listen: Callable[[Json, list[Any]], None] | None = None) -> None:
        super().__init__()
        self._part = part
        if listen:
            self.on_msg(lambda _, message, buffers: listen(message, buffers))

    def show(self, pictures: Mapping[str, object] | None = None, **state: object) -> None:
        with self.hold_sync():
            self._pictures = {name: str(art) for name, art in (pictures or {}).items()}
            self._state = {"part": self._part, **state}


def upload(
    label: str, accept: str, largest: int, chosen: Callable[[str, bytes | None], None]
) -> Live:
    """`chosen` gets the file's name, and its content unless that is larger than `largest`."""
    picker = Live(
        "upload", lambda m, buffers: chosen(m["file"], bytes(buffers[0]) if buffers else None)
    )
    picker.show(label=label, accept=accept, largest=largest)
    return picker


def push(label: str, act: Callable[[], object], style: str = "") -> w.Button:
    button = w.Button(description=label, button_style=style)
    button.on_click(lambda _: act())
    return button


class Careful(w.Box):  # type: ignore[misc]
    """A button that asks first."""

    def __init__(self, label: str, sure: str, act: Callable[[], object]) -> None:
        def go_ahead() -> None:
            self.reset()
            act()

        self.button = push(label, lambda: setattr(self, "children", self._asking))
        self._asking = [push(sure, go_ahead, "danger"), push("Cancel", self.reset)]
        super().__init__([self.button])
        self.add_class("trashkit-flow")

    def reset(self) -> None:
        self.children = [self.button]


def heading(text: str) -> w.Label:
    return w.Label(text).add_class("trashkit-heading")


def note(text: str = "") -> w.Label:
    return w.Label(text).add_class("trashkit-note")


def reveal(widget: w.Widget, shown: object) -> None:
    widget.layout.display = None if shown else "none"
