"""Small ipywidgets, as the settings panels and the teacher's dashboard want them."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

_WIDE_LABEL = {"description_width": "12.5em"}
_WIDE = {"width": "25em", "max_width": "100%"}
_TIGHT_LABEL = {"description_width": "initial"}
SIDE_LABEL = {"description_width": "5.2em"}


def choice(description: str, options: Sequence[Any]) -> w.Dropdown:
    return w.Dropdown(description=description, options=options, style=_WIDE_LABEL, layout=_WIDE)


def small_choice(description: str, options: Sequence[Any]) -> w.Dropdown:
    layout = {"width": "auto"}
    return w.Dropdown(description=description, options=options, style=_TIGHT_LABEL, layout=layout)


def side_choice(description: str, options: Sequence[Any] = ()) -> w.Dropdown:
    return w.Dropdown(description=description, options=options, style=SIDE_LABEL)


def number(description: str, low: int, high: int) -> w.BoundedIntText:
    return w.BoundedIntText(
        description=description, min=low, max=high, style=_WIDE_LABEL, layout=_WIDE
    )


def switch(description: str) -> w.Checkbox:
    return w.Checkbox(description=description, indent=False, layout={"width": "auto"})


def flow(*children: w.Widget) -> w.Box:
    return w.Box(children).add_class("trashkit-flow")


def section(title: str, *children: w.Widget) -> w.VBox:
    return w.VBox([heading(title), *children])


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
