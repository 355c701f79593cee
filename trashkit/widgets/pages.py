"""What the Voila dashboards show. Each reads its options from the page's address."""

import os
from functools import cached_property
from urllib.parse import parse_qsl

import ipywidgets as w

from trashkit.teaching.astro.table import AstroActivity
from trashkit.teaching.course import COURSE
from trashkit.teaching.lesson import LessonActivity
from trashkit.teaching.menu import Menu
from trashkit.teaching.offers import Choices
from trashkit.teaching.phrases import LANGUAGES
from trashkit.teaching.trash.table import TrashActivity
from trashkit.widgets.astro_form import AstroForm
from trashkit.widgets.board import Board
from trashkit.widgets.tables import BoardAndSettings
from trashkit.widgets.trash_form import TrashForm


def _query() -> dict[str, str]:
    return dict(parse_qsl(os.environ.get("QUERY_STRING", "")))


def _language() -> str:
    asked = _query().get("lang", "en")
    return asked if asked in LANGUAGES else "en"


def _way_out(page: str = "") -> str:
    """The address of one of our own pages, or nothing outside Voila."""
    base_url = os.environ.get("VOILA_BASE_URL")
    return f"{base_url}trashkit/{page}?lang={_language()}" if base_url else ""


class MenuPage(BoardAndSettings):
    """Pictured choices for children, above a panel that starts from what they chose."""

    def __init__(self, choices: Choices) -> None:
        self._menu = Menu(choices, _language())
        super().__init__(self._menu, _way_out())
        self._choices_in_panel: Choices | None = None
        self._panel.observe(lambda _: self._follow_choices(), "selected_index")
        self.board._after_moves.append(self._follow_choices)

    @cached_property
    def _trash_form(self) -> TrashForm:
        return TrashForm(self._start)

    @cached_property
    def _astro_form(self) -> AstroForm:
        return AstroForm(self._start)

    def _follow_choices(self) -> None:
        # The panel is built only when it is opened, since every widget slows the page's start.
        if self._panel.selected_index is None or self._choices_in_panel == self._menu.choices:
            return
        self._choices_in_panel = self._menu.choices
        table = self._menu.choices.table(_language())
        if isinstance(table, TrashActivity):
            self._trash_form.show(table)
            self._fold(self._trash_form.box)
        else:
            self._astro_form.show(table)
            self._fold(self._astro_form.box)

    def _start(self, table: TrashActivity | AstroActivity) -> None:
        self._menu.start(table)
        self._show(self._menu)


def play_page() -> w.Widget:
    return MenuPage(Choices())


def classroom_page() -> w.Widget:
    return MenuPage(Choices(game="astro", children="4"))


def lesson_page() -> w.Widget:
    name = _query().get("lesson", COURSE[0].name)
    for lesson in COURSE:
        if lesson.name == name:
            return Board(LessonActivity(lesson, _language()), home=_way_out("lessons"))
    return w.Label(f"There is no lesson called {name}. Go back, and choose one from the list.")
