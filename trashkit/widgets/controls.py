"""Small ipywidgets, as the settings panels and the teacher's dashboard want them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import ipywidgets as w

from trashkit.teaching.language.phrases import Phrases, language_names

# It is given a control's new value.
Changed: TypeAlias = Callable[[Any], object] | None
TIGHT: dict[str, Any] = {"style": {"description_width": "initial"}}
WIDE: dict[str, Any] = {"layout": {"width": "auto"}}
_AT_THE_SIDE = {"style": {"description_width": "5.6em"}}


def watched(control: w.ValueWidget, changed: Changed) -> w.ValueWidget:
    if changed:
        control.observe(lambda change: changed(change.new), "value")
    return control


def small_choice(label: str, options: Sequence[Any] = (), changed: Changed = None) -> w.Dropdown:
    return watched(w.Dropdown(description=label, options=options, **TIGHT, **WIDE), changed)


def side_choice(label: str, options: Sequence[Any] = (), changed: Changed = None) -> w.Dropdown:
    return watched(w.Dropdown(description=label, options=options, **_AT_THE_SIDE), changed)


def field(label: str, typed: Changed = None, **look: Any) -> w.Text:
    """`typed` waits for the typing to end. With none, the value follows every letter."""
    kind = w.Textarea if "rows" in look else w.Text
    control = kind(description=label, continuous_update=not typed, **_AT_THE_SIDE | look)
    return watched(control, typed)


def language_options() -> list[tuple[str, str]]:
    return [(name, code) for code, name in language_names().items()]


def switch(description: str) -> w.Checkbox:
    return w.Checkbox(description=description, indent=False, **WIDE)


def flow(*children: w.Widget) -> w.Box:
    return w.Box(children).add_class("trashkit-flow")


def push(label: str, act: Callable[[], object], style: str = "") -> w.Button:
    button = w.Button(description=label, button_style=style)
    button.on_click(lambda _: act())
    return button


class Careful(w.VBox):  # type: ignore[misc]
    """A button that asks first. It keeps its place, so a double click cannot reach the answer.

    With `password`, what that gives must be typed as well.
    """

    def __init__(
        self,
        words: Phrases,
        label: str,
        sure: str,
        act: Callable[[], object],
        password: Callable[[], str] | None = None,
    ) -> None:
        self._words, self._act, self._password = words, act, password
        self.button = push(label, self._ask)
        self._sure = push(sure, self._go_ahead, "danger")
        self._typed = watched(field("", **TIGHT, **WIDE), lambda _: self._check_typing())
        typing = [self._typed] if password else []
        self._asking = flow(*typing, self._sure, push(words.say("Cancel"), self.reset))
        self._first = flow(self.button)
        super().__init__([self._first], layout={"grid_gap": "10px"})

    def _ask(self) -> None:
        if self._password:
            self._typed.description = self._words.say("Type “{name}”", name=self._password())
        self._check_typing()
        self.children = [self._first, self._asking]

    def _check_typing(self) -> None:
        typed = " ".join(self._typed.value.split()).casefold()
        self._sure.disabled = bool(self._password and typed != self._password().casefold())

    def _go_ahead(self) -> None:
        is_sure = self._asking in self.children and not self._sure.disabled
        self.reset()
        if is_sure:
            self._act()

    def reset(self) -> None:
        self.children, self._typed.value = [self._first], ""


def heading(text: str) -> w.Label:
    return w.Label(text).add_class("trashkit-heading")


def note(text: str = "") -> w.Label:
    return w.Label(text).add_class("trashkit-note")


def reveal(widget: w.Widget, shown: object) -> None:
    widget.layout.display = None if shown else "none"
