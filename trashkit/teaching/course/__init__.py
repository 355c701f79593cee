"""The lessons, in the order of the course."""

from trashkit.teaching.course.how_to_play_trash import HOW_TO_PLAY_TRASH
from trashkit.teaching.course.investigations import (
    FAST_HANDS,
    GOING_FIRST,
    IS_WINNING_A_PRIZE,
    WHERE_SHOULD_THE_JACK_GO,
)
from trashkit.teaching.phrases import phrase

PARTS = {
    phrase("Play and count"): (HOW_TO_PLAY_TRASH,),
    phrase("Investigations"): (
        GOING_FIRST,
        IS_WINNING_A_PRIZE,
        WHERE_SHOULD_THE_JACK_GO,
        FAST_HANDS,
    ),
}
COURSE = tuple(lesson for lessons in PARTS.values() for lesson in lessons)
WITH_STEPS = tuple(lesson for lesson in COURSE if lesson.steps)

__all__ = [
    "COURSE",
    "FAST_HANDS",
    "GOING_FIRST",
    "HOW_TO_PLAY_TRASH",
    "IS_WINNING_A_PRIZE",
    "WHERE_SHOULD_THE_JACK_GO",
]
