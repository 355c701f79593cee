"""How long the engine takes to import, Play takes to open, and a tap takes to be answered.

uv run --extra test python benchmarks/play_page.py
"""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from child import wait_out_double_tap
from launching import QUIET_NETWORK, find_chromium, launched
from pages import choose, open_board

IMPORT = "from time import perf_counter as t; s = t(); import trashkit; print(t() - s)"
TIME_A_TAP = """(board) => new Promise((resolve) => {
    const start = (window.lastPress = performance.now());
    new MutationObserver(() => resolve(performance.now() - start))
        .observe(board, { attributeFilter: ["data-serial"] });
    board.querySelector('[aria-label="Hint"]').click();
})"""

imports = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(9)]
openings, taps = [], []
with TemporaryDirectory() as scratch, launched(Path(scratch)) as server, sync_playwright() as p:
    browser = p.chromium.launch(executable_path=find_chromium(p), args=QUIET_NETWORK)
    for _ in range(5):
        page = browser.new_page()
        page.goto(server.home)
        start = perf_counter()
        board = open_board(page, "Play")
        openings.append(perf_counter() - start)
        choose(board, "Play", "Take a card")
        for _ in range(6):
            wait_out_double_tap(page)
            taps.append(board.evaluate(TIME_A_TAP))
        page.close()
        server.stop_kernels()

print(f"import trashkit: {median(imports) * 1000:.0f} ms (median of {len(imports)})")
print(f"Play opens, with an empty cache: {median(openings):.1f} s (median of {len(openings)})")
print(f"A tap is answered: {median(taps):.0f} ms (median of {len(taps)})")
