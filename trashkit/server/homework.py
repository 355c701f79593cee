"""Takes the files that a teacher drops on the dashboard, and asks whose the doubtful ones are."""

from asyncio import get_running_loop, to_thread
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import PurePosixPath
from tempfile import SpooledTemporaryFile
from time import time
from typing import IO, ClassVar, TypedDict

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from trashkit.classroom.live.hand_ins import Dropped, read_dropped, whose
from trashkit.classroom.notebooks.files import HandedFile, files_in, is_litter, too_much
from trashkit.classroom.reports.sheets import notebook_title
from trashkit.errors import Refused
from trashkit.server.handlers import Handler
from trashkit.server.jobs import Job
from trashkit.teaching.language.phrases import Phrases, phrase

_DROP_LASTS_SECONDS = 3600
_LARGEST_IN_MEMORY = 1_000_000
_MOST_SUGGESTED = 4


class DroppedRow(TypedDict):
    """It has been kept as `pupil`'s, or has a `problem`, or else is waiting to be given a pupil."""

    number: int
    file: str
    name: str
    title: str
    pupil: int | None
    likely: list[int]
    problem: str


class _Drop:
    """Its files are in no folder, so that not even a kill leaves them behind."""

    def __init__(self) -> None:
        self.unsure: dict[int, Dropped] = {}
        self.opened = ExitStack()
        self._files: list[tuple[PurePosixPath, IO[bytes], float]] = []
        self._bytes = 0

    def take(self, path: str, saved: float, at: int, piece: bytes) -> None:
        if at == 0:
            file = self.opened.enter_context(SpooledTemporaryFile(_LARGEST_IN_MEMORY))  # noqa: SIM115
            self._files.append((PurePosixPath(path.lstrip("/") or "?"), file, saved))
        self._bytes += len(piece)
        if why := too_much(len(self._files), self._bytes):
            raise why
        if not self._files or self._files[-1][1].tell() != at:
            raise Refused("The file stopped arriving. Nothing was loaded.")
        try:
            self._files[-1][1].write(piece)
        except OSError as error:
            raise Refused("It cannot be read: {why}.", why=error.strerror) from error

    def files(self) -> Iterator[HandedFile]:
        arrived, self._files = self._files, []
        with self.opened:
            for path, file, saved in arrived:
                if not is_litter(path):
                    file.seek(0)
                    yield from files_in(path, file, saved)


class HomeworkDrop(Handler, JupyterHandler):
    """The sender picks a key, puts each file in pieces, and then posts to have them marked."""

    _drops: ClassVar[dict[tuple[str, str], _Drop]] = {}

    @classmethod
    def _forget(cls, id: str, key: str) -> None:
        if drop := cls._drops.pop((id, key), None):
            drop.opened.close()

    @authenticated
    def put(self, id: str, key: str) -> None:
        self.classroom.school.room(id)
        if (id, key) not in self._drops:
            self._drops[id, key] = _Drop()
            get_running_loop().call_later(_DROP_LASTS_SECONDS, self._forget, id, key)
        file = self.get_argument("file")[-500:]
        saved, at = self.whole_number("saved"), self.whole_number("at")
        try:
            self._drops[id, key].take(file, saved, at, self.request.body)
        except Refused:
            self._forget(id, key)
            raise
        self.finish({"rows": []})

    @authenticated
    async def post(self, id: str, key: str) -> None:
        """With the `number` of one that was unsure, and its `pupil`, this keeps just that one."""
        if not (drop := self._drops.get((id, key))):
            raise Refused("Those files are no longer here. Drop them again.")
        if self.get_argument("number", ""):
            rows = [self._answered(id, drop)]
        else:
            name = self.classroom.school.room(id).info.name
            with self.classroom.jobs.doing(Job(phrase("Marking for {name}…"), name)) as job:
                rows = await self._marked(id, drop, job)
        self.classroom.wake_watchers()
        self.classroom.note_activity()
        self.finish({"rows": rows})

    def _answered(self, id: str, drop: _Drop) -> DroppedRow:
        number, pupil = self.whole_number("number"), self.whole_number("pupil")
        if number not in drop.unsure:
            raise Refused("Those files are no longer here. Drop them again.")
        with self.classroom.school.for_the_teacher(time()):
            row = self._kept(id, number, drop.unsure[number], pupil)
        del drop.unsure[number]
        return row

    def _kept(self, id: str, number: int, dropped: Dropped, pupil: int) -> DroppedRow:
        try:
            dropped.keep(self.classroom.school.room(id), pupil)
        except Refused as why:
            return {**_row(number, dropped, self.words), "problem": why.said(self.words)}
        return {**_row(number, dropped, self.words), "pupil": pupil}

    async def _marked(self, id: str, drop: _Drop, job: Job) -> list[DroppedRow]:
        dropped, passed_over = await to_thread(read_dropped, drop.files(), time())
        pupils = {pupil.id: pupil.name for pupil in self.classroom.school.room(id).info.pupils}
        matches, rows = await to_thread(whose, dropped, pupils), list[DroppedRow]()

        def keeping() -> Iterator[None]:
            for number, (each, (pupil, likely)) in enumerate(zip(dropped, matches, strict=True)):
                if pupil:
                    rows.append(self._kept(id, number, each, pupil))
                else:
                    drop.unsure[number] = each
                    rows.append(
                        {**_row(number, each, self.words), "likely": likely[:_MOST_SUGGESTED]}
                    )
                job.reach(number / len(dropped))
                yield

        await self.classroom.jobs.write(keeping())
        for number, (path, why) in enumerate(passed_over, len(dropped)):
            rows.append({**_blank_row(number, path), "problem": why.said(self.words)})
        return rows


def _blank_row(number: int, path: PurePosixPath) -> DroppedRow:
    return DroppedRow(
        number=number, file=str(path), name="", title="", pupil=None, likely=[], problem=""
    )


def _row(number: int, dropped: Dropped, words: Phrases) -> DroppedRow:
    name, title = dropped.typed or dropped.sender, notebook_title(dropped.title, words)
    return {**_blank_row(number, dropped.path), "name": name, "title": title}


HOMEWORK_ROUTES = {"trashkit/class/([0-9a-f]+)/homework/([0-9a-z]{1,40})": HomeworkDrop}
