import re

import pytest

from trashkit import AstroRules, Help, Rules
from trashkit.teaching import AstroActivity, Player, TrashActivity
from trashkit.views import sources
from trashkit.widgets import AstroTable, Board, TrashTable, lesson_page


def tap(board, action, **fields):
    board._receive(board, {"id": object(), "move": {"action": action, **fields}}, [])


def test_the_trash_panel_keeps_every_setting_that_it_was_given():
    rules = Rules(7, 3, "JKQ", False, 2, flip_chance=True, single_row=True, time_limit=9)
    players = (Player("Ada", picture="owl", size=4, labels="none"), Player(bot=True), Player())
    table = TrashTable(players, rules, practice=True, bot_speed="slow")
    first = table.game
    table._form._button.click()
    again = table.board.activity
    assert table.game is not first
    assert (again.rules, again.players_as_given) == (rules, players)
    assert (again.practice, again.bot_speed) == (True, "slow")


def test_the_astro_panel_keeps_every_setting_that_it_was_given():
    rules = AstroRules(mode="together", trophies=2, pieces_each=5, help_grows_each="round")
    players = (Player("Ada", planet=4, help=Help(two_dice=True)), Player(bot=True), Player())
    table = AstroTable(players, rules)
    table._form._button.click()
    assert (table.game.rules, table.board.activity.players_as_given) == (rules, players)


def test_a_bad_setting_is_explained_and_the_game_goes_on():
    table = TrashTable(["Ada", "Ben", "Cy"])
    game = table.game
    table._form._switches["bonus_chance"].value = True
    table._form._button.click()
    assert table._form._problem.value == "The bonus chance is for two players, not 3."
    assert table.game is game


def test_an_error_in_an_activity_shows_on_the_board_and_play_goes_on(caplog):
    class Faulty(TrashActivity):
        def _undo(self, seat, now):
            raise RuntimeError("a fault")

    board = Board(Faulty())
    tap(board, "undo")
    assert board._state["trouble"] == "RuntimeError: a fault"
    assert "a fault" in caplog.text
    tap(board, "draw")
    assert "trouble" not in board._state
    assert board._state["view"]["hand"]


def test_a_board_can_show_another_activity():
    board = Board(TrashActivity())
    board.show(AstroActivity())
    assert (board._state["view"]["kind"], "sun" in board._pictures) == ("astro", True)


def test_an_unknown_lesson_is_named(monkeypatch):
    monkeypatch.setenv("QUERY_STRING", "lesson=nope")
    assert "no lesson called nope" in lesson_page().value


@pytest.mark.parametrize("name", sources(".css"))
def test_our_css_cannot_restyle_a_notebook(name):
    css = re.sub(r"/\*.*?\*/|@keyframes.*?\n}|\([^()]*\)", "", sources(".css")[name], flags=re.S)
    rules = [rule.strip() for rule in re.findall(r"([^{};]+)\{", css)]
    selectors = [s.strip() for rule in rules if rule[0] != "@" for s in rule.split(",")]
    assert selectors
    assert [s for s in selectors if not s.startswith(".trashkit")] == []
