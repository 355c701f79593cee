"""A class's games from start to end: who has a seat, the score that they bring, and undo."""

import logging
from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from trashkit.chance import Chance
from trashkit.classroom.live.groups import seat_groups
from trashkit.classroom.live.room import Room
from trashkit.classroom.live.table import Cast, Table
from trashkit.classroom.plans import AnyWork, all_work, work_for
from trashkit.classroom.plans.groups import GroupsWork
from trashkit.classroom.plans.kinds import OneWork
from trashkit.classroom.storage.ledger import Ledger
from trashkit.classroom.storage.model import (
    SHARED_DICE,
    Aside,
    ChildOrTable,
    GameInfo,
    Result,
    Seat,
    Whose,
)
from trashkit.classroom.storage.plays import StoredRound, round_starts
from trashkit.classroom.storage.soundness import is_damage
from trashkit.errors import Refused
from trashkit.teaching.activities.contract import GoOn
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.snapshot import Snapshot

_GO_ON = GoOn(action="go_on")
_log = logging.getLogger("trashkit")


def _seats(room: Room, who: Whose, work: OneWork) -> list[Seat]:
    seats = [Seat(pupil, room.roster[pupil].support) for pupil in room.members(who)]
    return seats + [Seat()] * (work.fewest_seats - len(seats))


def _cast(room: Room, info: GameInfo) -> Cast:
    """A robot keeps the seat of a child who has gone. The seats catch up at the next round."""
    cast: list[Player] = []
    for seat in info.seats:
        if seat.pupil in room.members(info.who):
            pupil = room.roster[seat.pupil]
            # Only a class too large for everyone to have their own picture can clash.
            clash = any(player.picture == pupil.picture for player in cast)
            picture, bot = None if clash else pupil.picture, pupil.id in info.stand_ins
            cast.append(seat.player(info.work, pupil.name, picture, bot=bot))
        else:
            cast.append(seat.player(info.work, "", None, bot=True))
    language = room.words_for(room.members(info.who)).language
    return Cast(cast, language, room.info.paces.get(info.work.lesson_id))


def _open(room: Room, game: int, info: GameInfo) -> Table:
    ledger = Ledger(room.store, room.id, game, room.dice)
    chance = Chance(room.chance.getrandbits(128))
    room.tables[info.who] = Table(ledger, info, _cast(room, info), chance, room.clock, room.steady)
    return room.tables[info.who]


def resuming(room: Room) -> Iterator[None]:
    """A step for each game. One that this release cannot play is ended, and the class opens."""
    info = room.info
    for game, stored in room.store.live_games(room.id):
        try:
            _open(room, game, stored).is_stored = True
        except Exception as error:
            if is_damage(error):
                raise
            _log.exception("Game %s cannot go on. Its record is kept.", game)
            room.store.put_game(game, stored, "{}", live=False)
            room.is_stored = False
        yield
    if any(work and work.problem() for work in {info.sent, *info.sent_to.values()}):
        end_all(room)


def begin(room: Room, who: Whose, work: OneWork, before: Table | None = None) -> Table:
    """A new game. `before` is the one that it follows, at the same table."""
    seats, put_away = _seats(room, who, work), "{}"
    started = datetime.fromtimestamp(room.clock()).astimezone().isoformat(timespec="seconds")
    brought = [_wins_of(room, seat, work) for seat in seats]
    info = GameInfo(who, work, seats, started, work.title, brought)
    if before:
        info.stand_ins, info.seen = before.info.stand_ins, before.info.seen
        info.earlier_result = _latest_result(before) or before.info.earlier_result
    elif work.topic:
        put_away = room.store.take_up(room.id, who.number, work.topic)
    table = _open(room, room.store.add_game(room.id, info, put_away), info)
    if table.is_finished_alone:
        table.reopen()
    return table


def _wins_of(room: Room, seat: Seat, work: OneWork) -> int:
    """What a child brings to a table, from the game that they were in."""
    if not (pupil := seat.pupil) or work.solo:
        return 0
    games = (table for table in room.tables.values() if not table.work.solo)
    elsewhere = (table.wins[pupil] for table in games if pupil in table.seat_of)
    return max(elsewhere, default=room.info.wins_kept.get(pupil, 0))


def end(room: Room, table: Table) -> None:
    if table.work.has_dice and table.glance.stage == "finished":
        for id, seat in table.seat_of.items():
            pupil = room.roster.by_id.get(id)
            if pupil and pupil.support.head_start and seat not in table.glance.winners:
                pupil.support = replace(pupil.support, losses=pupil.support.losses + 1)
    if not table.work.solo:
        room.info.wins_kept |= table.wins
    room.is_stored = False
    table.store(live=False)
    room.stored_results.pop(table.work.lesson_id, None)
    del room.tables[table.info.who]


def is_part_of(room: Room, table: Table, work: AnyWork | None) -> bool:
    if not work or not (table.work.solo or work.grouping == room.work.grouping):
        return False
    groups = {room.roster[pupil].group for pupil in room.members(table.info.who)} or {0}
    return all(work_for(work, group) == table.work for group in groups)


def of_the_class(room: Room) -> list[Table]:
    return [table for who, table in room.tables.items() if not isinstance(who, Aside)]


def seat_everyone(room: Room) -> None:
    if isinstance(work := room.work, GroupsWork):
        at_work = ((p, table.work) for table in of_the_class(room) for p in table.seat_of)
        groups = ((room.roster[p].group, own) for p, own in at_work if p in room.roster.by_id)
        busy = {group for group, own in groups if room.info.sent_to or own == work.work_for(group)}
        seat_groups(room.info, work, busy)
    room.read_seating()


