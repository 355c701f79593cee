"""Starts one Jupyter server on loopback, with JupyterLab, Voila and our pages."""

import logging
import os
import secrets
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from trashkit.server import configure


def serve(folder: Path, port: int | None, listen: str, *, open_browser: bool) -> None:
    """Runs until Ctrl-C. With no port given, it takes the first free one from 8888."""
    # Kernels must be this Python's, which has trashkit, whatever others the user has installed.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    config, token = Config(), secrets.token_hex(24)
    configure(config)
    config.LabApp.log_level = "ERROR"
    # Jupyter's extensions warn about one another, which is nothing that a teacher can act on.
    logging.captureWarnings(True)
    server = ServerApp.instance(config=config)
    # These go in as arguments, which outrank the user's own Jupyter configuration.
    options = {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": token,
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": open_browser,
        "ServerApp.answer_yes": True,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "Classroom.listen": listen,
        **({"Classroom.port": 0} if port == 0 else {}),
        **({} if port is None else {"ServerApp.port": port, "ServerApp.port_retries": 0}),
    }
    server.initialize([f"--{name}={value}" for name, value in options.items()])

    def announce() -> None:
        address = f"{server.connection_url}trashkit/?token={token}"
        print(f"Your lessons are in {folder}\ntrashkit is running (Ctrl-C stops it) at")
        print(address, flush=True)

    # The port is final only once the loop runs.
    server.io_loop.add_callback(announce)
    server.start()
