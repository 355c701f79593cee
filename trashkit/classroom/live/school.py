"""Every class on this server. Nothing is shown or acknowledged until `flush` has stored it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from itertools import chain
from pathlib import Path
from random import Random

from msgspec import DecodeError
from msgspec.structs import replace

from trashkit.chance import Seed
from trashkit.classroom.live import games, messages, moves, places, ways_in
from trashkit.classroom.live.clock import steady_time
from trashkit.classroom.live.commands import Command, Join, Lock, NewCode, Remove, Rename
from trashkit.classroom.live.connections import Connections
from trashkit.classroom.live.device import Device
from trashkit.classroom.live.notebooks import DropHandIn
from trashkit.classroom.live.room import Room
from trashkit.classroom.live.roster import tidy_name
from trashkit.classroom.storage import removals
from trashkit.classroom.storage.database import CANNOT_SAVE, RECOVERING
from trashkit.classroom.storage.model import Access, ClassInfo
from trashkit.classroom.storage.opening import unusable
from trashkit.classroom.storage.soundness import is_damage
from trashkit.classroom.storage.store import Store
from trashkit.errors import Refused

# Tomorrow's children pick up other devices, which must not remember today's seats.
SHUTS_AFTER_SECONDS = 3 * 3600

_MOST_HELD = 50
_UNREADABLE = (sqlite3.Error, DecodeError, KeyError, ValueError)


class School:
    """`now` is the time of day, in seconds, which dates records. Every timer goes by `steady`.

    version: grows whenever a dashboard might change.
    """

    def __init__(
        self, path: Path, now: float, seed: Seed = None, steady: Callable[[], float] = steady_time
    ) -> None:
        self.store, self._chance = Store(path), Random(seed)
        self.connections = Connections(lambda: self.rooms, steady)
        self.version = 0
        self.rooms: dict[str, Room] = {}
        self._now, self._steady = now, steady
        self._ticked_at = self._looked_round_at = steady()
        self._unstored_access: dict[str, Access | None] = {}
        self._held: list[tuple[Device, str | bytes]] = []
        try:
            try:
                self._load()
            except _UNREADABLE as error:
                self.store.note_failure(error)
                self.store.finish_recovery()
                self._load()
        except _UNREADABLE as error:
            self.store.close()
            raise unusable(path, error) from error
        self._shut_idle_classes()

    def _load(self) -> None:
        """Go back to what the store holds, but for the ways in that could not be shut in it."""
        rooms, store = {}, self.store
        for id, info, stored in store.classes():
            before = self.rooms.get(id)
            # A recovery drops an access whose row was lost, but the class may still be using it.
            known = stored or (before.entrance if before else None)
            access = self._unstored_access.get(id, ways_in.permitted(id, known, store.permits))
            if access and store.is_read_only:  # Its permits may have been impossible to withdraw.
                access = ways_in.shut(access)
            if access != stored:
                self._unstored_access[id] = access
            rooms[id] = room = self._resumed(id, info, deepcopy(access))
            if before:
                room.opened_at, room.used_at = before.opened_at, before.used_at
        self.rooms, self._loaded_from = rooms, (store.openings, store.trouble)
        self._keep_permits()

    def _resumed(self, id: str, info: ClassInfo, access: Access | None) -> Room:
        """Ending a game that cannot go on is a write. Its class must open even if that fails."""
        room = self.room_without_games(id, info, access)
        try:
            for _ in games.resuming(room):
                pass
        except sqlite3.Error as error:
            if is_damage(error):
                raise
            self.store.note_failure(error)
        return room

    def room_without_games(self, id: str, info: ClassInfo, access: Access | None) -> Room:
        return Room(self.store, id, info, access, self._chance, lambda: self._now, self._steady)

    def _keep_permits(self) -> None:
        each = (ways_in.permits_for(id, room.entrance) for id, room in self.rooms.items())
        self.store.permits.keep(chain.from_iterable(each))

    @property
    def _is_stopped(self) -> bool:
        return bool(self.store.trouble) or self.store.is_recovering

    @property
    def open_rooms(self) -> list[Room]:
        return [room for room in self.rooms.values() if room.access]

    def room(self, id: str) -> Room:
        if id not in self.rooms:
            raise Refused("That class has been deleted.")
        return self.rooms[id]

    @contextmanager
    def _storing(self) -> Iterator[None]:
        """If the store fails, what was not stored is undone. Devices return, and resend moves."""
        try:
            yield
        except (sqlite3.Error, DecodeError) as error:
            is_the_stores = isinstance(error, sqlite3.Error) or is_damage(error)
            if not (is_the_stores and self.store.note_failure(error)):
                raise
            self._follow_the_store()

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Round any other use of the store's rows. Damage starts a recovery, and is `Refused`."""
        if self.store.is_recovering:
            raise Refused(RECOVERING)
        try:
            yield
        except (sqlite3.Error, DecodeError) as error:
            if not (isinstance(error, DecodeError) or is_damage(error)):
                raise
            self.flush(self._now)
            if not self.store.note_failure(error):
                raise
            self.version += 1
            raise Refused(RECOVERING) from error

    def tend(self, now: float) -> None:
        """Call this about twice a second, whether or not any class is open."""
        self._now, before = now, self.store.condition
        self.store.tend()
        self.version += before != self.store.condition
        if self._loaded_from != (self.store.openings, self.store.trouble):
            self._follow_the_store()
        if not self.store.is_recovering:
            held, self._held = self._held, []
            for device, text in held:
                self._take(device, text)
        if not self._is_stopped:
            with self._storing():
                self._store_and_show()
                removals.go_on(self.store)

    def _follow_the_store(self) -> None:
        """A device that has lost no move stays connected through a recovery."""
        self.version += 1
        for device in [d for d in self.connections.devices if d.received or self.store.trouble]:
            self.connections.hang_up(device, "The server cannot save.")
        if self.store.is_recovering:
            return
        try:
            self._load()
        except _UNREADABLE as error:
            if not self.store.note_failure(error):
                raise
            return
        self.connections.seat_afresh()

    def flush(self, now: float) -> bool:
        """Says whether there was anything to store."""
        self._now = now
        if not self._is_stopped:
            with self._storing():
                return self._store_and_show()
        return False

    def _store_and_show(self, *, erase: bool = False) -> bool:
        for id in self._unstored_access.keys() & self.rooms.keys():
            self.rooms[id].is_stored = False
        changed = [room for room in self.rooms.values() if moves.store(room, self._now)]
        self.store.erase_traces() if erase else self.store.commit()
        self._unstored_access.clear()
        for room in changed:
            room.used_at = self._steady()
        if changed:
            self.version += 1
            self._keep_permits()
        for room in self.open_rooms:
            moves.show(room)
        return bool(changed)

    def _can_save(self) -> bool:
        if self.store.trouble and self.store.can_save():
            self._follow_the_store()
        return not self._is_stopped

    def _refuse_if_stopped(self) -> None:
        if self.store.is_recovering:
            raise Refused(RECOVERING)
        if self.store.trouble:
            raise Refused(CANNOT_SAVE, error=self.store.trouble)

    @contextmanager
    def for_the_teacher(self, now: float, *, erase: bool = False) -> Iterator[None]:
        """All of it is stored, or else none is and it is `Refused`. Fetch any room inside it."""
        self._can_save()
        self.flush(now)
        self._refuse_if_stopped()
        with self._storing():
            yield
            self._store_and_show(erase=erase)
            self.version += 1
            return
        self._refuse_if_stopped()

    def command(self, id: str, command: Command, now: float) -> None:
        match command:
            case Join(on=False):
                self._restrict(self.room(id), self.shut_access)
            case NewCode():
                self._restrict(self.room(id), self._change_code)
            case Lock(on=True):
                self._restrict(self.room(id), command.apply)
            case _:
                with self.for_the_teacher(
                    now, erase=isinstance(command, Remove | Rename | DropHandIn)
                ):
                    self._apply(self.room(id), command)
        self.flush(now)

    def _require_unused(self, name: str, room: Room) -> None:
        if any(
            r.info.name.casefold() == name.casefold() for r in self.rooms.values() if r is not room
        ):
            raise Refused("Another class is called {name}.", name=name)

    def _apply(self, room: Room, command: Command) -> None:
        if isinstance(command, Rename) and command.pupil is None:
            self._require_unused(tidy_name(command.name), room)
        try:
            if not isinstance(command, Join | NewCode):
                command.apply(room)
            elif not room.access:
                self._open_access(room)
        finally:
            places.settle(room)
        if room.access and not room.access.locked:
            self.connections.let_in_the_locked_out(room)

    def _restrict(self, room: Room, change: Callable[[Room], None]) -> None:
        """This takes effect, and outlasts a restart, whether or not it can be stored."""
        before = set(ways_in.permits_for(room.id, room.entrance))
        change(room)
        self.store.permits.withdraw(before - set(ways_in.permits_for(room.id, room.entrance)))
        self._unstored_access[room.id] = deepcopy(room.entrance)
        room.to_show |= room.devices
        self.version += 1

    def way_in(self, id: str, now: float) -> Access:
        """To be printed. It lets nobody in until the teacher lets devices join."""
        if access := self.room(id).entrance:
            return access
        with self.for_the_teacher(now):
            room = self.room(id)
            room.entrance, room.is_stored = ways_in.unused(self.rooms.values()), False
        return room.entrance

    def _change_code(self, room: Room) -> None:
        """Devices that are in stay in."""
        new = ways_in.unused(self.rooms.values())
        room.entrance = replace(room.entrance or new, code=new.code, invitation=new.invitation)

    def _open_access(self, room: Room) -> None:
        room.entrance = replace(room.entrance or ways_in.unused(self.rooms.values()), shut=False)
        room.opened_at = self._steady()

    def shut_access(self, room: Room) -> None:
        if access := room.entrance:
            room.entrance = ways_in.shut(access)
        self.connections.turn_out(room)

    def _shut_idle_classes(self) -> None:
        for room in self.open_rooms:
            if self._steady() - room.used_at > SHUTS_AFTER_SECONDS:
                self._restrict(room, self.shut_access)

    def tick(self, now: float) -> None:
        """Call this many times a second, and then `flush`."""
        self._now, steady = now, self._steady()
        elapsed, self._ticked_at = min(steady - self._ticked_at, 1), steady
        if self._is_stopped:
            self._shut_idle_classes()
            return
        with self._storing():
            for device, code in self.connections.gate.release(elapsed):
                self.connections.check_code(device, code)
            for room in self.open_rooms:
                places.tick(room, steady)
            if steady - self._looked_round_at >= 1:
                self._looked_round_at = steady
                self._look_round()

    def _look_round(self) -> None:
        self.connections.drop_the_silent()
        for room in self.open_rooms:
            places.look_round(room)
        # Who is stuck, and whether anyone has got through, change with time alone.
        self.version += bool(self.open_rooms)
        self._shut_idle_classes()

    def receive(self, device: Device, text: str | bytes, now: float) -> None:
        if device not in self.connections.devices:
            return
        self._now = now
        if device.is_too_fast(self._steady()):
            self.connections.hang_up(device, "Too many messages a second.")
        else:
            self._take(device, text)

    def _take(self, device: Device, text: str | bytes) -> None:
        if device not in self.connections.devices:
            return
        try:
            message = messages.read_message(text)
        except (DecodeError, RecursionError):
            self.connections.hang_up(device, "That is not a message that trashkit knows.")
            return
        with self._storing():
            match message:
                case messages.Ping():
                    device.link.send({})
                case _ if self.store.is_recovering:
                    self._held.append((device, text))
                    if sum(held is device for held, _ in self._held) > _MOST_HELD:
                        self.connections.hang_up(device, "Too many messages a second.")
                case _ if not self._can_save():
                    self.connections.hang_up(device, "The server cannot save.")
                case _:
                    self.connections.hear(device, message)
