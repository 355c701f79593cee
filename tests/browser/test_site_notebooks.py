"""The notebooks' page: how it starts, runs and stops, and how it keeps a student's work."""

import json
import re
import shutil
from threading import Event
from types import SimpleNamespace

import nbformat
import pytest
from file_host import file_host
from launching import QUIET_NETWORK, find_chromium
from pages import button, choose, open_board, until
from playwright.sync_api import expect
from student import (
    LESSON,
    address,
    begin,
    code_cells,
    downloaded,
    first_cell,
    is_stored,
    more,
    open_file,
    python_is_idle,
    run,
    type_code,
)

from trashkit import odds

pytestmark = pytest.mark.site
ORIGINAL = re.compile("import")


def stop(page):
    button(page, "Stop").click()


def copy_of(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}"))


def another_tab(page, link):
    (tab := page.context.new_page()).goto(link)
    return tab


def test_the_site_offers_them_and_play_fetches_none_of_it(site, visit):
    asked = []
    site.before_answering = asked.append
    page = visit(site.address + "play/")
    choose(open_board(page), "Fox")
    page.evaluate("navigator.serviceWorker.ready")
    assert not [path for path in asked if "notebooks/" in path]

    page.goto(site.address + "share.html")
    page.get_by_label("What to play").select_option(f"notebooks/{LESSON}")
    expect(page.locator("#address")).to_have_text(address(site))
    expect(page.locator(".qr svg")).to_be_visible()
    page.goto(site.address + "es/lessons.html")
    expect(page.locator('a[href$="?lesson=five-homes&lang=es"]')).to_have_text("Cuaderno")
    page.locator(f'a.tile[href*="{LESSON}"]').click()
    expect(button(page, "Ejecutar todo")).to_be_enabled()
    page.locator('.jp-RenderedMarkdown a[href$=".ipynb"]').last.click()
    expect(page).to_have_url(re.compile(rf"notebooks/\?lesson=(?!{LESSON})[\w-]+&lang=es$"))

    page.goto(address(site, "is-going-fir"))
    expect(page.get_by_role("alert")).to_contain_text("names no notebook")
    expect(page.get_by_role("link", name="Is going first fair?")).to_be_visible()


def test_its_text_is_read_while_python_comes(site, visit, audit_page):
    may_come = Event()
    site.before_answering = lambda path: re.search("(python|jupyter).bin", path) and may_come.wait()
    try:
        page = visit(address(site), 768, 1024, has_touch=True)
        expect(page.get_by_role("heading", name="Is going first fair?")).to_be_in_viewport()
        expect(page.locator("progress")).to_have_attribute("value", re.compile(r"^0\.[1-9]"))
        audit_page(page, "html")
        page.get_by_role("heading").last.evaluate("heading => heading.scrollIntoView()")
        read_to = page.get_by_role("heading").last.inner_text()
    finally:
        may_come.set()
    python_is_idle(page)
    expect(page.locator("progress")).to_have_count(0)
    expect(page.get_by_role("heading", name=read_to)).to_be_in_viewport()
    audit_page(page, "#bar")
    bar, notebook = (page.locator(part).bounding_box() for part in ("#bar", "#main"))
    assert (notebook["y"], notebook["height"]) == (bar["height"], 1024 - bar["height"])


@pytest.mark.parametrize("lost", ["numpy.bin", "jupyter.bin", "worker.js"])
def test_a_start_that_fails_can_be_tried_again(site, site_folder, visit, tmp_path, lost):
    site.folder = shutil.copytree(site_folder, tmp_path / "site", ignore=lambda *_: ["print", lost])
    page = visit(address(site))
    expect(page.get_by_role("alert")).to_contain_text(f"{lost} did not come")
    expect(page.get_by_role("heading", name="Is going first fair?")).to_be_visible()
    site.folder = site_folder
    button(page, "Try again").click()
    run(page, "6 * 7", "42")


