"""Starts the real `trashkit` command for a test, and finds a browser for it."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from trashkit.server.client import Client
from trashkit.server.folder import copy_notebooks

QUIET_NETWORK = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

SECRET = secrets.token_hex(16)
ADDRESS = re.compile(r"\s*(http://127.0.0.1:[1-9]\S+token=\w+)")

open_url = build_opener(ProxyHandler({})).open


@dataclass
class Server:
    home: str
    folder: Path
    process: subprocess.Popen

    @property
    def teacher(self):
        return Client(f"{self.root}trashkit/api/", SECRET)

    @property
    def port(self):
        return urlsplit(self.home).port

    def kill(self):
        """As kill -9 does. Its kernels would take a moment to notice, so they go too."""
        kernels = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        self.process.wait()
        for kernel in kernels:
            with suppress(psutil.NoSuchProcess):
                kernel.kill()

    @property
    def root(self):
        return self.home.partition("trashkit/")[0]

    def api(self, path, method="GET"):
        headers = {"Authorization": f"token {self.home.partition('token=')[2]}"}
        with open_url(Request(f"{self.root}api/{path}", headers=headers, method=method)) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")
        for kernel in self.api("kernels"):
            self.api(f"kernels/{kernel['id']}", "DELETE")


@contextmanager
def launched(scratch, port=0, base_url=None):
    """With a `base_url`, plain `jupyter lab` is started, as Binder and JupyterHub start it.

    Set TRASHKIT_COMMAND to test an installed copy in place of this one.
    """
    folder, settings = scratch / "data", scratch / "JUPYTER_CONFIG_DIR"
    settings.mkdir(exist_ok=True)
    lines = [f"c.Classroom.secret = {SECRET!r}", "c.Classroom.port = 0"]
    if base_url:
        copy_notebooks(folder)
        lines += ["from trashkit.server import configure", "configure(c)"]
        command = [sys.executable, "-m", "jupyterlab", "--allow-root", "--ip=127.0.0.1"]
        command += [f"--ServerApp.base_url={base_url}", f"--ServerApp.root_dir={folder}"]
    else:
        installed = os.environ.get("TRASHKIT_COMMAND")
        command = [installed] if installed else [sys.executable, "-m", "trashkit"]
        command += ["--data", str(folder), "--listen", "127.0.0.1"]
    (settings / "jupyter_server_config.py").write_text("\n".join(lines), encoding="utf-8")
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    environment = os.environ | {name: str(scratch / name) for name in private}
    with subprocess.Popen(
        [*command, "--no-browser", "--port", str(port)],
        cwd=scratch,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if base_url else None,
        encoding="utf-8",
    ) as process:
        try:
            home = next(filter(None, map(ADDRESS.match, process.stdout)))[1]
            Thread(target=process.stdout.read, daemon=True).start()
            yield Server(home, folder, process)
        finally:
            process.terminate()
            process.wait()


def find_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)
