"""Backups, and what is brought back from a damaged store."""

import os
from pathlib import Path

import pytest
from class_files import SHEETS, read_class, write_class
from damaging import PAGE, ask, on_disk, root_of, sample, zero_page
from school_day import Day

from trashkit.classroom.live.overview import overview
from trashkit.classroom.storage import backups, database, opening, store
from trashkit.classroom.storage.pages import FilePages
from trashkit.errors import Refused

SAMPLES = Path(__file__).parent / "samples"
FORMAT_1, FORMAT_2, FORMAT_3 = (sample(SAMPLES / f"everything-{n}.sqlite.xz") for n in (1, 2, 3))
TABLES = ("classes", "games", "plays", "events", "attempts", "notebooks")


def notice(day, language="en"):
    return overview(day.school, "", language)["trouble"]


def rows(day):
    return {t: set(day.school.store._db.execute(f"SELECT * FROM {t}")) for t in TABLES}


def tries(day):
    return {row[4:6] for row in rows(day)["attempts"]}


def stopped(day):
    day.school.store.stop()
    return day.path


@pytest.fixture
def played(tmp_path, monkeypatch):
    """Zebedee has answered twelve questions, and every change is backed up at once."""
    monkeypatch.setattr(database, "SECONDS_BETWEEN_BACKUPS", 0)
    monkeypatch.setattr(database, "_BYTES_BACKED_UP_A_SECOND", float("inf"))
    day = Day(tmp_path, ["Zebedee", "Ottoline", "Barnaby"])
    day.sit_check(day.begin("Zebedee", activity="measure")[0], "Zebedee", 9)
    day.settle()
    yield day
    day.school.store.close()


@pytest.fixture
def is_large(monkeypatch):
    """So that damage is met later than the opening, and erasures are left to a thread."""
    monkeypatch.setattr(opening, "LARGEST_READ_AT_ONCE", 0)
    monkeypatch.setattr(database, "_LARGEST_ERASED_AT_ONCE", 0)


def test_pages_give_every_row_that_sqlite_does(tmp_path):
    (path := tmp_path / "classes.sqlite").write_bytes(FORMAT_2)
    with FilePages(path) as pages:
        found = {(id, *values) for cells in pages.cells_by_page() for id, values in cells}
    assert max(len(row[4]) for row in ask(path, "SELECT * FROM games")) > PAGE
    assert {(id, None, *rest) for id, *rest in ask(path, "SELECT * FROM games")} <= found
    assert {(None, *row) for row in ask(path, "SELECT * FROM events")} <= found


