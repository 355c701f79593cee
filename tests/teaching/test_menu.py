import pytest
from tapping import Tapper

from trashkit import AstroRules, Rules
from trashkit.teaching import Record
from trashkit.teaching.lengths import astro_minutes, trash_minutes
from trashkit.teaching.menu import Menu
from trashkit.teaching.offers import Choices


@pytest.mark.parametrize("game", ["trash", "astro", "quiz"])
def test_every_option_has_a_picture_and_starts_a_game(game):
    for row in Tapper(Menu(Choices(game=game))).view["rows"]:
        for option in row["options"]:
            child = Tapper(Menu(Choices(game=game)))
            assert option["picture"] in child.screen.pictures()
            child.tap(option)
            child.tap(child.view["start"])
            assert child.view["kind"] == child.activity.choices.game


def test_the_full_game_is_the_usual_rules():
    assert Choices(length="full").activity("en", Record()).rules.final_size == 1
    assert (
        Choices(game="astro", pace="slow", length="full").activity("en", Record()).rules
        == AstroRules()
    )


def test_longer_games_are_said_to_take_longer():
    assert trash_minutes(2, Rules(final_size=9)) < trash_minutes(2, Rules())
    assert astro_minutes(4, AstroRules(trophies=1)) < astro_minutes(4, AstroRules())


def test_a_stray_tap_on_the_menu_button_does_not_lose_the_game():
    child = Tapper(Menu(Choices()))
    child.tap(child.view["start"])
    child.tap(child.view["stock"])
    hand = child.view["hand"]
    child.send("menu")
    child.tap(child.view["resume"])
    assert child.view["hand"] == hand


def test_a_race_behind_the_menu_is_paused():
    child = Tapper(Menu(Choices(game="astro", pace="quick")))
    child.tap(child.view["start"])
    child.tap(child.view["start"])
    child.send("menu")
    child.send("resume")
    assert child.activity.due is None
