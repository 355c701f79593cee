"""A menu's settings as a panel of ipywidgets. The menu holds them, and is given each edit."""

from collections.abc import Callable
from functools import cache, partial

import ipywidgets as w

from trashkit.errors import Refused
from trashkit.teaching.activities.play.menu import Menu
from trashkit.teaching.activities.play.panel import PanelField, described, edited
from trashkit.teaching.activities.play.settings import Settings
from trashkit.teaching.language.phrases import Phrases
from trashkit.widgets.controls import TIGHT, flow, heading, push, small_choice, switch, watched


def _control(field: PanelField, words: Phrases) -> w.ValueWidget:
    label, options = field["label"], field["options"]
    # Each label takes the room that it needs, which depends on the language.
    look = {"description": label, **TIGHT}
    match field["control"]:
        case "switch":
            return switch(label)
        case "name":
            return w.Text(placeholder=words.say("name, if you like"), **look)
        case "list":
            example = words.say("Mon, Tue, Wed   or   30-39   or   3, 6, ... 30")
            layout = {"width": "30em", "max_width": "100%"}
            return w.Textarea(placeholder=example, rows=2, layout=layout, **look)
        case "number":
            low, high = map(int, options)
            # A touch on the board leaves the focus here, so the number cannot wait for it to go.
            return w.BoundedIntText(min=low, max=high, continuous_update=True, **look)
    return small_choice(label, options)


class Form(w.VBox):  # type: ignore[misc]
    """Controls are made when they are first shown, since every widget slows the page's start."""

    def __init__(self, menu: Menu, changed: Callable[[], None], start: Callable[[], None]) -> None:
        super().__init__()
        self._menu, self._changed = menu, changed
        self._shown: Settings | None = None
        self.controls: dict[str, w.ValueWidget] = {}
        # A line that was made again would lose the cursor.
        self._heading, self._line = cache(heading), cache(flow)
        self.problem = w.Label().add_class("trashkit-problem")
        self.button = push(menu.words.say("Start a new game"), start).add_class("trashkit-start")
        self.button.layout.width = "auto"

    def show(self) -> None:
        settings, self.problem.value = self._menu.settings, self._menu.problem
        if settings == self._shown:
            return
        self._shown = None  # Controls that move to match the settings are no edits.
        parts = []
        for section in described(settings, self._menu.words):
            parts.append(self._heading(section["title"]))
            parts += [self._line(*map(self._filled_in, line)) for line in section["lines"]]
        self.children = [*parts, self.problem, self._line(self.button)]
        self._shown = settings

    def _filled_in(self, field: PanelField) -> w.ValueWidget:
        path = field["path"]
        if path not in self.controls:
            made = _control(field, self._menu.words)
            self.controls[path] = watched(made, partial(self._edit, path))
        control = self.controls[path]
        if field["control"] == "choice":
            control.options = tuple(field["options"])
        control.value = field["value"] if field["control"] != "choice" else field["value"] or None
        return control

    def _edit(self, path: str, value: object) -> None:
        if not self._shown:
            return
        menu = self._menu
        try:
            menu.settings, menu.problem = edited(self._shown, path, value, menu.words), ""
        except Refused as problem:
            self.problem.value = problem.said(menu.words)
        else:
            self.show()
            self._changed()