@pytest.mark.parametrize(
    ("content", "page"),
    [(FORMAT_1, n) for n in range(1, len(FORMAT_1) // PAGE, 61)]
    + [(FORMAT_2, n) for n in range(1, len(FORMAT_2) // PAGE, 29)],
    ids=lambda value: value if isinstance(value, int) else f"format {value[63]}",
)
def test_a_zeroed_page_costs_only_its_own_tries_and_says_how_many(tmp_path, content, page):
    (path := tmp_path / "classes.sqlite").write_bytes(content)
    held = content[(page - 1) * PAGE :][:PAGE]
    stored = [text for (text,) in ask(path, "SELECT attempt FROM attempts")]
    classes = {id for (id,) in ask(path, "SELECT id FROM classes")}
    zero_page(path, page)
    damaged, day = path.read_bytes(), Day(tmp_path, names=[])
    lost = len(stored) - len(tries(day))
    assert lost == held.count(b'"skill":') * (held[0] == 13 and b'"child":' in held)
    assert (f"first tries ({lost})" in notice(day)) == bool(lost)
    assert day.school.rooms.keys() == classes or "class lists (" in notice(day)
    assert [file.read_bytes() for file in tmp_path.glob("*-damaged-*")] == [damaged]
    day.school.store.close()


@pytest.mark.parametrize("root", ["games", "attempts", "attempts_by_skill", "settings"])
def test_rows_beneath_a_lost_page_all_come_back(tmp_path, root):
    (path := tmp_path / "classes.sqlite").write_bytes(FORMAT_3)
    before = set(ask(path, "SELECT * FROM games")), set(ask(path, "SELECT * FROM attempts"))
    zero_page(path, root_of(path, root))
    day = Day(tmp_path, names=[])
    assert (rows(day)["games"], rows(day)["attempts"]) == before
    assert notice(day).endswith("Nothing was lost.")
    assert notice(day, "es").endswith("No se perdió nada.")


@pytest.mark.parametrize("table", TABLES)
def test_with_no_backup_a_class_still_plays_reports_and_downloads(day, table):
    tablets = day.begin("Ada", "Ben", activity="trash", deck="1-10")
    tablets[0].play({"action": "draw"})
    tablets[0].play(vars(day.table(1).activity.game.round.legal_moves()[0]))
    before = tries(day)
    day.school.store.close()
    zero_page(day.path, root_of(day.path, table))
    day.restart()
    assert before
    assert tries(day) == (set() if table == "attempts" else before)
    whole = read_class(write_class(day.whole))
    assert len(SHEETS["first_tries"](whole).rows) == len(tries(day))
    day.do("join", on=False)
    [child] = day.begin(whole.info.pupils[0].name, activity="task")
    assert child.view["question"]


@pytest.mark.parametrize("broken", ['{"skill": ', '{"skill": 7}', "\0\0\0"])
def test_a_row_whose_json_is_broken_costs_only_itself(played, tmp_path, broken):
    ask(stopped(played), "UPDATE attempts SET attempt = ? WHERE id = 3", broken)
    for backup in tmp_path.glob("*backup*"):
        backup.unlink()
    played.restart()
    assert len(tries(played)) == 11
    assert "Lost: first tries (1)." in notice(played)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: os.truncate(path, 0),
        lambda path: os.truncate(path, 9000),
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b"no database at all"),
        lambda path: zero_page(path, root_of(path, "attempts")),
        lambda path: zero_page(path, root_of(path, "classes")),
    ],
)
def test_the_backup_fills_any_gap(played, spoil):
    before = played.whole
    spoil(stopped(played))
    played.restart()
    assert played.whole.games == before.games
    assert played.whole.info.pupils == before.info.pupils
    assert "backup of" in notice(played)


def test_an_empty_file_with_no_backup_is_not_taken_for_a_new_store(tmp_path):
    (tmp_path / "classes.sqlite").touch()
    assert "may be missing: class lists" in notice(Day(tmp_path, names=[]))


def test_what_a_kill_left_in_the_log_outlasts_the_loss_of_the_file(played, tmp_path):
    played.do("add", name="Since")
    log = tmp_path / "classes.sqlite-wal"
    left = log.read_bytes()
    played.school.store.close()
    log.write_bytes(left)
    os.truncate(played.path, 0)
    played.restart()
    assert (played.pupil("Since"), len(tries(played))) == (4, 12)


def test_a_recovery_is_told_after_a_restart_and_for_an_hour(played, monkeypatch):
    zero_page(stopped(played), 1)
    played.restart()
    played.restart()
    played.settle()
    assert "was damaged" in notice(played)
    monkeypatch.setattr(database, "_SECONDS_A_RECOVERY_IS_TOLD", 0)
    played.settle()
    played.restart()
    assert notice(played) == ""


def test_moves_that_were_undone_do_not_come_back_from_the_backup(tmp_path):
    day = Day(tmp_path)
    tablets = day.begin("Eli", "Fay", "Gus", pieces=5, trophies=3)
    day.play_round(*tablets)
    day.settle()
    day.do("undo", table=2)
    day.wait(6)
    for tablet in tablets:
        tablet.play(tablet.console["roll"]["move"])
    day.wait(2)
    now = rows(day)["events"]
    day.school.store.close()
    ask(day.path, "UPDATE events SET event = '{' WHERE play = 1 AND number = 0")  # table 1's
    day.restart()
    assert "backup of" in notice(day)
    assert rows(day)["events"] == now


def test_a_way_in_that_was_shut_does_not_come_back_from_the_backup(played):
    assert played.room.access
    played.do("join", on=False)
    played.school.store.close()
    os.truncate(played.path, 0)
    played.restart()
    assert played.shown["access"] is None


def test_two_private_backups_are_kept_and_one_of_a_large_store(played, tmp_path, monkeypatch):
    def kept():
        played.do("end")
        played.settle()
        return [file.stat().st_mode & 0o777 for file in tmp_path.glob("*backup*")]

    assert kept() == kept() == [played.path.stat().st_mode & 0o777] * 2
    monkeypatch.setattr(backups, "LARGEST_KEPT_TWICE", 1000)
    assert len(kept()) == 1


def test_a_backup_never_fills_the_disk_and_an_erasure_does_not_wait_for_one(
    played, tmp_path, monkeypatch
):
    monkeypatch.setattr(backups, "ROOM_LEFT_FREE", 10**18)
    played.do("remove", pupil=played.pupil("Zebedee"))
    assert not [*tmp_path.glob("*backup*")]


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("how", ["remove", "rename", "delete"])
def test_a_name_is_erased_from_the_backups_and_the_damaged_file(
    played, tmp_path, request, how, large
):
    zero_page(path := stopped(played), root_of(path, "attempts_by_skill"))
    played.restart()
    played.settle()
    assert [b"Zebedee" in file.read_bytes() for file in tmp_path.glob("*damaged*")] == [True]
    if large:
        request.getfixturevalue("is_large")
    if how == "delete":
        played.delete(played.id)
    else:
        played.do(how, pupil=played.pupil("Zebedee"), **{"name": "Zed"} if how == "rename" else {})
    if large:
        played.restart()
        played.settle()
    assert b"Zebedee" not in on_disk(tmp_path)
    assert [*tmp_path.glob("classes-backup-*.sqlite")]


@pytest.mark.parametrize("table", ["classes", "attempts"])
def test_a_backup_that_awaits_erasure_brings_back_no_removed_child(played, is_large, table):
    played.do("remove", pupil=played.pupil("Zebedee"))
    played.school.store.close()
    for index in ask(played.path, "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?", table):
        zero_page(played.path, *index)
    played.restart()
    played.settle()
    assert not tries(played)
    assert b"Zebedee" not in on_disk(played.path.parent)


def test_a_backup_that_finds_damage_replaces_none_and_starts_a_recovery(played, is_large):
    before = tries(played)
    played.do("end")
    zero_page(path := stopped(played), root_of(path, "attempts"))
    played.restart()
    assert notice(played) == ""
    played.settle()
    assert tries(played) == before
    assert "backup of" in notice(played)


@pytest.mark.parametrize(
    ("asked", "spoiled"), [("download", "page"), ("download", "row"), ("delete", "page")]
)
def test_damage_that_is_met_later_disconnects_nobody(played, is_large, asked, spoiled):
    played.do("end")
    played.do("join", on=False)
    old, before, played.id = played.id, tries(played), played.add("Room 5", ["Ada", "Ben"])
    played.tablets.clear()
    [ada] = played.begin("Ada", activity="trash")
    path = stopped(played)
    if spoiled == "page":
        zero_page(path, root_of(path, "attempts_by_game"))
    else:
        ask(path, "UPDATE attempts SET attempt = '{' WHERE id = 3")
    played.restart()
    played.id = old
    with pytest.raises(Refused, match="bringing back"), played.school.reading():
        played.delete(old) if asked == "delete" else played.whole
    assert "bringing back" in notice(played)
    ada.play({"action": "draw"}, id="held")
    assert ada.stored == []
    played.settle()
    assert (ada.hung_up, ada.stored) == (None, ["held"])
    assert asked == "delete" or tries(played) == before


def test_a_teachers_mistake_is_never_taken_for_damage(day):
    with pytest.raises(ValueError, match="activity"):
        day.do("choose", work={"activity": "chess"})
    assert notice(day) == ""


def test_a_store_that_proves_sound_is_not_set_aside(day, tmp_path):
    ada = day.arrive("Ada")
    assert day.school.store.note_failure(KeyError("a fault of trashkit's own"))
    day.settle()
    assert (notice(day), ada.hung_up, [*tmp_path.glob("*damaged*")]) == ("", None, [])
    assert not day.school.store.note_failure(KeyError("a fault of trashkit's own"))


def test_many_tries_are_erased_in_steps_and_are_in_no_download_meanwhile(
    played, tmp_path, monkeypatch
):
    monkeypatch.setattr(store, "_ROWS_AT_A_TIME", 2)
    keys = [key.encode() for key, _ in tries(played)]
    played.do("remove", pupil=played.pupil("Zebedee"))
    assert tries(played)
    assert not any(game.attempts for game in played.whole.games)
    played.restart()
    played.settle()
    assert not any(key in on_disk(tmp_path) for key in keys)


def test_a_group_that_takes_the_path_for_want_of_other_work_plays_on_after_a_recovery(day):
    day.do("setgroup", pupils=[day.pupil("Ada")], group=1)
    day.begin("Ada", activity="groups", work=[{"activity": "trash"}])
    before = {row[:3] for row in rows(day)["games"]}
    day.school.store.close()
    ask(day.path, "UPDATE events SET event = '{' WHERE play = 1 AND number = 0")
    day.restart()
    assert "was damaged" in notice(day)
    assert {row[:3] for row in rows(day)["games"]} == before
