"""The lessons that run as steps."""

from collections import Counter
from random import Random

import pytest
from pupil import Pupil
from school_day import Day
from tapping import Tapper

from trashkit import odds
from trashkit.teaching import LessonActivity
from trashkit.teaching.course import (
    FIVE_HOMES,
    IS_IT_DUE,
    LONG_ROW,
    TEN_ROLLS,
    THREE_DICE,
    WILL_IT_FIT,
    WITH_STEPS,
)


def a_good_move(step):
    view = step.view
    if view["kind"] == "astro":
        device = Pupil()
        device.screen = {"view": view}
        return device.astro_move()
    if view.get("next"):
        return view["next"]["move"]
    if view["kind"] == "trials":
        return view["buttons"][-1]["move"]
    if view["kind"] == "touching":
        return view["things"][step.activity._left[0]]["move"]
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
        parts = ("kind", "steps", "things", "question", "mat", "hand", "planets", "columns")
        before = [ada.view.get(part) for part in parts]
        day.restart()
        assert [ada.view.get(part) for part in parts] == before


def test_a_card_that_misses_is_explained_and_stays_where_it_is():
    child = Tapper(WILL_IT_FIT.step(2))
    before = child.view["things"]
    child.tap(next(thing for thing in before if thing["label"] == "K"))
    assert "no place on your mat" in child.said
    assert child.view["things"] == before
    assert sorted(before[n]["label"] for n in child.activity._left) == ["2", "2", "5", "J"]


@pytest.mark.parametrize(
    ("lesson", "step", "first_chance"),
    [
        (WILL_IT_FIT, 3, 0.2),
        (TEN_ROLLS, 3, 0.5),
        (THREE_DICE, 2, 1 / 3),
        (IS_IT_DUE, 2, 1 / 6),
        (IS_IT_DUE, 3, 1 / 3),
    ],
)
def test_an_experiment_settles_on_the_line_that_it_draws(lesson, step, first_chance):
    experiment, chance = lesson.step(step)._experiment, Random(1)
    counts = Counter(experiment.trial(chance) for _ in range(4000))
    shares = [counts[outcome] / 4000 for outcome in experiment.outcomes]
    assert shares == pytest.approx(experiment.expected(), abs=0.03)
    assert experiment.expected()[0] == pytest.approx(first_chance)


def test_what_the_raccoon_says_of_round_lengths_is_so():
    lengths = odds.round_lengths()
    assert (round(lengths.mean), round(100 * lengths[11])) == (11, 11)
    assert sum(lengths[turns] for turns in range(19)) > 0.95
