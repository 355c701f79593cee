"""Every address that trashkit adds to a Jupyter server."""

import atexit
import os
import re
from collections.abc import Mapping
from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.ioloop import IOLoop
from tornado.web import Application

from trashkit.classroom.notebooks.shelf import FOLDER_VARIABLE
from trashkit.server.binder import on_binder
from trashkit.server.class_pages import CLASS_PAGES
from trashkit.server.classroom import Classroom
from trashkit.server.client import ADDRESS_VARIABLE, SECRET_VARIABLE
from trashkit.server.copies import Copies
from trashkit.server.copies_pages import COPY_ROUTES
from trashkit.server.family import Home
from trashkit.server.family_pages import FAMILY_ROUTES, TABLET_ROUTES
from trashkit.server.home import GuidePage, HomePage, LessonsPage, OpenPlace, UnitPlanPage
from trashkit.server.homework import HOMEWORK_ROUTES
from trashkit.server.notebook_reading import READING_ROUTES
from trashkit.server.printing import PrintPage
from trashkit.server.pupil_notebooks import NOTEBOOK_ROUTES
from trashkit.server.pupils import PUPIL_ROUTES, AddSlash
from trashkit.server.teacher import TEACHER_ROUTES

PAGES = {
    "trashkit/?": HomePage,
    "trashkit/(lessons|unit)": LessonsPage,
    "trashkit/unit-plan": UnitPlanPage,
    "trashkit/lessons/([^/]+)": GuidePage,
    "trashkit/open/([^/]+)(?:/([^/]+))?/?": OpenPlace,
    "trashkit/print": PrintPage,
    **TEACHER_ROUTES,
    **CLASS_PAGES,
    **READING_ROUTES,
    **HOMEWORK_ROUTES,
    **FAMILY_ROUTES,
}
FOR_DEVICES = TABLET_ROUTES | NOTEBOOK_ROUTES | PUPIL_ROUTES


def _under(prefix: str, routes: Mapping[str, type]) -> list[Any]:
    return [(re.escape(prefix) + path, handler) for path, handler in routes.items()]


def add_routes(server: ServerApp) -> None:
    classroom, base = Classroom(server), server.base_url
    home = Home(classroom)
    classroom.listener.pages = Application(_under("/", FOR_DEVICES), log_function=lambda _: None)
    for application in server.web_app, classroom.listener.pages:
        application.settings.update(trashkit_classroom=classroom, trashkit_home=home)
    routes = _under(base, PAGES)
    if on_binder():
        server.web_app.settings["trashkit_copies"] = Copies(classroom, home)
        routes += _under(base, COPY_ROUTES)
    if not classroom.listen:
        routes += _under(base, {"trashkit/join": AddSlash})
        routes += _under(f"{base}trashkit/join/", FOR_DEVICES)
    server.web_app.add_handlers(".*$", routes)

    def once_running() -> None:
        host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(server.ip, server.ip)
        host = f"[{host}]" if ":" in host else host
        os.environ[ADDRESS_VARIABLE] = f"http://{host}:{server.port}{server.base_url}trashkit/api/"
        os.environ[SECRET_VARIABLE] = classroom.secret
        os.environ[FOLDER_VARIABLE] = server.root_dir
        classroom.resume()
        home.resume()

    # The port is final only once the loop runs.
    IOLoop.current().add_callback(once_running)
    atexit.register(classroom.close)
    atexit.register(home.close)
