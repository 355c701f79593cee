"""The Jupyter Server extension. Installing trashkit does not turn it on; `configure` does."""

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join

from trashkit.server.home import HomePage, LessonsPage
from trashkit.server.printing import PrintPage
from trashkit.server.settings import configure

__all__ = ["configure"]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "trashkit.server"}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    routes = {"trashkit/?": HomePage, "trashkit/lessons": LessonsPage, "trashkit/print": PrintPage}
    handlers = [(url_path_join(server.base_url, path), page) for path, page in routes.items()]
    server.web_app.add_handlers(".*$", handlers)
