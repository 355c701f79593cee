"""The Play tab's top row: letting devices in, and calling the room to attention."""

from trashkit.classroom.live.contract import ClassOverview, Overview, TableOverview
from trashkit.classroom.storage.model import AtTable, ChildOrTable
from trashkit.server.network import as_typed
from trashkit.teaching.language.phrases import phrase
from trashkit.widgets.classroom import shown
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.parts import JoiningPart
from trashkit.widgets.controls import flow, push, reveal

_SHUT = phrase("No device can reach this class until you let them join.")
_NO_NETWORK = phrase("This computer is not on a network. Connect it to the pupils' Wi-Fi.")
_NOBODY = phrase(
    "Nobody has got through yet. Check that the devices are on this computer's Wi-Fi, and that its "
    "firewall allows Python. Some school networks keep devices apart: then join everything to a "
    "phone's hotspot, or choose Played on: Projector only."
)
_NOBODY_HOSTED = phrase(
    "Nobody has got through yet. Try the link on one device: the school's filter may be blocking "
    "this site. If it is, choose Played on: Projector only."
)
_GUESSING = phrase("Many wrong codes are arriving, so typed codes are slow. The QR code is not.")


def _devices_at(table: TableOverview) -> int:
    if table["way"] == "each":
        return sum(bool(seat["pupil"]) for seat in table["seats"])
    return int(table["way"] == "table")


class JoiningPanel:
    def __init__(self, feed: Feed, base_url: str) -> None:
        self._feed, self._base_url, say = feed, base_url, feed.words.say
        self._live = Live(feed.words, feed.hear).add_class("trashkit-grow")
        self._open = push(say("Let devices join"), lambda: feed.command("join", on=True), "primary")
        self._pause = push("", lambda: feed.command("pause", on=not feed.room["paused"]))
        self.box = flow(self._open, self._live, self._pause)

    def show(self, room: ClassOverview, overview: Overview) -> None:
        access, words, addresses = room["access"], self._feed.words, overview["addresses"]
        say = words.say
        expected = sum(map(_devices_at, room["tables"]))
        reveal(self._open, not access and expected)
        reveal(self._pause, room["sent"])
        self._pause.description = say("Play on") if room["paused"] else say("Eyes up")
        self._pause.button_style = "success" if room["paused"] else "warning"
        is_hosted = any(address.startswith("/") for address in addresses)
        notes = {
            _SHUT: not access and room["sent"] and expected,
            _NO_NETWORK: access and not addresses and not overview["trouble"],
            _NOBODY: access and access["nobody_through"] and addresses and not is_hosted,
            _NOBODY_HOSTED: access and access["nobody_through"] and is_hosted,
            _GUESSING: access and access["guessing"],
        }
        join, pictures = shown.way_in(access, addresses, self._feed.origin)
        joining = JoiningPart(
            part="joining",
            join=join,
            is_open=bool(access),
            locked=bool(access and access["locked"]),
            to_print=shown.class_page(self._base_url, room, "code", words),
            others=list(map(as_typed, addresses[1:])),
            count=say("{n} of {total} connected", n=access and access["connected"], total=expected),
            notes=[say(text) for text, applies in notes.items() if applies],
            asking=[(who, self._called(who, room)) for who in (access["asking"] if access else ())],
        )
        self._live.show(joining, pictures)

    def _called(self, who: ChildOrTable, room: ClassOverview) -> str:
        if isinstance(who, AtTable):
            return self._feed.words.say("table {number}", number=who.number)
        return next(pupil.name for pupil in room["pupils"] if pupil.id == who.number)
