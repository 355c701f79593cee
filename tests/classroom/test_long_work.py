"""A class is read, loaded and deleted in steps, and whatever trashkit writes, it can read."""

import gzip
import json
import os
import zlib
from pathlib import Path

import pytest
from class_files import SHEETS, first_tries, read_class, rounds, write_class
from school_day import Day

from trashkit import envelope
from trashkit.classroom.errors import MOST_PUPILS
from trashkit.classroom.live import classes
from trashkit.classroom.plans import trash
from trashkit.classroom.reports import facts
from trashkit.classroom.storage import class_file, stored_class
from trashkit.errors import BadSetting, Refused
from trashkit.teaching.course import contents
from trashkit.teaching.learning import estimates

SAMPLES = Path(__file__).parent / "samples"
TABLES = ("classes", "games", "plays", "events", "attempts")


def rows_in(day):
    db = day.school.store._db
    return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in TABLES]


def on_disk(day):
    return b"".join(file.read_bytes() for file in day.path.parent.iterdir() if file.is_file())


def miss(day, tablet, name):
    right = day.activity_of(name).question.right
    answers = tablet.view["question"]["answers"]
    tablet.play(next(a["move"] for n, a in enumerate(answers) if n not in right and not a["state"]))


def answer(day, tablet, name):
    for index in day.activity_of(name).question.right:
        tablet.play({"action": "answer", "index": index})
    tablet.play({"action": "go_on"})


@pytest.fixture
def tablets(day):
    """They have sat a check, begun a lesson and left it, and won a round that can be undone."""
    eli, *_ = tablets = day.begin("Eli", "Fay", "Gus", activity="measure")
    day.sit_check(eli, "Eli", 7)
    day.begin(activity="lesson", lesson="five-homes")
    eli.play({"action": "open_step", "number": 7})
    miss(day, eli, "Eli")
    day.begin(pieces=1, trophies=1)
    day.play_round(*tablets)
    day.do("start")
    return tablets


def play_on(day, tablets):
    day.wait(6)
    day.play_round(*tablets)


def undo(day, tablets):
    day.do("undo", table=day.room.table_number[day.pupil("Eli")])


def go_back_to_the_lesson(day, tablets):
    day.begin(activity="lesson", lesson="five-homes")
    miss(day, tablets[0], "Eli")


def sit_another_check(day, tablets):
    day.begin(activity="measure")
    day.sit_check(tablets[0], "Eli", 12)


def remove_a_child(day, tablets):
    day.do("remove", pupil=day.pupil("Eli"))


def delete_it(day, tablets):
    classes.delete(day.school, day.id, day.now)


@pytest.mark.parametrize(
    "change", [play_on, undo, go_back_to_the_lesson, sit_another_check, remove_a_child, delete_it]
)
def test_a_class_is_read_as_it_was_when_the_reading_began(day, tablets, change):
    before = day.whole
    with day.school.store.class_as_it_is(day.id) as stored:
        change(day, tablets)
        assert change is delete_it or day.whole.games != before.games
        assert (
            read_class(b"".join(class_file.packed(stored.info, stored.games_as_json()))) == before
        )
        for name, sheet in SHEETS.items():
            assert sheet(stored) == sheet(before), name


def test_sheets_are_the_same_from_the_store_and_a_file_once_old_tries_are_let_go(day, monkeypatch):
    monkeypatch.setattr(estimates, "TRIES_THAT_COUNT", 3)
    monkeypatch.setattr(facts, "_MOST_HELD", 15)
    for module in (facts, stored_class):
        monkeypatch.setattr(module, "RECENT_TRIES", 9)
    monkeypatch.setattr(stored_class, "TRIES_TO_READ", 4)
    ada = day.arrive("Ada")
    for task in ("count_dots", "make_ten", "count_on"):
        day.begin(activity="task", task=task)
        for _ in range(6):
            answer(day, ada, "Ada")
    [child, *_] = facts.learners(day.whole)
    assert 9 < len(child.tries) < len(first_tries(day.whole).rows)
    with day.school.store.class_as_it_is(day.id) as stored:
        assert SHEETS["checks"](stored) == SHEETS["checks"](day.whole)
        assert next(facts.learners(stored)).tries == child.tries


