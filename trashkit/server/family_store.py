"""A home's children in SQLite, as `trashkit.family` asks for them."""

import json
from collections.abc import Iterable
from dataclasses import replace

from trashkit.classroom.storage.database import Database
from trashkit.family import migrations
from trashkit.family.child import FORMAT, Child, Left, StoredChild, as_text, read_text
from trashkit.server.family_layouts import LAYOUTS
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.learning.skills import SKILLS


class FamilyStore(Database):
    _application, _format, _layouts = b"trsf", FORMAT, LAYOUTS

    def _upgrade(self, found: int) -> None:
        super()._upgrade(found)
        migrations.upgrade(self)

    def commit(self, *, erase: bool = False) -> None:
        self.erase_traces() if erase else super().commit()

    def children(self) -> list[Child]:
        rows = self._db.execute("SELECT child FROM children ORDER BY rowid")
        return [read_text(Child, text) for (text,) in rows]

    def put_child(self, child: Child) -> None:
        query = """INSERT INTO children VALUES (?, ?)
            ON CONFLICT (id) DO UPDATE SET child = excluded.child"""
        self._db.execute(query, (child.id, as_text(child)))

    def _places(self, id: str, only: str | None = None) -> Iterable[tuple[str, str]]:
        query = "SELECT place, snapshot FROM places WHERE child = ? AND place = coalesce(?, place)"
        return self._db.execute(query, (id, only))

    def places(self, id: str, only: str | None = None) -> dict[str, Left]:
        return {place: read_text(Left, text) for place, text in self._places(id, only)}

    def put_place(self, id: str, place: str, left: Left) -> None:
        self._db.execute("REPLACE INTO places VALUES (?, ?, ?)", (id, place, as_text(left)))

    def _attempts(self, id: str, most: int = 0) -> list[str]:
        query = "SELECT at, rowid, attempt FROM attempts WHERE child = ?"
        if most:
            query += " AND skill = ? ORDER BY at DESC, rowid DESC LIMIT ?"
        asked = [(id, skill, most) for skill in ("", *SKILLS)] if most else [(id,)]
        return [
            text for *_, text in sorted(r for each in asked for r in self._db.execute(query, each))
        ]

    def attempts(self, id: str, most_of_each_skill: int = 0) -> list[Attempt]:
        return [read_text(Attempt, text) for text in self._attempts(id, most_of_each_skill)]

    def count_attempts(self, id: str) -> int:
        query = "SELECT count(*) FROM attempts WHERE child = ?"
        return int(self._db.execute(query, (id,)).fetchone()[0])

    def put_attempts(self, id: str, attempts: Iterable[Attempt]) -> None:
        query = """INSERT INTO attempts VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (child, id) DO UPDATE SET attempt = excluded.attempt"""
        rows = ((id, a.id, a.skill, a.at, as_text(replace(a, child=""))) for a in attempts)
        self._db.executemany(query, rows)

    def as_stored(self) -> list[StoredChild]:
        return [
            {
                "child": json.loads(child),
                "places": {place: json.loads(text) for place, text in self._places(id)},
                "attempts": [*map(json.loads, self._attempts(id))],
            }
            for id, child in self._db.execute("SELECT id, child FROM children")
        ]

    def remove(self, id: str) -> None:
        self._db.execute("DELETE FROM children WHERE id = ?", (id,))
