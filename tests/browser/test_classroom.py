"""A teacher, a projector and pupils, each in a browser."""

import re

import pytest
from child import press
from launching import launched
from pages import ROLLED, button, make_class, open_projector, play_round
from playwright.sync_api import expect


def position(pupil):
    pupil.locator(ROLLED).wait_for()
    labels = pupil.locator(".tk-globe, .tk-tray, .tk-pile")
    return labels.evaluate_all("(all) => all.map((one) => one.ariaLabel)")


@pytest.mark.parametrize("base_url", [None, pytest.param("/user/x/", marks=pytest.mark.hosted)])
def test_a_round_outlives_a_reload_and_a_server_restart(visit, tmp_path, base_url):
    with launched(tmp_path, base_url=base_url) as server:
        teacher = visit(server.home)
        make_class(teacher, ["Sam Rivera", "Sam Tanaka", "<b>Cy =1+2"])
        teacher.get_by_label("Pieces").select_option(label="2 each")
        for name in ("Sam R.", "Sam T.", "<b>Cy"):
            teacher.get_by_title(f"Settings for {name}").click()
            expect(teacher.get_by_label("Name", exact=True)).to_have_value(name)
            teacher.get_by_label("Two dice").check()
            expect(teacher.get_by_title(f"Settings for {name}")).to_contain_text("two dice")
        button(teacher, "Done").click()
        button(teacher, "Let devices join").click()
        projector = open_projector(teacher)

        link = teacher.locator(".tk-way-in a").get_attribute("href")
        assert "token" not in link
        assert link.startswith(f"{server.root}trashkit/join/") == bool(base_url)
        typist = visit(f"http://{projector.locator('aside b').inner_text()}", 360, 640)
        for digit in projector.locator(".tk-join-code").inner_text().replace(" ", ""):
            button(typist, digit).click()
        pupils = [typist, visit(link), visit(link, 768, 1024)]
        for pupil, name in zip(pupils, ("Sam R.", "Sam T.", "<b>Cy"), strict=True):
            press(button(pupil, name))
            expect(pupil.locator(".tk-own")).to_have_text(name)
        expect(teacher.get_by_text("3 of 3 connected")).to_be_visible()
        assert not any(pupil.context.cookies() for pupil in pupils)

        button(teacher, "Start all").click()
        expect(projector.get_by_text("3 rolls")).to_be_visible()
        before = position(pupils[1])
        pupils[1].reload()
        assert position(pupils[1]) == before

        pupils[0].locator('.tk-pile:not([data-count="0"])').first.click()
        expect(pupils[0].locator(".tk-held .tk-picture")).to_have_count(1)
        before = [position(pupil) for pupil in pupils]
        server.kill()
        for page in (*pupils, teacher, projector):
            expect(page.get_by_text("Reconnecting…")).to_be_visible()

    with launched(tmp_path, server.port, base_url):
        for page in (*pupils, teacher, projector):
            expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        assert [position(pupil) for pupil in pupils] == before
        press(pupils[0].locator(".tk-held"))
        expect(pupils[0].locator(".tk-held")).to_have_count(0)

        button(teacher, "Eyes up").click()
        for page in (pupils[2], projector):
            expect(page.get_by_text("Eyes up!")).to_be_visible()
        button(teacher, "Play on").click()
        expect(pupils[2].get_by_text("Eyes up!")).to_be_hidden()

        play_round(pupils)
        expect(teacher.locator(".tk-row[data-winner]").first).to_be_visible()
        winner = projector.locator(".tk-player[data-winner] > b").first.inner_text()
        expect(pupils[0].locator(".tk-bubble")).to_contain_text(winner)
        button(teacher, "Report and files").click()
        expect(teacher.get_by_role("row", name=re.compile(r"^<b>Cy [1-9]"))).to_be_visible()


