"""The tab where a teacher writes plans, to run or to hand over."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w
from msgspec.structs import replace

from trashkit.classroom.live.contract import ClassOverview
from trashkit.classroom.plans.groups import GROUPS, GroupsWork
from trashkit.classroom.plans.plan import Plan, PlanItem
from trashkit.classroom.plans.units import UNITS
from trashkit.classroom.plans.work import WAYS
from trashkit.widgets.classroom import shown
from trashkit.widgets.classroom.drafts import DraftForLater
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.parts import PartMessage, PlanPart
from trashkit.widgets.classroom.work_form import WorkForm
from trashkit.widgets.controls import (
    WIDE,
    Careful,
    field,
    flow,
    heading,
    note,
    push,
    reveal,
    small_choice,
)


class PlansTab:
    """Every change to a plan is saved as it is made. None touches what the class is doing."""

    def __init__(self, feed: Feed, base_url: str, play: Callable[[], None]) -> None:
        self._feed, self._base_url, self._play = feed, base_url, play
        self._words, say = feed.words, feed.words.say
        self._number, self._plan = 0, Plan("")
        self._shown: object = None
        self._draft = DraftForLater(feed)
        self._form, self._items = WorkForm(feed, self._draft), Live(feed.words, self._hear)
        self._which = small_choice(say("Plan"), (), self._open)
        self._way = small_choice(
            say("Played on"), [(say(WAYS[way]), way) for way in ("each", "table")]
        )
        units = [
            push(say(unit.title), partial(self._new, unit), "primary") for unit in UNITS.values()
        ]
        empty = push(say("An empty plan"), partial(self._new, Plan(say("My plan"))))
        ready = note(
            say("Start from a ready-made week, with a check at both ends, or write your own.")
        )
        starts = w.VBox([heading(say("A new plan")), ready, flow(*units, empty, self._way)])
        self._title = field(say("Title"), lambda text: self._save(title=text), **WIDE)
        self._note = field(say("Note"), lambda text: self._save(note=text), rows=2, **WIDE)
        self._item_note = field(say("Note"), placeholder=say("for whoever teaches it"))
        add = push(say("Add to the plan"), self._add, "primary")
        side = [heading(say("Add an activity")), self._form.box, self._item_note, add]
        self._side = w.VBox(side).add_class("trashkit-side")
        self._delete = Careful(
            feed.words,
            say("Delete this plan"),
            say("Delete it"),
            lambda: feed.command("dropplan", number=self._number),
        )
        top = flow(self._which, push(say("Run this plan"), self._run, "success"))
        self._groups = w.VBox()
        editing = [top, self._title, self._note, self._items, self._groups, self._delete]
        self._editing = w.VBox(editing).add_class("trashkit-stack")
        middle = w.VBox([self._editing, starts]).add_class("trashkit-middle")
        self.box = w.Box([self._side, middle]).add_class("trashkit-columns")

    def _open(self, number: int) -> None:
        if not self._feed.is_showing:
            self._number = number
            self._feed.redraw()

    def _new(self, start: Plan) -> None:
        items = tuple(item.played_on(self._way.value) for item in start.items)
        self._number = len(self._feed.room["plans"])
        self._feed.command("saveplan", plan=replace(start, items=items))

    def _save(self, **changes: object) -> bool:
        plan = replace(self._plan, **changes)
        return self._feed.command("saveplan", plan=plan, number=self._number)

    def _add(self) -> None:
        work, pupils = self._form.work, self._draft.applied_to(self._feed.room)["pupils"]
        if problem := work.problem(self._words.language):
            self._feed.complain(problem)
            return
        groups = range(len(GROUPS) if isinstance(work, GroupsWork) else 0)
        members = tuple(tuple(p.id for p in pupils if p.group == group) for group in groups)
        if self._save(
            items=(*self._plan.items, PlanItem(work, self._item_note.value, groups=members))
        ):
            self._item_note.value = ""

    def _run(self) -> None:
        if self._plan.started >= len(self._plan.items):
            self._save(started=0)
        if self._feed.command("follow", number=self._number):
            self._play()

    def _hear(self, message: PartMessage) -> None:
        """The items' new order, which may leave one out. The plan keeps its place in it."""
        order, plan = message["order"], self._plan
        if all(number < len(plan.items) for number in order):
            started = sum(number < plan.started for number in order)
            self._save(items=tuple(plan.items[number] for number in order), started=started)

    def show(self, room: ClassOverview) -> None:
        say, plans = self._words.say, room["plans"]
        for part in (self._side, self._editing):
            reveal(part, plans)
        if not plans:
            return
        self._number = min(self._number, len(plans) - 1)
        self._plan = plans[self._number]
        if self._shown != (plans, self._number):
            self._shown = (plans, self._number)
            self._which.options = [
                (f"{n + 1}. {say(each.title)}", n) for n, each in enumerate(plans)
            ]
            self._which.value = self._number
            self._title.value, self._note.value = say(self._plan.title), say(self._plan.note)
            self._delete.reset()
        later = self._draft.applied_to(room)
        self._form.show(later)
        self._items.show(self._listed(room))
        self._groups.children = self._form.beside(later)

    def _listed(self, room: ClassOverview) -> PlanPart:
        words = self._words
        return {
            "part": "plan",
            "items": [
                (item.day, item.described(words), words.say(item.note)) for item in self._plan.items
            ],
            "started": self._plan.started,
            "to_print": shown.class_page(self._base_url, room, f"plan/{self._number}", words),
        }
