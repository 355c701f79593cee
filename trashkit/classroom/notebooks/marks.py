"""What a class keeps of a pupil's checks. These fields are stored: add to them, never rename."""

from collections.abc import Iterable
from numbers import Real
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from trashkit.classroom.notebooks.marking import MarkResult, result_of
from trashkit.classroom.notebooks.reading import NotebookFile
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.exercises.exercise import Exercise
from trashkit.teaching.exercises.records import LONGEST_ANSWER, CheckRecord, RecordedAnswer

DoneWhere: TypeAlias = Literal["class", "hand-in"]
ServerTime: TypeAlias = Annotated[float, Meta(ge=0, le=10**10)]

ONE_SITTING_SECONDS = 3600
_MOST_MISTAKES, _MOST_TRIES = 5, 999
_LONGEST_MISTAKE = 300


class WrongAnswer(Struct, frozen=True):
    """Code has no `answer`: it is known by what the student's computer `said` of it."""

    answer: str
    said: str


class Mark(Struct, frozen=True, omit_defaults=True):
    """The last answer to one exercise.

    is_reported: the answer is code, so its result is as the pupil's own computer reported it.
    mistakes: the first few different wrong answers that the server saw.
    checked: by the pupil's clock. `seen`, and `wrong_since` in that sitting, are by the server's.
    """

    exercise: str
    question: str
    is_reported: bool
    result: MarkResult = "blank"
    answer: str = ""
    tries: int = 0
    saw_solution: bool = False
    mistakes: tuple[WrongAnswer, ...] = ()
    checked: float = 0
    seen: ServerTime = 0
    wrong_since: ServerTime = 0


class NotebookMarks(Struct, frozen=True):
    """It has every exercise, blank or not, so that a report needs no lesson.

    shared: the counts of each set of results that was given to `our_class.share`, by its name.
    """

    lesson: str
    title: str
    where: DoneWhere
    marks: tuple[Mark, ...] = ()
    shared: dict[str, dict[str, int]] = {}
    kept: ServerTime = 0


def as_written(answer: RecordedAnswer) -> str:
    if isinstance(answer, list):
        return f"[{', '.join(map(as_written, answer[:LONGEST_ANSWER]))}]"[:LONGEST_ANSWER]
    return answer[:LONGEST_ANSWER] if isinstance(answer, str) else f"{answer:.6g}"


def _mistake(exercise: Exercise, check: CheckRecord, answer: str) -> WrongAnswer:
    """A mistake that the exercise expects is the same one, however it was written or rounded."""
    if exercise.is_code:
        return WrongAnswer("", check["said"][:_LONGEST_MISTAKE])
    # The key to a teacher's own notebook has no explanations.
    said = exercise.check(check["answer"]).words or check["said"]
    expected = [wrong for wrong, why in exercise.wrong.items() if why == said]
    if (letter := answer.strip(" .()").upper()) in exercise.choices:
        answer = f"{letter}. {exercise.choices[letter]}"
    elif len(expected) == 1 and isinstance(expected[0], Real):
        answer = f"{float(expected[0]):.4g}"
    return WrongAnswer(answer[:_LONGEST_MISTAKE], said[:_LONGEST_MISTAKE])


def _mark(exercise: Exercise, check: CheckRecord | None, before: Mark | None, now: float) -> Mark:
    """An exercise keeps its mark when its check has gone, as after Start again."""
    blank = Mark(exercise.id, exercise.question, exercise.is_code)
    before = before or blank
    result = result_of(exercise, check)
    if not check or (before.checked, before.result) == (check["at"], result):
        return replace(before, question=exercise.question)
    answer, is_wrong = as_written(check["answer"]), result == "wrong"
    mistakes = [*before.mistakes, *([_mistake(exercise, check, answer)] if is_wrong else [])]
    was_stuck = before.wrong_since and now - before.seen < ONE_SITTING_SECONDS
    return replace(
        blank,
        result=result,
        answer=answer,
        tries=min(max(check["tries"], before.tries), _MOST_TRIES),
        saw_solution=check["saw_solution"] or before.saw_solution,
        mistakes=tuple(dict.fromkeys(mistakes))[:_MOST_MISTAKES],
        checked=check["at"],
        seen=now,
        wrong_since=(before.wrong_since if was_stuck else now) if is_wrong else 0,
    )


def unmarked(lesson: Lesson, where: DoneWhere) -> NotebookMarks:
    blanks = (Mark(each.id, each.question, each.is_code) for each in lesson.exercises)
    return NotebookMarks(lesson.id, lesson.heading, where, tuple(blanks))


def marked(
    notebook: NotebookFile, lesson: Lesson, before: NotebookMarks, now: float
) -> NotebookMarks:
    checks = {c["exercise"]: c for c in notebook.checks if c["lesson"] == lesson.id}
    earlier = {mark.exercise: mark for mark in before.marks}
    marks = (_mark(e, checks.get(e.id), earlier.get(e.id), now) for e in lesson.exercises)
    shared = notebook.shared or before.shared
    return replace(before, title=lesson.heading, marks=tuple(marks), shared=shared, kept=now)


def marks_that_count(copies: Iterable[NotebookMarks]) -> dict[str, tuple[Mark, DoneWhere]]:
    """By exercise, of one pupil's lesson: the later answer, whether made in class or handed in."""
    found: dict[str, tuple[Mark, DoneWhere]] = {}
    for copy in sorted(copies, key=lambda copy: -copy.kept):
        for mark in copy.marks:
            other, _ = found.setdefault(mark.exercise, (mark, copy.where))
            mistakes = tuple(dict.fromkeys((*other.mistakes, *mark.mistakes)))
            is_later = (mark.checked, copy.where == "class") > (other.checked, False)
            later, where = (mark, copy.where) if is_later else found[mark.exercise]
            found[mark.exercise] = replace(later, mistakes=mistakes), where
    return found
