"""The dashboard afterwards: the report and what follows from it, files, and deleting the class."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from trashkit.classroom.live.contract import ClassOverview
from trashkit.classroom.reports.for_the_teacher import ClassReport
from trashkit.classroom.reports.sheets import SHEETS
from trashkit.teaching.language.phrases import phrase
from trashkit.widgets.classroom import shown
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.notebooks import listed_pupils
from trashkit.widgets.classroom.parts import PartMessage
from trashkit.widgets.controls import (
    TIGHT,
    Careful,
    field,
    flow,
    language_options,
    push,
    small_choice,
    watched,
)

_FILES = {
    phrase("Download the class"): "class.trashkit",
    phrase("Everything (xlsx)"): "report.xlsx",
}
_NO_REPORT_YET = ClassReport(
    skills=[], grid=[], habits=[], checks=[], notebooks=[], columns=[], rows=[]
)


class ReportTab:
    def __init__(self, feed: Feed, base_url: str, play: Callable[[], None]) -> None:
        self._feed, self._base_url, self._play, say = feed, base_url, play, feed.words.say
        self._report = Live(feed.words, self._hear)
        self._name = field(say("Class name"), lambda to: feed.command("rename", name=to), **TIGHT)
        self._language = small_choice(say("Pupils' language"), language_options())
        watched(self._language, lambda to: feed.command("setlanguage", language=to))
        self._delete = Careful(
            feed.words,
            say("Delete this class"),
            say("Delete its names, games and records for good"),
            self._delete_class,
            lambda: feed.room["name"],
        )
        tools = flow(push(say("Refresh"), self.refresh), self._name, self._language)
        middle = w.VBox([self._report, tools, self._delete]).add_class("trashkit-middle")
        self.box = w.Box([middle]).add_class("trashkit-columns")
        self._shown, self._is_stale, self._times_asked = "", True, 0

    def _delete_class(self) -> None:
        """The page moves on as soon as the feed sees it gone."""
        self._feed.complain("")
        self._feed.ask_meanwhile(partial(self._feed.client.delete, self._feed.class_id))

    def _hear(self, message: PartMessage) -> None:
        """New groups are shown where their work can be changed and sent."""
        if "handed_in" in message or self._feed.hear(message):
            self._play() if message.get("do") == "makegroups" else self.refresh()

    def refresh(self) -> None:
        self._is_stale = True
        self._feed.redraw()

    def show(self, room: ClassOverview) -> None:
        self._language.value = room["language"]
        if self._shown != room["id"]:
            self._shown, self._is_stale = room["id"], True
            self._show_report(room, _NO_REPORT_YET)
        if self._is_stale:
            self._name.value, self._is_stale = room["name"], False
            self._delete.reset()
            self._times_asked += 1
            self._feed.ask_meanwhile(partial(self._fetch, room, self._times_asked))

    def _fetch(self, room: ClassOverview, number: int) -> None:
        report = self._feed.client.report(room["id"])
        with self._feed.reporting():
            if number == self._times_asked:
                self._show_report(room, report)

    def _show_report(self, room: ClassOverview, report: ClassReport) -> None:
        folder, words = f"{self._base_url}trashkit/download/{room['id']}/", self._feed.words
        self._report.show(
            {
                "part": "report",
                **report,
                "listed": listed_pupils(room, self._base_url, words),
                "links": [(words.say(label), folder + name) for label, name in _FILES.items()],
                "sheets": [
                    (words.say(sheet.title), f"{folder}{id}.csv") for id, sheet in SHEETS.items()
                ],
                "notes": shown.class_page(self._base_url, room, "notes", words),
            },
            shown.faces(room),
        )
