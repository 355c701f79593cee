"""What a pupil's notebook asks of the server: files, its lesson, saves, and pooled results."""

import re
from asyncio import Lock, Task, create_task, shield, sleep, to_thread
from collections.abc import Awaitable
from pathlib import Path
from time import monotonic, time
from typing import Any, ClassVar, TypedDict

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError, StaticFileHandler, stream_request_body

from trashkit.classroom.live import notebooks
from trashkit.classroom.live.room import Room
from trashkit.classroom.notebooks.packed import LARGEST_KEPT, LARGEST_PACKED, too_large
from trashkit.classroom.notebooks.shelf import OUR_NOTEBOOKS, teachers_notebook
from trashkit.classroom.plans.notebook import NotebookWork
from trashkit.classroom.reports.pooled import ResultsPool
from trashkit.errors import Refused
from trashkit.server.classroom import Classroom
from trashkit.server.folder import BUNDLED
from trashkit.server.handlers import Handler, NotHere
from trashkit.server.jobs import Job
from trashkit.server.opened_lesson import OpenedLesson, for_the_page
from trashkit.server.places import notebook_file
from trashkit.teaching.evidence.results import ClassResults

# Jupyter Server's, and JupyterHub's. A browser sends them to every port of a host.
_LOGIN_COOKIE = re.compile("username-|jupyterhub-user-")
_POOL_LASTS_SECONDS = 5
_YEAR_SECONDS = 365 * 24 * 3600


class KeptWork(TypedDict):
    """`packed` is empty until the first save. The limits are in bytes."""

    name: str
    revision: int
    packed: str
    largest: int
    largest_packed: int


class _ForPupils(Handler):
    @property
    def open_rooms(self) -> list[Room]:
        return self.classroom.school.open_rooms if self.classroom.is_open else []

    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def check_xsrf_cookie(self) -> None:
        """No cookie gives any access here."""

    def prepare(self) -> None:
        if not self.classroom.is_open:
            raise NotHere("Nothing is open here. Ask your teacher.")
        own = self.classroom.server.identity_provider.cookie_name
        if any(_LOGIN_COOKIE.search(name) or name == own for name in self.request.cookies):
            # A pupil's code would run with that login.
            raise Refused(
                "This browser is signed in as the teacher, so no pupil's notebook opens in it. "
                "Use a private window, or another device."
            )

    def _seat(self) -> tuple[Room, int]:
        """Ask again after any wait, since the device may have been shut out meanwhile."""
        key, pupil = self.get_argument("key"), self.whole_number("pupil", 9)
        room = next((r for r in self.open_rooms if r.id == self.get_argument("class")), None)
        if not room or not notebooks.plays_for(room, key, pupil):
            raise NotHere("This device no longer has that seat.")
        return room, pupil


class NotebookIndex(_ForPupils):
    @allow_unauthenticated
    def get(self) -> None:
        (build := self.classroom.notebook_build).want()
        if not build.folder:
            raise NotHere("Your teacher's computer is getting the notebooks ready.")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.finish((build.folder / "index.html").read_bytes())


class NotebookRuntime(StaticFileHandler):
    """Each file's folder is named by its content, so a browser need fetch it only once."""

    _turn = Lock()

    def initialize(self) -> None:  # type: ignore[override]
        self._classroom: Classroom = self.settings["trashkit_classroom"]
        super().initialize(str(self._classroom.notebook_build.folder))

    @allow_unauthenticated
    async def get(self, path: str, include_body: bool = True) -> None:
        if not (self._classroom.is_open and self._classroom.notebook_build.folder):
            raise HTTPError(404)
        await self._take_a_turn()
        await super().get(path, include_body)

    head = allow_unauthenticated(lambda self, path: self.get(path, include_body=False))

    def compute_etag(self) -> None:
        """It would read the whole file while every pupil waited."""

    def get_cache_time(self, *_: Any) -> int:
        return _YEAR_SECONDS

    def get_content_type(self) -> str:
        """Windows' registry may give a script some other type, which a browser then refuses."""
        is_script = Path(self.absolute_path or "").suffix == ".js"
        return "text/javascript" if is_script else super().get_content_type()

    def flush(self, include_footers: bool = False) -> Any:
        sent = super().flush(include_footers)
        return sent if include_footers else self._take_a_turn(after=sent)

    async def _take_a_turn(self, after: Awaitable[None] | None = None) -> None:
        """One piece, among all the devices, for each round of the event loop.

        A move needs a few rounds. With a piece for every connection in each, it would wait long.
        """
        if after:
            await after
        async with self._turn:
            await sleep(0)


