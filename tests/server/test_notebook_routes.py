"""Saving a notebook and dropping homework, on a server that cannot fetch the notebooks' files."""

import gzip
import json
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request

import pytest
from launching import launched, open_url
from notebook_saves import AT_DICE, DICE, check, notebook_with
from pupil import SocketPupil, socket_address

from trashkit.classroom.notebooks.packed import unpacked
from trashkit.teaching.language.phrases import Phrases

WORK = notebook_with(check(6, 4, 1), text="<script>alert(1)</script>")


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("notebooks")
    (no_folder := scratch / "cache").touch()
    with launched(scratch, TRASHKIT_CACHE=str(no_folder)) as server:
        yield server


class Lesson:
    def __init__(self, server):
        self.server, teacher = server, server.teacher
        self.id = teacher.create("7B", ["Ada", "Sam K.", "Sam T."])["class"]["id"]
        teacher.command(self.id, "choose", work=AT_DICE)
        teacher.command(self.id, "start")
        shown = teacher.command(self.id, "join", on=True)
        self.address, invitation = shown["addresses"][0], shown["class"]["access"]["invitation"]
        self.ada = SocketPupil(socket_address(shown), invitation=invitation).sit("Ada")

    def as_pupil(self, path, body=None, cookie="", **fields):
        own = {"class": self.id, "pupil": 1, "key": self.ada.key, "lesson": DICE.id}
        query = urlencode({**own, "after": 0, "writer": "a", **fields})
        method = "GET" if body is None else "PUT"
        address = f"{self.address}notebook/{path}?{query}"
        return answer(Request(address, body, {"Cookie": cookie}, method=method))

    def as_teacher(self, method, path, body=None, **fields):
        headers = {"Authorization": f"token {self.server.token}", "Content-Type": "text/plain"}
        address = f"{self.server.root}trashkit/class/{self.id}/{path}?{urlencode(fields)}"
        return answer(Request(address, body, headers, method=method))


def answer(request):
    try:
        reply = open_url(request)
    except HTTPError as error:
        reply = error
    with reply:
        is_json = "json" in reply.headers.get("Content-Type", "")
        return reply.status, json.load(reply) if is_json else reply.read()


@pytest.fixture
def lesson(school):
    yield (lesson := Lesson(school))
    lesson.ada.socket.close()
    school.teacher.delete(lesson.id)


def test_only_the_device_with_the_seat_saves_and_reads_a_notebook(lesson):
    assert lesson.as_pupil("work", gzip.compress(WORK)) == (200, {"revision": 1})
    assert unpacked(lesson.as_pupil("work")[1]["packed"]) == WORK
    assert lesson.as_pupil("pooled") == (200, {"rolls": [], "winners": [], "lengths": []})
    for wrong in ({"pupil": 2}, {"key": "another device's"}, {"class": "0"}):
        assert {lesson.as_pupil(path, **wrong)[0] for path in ("work", "pooled")} == {404}
        assert lesson.as_pupil("work", b"", **wrong)[0] == 404
    assert lesson.as_pupil("work", gzip.compress(WORK), writer="b")[0] == 409
    assert lesson.as_pupil("work", gzip.compress(b"[]"))[0] == 400
    assert lesson.as_pupil("work", gzip.compress(WORK), lesson="none")[0] == 400
    assert unpacked(lesson.as_pupil("work")[1]["packed"]) == WORK


@pytest.mark.parametrize("cookie", ["username-127-0-0-1-8888=a", "jupyterhub-user-ann=a"])
@pytest.mark.parametrize("path", ["", "work"])
def test_a_browser_with_the_teachers_login_gets_no_notebook(lesson, cookie, path):
    assert "signed in as the teacher" in lesson.as_pupil(path, cookie=cookie)[1]["problem"]


def test_only_a_notebook_that_is_sent_is_given_out(lesson):
    assert lesson.as_pupil(f"lessons/{DICE.id}.json")[1]["title"] == DICE.title
    assert lesson.as_pupil("lessons/quiz-after.json")[0] == 404


def test_the_teacher_alone_reads_it_and_as_text(lesson):
    lesson.as_pupil("work", gzip.compress(WORK))
    status, page = lesson.as_teacher("GET", path := f"notebook/1/class/{DICE.id}")
    assert (status, b"<script" in page, b"&lt;script" in page) == (200, False, True)
    assert lesson.as_teacher("GET", f"notebook/2/class/{DICE.id}")[0] == 404
    folder = f"{lesson.server.root}trashkit/class/{lesson.id}/"
    with open_url(folder + path) as reply:
        assert "/login" in reply.url
    assert answer(Request(f"{folder}homework/a?file=a&at=0&saved=0", b"", method="PUT"))[0] == 403


def test_a_build_that_fails_is_told_to_the_teacher(lesson):
    shown = lesson.server.teacher.overview(lesson.id)
    while not shown["trouble"]:
        shown = lesson.server.teacher.overview(lesson.id, shown["version"])
    assert "needs the internet, once" in shown["trouble"]
    assert lesson.as_pupil("")[0] == 404


def test_a_drop_comes_in_pieces_and_waits_for_an_answer_where_it_is_unsure(lesson):
    files = {"Ada (1).ipynb": WORK, "Sam.ipynb": WORK, "cat.zip": b"?", "7B/.DS_Store": b""}
    for file, content in files.items():
        for at in range(0, len(content) or 1, 100):
            piece = content[at : at + 100]
            assert (
                lesson.as_teacher("PUT", "homework/a", piece, file=file, at=at, saved=1)[0] == 200
            )
    ada, sam, cat = lesson.as_teacher("POST", "homework/a", b"")[1]["rows"]
    assert (ada["pupil"], sam["pupil"], sam["likely"]) == (1, None, [2, 3])
    assert (cat["file"], cat["problem"]) == ("cat.zip", "It is not a zip file, or it is damaged.")
    asked = {"number": sam["number"], "pupil": 3}
    [kept] = lesson.as_teacher("POST", "homework/a", b"", **asked, lang="es")[1]["rows"]
    assert (kept["pupil"], kept["title"]) == (3, DICE.heading_in(Phrases("es")))
    assert kept["title"] != sam["title"]
    assert lesson.as_teacher("POST", "homework/a", b"", **asked)[0] == 400
    [grid] = lesson.server.teacher.report(lesson.id)["notebooks"]
    assert [row["copies"] for row in grid["rows"]] == [["hand-in"], [], ["hand-in"]]
    assert lesson.as_teacher("PUT", "homework/b", b"late", file="a", at=9, saved=1)[0] == 400
