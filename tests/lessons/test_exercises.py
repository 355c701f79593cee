"""The lessons stay true: their solutions pass, and their prose quotes their own outputs."""

import re
from pathlib import Path

import matplotlib
import nbformat
import pytest
from launching import open_url

from trashkit.teaching.course import COURSE, GOING_FIRST, WHERE_SHOULD_THE_JACK_GO
from trashkit.trash.bots import steady_bot

matplotlib.use("agg")
LESSONS = Path(__file__).parents[2] / "lessons"
with_exercises = pytest.mark.parametrize(
    "lesson", [lesson for lesson in COURSE if lesson.exercises], ids=lambda lesson: lesson.name
)


def cells(lesson):
    return nbformat.read(LESSONS / f"{lesson.name}.ipynb", 4).cells


@with_exercises
def test_every_solution_passes_its_exercise(lesson):
    names, passed = {}, []
    for cell, below in zip(cells(lesson), cells(lesson)[1:], strict=False):
        if cell.cell_type == "code" and "lesson.check" in cell.source:
            exec(cell.source, names)
            exec(re.search(r"```python\n(.*?)```", below.source, re.S)[1], names)
            passed.append(eval(cell.source.splitlines()[-1], names).is_right)
        elif cell.cell_type == "code" and re.match(r"from|def |fixed =|runs =", cell.source):
            exec(cell.source, names)
    assert passed == [True] * len(lesson.exercises)


@with_exercises
def test_each_likely_wrong_answer_gets_its_own_explanation(lesson):
    for exercise in lesson.exercises:
        for answer, explanation in exercise.wrong.items():
            assert (exercise.check(answer).is_right, exercise.check(answer).words) == (
                False,
                explanation,
            )
        assert not any(exercise.check(answer).is_right for answer in (-1, "Z", None, [1], "1/0"))


def test_a_bot_that_ignores_the_other_mat_or_the_discards_is_told_which():
    check = WHERE_SHOULD_THE_JACK_GO.exercises[1].check
    assert "face up on the other mat" in check(steady_bot).words
    assert "face up on the other mat" in check(lambda view, moves: moves[-1]).words
    assert "when the discard fitted" in check(lambda view, moves: moves[0]).words


def test_an_answer_may_be_typed_as_people_type_it():
    assert all(GOING_FIRST.check(1, answer).is_right for answer in (0.65, 13 / 20, "13/20"))
    assert "between 0 and 1" in GOING_FIRST.check(1, 65).words
    assert GOING_FIRST.check(3, " b").is_right


@with_exercises
def test_each_measured_figure_in_the_prose_is_one_that_a_cell_printed(lesson):
    outputs = (output for cell in cells(lesson) for output in cell.get("outputs", ()))
    printed = " ".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
    figures = [float(figure) for figure in re.findall(r"\d+\.?\d*", printed)]
    prose = " ".join(cell.source for cell in cells(lesson) if cell.cell_type == "markdown")
    prose = re.sub(r"<details>.*?</details>", "", prose, flags=re.S)
    quoted = re.findall(r"(\d+\.\d+|\d+(?= of \d)|(?<=more than )\d+)(%?)", prose)
    assert quoted
    for figure, percent in quoted:
        places = len(figure.partition(".")[2])
        assert float(figure) in [round(f * (100 if percent else 1), places) for f in figures]


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_every_lesson_has_a_teachers_page(server, lesson):
    with open_url(server.home.replace("trashkit/?", f"trashkit/lessons/{lesson.name}?")) as reply:
        page = reply.read().decode()
    parts = ("Aim.", "Standard.", "What to say", "Mistakes to expect", "With real", "Answers")
    assert all(part in page for part in parts)
    assert all(f"<strong>{exercise.answer}.</strong>" in page for exercise in lesson.exercises)