def test_what_is_not_there_gets_a_sentence_and_the_odds_all_work(site, visit):
    page = visit(address(site))
    outputs = run(page, "import pandas", "pandas is not in this browser's Python")
    expect(outputs).to_contain_text("Binder")
    expect(outputs).not_to_contain_text("Traceback")
    run(page, "%pip install scipy", "Nothing can be installed")
    run(page, "from trashkit import odds; odds.simulate(9).to_frame()", "pandas is not in")
    run(page, "input()", "cannot ask anything")
    run(page, "from trashkit.server import class_data; class_data()", "has no class's data")
    run(page, "import csv, decimal, heapq; [1][int(decimal.Decimal(2))]", "out of range")
    run(page, "odds.exactly(lambda chance: chance.choice('aab'))['a']", "Fraction(2, 3)")
    low = "lambda view, moves: moves[0]"
    raced = odds.race(lambda view, moves: moves[0], rounds=300, seed=1).share(0)
    run(page, f"odds.race({low}, rounds=300, seed=1).share(0)", repr(raced))
    reviewed = odds.review(lambda view, moves: moves[0], rounds=20, seed=1).chance
    run(page, f"odds.review({low}, rounds=20, seed=1).chance", repr(reviewed))
    run(page, "from trashkit.widgets import TrashTable; TrashTable(seed=1)", "")
    choose(board := open_board(page), "Take a card")
    expect(board.locator(".tk-hand")).to_be_visible()


def test_an_endless_loop_is_stopped_with_the_work_intact(site, visit):
    page = visit(address(site))
    outputs = run(page, "mine = 41\nprint('going')\nwhile True: pass", "going")
    stop(page)
    # On a slow machine, Python may be ended before it has heard.
    expect(outputs.get_by_text("Stopped.").or_(page.get_by_role("alert")).first).to_be_visible()
    if not page.get_by_role("alert").count():
        run(page, "mine + 1", "42")

    run(page, "while True: print('again')", "shown too much")
    stop(page)
    python_is_idle(page)

    run(page, "import itertools\nprint('deaf')\nsum(itertools.count())", "deaf")
    stop(page)
    expect(page.get_by_role("alert")).to_contain_text("started afresh")
    expect(first_cell(page)).to_contain_text("itertools.count()")
    python_is_idle(page)
    run(page, "'mine' in dir()", "False")


def test_work_outlasts_a_reload_a_killed_tab_a_lost_network_and_a_new_version(
    site, site_folder, visit, tmp_path
):
    page = visit(address(site))
    run(page, "print(6 * 7)", "42")
    is_stored(page, "42\\\\n")
    is_active = "navigator.serviceWorker.getRegistration().then(r => r?.active?.state)"
    until(page, lambda: page.evaluate(is_active) == "activated")
    site.folder = tmp_path
    page.reload()
    expect(first_cell(page)).to_have_text("print(6 * 7)")
    expect(code_cells(page).first).to_contain_text("42")
    run(page, "import numpy; print(numpy.arange(5).sum() * 11)", "110")
    is_stored(page, "110\\\\n")

    site.folder = shutil.copytree(site_folder, tmp_path / "later", ignore=lambda *_: ["print"])
    old = page.locator("meta[name=trashkit]").get_attribute("content")
    for name in ("index.html", "offline.js"):
        file = site.folder / "notebooks" / name
        file.write_bytes(file.read_bytes().replace(old.encode(), b"later"))
    lesson = site.folder / f"notebooks/lessons/{LESSON}.json"
    lesson.write_text(json.dumps(json.loads(lesson.read_bytes()) | {"edition": "2"}), "utf-8")
    page.evaluate("navigator.serviceWorker.getRegistration().then(r => void r.update())")
    is_waiting = "navigator.serviceWorker.getRegistration().then(r => Boolean(r.waiting))"
    until(page, lambda: page.evaluate(is_waiting))
    page.close()
    page = another_tab(page, address(site))
    expect(page.locator("meta[name=trashkit]")).to_have_attribute("content", "later")
    copy_of(page, "No name").click()
    expect(first_cell(page)).to_contain_text("numpy.arange(5)")
    expect(page.get_by_role("alert")).to_contain_text("This lesson has changed")


def test_students_who_share_a_browser_each_have_their_own(site, visit, audit_page):
    page = visit(address(site))
    type_code(page, "ada = 1")
    page.get_by_label("Your name").fill("Ada <b>")
    is_stored(page, "Ada <b>")
    page.goto(site.address)
    page.goto(address(site))
    expect(copy_of(page, "Ada <b>")).to_be_visible()
    audit_page(page, "#copies")
    button(page, "Someone new").click()
    expect(first_cell(page)).to_have_text(ORIGINAL)
    expect(page.get_by_label("Your name")).to_have_value("")
    page.get_by_label("Your name").fill("Ben")
    run(page, "ben = 2; ben * 21", "42")

    more(page, "Start again")
    expect(first_cell(page)).to_have_text(ORIGINAL)
    more(page, "Other copies")
    copy_of(page, "Ben").click()
    expect(first_cell(page)).to_contain_text("ben = 2")
    more(page, "Other copies")
    copy_of(page, "Ada").click()
    expect(first_cell(page)).to_have_text("ada = 1")
    run(page, "'ben' in dir()", "False")

    more(page, "Other copies")
    button(page, "Delete the copy of Ben").click()
    button(page, "Delete").press("Enter")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(1)