def test_a_projector_lesson_is_downloaded_deleted_and_loaded_again(visit, tmp_path):
    with launched(tmp_path) as server:
        teacher = visit(server.home)
        teacher.get_by_role("link", name="Classroom").click()
        unclear = b"Ada Byron;Red\nBen Okafor;Blue\nCy Young;Green\nDee Dee;Pink\n"
        file = {"name": "list.csv", "mimeType": "text/csv", "buffer": unclear}
        teacher.get_by_label("Upload a list").set_input_files(file)
        expect(teacher.get_by_text("No header says which column")).to_be_visible()
        teacher.get_by_label("Names are in", exact=True).select_option(index=1)
        expect(teacher.get_by_text("4 children.")).to_be_visible()
        button(teacher, "Use this class").click()
        teacher.get_by_label("Dee is here").click()
        teacher.get_by_label("Played on").select_option(label="Projector only")
        teacher.get_by_label("Trophies").select_option(label="3 to win")

        projector = open_projector(teacher)
        button(projector, "Call the start").click()
        expect(projector.locator(".tk-player")).to_have_count(3)
        button(projector, "Roll for everyone").click()
        expect(projector.get_by_role("img", name=re.compile("^Up to"))).to_be_visible()
        press(button(projector, "Ada won the round"))
        press(button(projector, "Ben won the round"))
        expect(projector.get_by_role("img", name="1 of 3")).to_have_count(2)
        press(button(projector, "Undo, table 1"))
        button(projector, "Hide names").click()
        expect(
            button(projector, "Fox won the round").get_by_role("img", name="1 of 3")
        ).to_be_visible()

        button(teacher, "Report and files").click()
        with teacher.expect_download() as saving:
            teacher.get_by_role("link", name="Download the class").click()
        assert saving.value.suggested_filename == "My-class.trashkit"
        button(teacher, "Delete this class").dblclick(delay=150)
        expect(teacher.get_by_role("button", name="for good")).to_be_disabled()
        teacher.get_by_label("Type “My class”").fill("my class")
        teacher.get_by_role("button", name="for good").click()
        expect(projector.get_by_text("There is no such class")).to_be_visible()
        teacher.get_by_label("Load a saved class").set_input_files(saving.value.path())
        expect(teacher.get_by_role("img", name="1 of 3")).to_have_count(1)
        expect(teacher.get_by_label("Dee is here")).not_to_be_checked()


def test_no_run_of_clicks_in_one_place_passes_a_confirmation(server, new_page):
    teacher = new_page()
    make_class(teacher, ["Ada", "Ben", "Cy"])
    button(teacher, "Start all").click()
    for label, sure in [("End the games", "End them"), ("Remove from", "Delete their record")]:
        asker = teacher.get_by_role("button", name=label)
        asker.click()
        box, answer = asker.bounding_box(), button(teacher, sure).bounding_box()
        assert answer["y"] > box["y"] + box["height"]
        teacher.keyboard.press("Enter")
        asker.dblclick()
        button(teacher, "Cancel").click()
        expect(button(teacher, sure)).to_be_hidden()
        teacher.get_by_title("Settings for Ada").click()
    shown = server.teacher.overview()["class"]
    assert (len(shown["pupils"]), bool(shown["sent"])) == (3, True)
    server.teacher.delete(shown["id"])


def test_an_upright_tablet_shows_the_teacher_whole_names(server, new_page):
    teacher = new_page(768, 1024)
    make_class(teacher, ["Anne-Charlotte", "Oluwafunmilayo", "Cy"])
    names = teacher.locator(".tk-named b")
    expect(names).to_have_count(3)
    cut = names.evaluate_all("(all) => all.filter((b) => b.scrollWidth > b.clientWidth).length")
    server.teacher.delete(server.teacher.overview()["class"]["id"])
    assert cut == 0


def test_the_classrooms_pages_pass_axe(server, new_page, visit, audit_page):
    teacher = new_page(reduced_motion="reduce")
    make_class(teacher, ["Ada", "Ben", "Cy"])
    button(teacher, "Let devices join").click()
    link = teacher.locator(".tk-way-in a").get_attribute("href")
    pupil = visit(link.partition("#")[0], reduced_motion="reduce")
    pupil.locator(".tk-keypad").wait_for()
    audit_page(pupil, "html")
    pupil.goto(link)
    button(pupil, "Ada").wait_for()
    audit_page(pupil, "html")
    press(button(pupil, "Ada"))
    button(teacher, "Start all").click()
    projector = open_projector(teacher)
    for page in (pupil, projector):
        audit_page(page)
    audit_page(teacher, ".trashkit-dashboard")
    for opener, shown in [("Ada", ".trashkit-child"), ("Report and files", ".tk-report")]:
        teacher.get_by_role("button", name=re.compile(f"^{opener}(?! is)")).click()
        teacher.locator(shown).wait_for()
        audit_page(teacher, ".trashkit-dashboard")
    server.teacher.delete(server.teacher.overview()["class"]["id"])
