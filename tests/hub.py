"""A real JupyterHub and its proxy, on loopback, with the configuration that trashkit ships."""

import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from launching import HOSTING, SCRIPTS, free_port, script

PASSWORD = secrets.token_hex(8)
ACCOUNTS = {"teacher-a": 61001, "teacher-b": 61002, "visitor": 61003}
PROXY = Path(__file__).parent.parent / "node_modules/.bin"

# The accounts exist only in the Hub's own process, so that a test adds nobody to the machine.
# Its real spawner still runs each server under its own user id.
_CONFIG = """
import grp, pwd

load_subconfig("jupyterhub_config.py", path={hosting!r})

def account(name):
    number = {accounts!r}[name]
    return pwd.struct_passwd((name, "x", number, number, "", {homes!r} + "/" + name, "/bin/sh"))

teachers = grp.struct_group(("teachers", "x", 61000, ["teacher-a", "teacher-b"]))
pwd.getpwnam, grp.getgrnam = account, lambda name: {{"teachers": teachers}}[name]

from jupyterhub.auth import LocalAuthenticator

class OnePassword(LocalAuthenticator):
    async def authenticate(self, handler, data):
        return data["username"] if data["password"] == {password!r} else None

    def _getgrouplist(self, name, group):
        return [61000] if name in teachers.gr_mem else []

c.JupyterHub.authenticator_class = OnePassword
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""


@contextmanager
def school_hub():
    """Gives the Hub's address, and the folder of homes. It needs root, as such a Hub does."""
    with TemporaryDirectory() as name:
        (scratch := Path(name)).chmod(0o755)
        hosting = shutil.copytree(HOSTING, scratch / "hosting")
        for account, number in ACCOUNTS.items():
            (scratch / account).mkdir(mode=0o755)
            os.chown(scratch / account, number, number)
        ports = [free_port() for _ in range(3)]
        filled = {"hosting": str(hosting), "homes": name, "accounts": ACCOUNTS, "ports": ports}
        config = _CONFIG.format(password=PASSWORD, **filled)
        (scratch / "test_config.py").write_text(config, encoding="utf-8")
        with subprocess.Popen(
            [script("jupyterhub"), "-f", "test_config.py"],
            cwd=scratch,
            env={"PATH": os.pathsep.join([SCRIPTS, str(PROXY), os.environ["PATH"]])},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ) as hub:
            log = []
            try:
                assert any(log.append(line) or "is now running" in line for line in hub.stdout), log
                reader = Thread(target=log.extend, args=[hub.stdout], daemon=True)
                reader.start()
                yield f"http://127.0.0.1:{ports[0]}/", scratch
            finally:
                hub.terminate()
                hub.wait()
            reader.join(60)


def log_in(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    return page
