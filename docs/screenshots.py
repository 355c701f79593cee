"""Takes the manual's pictures: uv run --extra test python docs/screenshots.py"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from child import in_hand, tap, trash_target, wait_for_trash_turn  # noqa: E402
from launching import QUIET_NETWORK, find_chromium, launched  # noqa: E402
from pages import choose, open_board  # noqa: E402

with TemporaryDirectory() as scratch, launched(Path(scratch)) as server, sync_playwright() as p:
    browser = p.chromium.launch(executable_path=find_chromium(p), args=QUIET_NETWORK)
    page = browser.new_page(viewport={"width": 1200, "height": 700})
    page.goto(server.home)
    board = open_board(page, "Play")

    choose(board, "Play")
    while wait_for_trash_turn(board):
        if board.locator(".tk-slot[data-up]").count() >= 4 and in_hand(board):
            break
        tap(board, trash_target(board))
    board.screenshot(path=DOCS / "images/trash.png", animations="disabled")

    choose(board, "Choose a game", "Astro Trash", "2 children", "Full game", "Play", "Start")
    board.locator('.tk-tray[aria-label^="Up to"]').first.wait_for()
    board.screenshot(path=DOCS / "images/astro.png", animations="disabled")
