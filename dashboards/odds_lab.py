"""The odds lab. Open it from trashkit's home page."""

from trashkit.widgets.lab import odds_lab

odds_lab().servable(title="Odds lab · trashkit")