def _opened(id: str) -> OpenedLesson:
    if lesson := OUR_NOTEBOOKS.get(id):
        file = BUNDLED / notebook_file(lesson)
        return for_the_page(id, file.name, file.read_bytes())
    return for_the_page(id, f"{id}.ipynb", teachers_notebook(id).students_copy)


class NotebookLesson(_ForPupils):
    _turn = Lock()

    @allow_unauthenticated
    async def get(self, id: str) -> None:
        """Only while it is sent, for it may be next week's quiz."""
        sent = (table.work for room in self.open_rooms for table in room.tables.values())
        if NotebookWork(notebook=id) not in sent:
            raise NotHere("Nothing is open here. Ask your teacher.")
        async with self._turn:
            lesson = await to_thread(_opened, id)
        self.finish(dict(lesson))


@stream_request_body
class NotebookSaves(_ForPupils):
    _turn = Lock()  # Threads that ran together would leave the moves little of the interpreter.

    def prepare(self) -> None:
        """Only a device with a seat may send more than a little."""
        super().prepare()
        self._seat()
        self._body = bytearray()
        length = self.request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > LARGEST_PACKED:
            raise too_large()
        self.request.connection.set_max_body_size(LARGEST_PACKED)  # type: ignore[union-attr]

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    @allow_unauthenticated
    def get(self) -> None:
        room, pupil = self._seat()
        with self.classroom.school.reading():
            kept = room.store.notebook(room.id, pupil, self.get_argument("lesson"), "class")
        work = KeptWork(
            name=room.roster[pupil].name,
            revision=kept.copy.revision if kept else 0,
            packed=kept.packed if kept else "",
            largest=LARGEST_KEPT,
            largest_packed=LARGEST_PACKED,
        )
        self.finish(dict(work))

    @allow_unauthenticated
    async def put(self) -> None:
        """It is answered once the notebook is on the disk."""
        school, writer = self.classroom.school, self.get_argument("writer")[:64]
        pupil, after = self.whole_number("pupil", 9), self.whole_number("after", 9)
        lesson = self.get_argument("lesson")
        save = notebooks.NotebookSave(pupil, lesson, after, writer, bytes(self._body))
        async with self._turn:
            with school.reading():
                earlier = notebooks.earlier_copy(self._seat()[0], save)
            notebook = await to_thread(notebooks.read_save, save, earlier, time())
            with school.for_the_teacher(time()):
                notebooks.keep(self._seat()[0], notebook)
        self.classroom.note_activity()
        self.finish({"revision": notebook.copy.revision})


async def pooled_results(classroom: Classroom, class_id: str) -> ClassResults:
    pool = ResultsPool()
    async for _ in classroom.jobs.read(class_id, Job(""), pool.adding):
        pass
    return pool.results


class ResultsForPupils(_ForPupils):
    """A whole class asks at once, and shares one pass through its games."""

    _passes: ClassVar[dict[str, tuple[float, Task[ClassResults]]]] = {}

    @allow_unauthenticated
    async def get(self) -> None:
        id = self._seat()[0].id
        began, adding = self._passes.get(id, (0, None))
        if not adding or (adding.done() and monotonic() - began > _POOL_LASTS_SECONDS):
            adding = create_task(pooled_results(self.classroom, id))
            self._passes[id] = monotonic(), adding
        self.finish(dict(await shield(adding)))


NOTEBOOK_ROUTES = {
    "notebook/": NotebookIndex,
    r"notebook/lessons/([^/]+)\.json": NotebookLesson,
    "notebook/work": NotebookSaves,
    "notebook/pooled": ResultsForPupils,
    "notebook/([0-9a-f]{12}/.+)": NotebookRuntime,
}
