"""The list of a home's children, and what a grown-up can do to it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trashkit.errors import LONGEST_NAME, BadSetting
from trashkit.family.child import Child, ChildStore, Left, WholeChild
from trashkit.family.merging import merged
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.evidence.attempt import Attempt, new_id
from trashkit.teaching.evidence.dates import correction
from trashkit.teaching.language.phrases import Phrases


class Household:
    """`version` grows whenever a child is added, replaced or removed."""

    def __init__(self, store: ChildStore) -> None:
        self._store, self.version = store, 0
        self._list(store.children())

    def _list(self, children: Iterable[Child]) -> None:
        """In the order of their pictures, and so the same on every device."""
        in_order = sorted(children, key=lambda child: [*ANIMAL_NAMES].index(child.picture))
        self.children, self.version = {child.id: child for child in in_order}, self.version + 1

    def _keep(self, child: Child) -> Child:
        self._list((self.children | {child.id: child}).values())
        self._store.put_child(child)
        return child

    def find(self, id: str) -> Child | None:
        return next((child for child in self.children.values() if id in child.ids), None)

    def with_picture(self, picture: str) -> Child:
        """The child who has it, or else a new one."""
        known = (child for child in self.children.values() if child.picture == picture)
        return next(known, None) or self._keep(Child(picture, picture))

    def tries(self, id: str) -> list[Attempt]:
        return [a for a in self._store.attempts(id) if a.right is not None]

    def whole(self, id: str) -> WholeChild:
        return WholeChild(self.children[id], self._store.places(id), self._store.attempts(id))

    def time_for(self, id: str, reading: float) -> float:
        """The time of day in this child's record, when the device's clock has that `reading`."""
        child, journey = self.children[id], self.children[id].journey

        def dates() -> list[float]:
            return sorted([*(a.at for a in self._store.attempts(id)), *journey.dates])

        found = correction(reading, journey.last_seen, child.clock_behind, dates)
        child.clock_behind = found.behind
        if found.ahead:
            whole = self.whole(id)
            journey.redate(found.date)
            dated: list[Attempt | Left] = [*whole.attempts, *whole.places.values()]
            for each in dated:
                each.at = found.date(each.at)
            self._replace([child], whole)
        return found.now

    def rename(self, id: str, typed_name: str, now: float, words: Phrases) -> None:
        name, child = " ".join(typed_name.split()), self.children[id]
        if len(name) > LONGEST_NAME or not name.isprintable():
            raise BadSetting("A name may have {n} letters at most.", n=LONGEST_NAME)
        others = (other.player(words).name for other in self.children.values() if other != child)
        if name.casefold() in map(str.casefold, others):
            raise BadSetting("Another child is called {name}. Add an initial.", name=name)
        self._keep(replace(child, name=name, named=max(now, child.named + 1)))
        self._leave_no_trace()

    def remove(self, id: str, typed_name: str, words: Phrases) -> None:
        name = self.children[id].player(words).name
        if typed_name.strip().casefold() != name.casefold():
            raise BadSetting("To remove {name} for good, type that name.", name=name)
        self.drop(id)
        self._leave_no_trace()

    def drop(self, id: str) -> None:
        self._list(child for child in self.children.values() if child.id != id)
        self._store.remove(id)

    def _leave_no_trace(self) -> None:
        """What was last said at any table may hold a name. It is said afresh."""
        for id in self.children:
            for place, left in self._store.places(id).items():
                left.snapshot["said"] = {}
                self._store.put_place(id, place, left)
        self._store.commit(erase=True)

    def load(self, whole: WholeChild) -> Child:
        here = self._copies_of(whole.child)
        if not here and len(self.children) == len(ANIMAL_NAMES):
            raise BadSetting(
                "There is room for {n} children. Remove one first.", n=len(ANIMAL_NAMES)
            )
        child = self.merge(whole)
        if any((was.id, was.name) != (child.id, child.name) for was in here):
            self._leave_no_trace()
        return child

    def join(self, id: str, other_id: str, now: float) -> Child:
        """For a child who was begun twice. They keep the first one's picture, and name if any."""
        whole, other = self.whole(id), self.children[other_id]
        whole.child = replace(
            whole.child,
            own_picture=whole.child.picture,
            name=whole.child.name or other.name,
            named=max(now, whole.child.named + 1, other.named + 1),
            other_ids=[*whole.child.other_ids, other_id],
        )
        return self.load(whole)

    def _copies_of(self, child: Child) -> list[Child]:
        return [here for here in self.children.values() if here.ids & child.ids]

    def merge(self, whole: WholeChild, seen: Sequence[str] = ()) -> Child:
        """With whatever is here of the same child. There must be room for one who is new."""
        here = self._copies_of(whole.child)
        whole = merged([whole, *(self.whole(child.id) for child in here)])
        taken = {other.picture for other in self.children.values() if other not in here}
        wanted = (whole.child.own_picture, *(child.picture for child in here), *ANIMAL_NAMES)
        whole.child.picture = next(picture for picture in wanted if picture not in taken)
        whole.child.copy = new_id()
        whole.child.seen = [*seen, *(id for was in here for id in was.seen)]
        return self._replace(here, whole)

    def _replace(self, old: Sequence[Child], whole: WholeChild) -> Child:
        for was in old:
            self.drop(was.id)
        child = self._keep(whole.child)
        for place, left in whole.places.items():
            self._store.put_place(child.id, place, left)
        self._store.put_attempts(child.id, whole.attempts)
        return child
