"""Panel's auth module for the odds lab: it answers only what has come through Jupyter."""

import logging
import os
import secrets

from tornado.web import HTTPError, RequestHandler

from trashkit.server.lab import SECRET_HEADER, SECRET_VARIABLE

# The proxy knocks at "/" to learn that the lab is up, which is no news for a teacher.
logging.getLogger("tornado.access").setLevel(logging.ERROR)

login_url = "/"  # Panel insists on one, though nobody is sent to it.


def get_user(handler: RequestHandler) -> str:
    offered = handler.request.headers.get(SECRET_HEADER, "")
    if not secrets.compare_digest(offered.encode(), os.environ[SECRET_VARIABLE].encode()):
        raise HTTPError(403)
    return "user"
