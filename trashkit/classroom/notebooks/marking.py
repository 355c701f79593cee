"""Marks handed-in notebooks from what their checks recorded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from trashkit.classroom.lists.names import alphabetical
from trashkit.classroom.notebooks.files import HandedFile
from trashkit.classroom.notebooks.reading import NotebookFile, read_notebook
from trashkit.classroom.notebooks.senders import named_by_the_school, senders
from trashkit.errors import Refused
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.exercises.records import CheckRecord

MarkResult = Literal["right", "wrong", "blank"]


def result_of(exercise: Exercise, check: CheckRecord | None) -> MarkResult:
    """Code is never run, so its result is as the student's own computer reported it."""
    if not check:
        return "blank"
    is_right = check["right"] if exercise.is_code else exercise.check(check["answer"])
    return "right" if is_right else "wrong"


@dataclass
class HandIn:
    """`student` is empty if neither the notebook nor its path has a name. `checks` are by id."""

    path: PurePosixPath
    lesson: Lesson
    student: str
    checks: dict[str, CheckRecord]
    when: tuple[float, float]

    def marks(self) -> Iterator[tuple[Exercise, MarkResult, int]]:
        """With the number of tries."""
        for exercise in self.lesson.exercises:
            check = self.checks.get(exercise.id)
            yield exercise, result_of(exercise, check), check["tries"] if check else 0


class PassedOver(NamedTuple):
    path: PurePosixPath
    why: Refused


def _lesson_of(notebook: NotebookFile, lessons: Sequence[Lesson]) -> Lesson:
    ids = [check["lesson"] for check in notebook.checks]
    by_checks = (lesson for id in reversed(ids) for lesson in lessons if lesson.id == id)
    by_title = (lesson for lesson in lessons if lesson.title in notebook.titles)
    if lesson := next(by_checks, None) or next(by_title, None):
        return lesson
    if ids:
        raise Refused("Its lesson, {id}, is not in the folder my-lessons.", id=repr(ids[-1][:60]))
    raise Refused("It is not one of the lessons that have exercises.")


def read_hand_in(file: HandedFile, lessons: Sequence[Lesson]) -> tuple[HandIn, NotebookFile, bytes]:
    """With the notebook, and the file's content."""
    if isinstance(file.content, Refused):
        raise file.content
    notebook = read_notebook(file.content)
    lesson = _lesson_of(notebook, [each for each in lessons if each.exercises])
    checks = {c["exercise"]: c for c in notebook.checks if c["lesson"] == lesson.id}
    latest = max([notebook.metadata.trashkit.handed_in, *(c["at"] for c in checks.values())])
    hand_in = HandIn(file.path, lesson, notebook.student, checks, (latest, file.saved))
    return hand_in, notebook, file.content


def latest_hand_ins(
    files: Iterable[HandedFile], lessons: Sequence[Lesson]
) -> tuple[list[HandIn], list[PassedOver]]:
    """Each student's latest of each lesson, by name; and the files that do not count."""
    read, counted, passed_over = list[HandIn](), list[HandIn](), list[PassedOver]()
    for file in files:
        try:
            read.append(read_hand_in(file, lessons)[0])
        except Refused as why:
            passed_over.append(PassedOver(file.path, why))
    for lesson in lessons:
        for versions in _by_student([each for each in read if each.lesson is lesson], lesson):
            *earlier, latest = sorted(versions, key=lambda each: each.when)
            counted.append(latest)
            later = Refused(
                "{name} has a later one: {path}.", name=latest.student, path=latest.path
            )
            passed_over += (PassedOver(each.path, later) for each in earlier)
    return sorted(counted, key=lambda each: alphabetical(each.student)), passed_over


def _by_student(hand_ins: Sequence[HandIn], lesson: Lesson) -> Iterable[list[HandIn]]:
    """Two who typed the same name are still two, if the school's own system says so."""
    known_as, found = defaultdict[str, set[str]](set), defaultdict[object, list[HandIn]](list)
    for each, sender in zip(hand_ins, senders([h.path for h in hand_ins], lesson), strict=True):
        each.student = each.student or sender
        known_as[each.student.casefold()] |= {named_by_the_school(each.path)} - {""}
    for each in hand_ins:
        if len(known_as[each.student.casefold()]) > 1 and (name := named_by_the_school(each.path)):
            each.student += f" ({name})"
        found[each.student.casefold() or each.path].append(each)
    return found.values()
