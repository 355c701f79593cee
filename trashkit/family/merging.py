"""Makes one child of several copies.

Each part is a union, or the greatest by some order. So the result is the same whichever copy comes
first, and however often.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from trashkit.family.child import Child, WholeChild
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.path.journey import Journey

T = TypeVar("T")


def merged(copies: Sequence[WholeChild]) -> WholeChild:
    """With nothing in it that is of one device alone, nor anything that was said."""
    places = (
        (place, replace(left, snapshot={**left.snapshot, "said": {}}))
        for copy in copies
        for place, left in copy.places.items()
    )
    return WholeChild(
        _child([copy.child for copy in copies]),
        _greatest(places, lambda left: (left.at, json.dumps(left.snapshot, sort_keys=True))),
        _attempts([attempt for copy in copies for attempt in copy.attempts]),
    )


def _greatest(
    pairs: Iterable[tuple[str, T]], key: Callable[[T], Any] = lambda x: x
) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, value in pairs:
        found[name] = max(found[name], value, key=key) if name in found else value
    return dict(sorted(found.items(), key=lambda pair: pair[0]))


def _child(copies: Sequence[Child]) -> Child:
    id, *other_ids = sorted({id for child in copies for id in child.ids})
    named, name, picture = max((child.named, child.name, child.own_picture) for child in copies)
    journeys = [child.journey for child in copies]
    last_seen, sat_down, sitting, place = max(
        (journey.last_seen, journey.sat_down, journey.sitting, child.place)
        for child, journey in zip(copies, journeys, strict=True)
    )
    grown = _greatest(part for child in copies for part in child.plants.items())
    journey = Journey(
        finished=sum(grown.values()),
        steps=sorted({step for journey in journeys for step in journey.steps}),
        treated=_greatest(habit for journey in journeys for habit in journey.treated.items()),
        sat_down=sat_down,
        last_seen=last_seen,
        sitting=sitting,
        moved=_greatest(thing for journey in journeys for thing in journey.moved.items()),
    )
    recent = {done for each in journeys for done in each.recent}
    for done in sorted(recent, key=lambda done: (done.at, repr(done))):
        journey.note(done)
    return Child(picture, picture, name, named, id, other_ids, place, journey, grown, copy="")


def _attempts(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A card that was in hand when a child was copied may have been tried on both devices."""

    def how_far_it_got(attempt: Attempt) -> tuple[object, ...]:
        return attempt.right is not None, attempt.hints, not attempt.right, attempt.mistakes

    furthest = _greatest(((attempt.id, attempt) for attempt in attempts), how_far_it_got)
    # A date is only ever corrected to an earlier one.
    dates = _greatest(((attempt.id, attempt.at) for attempt in attempts), lambda at: -at)
    dated = (a if a.at == dates[id] else replace(a, at=dates[id]) for id, a in furthest.items())
    return sorted(dated, key=lambda attempt: attempt.at)
