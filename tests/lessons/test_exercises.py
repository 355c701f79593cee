"""The lessons stay true: their solutions pass, and their prose quotes their own outputs."""

import re

import matplotlib
import numpy as np
import pandas as pd
import pytest
from launching import open_url
from markupsafe import escape
from solved import CHECK, notebook, solved

from trashkit import BadSetting, IllegalMove, Round, Rules, odds
from trashkit.teaching import Lesson, TrashActivity
from trashkit.teaching.course import (
    COURSE,
    FAST_HANDS,
    GOING_FIRST,
    IS_IT_DUE,
    IS_WINNING_A_PRIZE,
    NOTEBOOKS,
    WHERE_SHOULD_THE_JACK_GO,
)
from trashkit.teaching.course.investigations.fast_hands import _fast_players_share
from trashkit.teaching.exercises.judges import Judged
from trashkit.trash.bots import steady_bot
from trashkit.widgets import Pick

matplotlib.use("agg")
with_exercises = pytest.mark.parametrize(
    "lesson", [each for each in NOTEBOOKS if each.exercises], ids=lambda lesson: lesson.name
)


def cells(lesson):
    return notebook(lesson).cells


def definitions(lesson):
    names = {}
    for cell in cells(lesson):
        if cell.cell_type == "code" and re.match(r"from|def ", cell.source):
            exec(cell.source, names)
    return names


@with_exercises
def test_every_solution_passes_its_exercise(lesson, monkeypatch):
    checked, check = [], Lesson.check
    monkeypatch.setattr(Lesson, "check", lambda *asked, **_: checked.append(check(*asked)))
    names = {"__name__": "__main__", "display": repr}
    for cell in solved(lesson).cells:
        if cell.cell_type == "code":
            exec(cell.source, names)
    assert [feedback for feedback in checked if not feedback] == []
    assert len(checked) == len(lesson.exercises)


@with_exercises
def test_each_likely_wrong_answer_gets_its_own_explanation(lesson):
    for exercise in lesson.exercises:
        assert exercise.wrong or isinstance(exercise.right, Judged)
        for answer, explanation in exercise.wrong.items():
            feedback = exercise.check(answer)
            assert (exercise.id, feedback.is_right, feedback.words) == (
                exercise.id,
                False,
                explanation,
            )
        for answer in (-987, "Z", None, [1], "1/0", lambda *_: "nonsense"):
            assert exercise.check(answer).is_right is False
            assert exercise.check(answer).words


@with_exercises
def test_the_notebook_asks_each_exercise_in_turn_and_says_what_form_it_takes(lesson):
    asking = [c.source for c in cells(lesson) if c.cell_type == "code" and CHECK.search(c.source)]
    for number, (exercise, source) in enumerate(zip(lesson.exercises, asking, strict=True), 1):
        assert re.fullmatch("[a-z][a-z0-9-]+", exercise.id)
        assert exercise.why
        if exercise.choices:
            assert source == f"Pick(lesson, {number})"
            assert exercise.choices.keys() == {exercise.answer, *exercise.wrong}
            continue
        assert CHECK.search(source)[1] == str(number)
        assert re.search(r'\.\.\..*  # \w|"""\w', source)
        assert "..." in source
        assert exercise.hints
        with pytest.raises(BadSetting, match=r"lesson\.check"):
            Pick(lesson, number)
    assert not any("Solution" in cell.source for cell in cells(lesson))


def test_other_cards_in_lesson_14_finish_or_say_why_not():
    every_deal = definitions(GOING_FIRST)["every_deal"]
    assert every_deal("AAAKKK") == "468 of 720"
    assert "too many to list" in every_deal("AAAAKKKKKK")
    for cards in ("AAKKK", "AKKKK", "KKKKK"):
        with pytest.raises(IllegalMove, match="can never end"):
            every_deal(cards)


def test_any_head_start_in_lesson_17_is_played_as_asked_or_refused():
    fast_player_wins = definitions(FAST_HANDS)["fast_player_wins"]
    assert fast_player_wins(0).value > fast_player_wins(1).value > fast_player_wins(2).value
    assert all("0 to 11" in fast_player_wins(fewer) for fewer in (12, 20, -1, 2.5))


def test_lesson_16s_race_cannot_tell_and_its_review_can():
    def saved(source):
        cell = next(cell for cell in cells(WHERE_SHOULD_THE_JACK_GO) if source in cell.source)
        return cell.outputs[0].data["text/plain"]

    fixed = Rules(movable_wilds=False)
    raced = odds.race(lambda view, moves: moves[-1], rounds=600, rules=fixed, seed=1).share(0)
    low, high = map(float, re.search(r"interval (\S+) to (\S+),", saved("review =")).groups())
    assert 0.5 in raced
    assert high < 50
    assert 20 * (high - low) < 100 * (raced.high - raced.low)


def test_a_bot_that_ignores_the_other_mat_or_the_discards_is_told_which():
    check = WHERE_SHOULD_THE_JACK_GO.exercises[1].check
    assert "face up on the other mat" in check(steady_bot).words
    assert "when the discard fitted" in check(lambda view, moves: moves[0]).words


