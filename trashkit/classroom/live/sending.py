"""What the teacher's Start buttons do: new work, the next round, or a new sitting."""

from datetime import date

from trashkit.classroom.live import games
from trashkit.classroom.live.room import Room
from trashkit.classroom.live.table import Table
from trashkit.classroom.plans import work_for
from trashkit.errors import Refused
from trashkit.teaching.activities.activity import serial


def _is_new(room: Room) -> bool:
    return {room.info.sent, *room.info.sent_to.values()} != {room.info.work}


def _due(room: Room) -> list[int]:
    """The tables with work to begin, or a round to deal."""
    due, finished = [], []
    for number in room.seating:
        tables = [room.tables.get(who) for who in room.seated_at(number)]
        if any(t and t.work.on_paper and t.glance.stage == "finished" for t in tables):
            finished.append(number)
        elif any(not t or not (t.work.solo or t.glance.stage == "playing") for t in tables):
            due.append(number)
    # A call to the room must not wipe the score of a table that has finished first.
    return finished if len(finished) == len(room.seating) else due


def to_sit_again(room: Room) -> list[Table]:
    """The finished work that `start_all` would give a new sitting.

    A press that is for some other group or table leaves what was done today as it is.
    """
    tables = (table for table in games.of_the_class(room) if table.is_finished_alone)
    finished = [table for table in tables if games.is_part_of(room, table, room.info.work)]
    if finished and (_is_new(room) or _due(room)):
        today = date.fromtimestamp(room.clock()).isoformat()
        return [table for table in finished if not table.info.started.startswith(today)]
    return finished


def can_start(room: Room) -> bool:
    """Whether `start_all` has anything to do, apart from new sittings."""
    info, work = room.info, room.info.work
    is_a_call = work.on_paper and (work.has_dice or info.showing != work.lesson_id)
    is_covered = info.paused or (info.showing and not work.on_paper)
    return bool(_is_new(room) or is_a_call or is_covered or _due(room))


def start_one(room: Room, number: int) -> None:
    """A table that has nothing under way is sent the work that is chosen now.

    One where everyone has finished their own work gets a new sitting of that.
    """
    info, chosen = room.info, room.info.work
    if number not in room.seating:
        raise Refused("Nobody is sitting there.")
    if not any(who in room.tables for who in room.seated_at(number)):
        work = work_for(chosen, room.roster[room.seating[number][0]].group)
        now = room.work_at(number)
        chosen.check()
        seats = (chosen.grouping, work.grouping, work.way)
        if seats != (room.work.grouping, now.grouping, now.way):
            raise Refused(
                "That needs other seats or devices than the games under way. End them first."
            )
        info.sent, info.sent_to[number] = info.sent or chosen, work
    seated = room.seated_at(number)
    tables = [room.tables[who] for who in seated if who in room.tables]
    if len(tables) == len(seated) and all(table.is_finished_alone for table in tables):
        for table in tables:
            games.end(room, table)
    games.start(room, number, seated)


def start_all(room: Room) -> None:
    """This sends the chosen work, in place of any other. Whoever is in the middle of it stays."""
    info = room.info
    if not room.seating:
        raise Refused("Everyone is away.")
    if is_new := _is_new(room):
        info.work.check()
    for table in to_sit_again(room):
        games.end(room, table)
    if is_new:
        games.end_all(room, sparing=info.work)
    info.sent, info.sent_to, info.all_started, info.paused = info.work, {}, True, False
    info.showing = info.work.lesson_id if info.work.on_paper else ""
    room.call = (serial(), room.steady()) if info.work.has_dice else room.call
    for number in _due(room):
        games.start(room, number, room.seated_at(number))
