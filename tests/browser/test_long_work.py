"""What a teacher sees of a load."""

from io import BytesIO
from pathlib import Path

import pytest
from class_files import loading
from playwright.sync_api import expect

from trashkit import views

SAVED = (Path(__file__).parent.parent / "classroom/samples/groups-2.trashkit").read_bytes()


@pytest.mark.slow
def test_a_refusal_and_a_loads_progress_show_on_the_dashboard(server, page, audit_page):
    page.get_by_role("link", name="Classroom").click()
    cut = {"name": "cut.trashkit", "mimeType": "application/gzip", "buffer": SAVED[:-9]}
    page.get_by_label("Load a saved class").set_input_files(cut)
    expect(page.get_by_text("damaged (its end is missing). Nothing was loaded.")).to_be_visible()

    pieces = loading(server, BytesIO(SAVED), len(SAVED) // 2 + 1)
    next(pieces)
    bar = page.get_by_role("progressbar", name="Loading a.trashkit…")
    expect(bar).to_be_in_viewport()
    audit_page(page, ".tk-jobs")
    id = next(pieces)
    expect(bar).to_have_count(0)
    expect(page.get_by_role("button", name="Report and files")).to_be_visible()
    server.teacher.delete(id)


def test_a_failed_jobs_words_keep_clear_of_their_border(visit):
    page, entry = visit("about:blank"), "teacher/live.js"
    failed = 'mount(document.body).show({part: "progress", jobs: [{text: "Full", percent: null}]})'
    page.add_style_tag(content=views.styles(entry))
    page.add_script_tag(content=views.script(entry) + failed, type="module")
    expect(page.get_by_role("alert")).to_have_css("padding", "12px 16px")
