"""The odds lab, in Panel. It uses no template or icon, since those fetch fonts from other hosts."""

from trashkit.widgets.lab.page import odds_lab

__all__ = ["odds_lab"]
