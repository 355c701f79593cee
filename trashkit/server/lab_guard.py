"""Ties the odds lab to Jupyter: it answers nobody else, and ends when Jupyter does.

Panel runs this as its auth module.
"""

import logging
import os
import secrets
import signal
from threading import Thread

import psutil
from tornado.web import HTTPError, RequestHandler

from trashkit.server.lab import SECRET_HEADER, SECRET_VARIABLE, SERVER_VARIABLE

# The proxy knocks at "/" to learn that the lab is up, which is no news for a teacher.
logging.getLogger("tornado.access").setLevel(logging.ERROR)
# A terminal sends Ctrl-C to the lab too, but it is for Jupyter to answer.
signal.signal(signal.SIGINT, signal.SIG_IGN)

login_url = "/"  # Panel insists on one, though nobody is sent to it.


def get_user(handler: RequestHandler) -> str:
    offered = handler.request.headers.get(SECRET_HEADER, "")
    if not secrets.compare_digest(offered.encode(), os.environ[SECRET_VARIABLE].encode()):
        raise HTTPError(403)
    return "user"


def _end_with(server: psutil.Process) -> None:
    server.wait()
    os._exit(0)


Thread(
    target=_end_with, args=[psutil.Process(int(os.environ[SERVER_VARIABLE]))], daemon=True
).start()
