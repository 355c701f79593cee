"""What is stored does not depend on today's code: each test changes that, as a release might."""

from dataclasses import replace
from functools import partial

import pytest
from class_files import SHEETS, as_xlsx, read_class, write_class

from trashkit import Rules
from trashkit.art import amounts
from trashkit.classroom.plans import questions, trash
from trashkit.teaching import Quiz, Step, Thing, Touching, Tray, tasks
from trashkit.teaching.course import FIVE_HOMES, contents
from trashkit.teaching.language.phrases import Phrases
from trashkit.teaching.learning.remedies import HABITS


@pytest.fixture
def release(monkeypatch):
    def with_five_homes(**changes):
        changed = [replace(FIVE_HOMES, **changes)] if changes else []
        others = [lesson for lesson in contents.NOTEBOOKS if lesson.id != FIVE_HOMES.id]
        monkeypatch.setattr(contents, "NOTEBOOKS", (*changed, *others))

    return with_five_homes


def sheets(day):
    """By way of a download, which must load too."""
    whole = read_class(write_class(day.whole))
    assert as_xlsx(whole)
    return {name: make(whole).rows for name, make in SHEETS.items()}


def steps(tablet, having):
    return [step["label"] for step in tablet.view["steps"] if step[having]]


def dots(count):
    things = [Thing(amounts.dot(), (n, 0)) for n in range(count)]
    return replace(FIVE_HOMES.steps[0], make=partial(Touching, [Tray("Count.", things, "Yes.")]))


@pytest.fixture
def ada(day, release):
    """She has finished step 1 of lesson 1, and has made one wrong try in its exit check."""
    release(steps=(dots(2), *FIVE_HOMES.steps[1:]))
    [ada] = day.begin("Ada", activity="lesson", lesson="five-homes")
    for index in (0, 1):
        ada.play({"action": "touch", "index": index})
    ada.play({"action": "open_step", "number": 7})
    ada.play(next(a["move"] for a in ada.view["question"]["answers"] if a["label"] != "2"))
    return ada


def test_a_step_with_one_dot_fewer_starts_again_and_keeps_every_first_try(day, ada, release):
    release(steps=(dots(5), *FIVE_HOMES.steps[1:]))
    day.restart()
    ada.play({"action": "open_step", "number": 1})
    ada.play({"action": "touch", "index": 4})
    before = sheets(day)
    release(steps=(dots(4), *FIVE_HOMES.steps[1:]))
    day.restart()
    assert [thing["tag"] for thing in ada.view["things"]] == [""] * 4
    assert sheets(day) == before
    assert len(before["first_tries"]) == 1


def test_a_renumbered_lesson_is_still_reported_and_goes_on(day, ada, release):
    before, question = sheets(day), ada.view["question"]
    release(name="21-five-homes")
    day.restart()
    assert (sheets(day), ada.view["question"]) == (before, question)
    assert HABITS["one_off"].advice(Phrases()).startswith("try step 4 of lesson 21,")


def test_an_inserted_step_moves_nobody_and_is_not_counted_as_done(day, ada, release):
    release(steps=(Step("New", partial(Quiz, [tasks.count_dots()])), *FIVE_HOMES.steps))
    day.restart()
    assert steps(ada, "current") == ["Show what you know"]
    assert steps(ada, "done") == ["Touch and count"]


def test_a_removed_step_leads_to_the_first_that_is_not_done(day, ada, release):
    release(steps=FIVE_HOMES.steps[:-1])
    day.restart()
    assert steps(ada, "current") == ["Help the raccoon"]


def test_a_removed_lesson_ends_its_games_and_keeps_its_record(day, ada, release):
    before = sheets(day)
    release()
    day.restart()
    assert (sheets(day), ada.screen["page"]) == (before, "wait")
    day.begin(activity="task")
    assert ada.view["question"]


def test_a_task_that_draws_differently_still_asks_the_open_question(day, monkeypatch):
    def drawing_differently(deck):
        def ask(chance, words):
            chance.random()
            return tasks.put_in_order(deck)(chance, words)

        return ask

    [ada] = day.begin("Ada", activity="task", task="put_in_order")
    ada.play({"action": "answer", "index": 1})
    before = ada.view["question"], ada.view["prompt"]["text"]
    monkeypatch.setitem(questions.TASKS, "put_in_order", ("Order", drawing_differently, True))
    day.restart()
    assert (ada.view["question"], ada.view["prompt"]["text"]) == before


def test_a_changed_default_rule_changes_no_game_that_was_dealt(day, monkeypatch):
    [ada] = day.begin("Ada", activity="trash", stars=3)
    table = day.table(1)
    while not table.round_is_over:
        round = table.activity.game.round
        table.activity._asking = None
        table.play(round.turn, vars(round.legal_moves()[0]))
    day.do("start", table=1)
    before, mat = sheets(day), ada.view["mat"]
    monkeypatch.setattr(trash, "Rules", partial(Rules, wild="K", opening_discard=True))
    day.restart()
    assert (sheets(day), ada.view["mat"], len(before["rounds"])) == (before, mat, 1)
    assert day.table(1).activity.rules.wild == "J"


def test_a_snapshot_that_cannot_be_read_stops_nothing_from_opening(day, ada):
    before = sheets(day)["first_tries"]
    day.school.store._db.execute("UPDATE games SET put_away = '{\"state\": 7'")
    day.school.store.commit()
    day.restart()
    assert (steps(ada, "current"), sheets(day)["first_tries"]) == (["Touch and count"], before)
