"""The dashboard while a class plays: the work or one child at the side, and the tables."""

import ipywidgets as w

from trashkit.classroom.live.contract import ClassOverview, Overview, SeatOverview, TableOverview
from trashkit.classroom.plans import AnyWork, all_work, work_for
from trashkit.classroom.storage.model import Support
from trashkit.teaching.language.phrases import phrase
from trashkit.widgets.classroom import shown
from trashkit.widgets.classroom.child_panel import ChildPanel
from trashkit.widgets.classroom.drafts import Draft
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.joining import JoiningPanel
from trashkit.widgets.classroom.leading import leading
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.parts import PartMessage, SeatRow, TableCard, TablesPart
from trashkit.widgets.classroom.work_form import WorkForm
from trashkit.widgets.controls import TIGHT, Careful, field, flow, heading, note, push, reveal

_HELP = {
    "head_start": phrase("head start"),
    "two_dice": phrase("two dice"),
    "fewer_slots": phrase("fewer slots"),
    "two_answers": phrase("two answers"),
}


def _has_anything_to_start(room: ClassOverview) -> bool:
    return room["can_start"] or room["sitting_again"] > 0


class PlayTab:
    def __init__(self, feed: Feed, base_url: str) -> None:
        self._feed, self._base_url, self._words, say = feed, base_url, feed.words, feed.words.say
        self._form, self._joining = WorkForm(feed, Draft(feed)), JoiningPanel(feed, base_url)
        self._child: ChildPanel | None = None
        self._leading: Live | None = None
        self._started_nothing = False
        self._tables, self._advice = Live(feed.words, self._hear), note()
        self._start = push("", self._start_all, "success").add_class("trashkit-big")
        self._end = Careful(
            feed.words, say("End the games"), say("End them"), lambda: feed.command("end")
        )
        side = [heading(say("What to play")), self._form.box, self._start, self._end, self._advice]
        self._side = w.VBox(side).add_class("trashkit-side")
        self._newcomer = field(say("New child"), placeholder=say("first name"), **TIGHT)
        self._newcomer.on_msg(lambda *_enter_pressed: self._add())
        self._shuffle = push(say("Shuffle the seats"), lambda: feed.command("shuffle"))
        changes = flow(self._newcomer, push(say("Add"), self._add), self._shuffle)
        self._above = w.VBox().add_class("trashkit-stack")
        middle = [self._joining.box, self._above, self._tables, changes]
        self._middle = w.VBox(middle).add_class("trashkit-middle")
        self.box = w.Box([self._side, self._middle]).add_class("trashkit-columns")

    def _start_all(self) -> None:
        self._started_nothing = not _has_anything_to_start(self._feed.room)
        self._feed.command("start")

    def _add(self) -> None:
        if self._feed.command("add", name=self._newcomer.value):
            self._newcomer.value = ""

    def _hear(self, message: PartMessage) -> None:
        if "select" in message:
            self.select(message["select"])
        else:
            self._feed.hear(message)

    def select(self, pupil: int | None) -> None:
        # Made on demand, since every widget slows the page's start.
        self._child = self._child or ChildPanel(self._feed, lambda: self.select(None))
        self._child.pupil = None if pupil == self._child.pupil else pupil
        self._feed.complain("")
        self._feed.redraw()

    def show(self, room: ClassOverview, overview: Overview) -> None:
        self._form.show(room)
        self._show_start(room)
        self._joining.show(room, overview)
        if self._child:
            self._child.show(room)
        selected = self._child.pupil if self._child else None
        self.box.children = [
            self._child.box if self._child and selected else self._side,
            self._middle,
        ]
        away = [
            SeatRow(pupil=p.id, name=p.name, picture=p.picture, doing="")
            for p in room["pupils"]
            if p.absent
        ]
        supports = {pupil.id: pupil.support for pupil in room["pupils"]}
        cards = [self._card(table, supports) for table in shown.by_group(room)]
        tables = TablesPart(part="tables", tables=cards, away=away, selected=selected)
        self._tables.show(tables, shown.faces(room))
        reveal(self._shuffle, not room["sent"])
        self._above.children = [*self._form.beside(room), *self._above_the_tables(room)]
        reveal(self._above, self._above.children)

    def _above_the_tables(self, room: ClassOverview) -> list[Live]:
        if not (room["lessons"] or room["notebooks"]) and room["following"] is None:
            return []
        self._leading = self._leading or Live(self._words, self._feed.hear)
        self._leading.show(leading(room, self._base_url, self._words), shown.faces(room))
        return [self._leading]

    def _show_start(self, room: ClassOverview) -> None:
        say, work = self._words.say, self._form.work
        sent = ((table["work"], table["group"] or 0) for table in room["tables"])
        ended = {
            under_way.described(self._words): None
            for under_way, group in sent
            if room["sent"] and under_way != work_for(work, group)
        }
        self._start.description = say("Send this instead") if ended else say("Start all")
        self._started_nothing &= not _has_anything_to_start(room)
        advice = []
        if self._started_nothing:
            advice.append(say("Nothing to start: everyone has this already, and is still at it."))
        if ended:
            advice.append(say("Sending it ends what is under way: {work}.", work=", ".join(ended)))
        elif any(work.on_paper and not work.solo for work in all_work(work)):
            advice.append(say("Children use real dice or cards. Tap each round's winner."))
            if any(work.on_paper and not (work.solo or work.has_dice) for work in all_work(work)):
                advice.append(say("To test whether starting helps, tap Began first."))
        if room["sitting_again"]:
            again = self._words.count(
                "{n} child has finished, and would start again. Their record is kept.",
                "{n} children have finished, and would start again. Their records are kept.",
                room["sitting_again"],
            )
            advice.append(again)
        self._advice.value = " ".join(advice)
        stages = {table["stage"] for table in room["tables"]}
        has_work = stages == {"finished"} or (room["can_start"] and stages != {"playing"})
        is_due = (ended or has_work) and room["following"] is None
        self._start.button_style = "success" if is_due else ""
        reveal(self._end, room["sent"])

    def _card(self, table: TableOverview, supports: dict[int, Support]) -> TableCard:
        work, group = table["work"], shown.group_name(table["group"], self._words)
        return {
            **table,
            "doing": f"{group} · {work.described(self._words)}" if group else "",
            "seats": [self._row(s, work, supports.get(s["pupil"] or 0)) for s in table["seats"]],
        }

    def _row(self, seat: SeatOverview, work: AnyWork, support: Support | None) -> SeatRow:
        words = self._words
        given = (name for name in _HELP if support and getattr(support, name))
        helps = (words.say(_HELP[name]) for name in given if name in work.helps)
        if seat.get("aside"):
            left = words.say("a step of their own")
        elif work.solo and "won" in seat:
            left = work.how_far(seat["won"], seat["to_win"], words)
        else:
            left = words.say("{n} left", n=seat["left"]) if seat.get("left") else ""
        return {**seat, "doing": " · ".join(filter(None, [left, ", ".join(helps)]))}
