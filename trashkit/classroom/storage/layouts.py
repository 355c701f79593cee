"""Each format of classes.sqlite, and how its rows are made to agree after some were lost."""

import sqlite3
from datetime import datetime
from functools import partial
from typing import Any

from msgspec.json import Decoder, decode

from trashkit.classroom.lists.names import distinct, least_used_picture
from trashkit.classroom.notebooks.packed import unpacked
from trashkit.classroom.plans.kinds import OneWork
from trashkit.classroom.plans.notebook import NotebookWork
from trashkit.classroom.plans.questions import TaskWork
from trashkit.classroom.storage.migrations import old_attempt
from trashkit.classroom.storage.model import (
    LARGEST,
    Access,
    ClassInfo,
    GameInfo,
    NotebookCopy,
    OneChild,
    Seat,
)
from trashkit.classroom.storage.rows import as_text, read_attempt
from trashkit.classroom.storage.soundness import StoreFormat, Texts, without_zeros
from trashkit.teaching.activities.players import picture_name
from trashkit.teaching.evidence.attempt import new_id
from trashkit.teaching.language.phrases import Phrases

_TABLES_1 = """
CREATE TABLE classes (id TEXT PRIMARY KEY, info TEXT NOT NULL, door TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    live INTEGER NOT NULL,
    info TEXT NOT NULL
);
CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    class TEXT NOT NULL,
    pupil INTEGER NOT NULL,
    attempt TEXT NOT NULL
);
CREATE INDEX games_by_class ON games (class, live);
CREATE INDEX attempts_by_game ON attempts (game);
CREATE INDEX attempts_by_pupil ON attempts (class, pupil)
"""
# It takes the place of any older tables. The columns after the JSON are only there to find rows by.
_TABLES_2 = """
DROP TABLE IF EXISTS attempts;
DROP TABLE IF EXISTS events;
DROP TABLE IF EXISTS games;
DROP TABLE IF EXISTS classes;
CREATE TABLE classes (id TEXT PRIMARY KEY, info TEXT NOT NULL, door TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    live INTEGER NOT NULL,
    info TEXT NOT NULL,
    put_away TEXT NOT NULL,
    topic TEXT NOT NULL,
    party INTEGER NOT NULL
);
CREATE TABLE plays (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    class TEXT NOT NULL,
    key TEXT NOT NULL,
    rules TEXT NOT NULL,
    stacked INTEGER NOT NULL,
    UNIQUE (class, key)
);
CREATE TABLE events (
    play INTEGER NOT NULL REFERENCES plays ON DELETE CASCADE,
    number INTEGER NOT NULL,
    event TEXT NOT NULL,
    roll TEXT,
    PRIMARY KEY (play, number)
) WITHOUT ROWID;
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    class TEXT NOT NULL,
    pupil INTEGER NOT NULL,
    key TEXT NOT NULL,
    attempt TEXT NOT NULL,
    skill TEXT NOT NULL,
    in_check INTEGER NOT NULL,
    UNIQUE (class, key)
);
CREATE INDEX games_by_class ON games (class, live);
CREATE INDEX plays_by_game ON plays (game);
CREATE INDEX attempts_by_game ON attempts (game);
CREATE INDEX attempts_by_pupil ON attempts (class, pupil);
CREATE INDEX attempts_by_skill ON attempts (class, pupil, skill);
CREATE INDEX attempts_in_checks ON attempts (class) WHERE in_check;
CREATE INDEX games_by_topic ON games (class, topic, party);
CREATE INDEX rolls_by_play ON events (play, roll) WHERE roll IS NOT NULL
"""
ADDED_IN_3 = """
CREATE TABLE notebooks (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    class TEXT NOT NULL,
    pupil INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    done_where TEXT NOT NULL,
    copy TEXT NOT NULL,
    packed TEXT NOT NULL,
    UNIQUE (class, pupil, lesson, done_where)
);
CREATE INDEX notebooks_by_game ON notebooks (game)
"""
_object, _object_or_null = Decoder(dict).decode, Decoder(dict | None).decode
_TEXTS_1: Texts = {
    "classes": {"info": _object, "door": _object_or_null},
    "games": {"info": _object},
    "events": {"event": _object},
    "attempts": {"attempt": old_attempt},
}
_TEXTS_2: Texts = {
    "classes": {"info": Decoder(ClassInfo | None).decode, "door": Decoder(Access | None).decode},
    "games": {"info": Decoder(GameInfo).decode, "put_away": without_zeros},
    "plays": {"rules": _object_or_null},
    "events": {"event": _object, "roll": _object},
    "attempts": {"attempt": old_attempt},
}
_TEXTS_3: Texts = {
    **_TEXTS_2,
    "attempts": {"attempt": read_attempt},
    "notebooks": {"copy": Decoder(NotebookCopy).decode, "packed": unpacked},
}


