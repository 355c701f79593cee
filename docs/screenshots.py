"""Takes the manual's pictures: uv run --extra test python docs/screenshots.py"""

import gzip
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import time
from urllib.parse import urlencode
from urllib.request import Request

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from child import in_hand, place_for, prompt, tap, trash_target, wait_for_trash_turn  # noqa: E402
from file_host import built_site, file_host  # noqa: E402
from household import Home  # noqa: E402
from launching import QUIET_NETWORK, find_chromium, launched, open_url  # noqa: E402
from notebook_saves import AT_DICE, DICE, check, notebook_with  # noqa: E402
from pages import choose, open_board, until  # noqa: E402
from pupil import SocketPupil, socket_address  # noqa: E402
from student import LESSON, python_is_idle, run_all  # noqa: E402

from trashkit.classroom.lists.names import picture_names  # noqa: E402

with TemporaryDirectory() as scratch, launched(Path(scratch)) as server, sync_playwright() as p:
    home = Home(server.folder / ".trashkit", time() - 7 * 86_400)
    home.live_through(home.open("Fox"), 6)
    home.store.close()
    browser = p.chromium.launch(executable_path=find_chromium(p), args=QUIET_NETWORK)
    page = browser.new_page(viewport={"width": 1200, "height": 700})
    page.goto(server.home)
    board = open_board(page, "Play")
    choose(board, "Fox")
    page.wait_for_timeout(1500)
    page.screenshot(path=DOCS / "images/garden.png")

    choose(board, "Games", "More", "Cards", "Play")
    while wait_for_trash_turn(board):
        has_a_place = board.locator(".tk-hand").count() and place_for(in_hand(board), board)
        only_asks = prompt(board).inner_text().count(".") == 1
        if has_a_place and only_asks and board.locator(".tk-slot[data-up]").count() >= 4:
            break
        tap(board, trash_target(board))
    board.screenshot(path=DOCS / "images/trash.png", animations="disabled")

    choose(board, "Choose a game", "More", "Astro Trash", "A friend", "Full game", "Play", "Start")
    board.locator('.tk-tray[aria-label^="Up to"]').first.wait_for()
    board.screenshot(path=DOCS / "images/astro.png", animations="disabled")

    teacher, pupils = server.teacher, []
    id = teacher.create("Room 4", picture_names(23, "en"))["class"]["id"]
    teacher.command(id, "choose", work={"mode": "race", "pieces": 10, "trophies": 3})
    teacher.command(id, "start")
    overview = teacher.command(id, "join", on=True)
    for name, ready in [("dashboard", ".tk-tables"), ("projector", ".tk-room")]:
        page.set_viewport_size({"width": 1366, "height": 768})
        page.goto(
            f"{server.root}voila/render/dashboards/{name.replace('dashboard', 'classroom')}.ipynb"
        )
        page.locator(ready).wait_for()
        for child in overview["class"]["pupils"]:
            way_in = {
                "key": f"{child.id:016}",
                "invitation": overview["class"]["access"]["invitation"],
            }
            pupils.append(pupil := SocketPupil(socket_address(overview), **way_in))
            if pupil.screen["page"] == "choose":
                pupil.sit(child.name)
        until(page, lambda: teacher.overview()["class"]["dice"][0]["rolls"] >= 23)
        page.wait_for_timeout(1000)
        page.screenshot(path=DOCS / f"images/{name}.png", animations="disabled")

    def send(work, kind):
        teacher.command(id, "choose", work=work)
        teacher.command(id, "start")
        for pupil in pupils[-23:]:
            pupil.send({"type": "ping"})
            pupil.until(lambda p=pupil: p.screen["page"] == "game" and kind in p.view)
            yield pupil

    chance, lesson = Random(1), "ten-rolls-or-a-thousand"
    for pupil in send({"activity": "lesson", "lesson": lesson}, "steps"):
        pupil.play({"action": "answer", "index": chance.choice([0, 0, 1, 1, 2])})
        pupil.play({"action": "open_step", "number": 2})
        pupil.play({"action": "try", "times": 10})
    teacher.command(id, "reveal", step=f"{lesson}/ten-at-a-time", on=True)
    page.locator("[data-answer]").wait_for()
    page.screenshot(path=DOCS / "images/chance.png", animations="disabled")

    page.goto(server.home)
    page.get_by_role("link", name="Odds lab").click()
    page.get_by_role("button", name="Who is ahead?").click()
    page.get_by_text("Your exact chance").wait_for()
    page.get_by_role("button", name="Run").click()
    page.get_by_text("Download the data").wait_for()
    page.screenshot(path=DOCS / "images/lab.png")

    id = teacher.create("Year 9", picture_names(16, "en"))["class"]["id"]
    teacher.command(id, "choose", work=AT_DICE)
    teacher.command(id, "start")
    overview, chance = teacher.command(id, "join", on=True), Random(3)
    for child in overview["class"]["pupils"]:
        invitation = overview["class"]["access"]["invitation"]
        pupil = SocketPupil(socket_address(overview), invitation=invitation).sit(child.name)
        reached, checks = chance.randint(2, 7), []
        for number, exercise in enumerate(DICE.exercises[:reached], 1):
            is_right = number < reached or chance.random() < 0.6
            wrong, said = chance.choice([*exercise.wrong.items()])
            answer = "" if exercise.is_code else exercise.right_answer if is_right else wrong
            answer = answer if isinstance(answer, str) else float(answer)
            made = check(number, answer, number, is_right, said)
            checks.append({**made, "tries": chance.choice([1, 1, 1, 2, 3])})
        which = {"class": id, "pupil": child.id, "key": pupil.key, "lesson": DICE.id}
        address = f"{overview['addresses'][0]}notebook/work?{urlencode(which)}&after=0&writer=a"
        open_url(Request(address, gzip.compress(notebook_with(*checks)), method="PUT")).close()
        pupils.append(pupil)
    page.set_viewport_size({"width": 1366, "height": 720})
    page.goto(f"{server.root}voila/render/dashboards/classroom.ipynb?class={id}")
    page.locator(".tk-marks").wait_for()
    page.locator(".tk-jobs progress").wait_for(state="hidden", timeout=300_000)
    page.screenshot(path=DOCS / "images/marks.png")

    with file_host(built_site(Path(scratch))) as site:
        page = browser.new_page(viewport={"width": 1200, "height": 700})
        page.goto(f"{site.address}notebooks/?lesson={LESSON}")
        run_all(page)
        python_is_idle(page)
        page.locator(".jp-CodeCell", has_text=".settling()").evaluate("c => c.scrollIntoView()")
        page.screenshot(path=DOCS / "images/notebook.png")
