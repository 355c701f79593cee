"""Puts what a young child did from a link into their class's record."""

from dataclasses import replace
from datetime import datetime

from trashkit.classroom.live.room import Room
from trashkit.classroom.plans.kinds import OneWork
from trashkit.classroom.plans.link import LinkWork
from trashkit.classroom.plans.questions import OwnWork
from trashkit.classroom.storage.model import GameInfo, OneChild, Seat
from trashkit.family.child import QUESTIONS
from trashkit.family.homework_file import ChildsHomework
from trashkit.teaching.activities.quiz.typed import questions_in


def _work_at(place: str) -> OneWork:
    kind, _, query = place.partition("?")
    if kind == QUESTIONS:
        title, text = questions_in(query)
        return OwnWork(called=title, questions=text)
    return LinkWork(lesson=kind.partition("/")[2][:100])


def take_homework(room: Room, pupil: int, homework: ChildsHomework, now: float) -> None:
    """A try that the class has already counts once. A home's clock may be ahead of `now`."""
    who, works = OneChild(room.roster[pupil].id), [_work_at(p.place) for p in homework.pieces]
    known = room.store.attempt_ids(room.id, pupil)
    for piece, work in zip(homework.pieces, works, strict=True):
        when = datetime.fromtimestamp(min(piece.at, now)).astimezone()
        info = GameInfo(who, work, [Seat(pupil)], when.isoformat(timespec="seconds"), work.title)
        tries = [attempt for attempt in piece.attempts if attempt.right is not None]
        info.won, info.to_win = (piece.done,), (piece.total,)
        info.at_home = sum(attempt.unaided for attempt in tries), len(tries)
        game = room.store.add_game(room.id, info, "{}", live=False)
        for attempt in tries:
            # The file may have been given to another child first, by mistake.
            if (id := f"{attempt.id}-{pupil}") not in known:
                theirs = replace(attempt, at=min(attempt.at, now), id=id)
                room.store.put_attempt(game, room.id, pupil, theirs, info)