@pytest.mark.parametrize("size", [1, 37, 4096])
def test_a_file_is_read_the_same_however_it_is_cut(day, tablets, monkeypatch, size):
    day.do("rename", name='},{"info":{"party":]}}')
    monkeypatch.setattr(envelope, "PIECE", size)
    content = write_class(day.whole)
    spaced = gzip.compress(json.dumps(json.loads(gzip.decompress(content)), indent=1).encode())
    assert read_class(content) == read_class(spaced) == day.whole


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("*.trashkit")))
def test_every_released_file_loads_whole_in_small_pieces(tmp_path, monkeypatch, name):
    content = (SAMPLES / name).read_bytes()
    monkeypatch.setattr(envelope, "PIECE", 10**9)
    at_once = read_class(content)
    monkeypatch.setattr(envelope, "PIECE", 100)
    day = Day(tmp_path, names=[])
    day.id = day.load(content)
    loaded, read = (
        ([(game.info, game.plays, game.attempts) for game in whole.games], whole.info.turns)
        for whole in (day.whole, at_once)
    )
    assert loaded == read
    assert day.room.dice == day.school.store.dice_rolled(day.id)


@pytest.mark.parametrize("source", ["download", "store"])
def test_a_try_that_a_released_version_left_open_is_not_counted_again(day, source):
    [ada] = day.begin("Ada", activity="task", task="count_dots")
    miss(day, ada, "Ada")
    if source == "download":
        day.id = day.load(write_class(day.whole))
        ada = day.arrive("Ada")
    else:
        day.school.store._db.execute("UPDATE attempts SET key = json_extract(attempt, '$.id')")
    miss(day, ada, "Ada")
    assert [row[7] for row in first_tries(day.whole).rows] == [2]


def lose_the_lesson(monkeypatch):
    monkeypatch.setattr(contents, "NOTEBOOKS", contents.NOTEBOOKS[1:])


def lose_the_deck(monkeypatch):
    def unknown(name):
        raise BadSetting(f"There is no deck called {name}.")

    monkeypatch.setattr(trash, "named_or_typed", unknown)


@pytest.mark.parametrize(
    ("work", "lose"),
    [
        ({"activity": "lesson", "lesson": "five-homes"}, lose_the_lesson),
        ({"activity": "trash", "deck": "teens"}, lose_the_deck),
    ],
)
def test_a_download_made_in_work_that_has_since_gone_loads_as_the_store_does(
    day, tablets, tmp_path, monkeypatch, work, lose
):
    day.begin(**work)
    content = write_class(day.whole)
    lose(monkeypatch)
    day.restart()
    fresh = Day(tmp_path / "fresh", names=[])
    fresh.id = fresh.load(content)
    day.wait(1)
    assert (fresh.whole.games, fresh.room.tables, fresh.shown["sent"]) == (
        day.whole.games,
        {},
        None,
    )
    assert first_tries(fresh.whole).rows
    [eli] = fresh.begin("Eli", activity="task")
    assert eli.view["question"]


def test_a_round_that_no_longer_replays_is_kept_and_stops_no_sheet(day, tablets, tmp_path):
    whole = day.whole
    [won] = (
        p
        for game in whole.games
        if game.info.won[:3] and not game.live
        for p in game.plays
        if any(e["kind"] == "fling" for e in p.events)
    )
    won.events.append(won.events[-1])
    fresh = Day(tmp_path / "fresh", names=[])
    fresh.id = fresh.load(write_class(whole))
    assert (fresh.whole.games, rounds(fresh.whole).rows) == (whole.games, [])
    assert rounds(day.whole).rows


def without_end(opening, filling):
    packer = zlib.compressobj(wbits=31)
    yield packer.compress(opening)
    while True:
        yield packer.compress(filling()) + packer.flush(zlib.Z_SYNC_FLUSH)


