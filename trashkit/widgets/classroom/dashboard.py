"""The teacher's page."""

from functools import partial
from urllib.parse import urlencode

import ipywidgets as w

from trashkit.art import figures
from trashkit.classroom.live.contract import ClassOverview, Overview
from trashkit.server.client import Client, JobShown
from trashkit.server.places import dashboard_path
from trashkit.teaching.language.phrases import language_names, phrase
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.new_class import NewClass
from trashkit.widgets.classroom.parts import HeadingPart
from trashkit.widgets.classroom.plans_tab import PlansTab
from trashkit.widgets.classroom.play_tab import PlayTab
from trashkit.widgets.classroom.report_tab import ReportTab
from trashkit.widgets.controls import flow, push, reveal, small_choice

_PLAY, _PLANS = phrase("Play", "tab"), phrase("Plans")
_REPORT, _NEW = phrase("Report and files"), phrase("New class")


class Dashboard(w.VBox):  # type: ignore[misc]
    """Each tab is built when it is first shown, since every widget slows the page's start."""

    def __init__(self, client: Client, base_url: str, class_id: str = "") -> None:
        self._base_url, self._tab = base_url, _PLAY
        self._feed = feed = Feed(client, class_id, self._show, self._complain)
        self._plans: PlansTab | None = None
        self._new: NewClass | None = None
        self._play: PlayTab | None = None
        self._report: ReportTab | None = None
        self._heading = Live(feed.words, feed.hear).add_class("trashkit-grow")
        self._classes = small_choice(feed.words.say("Class"), (), self._open_class)
        tabs = (_PLAY, _PLANS, _REPORT, _NEW)
        self._tabs = {name: push(feed.words.say(name), partial(self._go, name)) for name in tabs}
        self._navigation = flow(self._classes, *self._tabs.values())
        self._problem = w.Label().add_class("trashkit-problem")
        self._trouble = w.Label().add_class("trashkit-problem")
        self._progress = Live(feed.words).add_class("trashkit-progress")
        self._jobs: list[JobShown] = []
        top = flow(self._heading, self._navigation)
        self._top = [top, self._trouble, self._problem, self._progress]
        self._tabs[_NEW].add_class("trashkit-opens-draft")
        super().__init__(self._top)
        self.add_class("trashkit-dashboard")
        self._show_heading(None)
        feed.keep_asking(self._follow_jobs)
        feed.start()

    def close(self) -> None:
        self._feed.stop()
        super().close()

    def _follow_jobs(self) -> None:
        """Apart from the overview, so that it moves while the rest of the page is waiting."""
        were_none, self._jobs = not self._jobs, []
        try:
            self._jobs = self._feed.client.jobs(wait=were_none)
        finally:
            self._progress.show({"part": "progress", "jobs": self._jobs})

    def _complain(self, problem: str) -> None:
        self._problem.value = problem

    def _open_class(self, id: str) -> None:
        if self._feed.ask(lambda: self._feed.client.overview(id)) and self._play:
            self._play.select(None)

    def _go(self, tab: str) -> None:
        self._tab, self._problem.value = tab, ""
        if self._report and tab == _REPORT:
            self._report.refresh()
        self._feed.redraw()

    def _show_heading(self, room: ClassOverview | None) -> None:
        reveal(self._navigation, room)
        base, language = self._base_url, self._feed.words.language
        query = urlencode({"class": room and room["id"], "lang": language})
        heading = HeadingPart(
            part="heading",
            class_id=room["id"] if room else "",
            home=f"{base}trashkit/?lang={language}",
            projector=f"{base}{dashboard_path('projector')}?{query}" if room else None,
            languages=[(code, name) for code, name in language_names().items() if code != language],
        )
        self._heading.show(heading, figures.icons("home"))

    def _show(self, overview: Overview) -> None:
        room = overview["class"]
        self._trouble.value = overview["trouble"]
        self._show_heading(room)
        if self._classes.options != (classes := tuple(overview["classes"])):
            self._classes.options = classes
        self._classes.value = room and room["id"]
        for name, button in self._tabs.items():
            button.button_style = "primary" if name == self._tab else ""
        self.children = [*self._top, self._tab_for(overview)]

    def _tab_for(self, overview: Overview) -> w.Widget:
        room, feed = overview["class"], self._feed
        if not room or self._tab == _NEW:
            self._new = self._new or NewClass(feed, self._base_url, partial(self._go, _PLAY))
            reveal(self._new.cancel, room)
            return self._new.box
        if self._tab == _PLAY:
            self._play = self._play or PlayTab(feed, self._base_url)
            self._play.show(room, overview)
            return self._play.box
        if self._tab == _PLANS:
            self._plans = self._plans or PlansTab(feed, self._base_url, partial(self._go, _PLAY))
            self._plans.show(room)
            return self._plans.box
        self._report = self._report or ReportTab(feed, self._base_url, partial(self._go, _PLAY))
        self._report.show(room)
        return self._report.box

    def __repr__(self) -> str:
        return "Dashboard()"
