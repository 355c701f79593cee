"""Makes a Jupyter server a trashkit server. Binder's postBuild and the Hub both use this file."""

from trashkit.server import configure

configure(get_config())  # noqa: F821 - Jupyter supplies it