@pytest.mark.parametrize(
    ("opening", "filling", "reason", "most_bytes"),
    [
        (b"", lambda: bytes(10**6), "not a class", 2000),
        (b'{"format":"trashkit child","version":1,', lambda: b" " * 10**6, "not a class", 2000),
        (b'{"format":"trashkit class","version":4,', lambda: b" " * 10**6, "newer", 2000),
        (b'{"format":"trashkit class","version":2,', lambda: b" " * 10**6, "far more", 40_000),
        (b'{"content":"', lambda: os.urandom(10**5).hex().encode(), "far more", 10**6),
    ],
)
def test_a_bomb_or_a_foreign_file_is_refused_early(
    monkeypatch, opening, filling, reason, most_bytes
):
    monkeypatch.setattr(class_file, "_LARGEST_GAME", most_bytes if most_bytes == 10**6 else 10**8)
    reader, taken = class_file.ClassReader(), 0

    def feed():
        nonlocal taken
        for piece in without_end(opening, filling):
            assert (taken := taken + len(piece)) < most_bytes
            [*reader.take(piece)]

    with pytest.raises(Refused, match=reason):
        feed()


def test_the_most_repetitive_class_is_not_taken_for_a_bomb(tmp_path, monkeypatch):
    """The largest class is sent one task again and again, and nobody touches it."""
    monkeypatch.setattr(envelope, "_FREELY_UNPACKED", 0)
    day = Day(tmp_path, [f"Child {n}" for n in range(MOST_PUPILS)])
    day.begin(
        activity="task", task="put_in_order", deck=", ".join(map(str, range(10**8, 10**8 + 20)))
    )
    day.do("end")
    whole = day.whole
    whole.games *= 10
    assert read_class(write_class(whole)) == whole


def test_a_repeated_record_is_refused(day, tablets):
    whole = day.whole
    whole.games.insert(0, next(game for game in whole.games if game.attempts))
    with pytest.raises(Refused, match="two records share an id"):
        day.load(write_class(whole))
    assert [*day.school.rooms] == [day.id]


def erase_what_is_hidden(day):
    with day.school.for_the_teacher(day.now):
        for id in day.school.store.hidden_classes():
            [*classes.erasing(day.school, id, traces=True)]


@pytest.mark.parametrize("steps", [1, 10, -1])
def test_a_kill_during_a_load_leaves_no_half_class(day, tablets, steps):
    before, loading = rows_in(day), classes.IncomingClass(day.school)
    rows = [*loading.read(write_class(day.whole)), *loading.read_end()]
    with day.school.for_the_teacher(day.now):
        if steps < 0:
            [*loading.storing(rows)]
            next(loading.opening())
        else:
            [*zip(range(steps), loading.storing(rows), strict=False)]
    day.restart()
    assert rows_in(day) != before
    assert [*day.school.rooms] == [day.id]
    erase_what_is_hidden(day)
    assert rows_in(day) == before


def test_a_kill_during_a_delete_leaves_no_half_class_and_no_name(day, tablets):
    day.do("rename", pupil=day.pupil("Eli"), name="Zebedee")
    assert b"Zebedee" in on_disk(day)
    classes.delete(day.school, day.id, day.now)
    assert b"Zebedee" not in on_disk(day)
    with day.school.for_the_teacher(day.now):
        next(classes.erasing(day.school, day.id, traces=True))
    day.restart()
    assert (day.school.rooms, all(rows_in(day))) == ({}, True)
    erase_what_is_hidden(day)
    assert not any(rows_in(day))


def test_a_load_stops_short_of_filling_the_disk(day, monkeypatch):
    monkeypatch.setattr(classes, "_ROOM_FOR_PLAY", 2 * day.school.store.room_left())
    with pytest.raises(Refused, match="too little room"):
        day.load(write_class(day.whole))
    assert rows_in(day)[0] == 1
