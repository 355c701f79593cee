"""The commands that lead a lesson: its pace, its groups, and the plan that it follows."""

from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from trashkit.classroom.live import games, groups, sending
from trashkit.classroom.live.command import BaseCommand
from trashkit.classroom.live.room import Room
from trashkit.classroom.live.roster import tidy_name
from trashkit.classroom.plans import all_work
from trashkit.classroom.plans.lesson import LESSONS, StepWork
from trashkit.classroom.plans.plan import (
    LONGEST_ITEM_NOTE,
    LONGEST_NOTE,
    MOST_ITEMS,
    MOST_PLANS,
    Plan,
)
from trashkit.classroom.plans.work import Pace
from trashkit.classroom.storage.model import GroupNumber
from trashkit.errors import Refused


def _require_lesson(id: str) -> None:
    if id not in LESSONS:
        raise Refused("There is no such lesson.")


class SetPace(BaseCommand):
    """With no `step`, each child goes at their own."""

    lesson: str
    step: Annotated[str, Meta(max_length=100)] = ""
    together: bool = False

    def apply(self, room: Room) -> None:
        _require_lesson(self.lesson)
        room.info.paces.pop(self.lesson, None)
        if self.step:
            room.info.paces[self.lesson] = Pace(self.step, self.together)


class Reveal(BaseCommand):
    step: Annotated[str, Meta(max_length=200)]  # as "lesson/step"
    on: bool

    def apply(self, room: Room) -> None:
        _require_lesson(self.step.partition("/")[0])
        others = [step for step in room.info.revealed if step != self.step]
        room.info.revealed = [*others, self.step] if self.on else others


class Show(BaseCommand):
    """The teacher plays this lesson on the projector; or, with none, stops."""

    lesson: str = ""

    def apply(self, room: Room) -> None:
        if self.lesson:
            _require_lesson(self.lesson)
        room.info.showing = self.lesson


class SetGroup(BaseCommand):
    pupils: list[int]
    group: GroupNumber

    def apply(self, room: Room) -> None:
        for pupil in self.pupils:
            room.roster.set_group(pupil, self.group)


class MakeGroups(BaseCommand):
    """From the report. Their work is chosen, and not yet sent."""

    def apply(self, room: Room) -> None:
        if room.info.sent and room.work.grouping == "groups":
            raise Refused("End the games first: new groups would change everyone's work.")
        shares = any(work.way == "table" for work in all_work(room.info.work))
        room.info.work = groups.group_from_report(room, "table" if shares else "each")


class SendStep(BaseCommand):
    step: str  # as "lesson/step"
    pupils: list[int]

    def apply(self, room: Room) -> None:
        (work := StepWork(step=self.step)).check()
        for pupil in self.pupils:
            games.send_aside(room, pupil, work)


def _plan(room: Room, number: int | None) -> Plan:
    if number is None or not 0 <= number < len(room.info.plans):
        raise Refused("That plan has been deleted.")
    return room.info.plans[number]


class SavePlan(BaseCommand):
    """With no `number`, it is a new one."""

    plan: Plan
    number: int | None = None

    def apply(self, room: Room) -> None:
        plans, saved = room.info.plans, replace(self.plan, title=tidy_name(self.plan.title))
        if len(saved.items) > MOST_ITEMS:
            raise Refused("A plan may have {most} activities at most.", most=MOST_ITEMS)
        notes = [(saved.note, LONGEST_NOTE), *((i.note, LONGEST_ITEM_NOTE) for i in saved.items)]
        for note, most in notes:
            if len(note) > most:
                raise Refused("This note may have {most} characters at most.", most=most)
        if self.number is not None:
            _plan(room, self.number)
            plans[self.number] = saved
        elif len(plans) < MOST_PLANS:
            plans.append(saved)
        else:
            raise Refused("A class keeps {most} plans at most. Delete one.", most=MOST_PLANS)


class DropPlan(BaseCommand):
    number: int

    def apply(self, room: Room) -> None:
        info, followed = room.info, room.info.following
        _plan(room, self.number)
        del info.plans[self.number]
        if followed is not None and followed >= self.number:
            info.following = None if followed == self.number else followed - 1


class Follow(BaseCommand):
    """With no `number`, the plan is put down, and keeps its place."""

    number: int | None = None

    def apply(self, room: Room) -> None:
        if self.number is not None and not _plan(room, self.number).items:
            raise Refused("This plan has no activities yet.")
        room.info.following = self.number


class GoTo(BaseCommand):
    """Next names the item that it means, so that a second press skips nothing."""

    item: int

    def apply(self, room: Room) -> None:
        info, followed = room.info, _plan(room, room.info.following)
        if not 0 <= self.item < len(followed.items):
            raise Refused("That is the end of the plan.")
        item = followed.items[self.item]
        if (item.work, self.item + 1) == (info.sent, followed.started):
            return
        item.work.check()
        if item.work.grouping == "groups":
            games.end_all(room)
            if item.by_level:
                groups.group_by_level(room, max(1, len(all_work(item.work))))
            groups.put_in_groups(room, item.groups)
        info.work = item.work
        info.plans[info.following or 0] = replace(followed, started=self.item + 1)
        sending.start_all(room)


Leading: TypeAlias = (
    SetPace | Reveal | Show | SetGroup | MakeGroups | SendStep
    | SavePlan | DropPlan | Follow | GoTo
)  # fmt: skip
