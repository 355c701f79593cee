"""Starts the real `trashkit` command for a test, and finds a browser for it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

QUIET_NETWORK = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

open_url = build_opener(ProxyHandler({})).open


@dataclass
class Server:
    home: str
    folder: Path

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
def launched(scratch):
    """Set TRASHKIT_COMMAND to test an installed copy in place of this one."""
    installed = os.environ.get("TRASHKIT_COMMAND")
    command = [installed] if installed else [sys.executable, "-m", "trashkit"]
    command += ["--no-browser", "--port", "0", "--data", str(scratch / "data")]
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    environment = os.environ | {name: str(scratch / name) for name in private}
    with subprocess.Popen(
        command, cwd=scratch, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            home = next(line.strip() for line in process.stdout if line.startswith("http"))
            yield Server(home, scratch / "data")
        finally:
            process.terminate()


def find_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)
