"""Activities: anything playable. Show one in a notebook with `trashkit.widgets.Board`."""

from trashkit.teaching.activity import Activity
from trashkit.teaching.astro.table import AstroActivity
from trashkit.teaching.lesson import Lesson, LessonActivity, Step
from trashkit.teaching.players import Player
from trashkit.teaching.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.trash.table import TrashActivity

__all__ = [
    "Activity",
    "AstroActivity",
    "Cue",
    "Lesson",
    "LessonActivity",
    "Player",
    "Step",
    "TrashActivity",
    "TrashPuzzle",
]