def test_two_tabs_do_not_overwrite_each_other(site, visit):
    page = visit(address(site))
    type_code(page, "shared = 0")
    is_stored(page, "shared = 0")
    other = another_tab(page, address(site))
    copy_of(other, "No name").click()
    type_code(other, "second = 2")
    is_stored(other, "second = 2")
    type_code(page, "first = 1")
    expect(page.get_by_role("alert")).to_contain_text("changed in another tab")
    is_stored(page, "first = 1")
    for tab, code in ((page, "first = 1"), (other, "second = 2")):
        tab.reload()
        expect(first_cell(tab)).to_have_text(code)


def test_a_downloaded_notebook_opens_on_another_device(site, visit, tmp_path):
    page = visit(address(site))
    first_cell(page)
    page.get_by_label("Your name").fill("Ada")
    outputs = begin(page, "from trashkit import Round; Round.shuffled(seed=1)")
    expect(outputs.locator("img")).to_be_visible()
    notebook = downloaded(page)
    nbformat.validate(nbformat.from_dict(notebook))
    assert notebook["metadata"]["kernelspec"]["name"] == "python3"
    assert notebook["metadata"]["trashkit"]["student"] == "Ada"
    page.close()

    script = {"text/html": "<b>mine</b><script>window.hasRun = true</script>"}
    last = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"][-1]
    last["outputs"] = [{"output_type": "display_data", "data": script, "metadata": {}}]
    last["metadata"]["trusted"] = True
    (file := tmp_path / "ada.ipynb").write_text(json.dumps(notebook), "utf-8")
    (tmp_path / "cut.ipynb").write_text(json.dumps(notebook)[:500], "utf-8")
    notebook["metadata"]["trashkit"]["lesson"] = "five-homes"
    (tmp_path / "other.ipynb").write_text(json.dumps(notebook), "utf-8")
    page = visit(address(site))
    for name, says in (("cut", "is not a notebook"), ("other", "Open that lesson")):
        open_file(page, tmp_path / f"{name}.ipynb")
        expect(page.get_by_role("alert")).to_contain_text(says)
    open_file(page, file)
    expect(page.get_by_label("Your name")).to_have_value("Ada")
    is_stored(page, "Round.shuffled(seed=1)")
    page.reload()
    expect(code_cells(page).first.locator(".jp-OutputArea img")).to_be_visible()
    expect(code_cells(page).last.locator(".jp-OutputArea")).to_have_text("mine")
    assert not page.evaluate("window.hasRun")


@pytest.mark.parametrize(
    "fault",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };",
        "IDBObjectStore.prototype.put = () => { throw Error('QuotaExceededError'); };",
    ],
    ids=["forbidden", "full"],
)
def test_with_no_storage_the_student_is_offered_the_download(site, visit, fault):
    page = visit(site.address)
    page.add_init_script(fault)
    page.goto(address(site))
    run(page, "6 * 7", "42")
    warning = page.get_by_role("alert").filter(has_text="Your work is not being saved")
    assert "6 * 7" in json.dumps(downloaded(page, warning))
    with page.expect_download():
        more(page, "Start again")


def test_it_works_on_plain_http(browser, site_folder):
    """As from a teacher's laptop. A name is not taken to be secure, though 127.0.0.1 is."""
    ours_only = "--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND"
    path = find_chromium(SimpleNamespace(chromium=browser.browser_type))
    with (
        file_host(site_folder) as site,
        browser.browser_type.launch(executable_path=path, args=[*QUIET_NETWORK, ours_only]) as own,
    ):
        page = own.new_page()
        page.goto(address(site).replace("127.0.0.1", "laptop.test"))
        assert not page.evaluate("isSecureContext")
        run(page, "from trashkit.widgets import TrashTable; TrashTable(seed=1)", "")
        choose(open_board(page), "Take a card")
        run(page, "print('going')\nwhile True: pass", "going")
        stop(page)
        python_is_idle(page)
        is_stored(page, "while True")
        page.reload()
        expect(first_cell(page)).to_contain_text("while True")
