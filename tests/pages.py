"""Finds the way round trashkit's pages in a browser test."""

import re
from time import monotonic

import pytest
from child import tap
from playwright.sync_api import expect


def until(page, condition, patience=45):
    deadline = monotonic() + patience
    while not condition():
        if monotonic() > deadline:
            pytest.fail("The condition never came true.")
        page.evaluate("new Promise(requestAnimationFrame)")


def open_board(page, *links):
    for link in links:
        page.get_by_role("link", name=link).click()
    board = page.locator(".trashkit")
    board.locator(".tk-frame").wait_for()
    return board


def choose(board, *names):
    for name in names:
        tap(board, board.get_by_role("button", name=re.compile(f"^{name}")).first)


def open_settings(page):
    page.get_by_text("For grown-ups").click()
    expect(page.get_by_text("Start a new game")).to_be_visible()


def start_from_settings(page):
    page.get_by_text("Start a new game").click()
    expect(page.get_by_text("Start a new game")).to_be_hidden()
