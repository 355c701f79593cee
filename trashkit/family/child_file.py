"""One child as a file, to keep or to load elsewhere."""

import json

from trashkit.envelope import Envelope, refusing_damage
from trashkit.errors import LONGEST_NAME, Refused
from trashkit.family.child import FORMAT, WholeChild
from trashkit.family.merging import merged
from trashkit.family.migrations import upgraded
from trashkit.teaching.activities.plain import plain, typed
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.evidence.dates import DAY, EARLIEST, LATEST
from trashkit.teaching.language.phrases import phrase

LARGEST_FILE = 6_000_000
_LARGEST_UNPACKED = 80_000_000
_ENVELOPE = Envelope(
    "trashkit child",
    FORMAT,
    phrase("This is not a child's file from trashkit. Those end in .trashkit-child."),
)


def write_child(whole: WholeChild) -> bytes:
    return b"".join(_ENVELOPE.packed([json.dumps(plain(merged([whole]))).encode()]))


def is_sound_attempt(attempt: Attempt) -> bool:
    return (
        all(0 <= share <= 1 for share in (attempt.guess, *attempt.chances.values()))
        and EARLIEST <= attempt.at <= LATEST
        and len(attempt.number) < 200
        and abs(attempt.zone or 0) <= DAY
    )


def _is_sound(whole: WholeChild) -> bool:
    child = whole.child
    return (
        child.own_picture in ANIMAL_NAMES
        and len(child.name) <= LONGEST_NAME
        and all(id.isalnum() for id in child.ids)
        and all(0 <= plants < 10**9 for plants in child.plants.values())
        and all(EARLIEST <= at <= LATEST for at in child.journey.dates)
        and all(map(is_sound_attempt, whole.attempts))
    )


def read_child(content: bytes) -> WholeChild:
    if len(content) > LARGEST_FILE:
        raise Refused("A child's file may be {n} MB at most.", n=LARGEST_FILE // 10**6)
    version, held = _ENVELOPE.opened(content, _LARGEST_UNPACKED)
    with refusing_damage():
        whole = typed(WholeChild, held) if version == FORMAT else upgraded(held)
        if not _is_sound(whole):
            raise ValueError("a value is out of range")
    return whole
