"""Turns the server's overview into what the dashboard and the projector both draw."""

from trashkit.art import figures, space
from trashkit.art.qr import qr_code
from trashkit.art.svg import Picture
from trashkit.classroom.live.contract import (
    AccessOverview,
    ClassOverview,
    SeatOverview,
    TableOverview,
)
from trashkit.classroom.plans import AnyWork
from trashkit.classroom.plans.groups import GROUPS
from trashkit.server import network
from trashkit.teaching.language.phrases import Phrases


def current_work(room: ClassOverview) -> AnyWork:
    return room["sent"] or room["work"]


def by_group(room: ClassOverview) -> list[TableOverview]:
    return sorted(room["tables"], key=lambda table: table["group"] or 0)


def at_lesson(room: ClassOverview, id: str) -> list[SeatOverview]:
    return [seat for t in room["tables"] if t["work"].lesson_id == id for seat in t["seats"]]


def group_name(group: int | None, words: Phrases) -> str:
    return "" if group is None else words.say(GROUPS[group])


def class_page(base_url: str, room: ClassOverview, page: str, words: Phrases) -> str:
    return f"{base_url}trashkit/class/{room['id']}/{page}?lang={words.language}"


def faces(room: ClassOverview) -> dict[str, Picture]:
    return {
        **{pupil.picture: figures.animal(pupil.picture) for pupil in room["pupils"]},
        **figures.icons("tick", "star"),
        "robot": figures.robot(0),
        "trophy": space.trophy(),
    }


def way_in(
    access: AccessOverview | None, addresses: list[str], origin: str
) -> tuple[network.WayIn | None, dict[str, Picture]]:
    """The address and code, and a QR code that holds the class's invitation and nothing more."""
    if not access or not addresses or (addresses[0].startswith("/") and not origin):
        return None, {}
    address = origin + addresses[0] if addresses[0].startswith("/") else addresses[0]
    join = network.way_in(address, access["code"], access["invitation"])
    return join, {"qr": qr_code(join["link"])}