def _mend_1(db: sqlite3.Connection, had_classes: bool) -> None:
    _mend_classes(db, had_classes)
    _cut_at_gaps(db, "game")
    for id, class_id, pupil, started in _lost_games(db):
        db.execute("DELETE FROM events WHERE game = ?", (id,))
        info = {"table": pupil, "plan": TaskWork(), "seats": [Seat(pupil)], "started": started}
        row = (id, class_id, as_text(info | {"key": new_id()}))
        db.execute("INSERT INTO games VALUES (?, ?, 0, ?)", row)
    unsent = "SELECT id FROM classes WHERE json_extract(info, '$.sent') IS NULL"
    db.execute(f"UPDATE games SET live = 0 WHERE class IN ({unsent})")


def _mend_2(db: sqlite3.Connection, had_classes: bool) -> None:
    _mend_classes(db, had_classes)
    _cut_at_gaps(db, "play")
    # A play means nothing without its game's seats.
    db.execute("DELETE FROM plays WHERE game NOT IN (SELECT id FROM games)")
    for id, class_id, pupil, started in _lost_games(db):
        _recover_game(db, id, class_id, pupil, TaskWork(), started)
    for class_id, text in [*db.execute("SELECT id, info FROM classes WHERE info != 'null'")]:
        _end_stray_games(db, class_id, decode(text, type=ClassInfo))


def _mend_3(db: sqlite3.Connection, had_classes: bool) -> None:
    _mend_classes(db, had_classes, "notebooks")
    lost = """SELECT game, class, pupil, lesson FROM notebooks
        WHERE game NOT IN (SELECT id FROM games) GROUP BY game"""
    for id, class_id, pupil, lesson in db.execute(lost).fetchall():
        _recover_game(db, id, class_id, pupil, NotebookWork(notebook=lesson), _date(None))
    _mend_2(db, had_classes)


def _recover_game(
    db: sqlite3.Connection, id: int, class_id: str, pupil: int, work: OneWork, started: str
) -> None:
    info = GameInfo(OneChild(pupil), work, [Seat(pupil)], started, "A recovered game")
    row = (id, class_id, as_text(info), pupil)
    db.execute("INSERT INTO games VALUES (?, ?, 0, ?, '{}', '', ?)", row)


def _mend_classes(db: sqlite3.Connection, had_classes: bool, table: str = "attempts") -> None:
    """Rows whose child is in no list were either removed, or are all that is left of the child."""
    if not had_classes:
        # A way in from a backup could know a device that has since been shut out.
        db.execute("UPDATE classes SET door = 'null' WHERE json_extract(door, '$.shut') IS NOT 1")
    tried = f"SELECT class, json_group_array(DISTINCT pupil) FROM {table} GROUP BY class"
    for id, pupils in db.execute(tried).fetchall():
        row = db.execute("SELECT info FROM classes WHERE id = ?", (id,)).fetchone()
        info = decode(row[0]) if row else _unnamed_class(db)
        if info is None:  # It was being loaded or deleted.
            continue
        unlisted = sorted(set(decode(pupils)) - {pupil["id"] for pupil in info["pupils"]})
        if had_classes:
            query = f"DELETE FROM {table} WHERE class = ? AND pupil = ?"
            db.executemany(query, [(id, pupil) for pupil in unlisted])
        elif unlisted:
            _add_unnamed_children(db, id, info, unlisted)


