"""Each group its own work, all at once."""

from typing import Annotated

from msgspec import Meta

from trashkit.classroom.plans.kinds import OneWork
from trashkit.classroom.plans.path import PathWork
from trashkit.classroom.plans.work import Work
from trashkit.teaching.language.phrases import phrase

# Children see these, so they say nothing of who is ahead.
GROUPS = (
    phrase("Suns"), phrase("Moons"), phrase("Comets"),
    phrase("Rockets"), phrase("Planets"), phrase("Galaxies"),
)  # fmt: skip


class GroupsWork(Work, frozen=True, tag="groups"):
    """`work` is by the groups' numbers. A group beyond its end takes the path."""

    name, grouping = phrase("Groups"), "groups"

    work: Annotated[tuple[OneWork, ...], Meta(max_length=len(GROUPS))] = ()

    def work_for(self, group: int) -> OneWork:
        return self.work[group] if group < len(self.work) else PathWork()

    def giving(self, group: int, work: OneWork) -> "GroupsWork":
        groups = range(max(len(self.work), group + 1))
        return GroupsWork(work=tuple(work if n == group else self.work_for(n) for n in groups))

    def check(self) -> None:
        for work in self.work:
            work.check()
