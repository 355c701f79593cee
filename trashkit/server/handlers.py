"""What trashkit's handlers share: the classroom and the home, a language, and saying no."""

import re
from typing import Any, cast

from tornado.web import HTTPError, RequestHandler

from trashkit.classroom.live.notebooks import Overtaken
from trashkit.errors import Refused
from trashkit.server.classroom import Classroom
from trashkit.server.family import Home
from trashkit.teaching.language.phrases import Phrases, offered_language


class NotHere(Refused):
    """The address leads nowhere."""


_STATUSES: dict[type, int] = {NotHere: 404, Overtaken: 409}


class Handler(RequestHandler):
    """A plain Tornado handler, so that the listener can run one without Jupyter."""

    refusal_status = 400

    @property
    def classroom(self) -> Classroom:
        return cast(Classroom, self.settings["trashkit_classroom"])

    @property
    def home(self) -> Home:
        return cast(Home, self.settings["trashkit_home"])

    @property
    def words(self) -> Phrases:
        return Phrases(offered_language(self.get_argument("lang", None)))

    def whole_number(self, name: str, most_digits: int = 15) -> int:
        if not re.fullmatch(f"[0-9]{{1,{most_digits}}}", text := self.get_argument(name)):
            raise HTTPError(400, "%s must be a whole number.", name)
        return int(text)

    def refuse(self, problem: str) -> None:
        self.finish({"problem": problem})

    def log_exception(self, typ: Any, value: Any, tb: Any) -> None:
        if not isinstance(value, Refused):
            super().log_exception(typ, value, tb)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if isinstance(error := kwargs.get("exc_info", (None, None))[1], Refused):
            self.set_status(_STATUSES.get(type(error), self.refusal_status))
            self.refuse(error.said(self.words))
        else:
            super().write_error(status_code, **kwargs)
