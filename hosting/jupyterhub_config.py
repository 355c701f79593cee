"""A school's JupyterHub, with one trashkit server for each teacher. See docs/hosting.md."""

import sys
from pathlib import Path

c = get_config()  # noqa: F821 - JupyterHub supplies it

# Teachers log in with their accounts on this machine. Pupils need none.
c.Authenticator.allowed_groups = {"teachers"}

# Loopback only, behind the school's own HTTPS proxy.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Each server runs as its teacher's own account, which is what keeps their classes apart.
c.JupyterHub.spawner_class = "localprocess"
c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.default_url = "/trashkit/"
c.Spawner.environment = {"JUPYTER_CONFIG_PATH": str(Path(__file__).resolve().parent)}
c.Spawner.http_timeout = 120  # Every teacher may log in at the same bell.

# Give a server's memory back after an idle hour. A pupil's move counts as activity.
c.JupyterHub.services = [
    {
        "name": "culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", "--timeout=3600"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "culler",
        "services": ["culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
