"""Where a teacher types questions of their own, tries them, and gets a link to them."""

from collections.abc import Callable

import ipywidgets as w

from trashkit.classroom.plans.questions import OwnWork
from trashkit.errors import LONGEST_NAME
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.quiz.typed import LONGEST_QUESTIONS, questions_link
from trashkit.teaching.evidence.record import Record
from trashkit.widgets.board import Board
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.controls import WIDE, field, flow, note, push, reveal, watched


class QuestionEditor:
    """Each letter is passed on as it is typed, since a tap on Start does not end the typing."""

    def __init__(self, feed: Feed, choose: Callable[..., None]) -> None:
        self._feed, self._work, say = feed, OwnWork(), feed.words.say
        examples = [
            say("What is 7 + 5? | 12 | Count on from 7."),
            say("Which is a fruit? | carrot, *apple, potato"),
            say("Put these in order. | 1/4 < 1/2 < 3/4"),
        ]
        self._name = field(say("Title"), **WIDE)
        self._text = field(say("Questions"), placeholder="\n".join(examples), rows=6, **WIDE)
        for written in (self._name, self._text):
            watched(written, lambda _: choose(**self._typed))
        how = note(
            say(
                "One on each line: question | answer | any hint. The answer is a number, choices "
                "with a * by the right one, or things in order with < between. "
                "You can paste a spreadsheet's rows."
            )
        )
        self._site = field(say("Your site"), placeholder="https://…", **WIDE)
        watched(self._site, lambda text: feed.command("setsite", address=text))
        self._link = field(say("Link"), rows=3, **WIDE)
        self._link.placeholder = say(
            "Type the address of a trashkit site, and the link comes here."
        )
        self._beneath = w.VBox().add_class("trashkit-stack")
        self._tools = flow(push(say("Try them"), self._try), push(say("As a link"), self._share))
        parts = [self._name, self._text, how, self._tools, self._beneath]
        self.box = w.VBox(parts).add_class("trashkit-stack").add_class("trashkit-editor")

    @property
    def _typed(self) -> dict[str, str]:
        # One letter too many is passed on, to be refused with the reason.
        text = self._text.value[: LONGEST_QUESTIONS + 1]
        return {"called": self._name.value[:LONGEST_NAME], "questions": text}

    def _try(self) -> None:
        with self._feed.reporting():
            quiz = self._work.make([Player()], None, Record(), self._feed.room["language"])
            self._beneath.children = [Board(quiz)]

    def _share(self) -> None:
        self._beneath.children = [self._site, self._link]

    def show(self, work: OwnWork, site: str, language: str) -> None:
        # The server's echo of earlier typing must not replace what has been typed since.
        if work.own_id != self._work.own_id:
            self._name.value, self._text.value, self._site.value = work.called, work.questions, site
            self._beneath.children = []
        self._work, is_sound = work, not work.problem()
        reveal(self._tools, is_sound)
        link = questions_link(site, work.called, work.questions, language)
        self._link.value = link if site and is_sound else ""
