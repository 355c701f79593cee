"""A class's files, on their way to and from the teacher's browser. None is ever held whole."""

import re
from asyncio import TimerHandle, get_running_loop, to_thread, wait_for, wrap_future
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import partial
from itertools import chain
from threading import Event
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from tornado.iostream import StreamClosedError
from tornado.web import RequestHandler, authenticated

from trashkit.classroom.live.classes import IncomingClass
from trashkit.classroom.reports.csv_file import as_csv
from trashkit.classroom.reports.sheets import SHEETS
from trashkit.classroom.reports.workbook import as_workbook
from trashkit.classroom.storage.class_file import packed
from trashkit.classroom.storage.rows import GameRows
from trashkit.classroom.storage.stored_class import StoredClass
from trashkit.errors import Refused
from trashkit.server.classroom import Classroom
from trashkit.server.handlers import Handler
from trashkit.server.jobs import Job, Jobs
from trashkit.teaching.language.phrases import Phrases, phrase

CLASS_FILE, WORKBOOK = "class.trashkit", "report.xlsx"
# Safari holds a download until the teacher allows it.
_DOWNLOAD_WAITS_SECONDS = 300
_LOAD_WAITS_SECONDS = 60
_PART_BYTES = 62_500  # of a class's file, which is about a turn's worth
_PARTS_AHEAD = 4
_PROBLEM_SHOWS_SECONDS = 20


def _contents(name: str, stored: StoredClass) -> Iterator[bytes]:
    if name == CLASS_FILE:
        return packed(stored.info, stored.games_as_json())
    words = Phrases(stored.info.language)
    if name == WORKBOOK:
        return as_workbook(
            (words.say(sheet.title), sheet.headings(words), sheet.batches(stored, words))
            for sheet in SHEETS.values()
        )
    sheet = SHEETS[name.removesuffix(".csv")]
    return as_csv(sheet.headings(words), sheet.batches(stored, words))


async def send_file(request: RequestHandler, jobs: Jobs, job: Job, id: str, name: str) -> None:
    """A failure half-way drops the connection, so that no part is taken for the whole."""
    passes, has_begun = len(SHEETS) if name == WORKBOOK else 1, False
    try:
        async with aclosing(jobs.read(id, job, partial(_contents, name), passes)) as turns:
            async for pieces in turns:
                request.write(b"".join(pieces))
                has_begun = True
                await wait_for(request.flush(), _DOWNLOAD_WAITS_SECONDS)
    except Exception as error:
        if has_begun:
            request.detach().close()
        if not isinstance(error, StreamClosedError | TimeoutError):
            raise


class Download(Handler, JupyterHandler):
    @authenticated
    async def get(self, id: str, name: str) -> None:
        """With `quietly`, no dashboard shows its progress."""
        jobs, is_quiet = self.classroom.jobs, self.get_argument("quietly", "")
        job = Job("" if is_quiet else phrase("Downloading {name}…"))
        try:
            title = re.sub(r"\W+", "-", self.classroom.school.room(id).info.name).strip("-")
            title = title or "class"
            saved_as = f"{title}.trashkit" if name == CLASS_FILE else f"{title}-{name}"
            kind = "text/csv" if name.endswith(".csv") else "application/octet-stream"
            self.set_header("Content-Type", kind)
            self.set_header(
                "Content-Disposition", f"attachment; filename*=UTF-8''{quote(saved_as)}"
            )
            self.set_header("Cache-Control", "no-store")
            await send_file(self, jobs, job, id, name)
        except Refused as problem:
            # A browser says only that a download failed.
            job.problem = problem
            get_running_loop().call_later(_PROBLEM_SHOWS_SECONDS, jobs.running.remove, job)
            jobs.begin(job)
            raise


class Upload:
    """A file that comes in pieces, each of which is stored before the next is sent."""

    under_way: dict[str, "Upload"] = {}  # noqa: RUF012

    def __init__(self, classroom: Classroom, key: str, name: str, size: int, id: str = "") -> None:
        self._jobs, self._key, self._size = classroom.jobs, key, size
        self._loading = IncomingClass(classroom.school, id)
        self._job = self._jobs.begin(Job(phrase("Loading {name}…"), name))
        self._patience: TimerHandle | None = None
        self.wanted: int | None = 0  # where the next piece starts, once this one is stored
        self.under_way[key] = self

    async def take(self, at: int, piece: bytes) -> str | None:
        """The class's id, if that was the last."""
        self.wanted = None
        if self._patience:
            self._patience.cancel()
        try:
            await self._store(at, piece)
            if at + len(piece) < self._size:
                self._patience = get_running_loop().call_later(_LOAD_WAITS_SECONDS, self._give_up)
                self.wanted = at + len(piece)
                return None
            last = await to_thread(self._loading.read_end)
            await self._jobs.write(chain(self._loading.storing(last), self._loading.opening()))
        except Exception:
            self._give_up()
            raise
        self._end()
        return self._loading.id

    async def _store(self, at: int, piece: bytes) -> None:
        """A thread reads ahead while no rows are being added, so mostly as the disk works."""
        starts, may_read = range(0, len(piece), _PART_BYTES), Event()

        def read(start: int) -> list[GameRows]:
            games = self._loading.read(piece[start : start + _PART_BYTES])
            return [rows for rows in games if may_read.wait()]

        def storing(rows: list[GameRows]) -> Iterator[None]:
            may_read.clear()  # Or the two would fight over the interpreter at every row.
            yield from self._loading.storing(rows)
            may_read.set()

        may_read.set()
        reader = ThreadPoolExecutor(1)
        try:
            parts = deque(reader.submit(read, start) for start in starts[:_PARTS_AHEAD])
            for start in starts:
                if (later := start + _PARTS_AHEAD * _PART_BYTES) < len(piece):
                    parts.append(reader.submit(read, later))
                self._job.share = (at + start) / max(self._size, at + len(piece))
                await self._jobs.write(storing(await wrap_future(parts.popleft())))
        finally:
            may_read.set()
            reader.shutdown(wait=False, cancel_futures=True)

    def _end(self) -> None:
        del self.under_way[self._key]
        self._jobs.running.remove(self._job)

    def _give_up(self) -> None:
        self._end()
        self._jobs.erase(self._loading.id, traces=False)


class Load(Handler, JupyterHandler):
    @authenticated
    async def put(self, key: str) -> None:
        """The body is the piece that starts `at` that byte `of` so many. The sender picks a key."""
        classroom, at = self.classroom, self.whole_number("at")
        if not (upload := Upload.under_way.get(key)) and at == 0:
            name = self.get_argument("file", "")[:80]
            upload = Upload(classroom, key, name, self.whole_number("of"))
        if not upload or upload.wanted != at:
            raise Refused("The file stopped arriving. Nothing was loaded.")
        id = await upload.take(at, self.request.body)
        classroom.wake_watchers()
        classroom.note_activity()
        self.finish({"id": id})


_FILES = "|".join(map(re.escape, [CLASS_FILE, WORKBOOK, *(f"{sheet}.csv" for sheet in SHEETS)]))
FILE_ROUTES = {
    f"trashkit/download/([0-9a-f]+)/({_FILES})": Download,
    "trashkit/load/([0-9a-z]{1,40})": Load,
}
