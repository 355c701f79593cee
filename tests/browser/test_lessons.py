"""The lessons, through the home page."""

import pytest
from child import play_astro_round, press, tap, trash_target, wait_for_trash_turn
from pages import open_board
from playwright.sync_api import expect

from trashkit.teaching.course import WITH_STEPS

pytestmark = pytest.mark.slow


def touch_everything(board):
    for thing in board.locator(".tk-touchable").all():
        if board.locator(".tk-go").count():
            return
        tap(board, thing)


def finish_step(board):
    if board.get_attribute("data-kind") == "astro":
        play_astro_round(board)
    while not board.locator(".tk-finale").count():
        if board.get_attribute("data-kind") == "trials":
            tap(board, board.locator(".tk-try").last)
        elif board.locator(".tk-touchable").count() and not board.locator(".tk-go").count():
            touch_everything(board)
        elif board.get_attribute("data-kind") != "trash":
            untried = ".tk-answer:not([data-state])"
            tap(
                board, board.locator(".tk-go" if board.locator(".tk-go").count() else untried).first
            )
        elif wait_for_trash_turn(board):
            tap(board, trash_target(board))


def finish_lesson(page, title, steps):
    board = open_board(page, "Lessons", title)
    for _ in range(steps - 1):
        finish_step(board)
        tap(board, board.get_by_label("Next", exact=True))
    finish_step(board)
    expect(board.locator("[aria-current]")).to_have_attribute("title", "Show what you know")
    expect(board.get_by_label("Play again")).to_be_visible()


def test_five_homes_by_taps(new_page):
    finish_lesson(new_page(reduced_motion="reduce"), "Five homes", 6)


def test_how_to_play_astro_trash_by_taps(new_page):
    finish_lesson(new_page(reduced_motion="reduce"), "How to play Astro Trash", 6)


def test_will_it_fit_by_taps(new_page):
    finish_lesson(new_page(reduced_motion="reduce"), "Will it fit?", 5)


def test_every_step_of_every_lesson_opens_with_no_error(page, server):
    for lesson in WITH_STEPS:
        page.goto(server.home)
        board = open_board(page, "Lessons", lesson.title)
        for number, step in enumerate(lesson.steps):
            press(board.locator(".tk-steps button").nth(number))
            expect(board.locator("[aria-current]")).to_have_attribute("title", step.title)
            expect(board.locator(".tk-trouble")).to_have_count(0)
