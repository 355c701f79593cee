"""What a teacher prints for a class: its QR code, a plan for a substitute, and notes home."""

from collections.abc import Iterator
from time import time

from tornado.web import authenticated

from trashkit.art import figures
from trashkit.classroom.live.room import Room
from trashkit.classroom.plans.groups import GROUPS
from trashkit.classroom.reports.facts import learners
from trashkit.classroom.reports.for_families import Note, note_for
from trashkit.classroom.storage.stored_class import StoredClass
from trashkit.server.full_disk import FullDiskPage
from trashkit.server.handlers import NotHere
from trashkit.server.home import Page
from trashkit.server.jobs import Job
from trashkit.server.network import WayIn, as_typed, way_in
from trashkit.teaching.language.phrases import phrase


class _ClassPage(Page):
    def _room(self, id: str) -> Room:
        if not (room := self.classroom.school.rooms.get(id)):
            raise NotHere("That class has been deleted.")
        return room

    def _way_in(self, room: Room) -> WayIn | None:
        school = self.classroom.school
        access = school.way_in(room.id, time())
        if not (addresses := self.classroom.listener.usual_addresses(school.store)):
            return None
        return way_in(self.in_full(addresses[0]), access.code, access.invitation)


class PrintedCodePage(_ClassPage):
    @authenticated
    async def get(self, id: str) -> None:
        room = self._room(id)
        join = self._way_in(room)
        link = join and await self.classroom.listener.by_name(join["link"])
        spare = link and {"link": link, "address": as_typed(link)}
        self.show("class_code.html", name=room.info.name, join=join, spare=spare)


class PlanPage(_ClassPage):
    @authenticated
    def get(self, id: str, number: str) -> None:
        room, words = self._room(id), self.words
        if int(number) >= len(room.info.plans):
            raise NotHere("That plan has been deleted.")
        plan = room.info.plans[int(number)]
        named = dict.fromkeys(item.groups for item in plan.items if item.groups)
        self.show(
            "class_plan.html",
            name=room.info.name,
            plan=plan,
            items=[
                (item, item.described(words), [*named, item.groups].index(item.groups))
                for item in plan.items
            ],
            lists=[
                [(words.say(GROUPS[n]), _names(room, ids)) for n, ids in enumerate(each) if ids]
                for each in named
            ],
            join=self._way_in(room),
        )


def _names(room: Room, pupils: tuple[int, ...]) -> str:
    return ", ".join(room.roster[id].name for id in pupils if id in room.roster.by_id)


def _notes(stored: StoredClass) -> Iterator[Note | None]:
    return (note_for(child, stored.info.language, time()) for child in learners(stored))


class NotesPage(_ClassPage):
    @authenticated
    async def get(self, id: str) -> None:
        name = self._room(id).info.name
        turns = self.classroom.jobs.read(id, Job(phrase("Writing the notes for {name}…")), _notes)
        each = [note async for notes in turns for note in notes if note]
        self.show("class_notes.html", name=name, notes=each, animal=figures.animal)


_CLASS = "trashkit/class/([0-9a-f]+)"
CLASS_PAGES = {
    "trashkit/full-disk": FullDiskPage,
    f"{_CLASS}/code": PrintedCodePage,
    f"{_CLASS}/plan/([0-9]{{1,3}})": PlanPage,
    f"{_CLASS}/notes": NotesPage,
}
