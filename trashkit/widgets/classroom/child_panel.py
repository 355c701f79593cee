"""The side panel for one child: their name, seat, help and device."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from trashkit.classroom.lists.names import alphabetical
from trashkit.classroom.live.contract import ClassOverview
from trashkit.classroom.plans import work_for
from trashkit.classroom.plans.groups import GROUPS, GroupsWork
from trashkit.classroom.storage.model import AtTable, ChildOrTable, OneChild, Pupil
from trashkit.teaching.activities.play.panel import LABELS
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.shown import current_work
from trashkit.widgets.controls import (
    Careful,
    field,
    flow,
    heading,
    language_options,
    note,
    push,
    reveal,
    side_choice,
    switch,
)


class ChildPanel:
    def __init__(self, feed: Feed, close: Callable[[], None]) -> None:
        self._feed, say = feed, feed.words.say
        self.pupil: int | None = None
        self._holder: ChildOrTable = AtTable(0)
        self._has_robot = False
        self._shown: object = None
        self._title = heading("").add_class("trashkit-grow")
        self._name = field(say("Name"), lambda name: self._command("rename", name=name))
        self._table = side_choice(say("Sits at"), (), lambda to: self._command("move", table=to))
        self._swap = side_choice(say("Swap with"), (), lambda id: self._command("swap", other=id))
        fewer = [(say("as the others"), 0), *((say("{n} fewer", n=n), n) for n in range(1, 9))]
        groups = [(say(name), n) for n, name in enumerate(GROUPS)]
        self._group = side_choice(
            say("Group"), groups, lambda n: feed.command("setgroup", pupils=[self.pupil], group=n)
        )
        languages = [(say("as the class"), ""), *language_options()]
        self._support = {
            "language": side_choice(say("Language"), languages),
            "two_answers": switch(say("Only two answers to choose from")),
            "head_start": switch(say("Head start: two pieces fewer")),
            "two_dice": switch(say("Two dice: any colour may go")),
            "questions": switch(say("The coach asks questions")),
            "fewer_slots": side_choice(say("Trash slots"), fewer),
            "labels": side_choice(say("Labels"), [(say(name), id) for name, id in LABELS.items()]),
        }
        self._robot = push("", lambda: self._command("robot", on=not self._has_robot))
        self._free = push(
            say("Forget their device"), lambda: feed.command("free", holder=self._holder)
        )
        self._remove = Careful(
            feed.words,
            say("Remove from the class"),
            say("Delete their record"),
            partial(self._command, "remove"),
        )
        self._later = note(say("New seats and help begin at the next round."))
        top = flow(self._title, push(say("Done"), close, "primary"))
        seat = [self._name, self._group, self._table, self._swap]
        buttons = [self._robot, self._free, self._remove]
        self.box = w.VBox([top, *seat, *self._support.values(), self._later, *buttons])
        self.box.add_class("trashkit-side").add_class("trashkit-child")

        for control in self._support.values():
            control.observe(lambda _: self._send_support(), "value")

    def _command(self, do: str, **fields: object) -> None:
        if not self._feed.is_showing and not self._feed.command(do, pupil=self.pupil, **fields):
            # Put back the control that was refused.
            self._shown = None
            self._feed.redraw()

    def _send_support(self) -> None:
        self._command("help", support={name: c.value for name, c in self._support.items()})

    def show(self, room: ClassOverview) -> None:
        pupils = {pupil.id: pupil for pupil in room["pupils"]}
        if self.pupil is None or self.pupil not in pupils:
            self.pupil = None
            return
        tables = {s["pupil"]: t["number"] for t in room["tables"] for s in t["seats"] if s["pupil"]}
        table = next((t for t in room["tables"] if t["number"] == tables.get(self.pupil)), None)
        seat = next(s for s in table["seats"] if s["pupil"] == self.pupil) if table else None
        if self._shown != (self.pupil, pupils, tables):
            self._shown = (self.pupil, pupils, tables)
            self._fill_in(pupils[self.pupil], pupils, tables, room["next_table"])
        say, group, whole = self._feed.words.say, pupils[self.pupil].group, current_work(room)
        work, chosen = table["work"] if table else work_for(whole, group), room["work"]
        for name, control in self._support.items():
            reveal(control, name in ("language", *work.helps, *work_for(chosen, group).helps))
        reveal(self._group, isinstance(whole, GroupsWork) or isinstance(chosen, GroupsWork))
        is_shared = work.way == "table"
        self._holder = AtTable(tables.get(self.pupil, 0)) if is_shared else OneChild(self.pupil)
        self._has_robot = bool(seat and seat.get("note") == "robot")
        self._robot.description = (
            say("Give their seat back") if self._has_robot else say("Let a robot play for them")
        )
        reveal(self._robot, seat and "seat" in seat and not work.solo and not work.on_paper)
        reveal(self._free, room["access"] and self._holder in room["access"]["claimed"])
        reveal(self._later, room["sent"] and not work.solo)

    def _fill_in(
        self,
        child: Pupil,
        pupils: dict[int, Pupil],
        tables: dict[int, int],
        new: int,
    ) -> None:
        self._remove.reset()
        self._title.value = self._name.value = child.name
        say, own, self._group.value = self._feed.words.say, tables.get(child.id), child.group
        numbers = sorted(set(tables.values()))
        self._table.options = [
            *((say("table {number}", number=n), n) for n in numbers),
            (say("a new table"), new),
        ]
        self._table.value = own
        others = [(pupils[p].name, p, n) for p, n in tables.items() if n != own]
        others.sort(key=lambda other: alphabetical(other[0]))
        named = [(f"{name} ({say('table {number}', number=n)})", p) for name, p, n in others]
        self._swap.options = [("…", 0), *named]
        self._swap.value = 0
        for control in (self._table, self._swap):
            reveal(control, own)
        for name, control in self._support.items():
            control.value = getattr(child.support, name)
