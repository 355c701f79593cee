"""What a pupil's device can reach, but for a notebook: one page, its icon and a socket.

These are plain Tornado handlers, so that they know nothing of Jupyter and can run without it.
"""

from time import time
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError, RequestHandler

from trashkit.classroom.live.device import Device
from trashkit.classroom.live.messages import LARGEST_MESSAGE
from trashkit.server.handlers import Handler
from trashkit.server.light import LightSocket, TouchIcon, send_page
from trashkit.teaching.language.phrases import Phrases, offered_language


class PupilPageHandler(Handler):
    @allow_unauthenticated
    def get(self, path: str) -> None:
        if self.classroom.is_open and not path:
            send_page(self, "pupil/page.js")
        else:
            words = Phrases(offered_language(self.request.headers.get("Accept-Language", "")[:2]))
            send_page(self, None, words.say("Nothing is open here. Ask your teacher."))


class AddSlash(RequestHandler):
    @allow_unauthenticated
    def get(self) -> None:
        self.redirect(f"join/?{self.request.query}".rstrip("?"))


class PupilSocket(Handler, LightSocket):
    max_message_size = LARGEST_MESSAGE
    _device: Device | None = None

    @allow_unauthenticated
    async def get(self, *args: Any, **kwargs: Any) -> None:
        if not self.classroom.is_open:
            raise HTTPError(404)
        await super().get(*args, **kwargs)

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._device = self.classroom.school.connections.connect(self, self.request.remote_ip or "")

    def on_message(self, message: str | bytes) -> None:
        if self._device and self.classroom.is_open:
            self.classroom.school.receive(self._device, message, time())
            self.classroom.flush_soon()

    def on_close(self) -> None:
        if self._device and self.classroom.is_open:
            self.classroom.school.connections.disconnect(self._device)


PUPIL_ROUTES = {"socket": PupilSocket, r"icon\.png": TouchIcon, "(.*)": PupilPageHandler}
