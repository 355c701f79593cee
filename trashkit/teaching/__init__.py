"""Activities: anything playable. Show one in a notebook with `trashkit.widgets.Board`."""

from trashkit.teaching import tasks
from trashkit.teaching.activity import Activity
from trashkit.teaching.astro.table import AstroActivity
from trashkit.teaching.decks import DECKS
from trashkit.teaching.lesson import Lesson, LessonActivity, Step
from trashkit.teaching.players import Player
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.record import Record
from trashkit.teaching.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.trash.table import TrashActivity

__all__ = [
    "DECKS",
    "Activity",
    "AstroActivity",
    "Cue",
    "Lesson",
    "LessonActivity",
    "Player",
    "Quiz",
    "Record",
    "Step",
    "TrashActivity",
    "TrashPuzzle",
    "tasks",
]
