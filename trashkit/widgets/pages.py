"""What the Voila dashboards show. Each reads its options from the page's address."""

import os
from typing import Any
from urllib.parse import parse_qsl

import ipywidgets as w

from trashkit.server.client import Client
from trashkit.teaching.activity import Activity
from trashkit.teaching.astro.table import AstroActivity
from trashkit.teaching.course import COURSE, WITH_STEPS
from trashkit.teaching.lesson import LessonActivity
from trashkit.teaching.menu import Menu
from trashkit.teaching.offers import Choices
from trashkit.teaching.phrases import offered_language, phrase
from trashkit.teaching.trash.table import TrashActivity
from trashkit.widgets.astro_form import AstroForm
from trashkit.widgets.forms import Form
from trashkit.widgets.tables import BoardAndSettings
from trashkit.widgets.trash_form import TrashForm


def _query() -> dict[str, str]:
    return dict(parse_qsl(os.environ.get("QUERY_STRING", "")))


def _language() -> str:
    return offered_language(_query().get("lang"))


def _way_out(page: str = "") -> str:
    """The address of one of our own pages, or nothing outside Voila."""
    base_url = os.environ.get("VOILA_BASE_URL")
    return f"{base_url}trashkit/{page}?lang={_language()}" if base_url else ""


class MenuPage(BoardAndSettings):
    """Pictured choices for children, above a panel that follows them and adds to them."""

    def __init__(self, choices: Choices) -> None:
        self._forms: dict[type[Activity], Form[Any]] = {}
        self._followed: Choices | None = None
        self._menu = Menu(choices, _language(), self._with_panel_settings)
        super().__init__(self._menu, _way_out())

    def _fill_panel(self) -> None:
        super()._fill_panel()
        if self._followed == self._menu.choices:
            return
        self._followed = self._menu.choices
        chosen = self._menu.choices.activity(_language(), self.record)
        kind = type(chosen)
        if kind not in (TrashActivity, AstroActivity):
            self._fold(w.VBox())
            return
        if kind not in self._forms:
            is_trash = kind is TrashActivity
            self._forms[kind] = (
                TrashForm(self._start, self._switch_odds) if is_trash else AstroForm(self._start)
            )
        self._forms[kind].follow(chosen)
        self._fold(self._forms[kind].box)

    def _with_panel_settings(self, chosen: Activity) -> Activity:
        if type(chosen) not in self._forms:
            return chosen
        self._fill_panel()
        table: Activity = self._forms[type(chosen)].table()
        return table

    def _start(self, table: Activity) -> None:
        self._menu.start(table)
        self._show(self._menu)


class LessonPage(BoardAndSettings):
    _title = phrase("For grown-ups: progress")


def play_page() -> w.Widget:
    return MenuPage(Choices())


def classroom_page() -> w.Widget:
    # Play and Lessons should not wait for the spreadsheet libraries to load.
    from trashkit.widgets.classroom.dashboard import Dashboard

    return Dashboard(Client(), os.environ.get("VOILA_BASE_URL", "/"), _language())


def projector_page() -> w.Widget:
    from trashkit.widgets.classroom.projector import Projector

    return Projector(Client(), os.environ.get("VOILA_BASE_URL", "/"), _query().get("class", ""))


def lesson_page() -> w.Widget:
    name = _query().get("lesson", WITH_STEPS[0].name)
    for lesson in WITH_STEPS:
        if lesson.name == name:
            following = _way_out(f"open/lesson-{lesson.number + 1}")
            onward = "" if lesson is COURSE[-1] else following
            steps = LessonActivity(lesson, _language(), onward=onward)
            return LessonPage(steps, _way_out("lessons"))
    return w.Label(f"There is no lesson called {name}. Go back, and choose one from the list.")