def test_an_answer_may_be_typed_as_people_type_it():
    for answer in (0.65, 13 / 20, "13/20", "13 / 20", "13 of 20", 65, "65%", "65 in 100", ".65"):
        assert GOING_FIRST.check(1, answer).is_right, answer
    for answer in ("0,65", (0, 65), "65 percent", "65 Per Cent.", "about 65 %", "650 in 1,000"):
        assert GOING_FIRST.check(1, answer).is_right, answer
    for answer in ("%65", "65% chance", "13 deals in 20", pd.Series([0.65]), np.array([65])):
        assert GOING_FIRST.check(1, answer).is_right, answer
    for answer in ("6500%", "130/2", "not 65", "65 or 70", "65 in 0", pd.Series([0.65] * 2), None):
        assert not GOING_FIRST.check(1, answer).is_right, answer
    assert GOING_FIRST.check(2, "6 slots").is_right
    assert "two Kings" in GOING_FIRST.check(1, "70%").words
    assert all(GOING_FIRST.check(3, answer).is_right for answer in (" b", "B.", "(B)"))
    assert all(IS_IT_DUE.check(1, answer).is_right for answer in (0.12, 0.13, 12.5))


@pytest.mark.parametrize(
    "line", ["return game.legal_moves()[0]", "return moves[view['hand']['home']]"]
)
def test_a_bot_that_reads_an_earlier_cells_position_is_told_so(line):
    game = Round.shuffled(seed=1)
    exec(f"def bot(seen, moves): {line}", names := {"game": game, "view": game.view()})
    assert "from another cell" in WHERE_SHOULD_THE_JACK_GO.check(2, names["bot"]).words
    with pytest.raises(BadSetting, match="from another cell"):
        odds.race(names["bot"], rounds=2, seed=1)


def test_no_table_in_a_lesson_on_chance_asks_a_counting_question():
    tables = [
        step
        for lesson in COURSE[8:13]
        for n in range(1, len(lesson.steps) + 1)
        if isinstance(step := lesson.step(n), TrashActivity)
    ]
    assert [table.players[0].questions for table in tables] == [False]


def test_a_bot_that_raises_is_shown_its_line_and_the_position():
    def my_bot(view, moves):
        return moves[0].slot - 1

    feedback = WHERE_SHOULD_THE_JACK_GO.check(2, my_bot)
    line = f"Line {my_bot.__code__.co_firstlineno + 1}, in my_bot:  return moves[0].slot - 1"
    for shown in (repr(feedback), feedback._repr_markdown_()):
        assert all(part in shown for part in ("TypeError", line, "Seat 1  [·]", "[draw()]"))


def test_the_figures_in_the_feedback_are_so():
    def dip(rules):
        chances = [odds.round_win(size, 10, rules) for size in range(1, 11)]
        return f"{100 * (chances[-1] - min(chances)):.1f}"

    no_wilds, whole_game = IS_WINNING_A_PRIZE.exercises[1:3]
    assert f"{dip(Rules(wild=''))} in 100, against {dip(Rules())} " in no_wilds.why
    assert 1.8 < odds.solo_turns(10, Rules(wild="")) / odds.solo_turns(10) < 2
    seven, ten = (round(100 * odds.game_win(sizes=(size, 10))) for size in (7, 10))
    assert f"{seven} games in 100, against {ten}." in whole_game.why

    head_start = FAST_HANDS.exercises[0]
    assert f"just {12 - head_start.right_answer} pieces against 12" in head_start.why
    assert f"wins {round(10 * _fast_players_share(6))} in 10" in head_start.wrong[6]


@with_exercises
def test_each_measured_figure_in_the_prose_is_one_that_a_cell_printed(lesson):
    outputs = (output for cell in cells(lesson) for output in cell.get("outputs", ()))
    printed = " ".join(o.get("text") or o.get("data", {}).get("text/plain", "") for o in outputs)
    figures = [float(figure) for figure in re.findall(r"\d+\.?\d*", printed)]
    prose = " ".join(cell.source for cell in cells(lesson) if cell.cell_type == "markdown")
    prose = "" if lesson.is_quiz else re.sub(r"\b0\.05\b", "", prose)  # a custom, not a result
    quoted = re.findall(r"(\d+\.\d+|\d+(?= of \d)|(?<=more than )\d+)(%?)", prose)
    assert quoted or lesson.is_quiz
    for figure, percent in quoted:
        places = len(figure.partition(".")[2])
        assert float(figure) in [round(f * (100 if percent else 1), places) for f in figures]


@pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.name)
def test_every_lesson_has_a_teachers_page(server, lesson):
    with open_url(server.home.replace("trashkit/?", f"trashkit/lessons/{lesson.name}?")) as reply:
        page = reply.read().decode()
    parts = ("Aim.", "Standard.", "What to say", "Mistakes to expect", "With real", "Answers")
    assert all(part in page for part in parts)
    for exercise in lesson.exercises:
        assert f"{escape(exercise.answer or exercise.solution)}" in page