def end_all(room: Room, sparing: AnyWork | None = None) -> None:
    for table in of_the_class(room):
        if not is_part_of(room, table, sparing):
            end(room, table)
    info, lessons = room.info, {work.lesson_id for work in all_work(sparing)} if sparing else set()
    info.paces = {lesson: pace for lesson, pace in info.paces.items() if lesson in lessons}
    info.revealed = [step for step in info.revealed if step.partition("/")[0] in lessons]
    info.turns, info.showing, room.real_rounds = info.turns if sparing else {}, "", None
    info.sent, info.sent_to, info.wins_kept, info.projected = None, {}, {}, ""
    info.all_started = info.paused = room.is_stored = False
    if not of_the_class(room):
        room.roster.even_out()
    seat_everyone(room)


def _replace(room: Room, table: Table) -> Table:
    end(room, table)
    return begin(room, table.info.who, table.work, table)


def _follow(room: Room, table: Table) -> None:
    """Catch up with the class list, as far as that can be done without losing a move."""
    info = table.info
    if table.work.solo:
        info.seats = _seats(room, info.who, table.work)
    if table.glance.fresh and _seats(room, info.who, table.work) != info.seats:
        following = _replace(room, table)
        if (table.glance.stage, following.glance.stage) == ("playing", "ready"):
            following.play(0, _GO_ON)
    elif (cast := _cast(room, info)) != table.cast:
        table.recast(cast)


def follow_all(room: Room) -> None:
    """After any change to the class, bring every table into line with it."""
    seat_everyone(room)
    for who, table in list(room.tables.items()):
        members = room.members(who)
        here = [] if isinstance(who, Aside) else room.table_number.keys() & members
        if members and all(room.work_of(pupil) == table.work for pupil in here):
            _follow(room, table)
        elif who != SHARED_DICE:
            end(room, table)
    for number in room.seating:
        if room.info.all_started or number in room.info.sent_to:
            start(room, number, [p for p in room.seated_at(number) if p not in room.tables])


def next_round(room: Room, table: Table) -> None:
    if table.glance.stage == "finished":
        _replace(room, table)
    else:
        table.play(0, _GO_ON)
        _follow(room, table)


def start(room: Room, number: int, seated: list[ChildOrTable]) -> None:
    """Deal the next round or game if one is due, and count down."""
    for who in seated:
        table = room.tables.get(who) or begin(room, who, room.work_at(number))
        if table.round_is_over and not table.work.solo:
            next_round(room, table)
        if room.tables[who].glance.stage == "ready":
            room.tables[who].play(0, _GO_ON)


def send_aside(room: Room, pupil: int, work: OneWork) -> None:
    """In place of any such step that the child has yet to take."""
    if earlier := room.tables.get(Aside(pupil)):
        end(room, earlier)
    begin(room, Aside(room.roster[pupil].id), work)


def stand_in(room: Room, table: Table, pupil: int, *, robot: bool) -> None:
    if robot != (pupil in table.info.stand_ins) and not table.work.solo:
        others = [other for other in table.info.stand_ins if other != pupil]
        table.info.stand_ins = [*others, pupil] if robot else others
        table.waited_on_since.clear()
        table.is_stored = False
        _follow(room, table)


def _latest_result(table: Table) -> Result | None:
    if not table.has_own_result or not (play := table.activity.snapshot(record=False).play):
        return None
    bounds = [*round_starts(play.history), None]
    first, end = bounds[-2:] if table.round_is_over else bounds[-3:-1]
    winners = StoredRound(play.rules, play.history[first:end], ()).winners()
    before = [won - (seat in winners) for seat, won in enumerate(table.glance.won)]
    return Result(play.key, first or 0, table.by_pupil(before), [*table.info.seats])


def undo_result(room: Room, table: Table) -> None:
    """That round is dealt again. What the children showed in it stays in their records."""
    info = table.info
    table.store()
    if own := _latest_result(table):
        table.pick_up(table.cast, Snapshot(play=table.ledger.cut(own.play, own.first_event)))
    elif earlier := info.earlier_result:
        # An ended game loses that round, and this one starts again from the score before it.
        table.ledger.cut(earlier.play, earlier.first_event)
        _uncount_losses(room, table, earlier.seats)
        # A child who has joined since then keeps the wins that they brought.
        room.info.wins_kept |= table.wins | earlier.won_before
        info.won_before = [room.info.wins_kept.get(seat.pupil or 0, 0) for seat in info.seats]
        info.earlier_result, play = None, table.activity.snapshot(record=False).play
        table.pick_up(_cast(room, info), Snapshot(play=play and table.ledger.cut(play.key, 0)))
    else:
        raise Refused("Table {number} has no result to undo.", number=info.who.number)
    if table.glance.stage == "between":
        table.play(0, _GO_ON)


def _uncount_losses(room: Room, table: Table, seats_then: list[Seat]) -> None:
    for then in seats_then:
        if then.pupil in room.members(table.info.who):
            pupil = room.roster[then.pupil]
            losses = min(pupil.support.losses, then.support.losses)
            pupil.support = replace(pupil.support, losses=losses)
            if pupil.id in table.seat_of:
                table.info.seats[table.seat_of[pupil.id]] = Seat(pupil.id, pupil.support)
