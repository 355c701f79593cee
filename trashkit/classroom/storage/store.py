"""The stored classes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from shutil import disk_usage

from msgspec.json import decode, encode

from trashkit.classroom.notebooks.marks import DoneWhere
from trashkit.classroom.storage import migrations
from trashkit.classroom.storage.database import Database
from trashkit.classroom.storage.files import size_of
from trashkit.classroom.storage.layouts import ADDED_IN_3, LAYOUTS
from trashkit.classroom.storage.model import (
    FORMAT,
    Access,
    ClassInfo,
    Event,
    GameInfo,
    NotebookCopy,
    StoredNotebook,
    StoredPlay,
)
from trashkit.classroom.storage.pages import log_of
from trashkit.classroom.storage.rows import (
    Columns,
    GameRows,
    as_text,
    attempt_keys,
    attempt_row,
    attempt_text,
    event_rows,
    faces_of,
    game_row,
    game_text,
    notebook_row,
    rows_of,
)
from trashkit.classroom.storage.stored_class import StoredClass, attempts_with, ids_in, latest_ids
from trashkit.teaching.evidence.attempt import Attempt

_ROWS_AT_A_TIME = 200
_LONGEST_LOG = 24_000_000
_ADD_GAME = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)"
_ADD_PLAY = "INSERT INTO plays VALUES (NULL, ?, ?, ?, ?, ?)"
_ADD_EVENT = "INSERT INTO events VALUES (?, ?, ?, ?)"
_ADD_ATTEMPT = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
_ADD_NOTEBOOK = "INSERT INTO notebooks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
_ONE_NOTEBOOK = "class = ? AND pupil = ? AND lesson = ? AND done_where = ?"


class Store(Database):
    """A class that is being loaded or deleted is hidden: it has rows, but no `info`."""

    _application, _format, _layouts = b"trsh", FORMAT, LAYOUTS
    _read_in_steps: frozenset[StoredClass] = frozenset()

    def _upgrade(self, found: int) -> None:
        classes = migrations.read_classes(self._db) if found == 1 else []
        if found and not self.is_read_only:
            self._backups.copy_before_upgrade(self._db)
        if found == 2:
            migrations.add_skills(self._db)
            for statement in ADDED_IN_3.split(";"):
                self._db.execute(statement)
            self._mark(self._db, FORMAT)
            return
        super()._upgrade(found)
        for id, whole, access in classes:
            self.add_hidden_class(id)
            for _ in self.adding_games(id, (rows_of(game_text(game)) for game in whole.games)):
                pass
            self.put_class(id, whole.info, access)

    def classes(self) -> Iterator[tuple[str, ClassInfo, Access | None]]:
        query = "SELECT id, info, door FROM classes WHERE info != 'null'"
        for id, info, access in self._db.execute(query).fetchall():
            yield id, decode(info, type=ClassInfo), decode(access, type=Access | None)

    def put_class(self, id: str, info: ClassInfo, access: Access | None) -> None:
        query = "UPDATE classes SET info = ?, door = ? WHERE id = ?"
        self._db.execute(query, (as_text(info), as_text(access), id))

    @contextmanager
    def class_as_it_is(self, id: str) -> Iterator[StoredClass]:
        """To be read in steps. Nothing should be waiting for a commit."""
        self._read_in_steps |= {stored := StoredClass(self._db, id)}
        try:
            yield stored
        finally:
            self._read_in_steps -= {stored}

    def is_reading_class(self, id: str) -> bool:
        return any(stored.id == id for stored in self._read_in_steps)

    def _before_changing(self, games: str, *values: object) -> None:
        """Whatever changes a game's rows calls this first, with a query for the game's id."""
        for stored in self._read_in_steps:
            query = f"SELECT id FROM games WHERE id IN ({games}) AND +class = ?"
            for (game,) in self._db.execute(query, (*values, stored.id)):
                stored.keep(game)

    def room_left(self) -> int:
        """In bytes: on the disk, and where deleted rows were."""
        [(unused,)] = self._db.execute(
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        )
        return int(unused) + disk_usage(self._path.parent).free

    @property
    def log_is_held_up(self) -> bool:
        """By a backup. If a load or a deletion went on meanwhile, it would grow by gigabytes."""
        return self._backups.is_copying and size_of(log_of(self._path)) > _LONGEST_LOG

    def checkpointing(self) -> Iterator[None]:
        """One step, which copies the log into the file."""
        self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        yield

    def hidden_classes(self) -> list[str]:
        return [id for (id,) in self._db.execute("SELECT id FROM classes WHERE info = 'null'")]

    def add_hidden_class(self, id: str) -> None:
        """`put_class` shows it."""
        self._db.execute("INSERT INTO classes VALUES (?, 'null', 'null')", (id,))

    def hide_class(self, id: str) -> None:
        """For good. Only games under way hold names. Notebooks, which may, go with their games."""
        self._before_changing("SELECT id FROM games WHERE class = ? AND live = 1", id)
        self._db.execute("UPDATE classes SET info = 'null', door = 'null' WHERE id = ?", (id,))
        self._db.execute("UPDATE games SET put_away = '{}' WHERE class = ? AND live = 1", (id,))

    def deleting_class(self, id: str) -> Iterator[float]:
        """Gives the share that is done, after every few rows. It must not be being read."""
        games = ids_in(self._db, "games WHERE class = ?", id)
        some = "DELETE FROM {0} WHERE id IN (SELECT id FROM {0} WHERE game = ? LIMIT ?)"
        for done, game in enumerate(games):
            for table, most in (("attempts", _ROWS_AT_A_TIME), ("plays", 2)):
                while self._db.execute(some.format(table), (game, most)).rowcount == most:
                    yield done / len(games)
            self._db.execute("DELETE FROM games WHERE id = ?", (game,))
            yield (done + 1) / len(games)
        self._db.execute("DELETE FROM classes WHERE id = ?", (id,))

    def live_games(self, class_id: str) -> list[tuple[int, GameInfo]]:
        query = "SELECT id, info FROM games WHERE class = ? AND live = 1 ORDER BY id"
        rows = self._db.execute(query, (class_id,))
        return [(id, decode(info, type=GameInfo)) for id, info in rows]

    def take_up(self, class_id: str, pupil: int, topic: str) -> str:
        """Where a child was in a lesson or on the path. Only their newest game of it keeps that."""
        query = "SELECT max(id) FROM games WHERE class = ? AND topic = ? AND party = ?"
        if not (game := self._db.execute(query, (class_id, topic, pupil)).fetchone()[0]):
            return "{}"
        put_away = self.put_away(game)
        self._before_changing("?", game)
        self._db.execute("UPDATE games SET put_away = '{}' WHERE id = ?", (game,))
        return put_away

    def latest_games(self, class_id: str, topic: str) -> list[GameInfo]:
        """Each child's newest of that lesson, which carries their results from the earlier."""
        query = """SELECT info FROM games WHERE id IN
            (SELECT max(id) FROM games WHERE class = ? AND topic = ? GROUP BY party)"""
        rows = self._db.execute(query, (class_id, topic))
        return [decode(info, type=GameInfo) for (info,) in rows]

    def _add(self, query: str, *row: object) -> int:
        return self._db.execute(query, row).lastrowid or 0

    def add_game(self, class_id: str, info: GameInfo, put_away: str, *, live: bool = True) -> int:
        return self._add(_ADD_GAME, class_id, *game_row(info, put_away, live))

    def put_game(self, id: int, info: GameInfo, put_away: str, *, live: bool) -> None:
        self._before_changing("?", id)
        query = "UPDATE games SET live = ?, info = ?, put_away = ? WHERE id = ?"
        self._db.execute(query, (live, as_text(info), put_away, id))

    def put_away(self, game: int) -> str:
        row = self._db.execute("SELECT put_away FROM games WHERE id = ?", (game,)).fetchone()
        return str(row[0])

    def _plays(self, where: str, *values: object) -> Iterator[tuple[int, StoredPlay]]:
        query = f"SELECT id, key, rules, stacked FROM plays WHERE {where}"
        for id, key, rules, stacked in self._db.execute(query, values).fetchall():
            rows = self._db.execute(
                "SELECT event FROM events WHERE play = ? ORDER BY number", (id,)
            )
            yield id, StoredPlay(key, decode(rules), bool(stacked), [decode(e) for (e,) in rows])

    def play(self, class_id: str, key: str) -> tuple[int, StoredPlay] | None:
        return next(self._plays("class = ? AND key = ?", class_id, key), None)

    def latest_plays(self, class_id: str, size: int, most: int) -> Iterator[StoredPlay]:
        """Of Trash, dealt by chance on so many slots. The newest is first."""
        where = "class = ? AND NOT stacked AND json_extract(rules, '$.size') = ?"
        found = self._plays(f"{where} ORDER BY id DESC LIMIT ?", class_id, size, most)
        return (play for _, play in found)

    def add_play(self, game: int, class_id: str, play: StoredPlay) -> int:
        """Without its events."""
        self._before_changing("?", game)
        return self._add(_ADD_PLAY, game, class_id, play.key, as_text(play.rules), play.stacked)

    def put_events(self, play: int, first: int, events: Iterable[Event]) -> None:
        """Replace the play's events from number `first` on."""
        self._before_changing("SELECT game FROM plays WHERE id = ?", play)
        self._db.execute("DELETE FROM events WHERE play = ? AND number >= ?", (play, first))
        self._db.executemany(
            _ADD_EVENT, [(play, *row) for row in event_rows(map(encode, events), first)]
        )

    def dice_rolled(self, class_id: str) -> Counter[object]:
        """How often each face has come up by chance in this class."""
        query = """
            SELECT roll, count(*) FROM plays JOIN events INDEXED BY rolls_by_play ON play = id
            WHERE class = ? AND NOT stacked AND roll IS NOT NULL GROUP BY roll"""
        return faces_of(self._db.execute(query, (class_id,)))

    def put_attempt(
        self, game: int, class_id: str, pupil: int, attempt: Attempt, info: GameInfo
    ) -> None:
        its_row, found_by = "class = ? AND key IN (?, ?)", (class_id, *attempt_keys(attempt))
        self._before_changing(
            f"SELECT ? UNION SELECT game FROM attempts WHERE {its_row}", game, *found_by
        )
        query, text = f"UPDATE attempts SET attempt = ? WHERE {its_row}", attempt_text(attempt)
        if not self._db.execute(query, (text, *found_by)).rowcount:
            self._add(_ADD_ATTEMPT, game, class_id, *attempt_row(pupil, attempt, text, info))

    def latest_attempts(
        self, class_id: str, pupil: int, most: int, *, of_each_skill: bool = False
    ) -> list[Attempt]:
        """The oldest first."""
        ids = latest_ids(self._db, class_id, pupil, most, of_each_skill=of_each_skill)
        return [attempt for _, attempt in attempts_with(self._db, ids)]

    def attempt_ids(self, class_id: str, pupil: int) -> set[str]:
        query = "SELECT key FROM attempts WHERE class = ? AND pupil = ?"
        return {key.rpartition(" ")[2] for (key,) in self._db.execute(query, (class_id, pupil))}

    def delete_attempts(self, class_id: str, pupil: int) -> bool:
        """Only a few of them. Says whether more may be left."""
        some = "SELECT id FROM attempts WHERE class = ? AND pupil = ? ORDER BY id LIMIT ?"
        theirs, values = f"FROM attempts WHERE id IN ({some})", (class_id, pupil, _ROWS_AT_A_TIME)
        self._before_changing(f"SELECT game {theirs}", *values)
        return self._db.execute(f"DELETE {theirs}", values).rowcount == _ROWS_AT_A_TIME

    def notebook_copies(self, class_id: str, lesson: str) -> list[NotebookCopy]:
        query = "SELECT copy FROM notebooks WHERE class = ? AND lesson = ?"
        rows = self._db.execute(query, (class_id, lesson))
        return [decode(copy, type=NotebookCopy) for (copy,) in rows]

    def notebook(
        self, class_id: str, pupil: int, lesson: str, where: DoneWhere
    ) -> StoredNotebook | None:
        query = f"SELECT copy, packed FROM notebooks WHERE {_ONE_NOTEBOOK}"
        row = self._db.execute(query, (class_id, pupil, lesson, where)).fetchone()
        return StoredNotebook(decode(row[0], type=NotebookCopy), row[1]) if row else None

    def add_notebook(self, game: int, class_id: str, notebook: StoredNotebook) -> None:
        self._before_changing("?", game)
        self._add(_ADD_NOTEBOOK, game, class_id, *notebook_row(notebook))

    def put_notebook(self, class_id: str, notebook: StoredNotebook) -> None:
        """In place of the one that is there."""
        *found_by, copy, packed = class_id, *notebook_row(notebook)
        self._before_changing(f"SELECT game FROM notebooks WHERE {_ONE_NOTEBOOK}", *found_by)
        query = f"UPDATE notebooks SET copy = ?, packed = ? WHERE {_ONE_NOTEBOOK}"
        self._db.execute(query, (copy, packed, *found_by))

    def _delete_notebooks(self, where: str, *values: object) -> None:
        self._before_changing(f"SELECT game FROM notebooks WHERE {where}", *values)
        self._db.execute(f"DELETE FROM notebooks WHERE {where}", values)

    def delete_notebooks(self, class_id: str, pupil: int) -> None:
        self._delete_notebooks("class = ? AND pupil = ?", class_id, pupil)

    def delete_hand_in(self, class_id: str, pupil: int, lesson: str) -> None:
        self._delete_notebooks(_ONE_NOTEBOOK, class_id, pupil, lesson, "hand-in")

    def adding_games(self, class_id: str, games: Iterable[GameRows]) -> Iterator[None]:
        """Pauses after every few rows. A repeated id raises `sqlite3.IntegrityError`."""
        for rows in games:
            game = self._add(_ADD_GAME, class_id, *rows.game)
            for row, events in rows.plays:
                play = self._add(_ADD_PLAY, game, class_id, *row)
                yield from self._adding(_ADD_EVENT, (play,), events)
            yield from self._adding(_ADD_ATTEMPT, (game, class_id), rows.attempts)
            yield from self._adding(_ADD_NOTEBOOK, (game, class_id), rows.notebooks)
            yield

    def _adding(self, query: str, owner: Columns, rows: list[Columns]) -> Iterator[None]:
        for first in range(0, len(rows), _ROWS_AT_A_TIME):
            self._db.executemany(
                query, [owner + row for row in rows[first : first + _ROWS_AT_A_TIME]]
            )
            yield
