"""Each format of children.sqlite, and how its rows are made to agree after some were lost."""

import json
import sqlite3
from functools import partial

from trashkit.classroom.storage.migrations import old_attempt
from trashkit.classroom.storage.soundness import Read, StoreFormat, Texts
from trashkit.family.child import Child, Left, as_text, read_text
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.evidence.attempt import Attempt

# `skill` is only an index, by which the latest tries of each are found.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS children (id TEXT PRIMARY KEY, child TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS places (
    child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
    place TEXT NOT NULL,
    snapshot TEXT NOT NULL,
    PRIMARY KEY (child, place)
);
CREATE TABLE IF NOT EXISTS attempts (
    child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
    id TEXT NOT NULL,
    skill TEXT NOT NULL,
    at REAL NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (child, id)
);
CREATE INDEX IF NOT EXISTS attempts_by_skill ON attempts (child, skill, at)
"""


def _layout(child: type, place: type, attempt: Read) -> StoreFormat:
    texts: Texts = {
        "children": {"child": partial(read_text, child)},
        "places": {"snapshot": partial(read_text, place)},
        "attempts": {"attempt": attempt},
    }
    return StoreFormat(_SCHEMA, texts, _mend, named=("children", "places"))


def _mend(db: sqlite3.Connection, had_children: bool) -> None:
    """Tries may be all that is left of a child. They go to one who is called after a picture."""
    if had_children:
        return
    taken = {json.loads(child)["picture"] for (child,) in db.execute("SELECT child FROM children")}
    free = (picture for picture in ANIMAL_NAMES if picture not in taken)
    unlisted = """SELECT child FROM attempts UNION SELECT child FROM places
        EXCEPT SELECT id FROM children"""
    for (id,), picture in zip(db.execute(unlisted).fetchall(), free, strict=False):
        child = Child(picture, picture, id=id)
        db.execute("INSERT INTO children VALUES (?, ?)", (id, as_text(child)))


LAYOUTS = {
    1: _layout(dict, dict, old_attempt),
    2: _layout(Child, Left, partial(read_text, Attempt)),
}
