"""The lessons, in the order of the course."""

from trashkit.teaching.course.how_to_play_trash import HOW_TO_PLAY_TRASH

COURSE = (HOW_TO_PLAY_TRASH,)

__all__ = ["COURSE", "HOW_TO_PLAY_TRASH"]