def _unnamed_class(db: sqlite3.Connection) -> dict[str, Any]:
    taken = db.execute("SELECT json_extract(info, '$.name') FROM classes WHERE info != 'null'")
    [name] = distinct(["Recovered class"], (name for (name,) in taken))
    seating: dict[str, Any] = {grouping: [] for grouping in LARGEST}
    return {"name": name, "language": "en", "pupils": [], "last_pupil": 0, "seating": seating}


def _add_unnamed_children(
    db: sqlite3.Connection, class_id: str, info: dict[str, Any], ids: list[int]
) -> None:
    """Each is called after a picture, and sits alone until the tables are next evened out."""
    pupils, words = info["pupils"], Phrases(info["language"])
    for id in ids:
        picture = least_used_picture([pupil["picture"] for pupil in pupils])
        [name] = distinct([picture_name(picture, words)], (pupil["name"] for pupil in pupils))
        pupils.append({"id": id, "name": name, "picture": picture})
        for grouping in LARGEST:
            info["seating"][grouping].append([id])
    # A child who is added later must not take over anybody's seat in an old game.
    seated = """SELECT max(json_extract(value, '$.pupil'))
        FROM games, json_each(games.info, '$.seats') WHERE class = ?"""
    highest = db.execute(seated, (class_id,)).fetchone()[0] or 0
    info["last_pupil"] = max(info["last_pupil"], highest, *ids)
    query = """INSERT INTO classes VALUES (?, ?, 'null')
        ON CONFLICT (id) DO UPDATE SET info = excluded.info"""
    db.execute(query, (class_id, as_text(info)))


def _cut_at_gaps(db: sqlite3.Connection, parent: str) -> None:
    """Moves can be replayed only as far as the first that is missing."""
    broken = f"SELECT {parent} FROM events GROUP BY {parent} HAVING max(number) >= count(*)"
    for (id,) in db.execute(broken).fetchall():
        have = {n for (n,) in db.execute(f"SELECT number FROM events WHERE {parent} = ?", (id,))}
        first_gap = min(set(range(len(have) + 1)) - have)
        db.execute(f"DELETE FROM events WHERE {parent} = ? AND number > ?", (id, first_gap))


def _lost_games(db: sqlite3.Connection) -> list[tuple[int, str, int, str]]:
    """Those that still have tries, which need a game to belong to. Each with a pupil and a date."""
    lost = """SELECT game, class, pupil, min(json_extract(attempt, '$.at')) FROM attempts
        WHERE game NOT IN (SELECT id FROM games) GROUP BY game"""
    return [(game, class_id, pupil, _date(at)) for game, class_id, pupil, at in db.execute(lost)]


def _date(at: float | None) -> str:
    return (datetime.fromtimestamp(at) if at else datetime.now()).astimezone().isoformat()


def _end_stray_games(db: sqlite3.Connection, class_id: str, info: ClassInfo) -> None:
    """Rows from different times may have a table at two games, or at one that was never sent."""
    live = "SELECT id, info FROM games WHERE class = ? AND live ORDER BY id DESC"
    end = "UPDATE games SET live = 0, put_away = json_remove(put_away, '$.said') WHERE id = ?"
    busy = set()
    for id, text in db.execute(live, (class_id,)).fetchall():
        game = decode(text, type=GameInfo)
        if game.who in busy or not info.may_be_playing(game):
            db.execute(end, (id,))
        busy.add(game.who)


_layout = partial(StoreFormat, named=("classes", "games", "notebooks"), in_runs=("events",))
LAYOUTS = {
    1: _layout(_TABLES_1, _TEXTS_1, _mend_1),
    2: _layout(_TABLES_2, _TEXTS_2, _mend_2),
    3: _layout(f"{_TABLES_2};{ADDED_IN_3}", _TEXTS_3, _mend_3),
}
