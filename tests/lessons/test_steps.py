"""The lessons for young children, step by step."""

import pytest
from pupil import Pupil
from school_day import Day
from tapping import Tapper

from trashkit.teaching import LessonActivity
from trashkit.teaching.course import FIVE_HOMES, LONG_ROW, WITH_STEPS


def a_good_move(step):
    view = step.view
    if view["kind"] == "astro":
        device = Pupil()
        device.screen = {"view": view}
        return device.astro_move()
    if view.get("next"):
        return view["next"]["move"]
    if view["kind"] == "touching":
        touched = step.activity.saved()["touched"]
        return next(
            t["move"] for n, t in enumerate(view["things"]) if not (t["fixed"] or n in touched)
        )
    if view["question"]:
        return next(answer["move"] for answer in view["question"]["answers"] if not answer["state"])
    if view["finale"]:
        return view["finale"]["next"]["move"]
    return vars(step.activity.game.round.legal_moves()[-1])


@pytest.mark.parametrize("lesson", WITH_STEPS, ids=lambda lesson: lesson.name)
def test_every_lesson_can_be_finished(lesson):
    child = Tapper(LessonActivity(lesson))
    for number in range(1, len(lesson.steps) + 1):
        assert child.activity.number == number
        step = Tapper(child.activity.current)
        while step.settle() or not step.activity.finished:
            step.send(**a_good_move(step))
        if not child.activity.finished:
            child.tap(child.view["finale"]["next"])
    assert child.activity.finished


def test_a_dot_that_is_touched_twice_is_counted_once():
    child = Tapper(FIVE_HOMES.step(1))
    for index in (2, 2):
        child.send("touch", index=index)
    assert "counted already" in child.said
    child.send("touch", index=0)
    assert [thing["tag"] for thing in child.view["things"]] == ["2", "", "1"]


def test_the_mat_unfolds_only_in_order():
    child = Tapper(LONG_ROW.step(1))
    child.send("touch", index=7)
    assert child.said == "Which comes just after 5?"
    child.send("touch", index=5)
    assert [(t["x"], t["y"]) for t in child.view["things"][5:7]] == [(5, 0), (1, 1.5)]


@pytest.mark.parametrize("lesson", WITH_STEPS, ids=lambda lesson: lesson.name)
def test_in_a_class_every_step_outlives_a_restart(tmp_path, lesson):
    day = Day(tmp_path, ["Ada"])
    [ada] = day.begin("Ada", activity="lesson", lesson=lesson.name)
    for step in ada.view["steps"]:
        ada.play(step["move"])
        ada.play(a_good_move(Tapper(day.room.tables[1].activity.current)))
        day.wait(6)
        parts = ("kind", "steps", "things", "question", "mat", "hand", "planets")
        before = [ada.view.get(part) for part in parts]
        day.restart()
        assert [ada.view.get(part) for part in parts] == before
