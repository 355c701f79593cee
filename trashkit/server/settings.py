"""Everything that trashkit sets in a Jupyter server, whoever starts that server."""

import os
from pathlib import Path
from typing import Any

import zmq
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.web import RequestHandler
from traitlets.config import Config

from trashkit.server.lab import LAB_PATH, lab_process

_OUR_JUPYTER_DATA = Path(__file__).parent / "jupyter"


class PromptConnection(ZMQChannelsWebsocketConnection):
    """Without this, each tap waits about 40 ms on Nagle's algorithm."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def _set_xsrf_cookie(request: RequestHandler, notebook: object, cwd: str) -> None:
    """A closing Voila page needs this cookie to stop its kernel. Reading the token sets it."""
    _ = request.xsrf_token


def apply_settings(c: Config) -> None:
    # Voila's templates and JupyterLab's defaults are found only on Jupyter's own paths.
    for variable in ("JUPYTER_PATH", "JUPYTER_CONFIG_PATH"):
        paths = [str(_OUR_JUPYTER_DATA), os.environ.get(variable, "")]
        os.environ[variable] = os.pathsep.join(filter(None, paths))

    # Panel's own extension would load all of Panel into the server, and nothing here uses it.
    c.ServerApp.jpserver_extensions = {
        "trashkit.server": True,
        "panel.io.jupyter_server_extension": False,
    }
    c.VoilaConfiguration.extension_denylist = [
        "@pyviz/jupyterlab_pyviz",
        "@jupyterhub/jupyter-server-proxy",
    ]
    c.ServerApp.default_url = c.LabApp.default_url = "/trashkit/"
    c.ServerApp.kernel_websocket_connection_class = PromptConnection
    c.MappingKernelManager.transport_encryption = "auto" if zmq.has("curve") else "disabled"
    c.VoilaConfiguration.template = "trashkit"

    # A closing page stops its own kernel. Culling catches the pages that vanish without a word,
    # and never touches a kernel that a page is still connected to.
    c.VoilaConfiguration.prelaunch_hook = _set_xsrf_cookie
    c.MappingKernelManager.cull_idle_timeout = 300
    c.MappingKernelManager.cull_interval = 30

    c.ServerProxy.servers = {**c.ServerProxy.get("servers", {}), LAB_PATH: lab_process()}

    # No page asks anything of another host.
    c.ServerApp.tornado_settings = {"mathjax_url": None, "mathjax_config": None}
    c.LabApp.news_url = None
    c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    c.LabApp.extension_manager = "readonly"
