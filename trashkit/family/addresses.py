"""Where a page's address leads: to a place and, after a "?", to the game that a teacher set."""

from urllib.parse import parse_qsl

from trashkit.errors import BadSetting
from trashkit.family.at_play import ChildAtPlay, is_place
from trashkit.family.child import GAMES, LESSONS, PATH, QUESTIONS, SetWork
from trashkit.teaching.activities.play.links import settings_in


def place_of(address: str) -> str:
    """Each game that a link sets is a place of its own, so that none erases another."""
    place, _, query = address.partition("?")
    if place == QUESTIONS:
        place = f"{place}?{dict(parse_qsl(query)).get('q', '')}"
    elif settings := settings_in(query):
        place = f"{place}?{settings}"
    if place and not is_place(place):
        raise BadSetting("There is no such lesson or page.")
    return place


def enter(at_play: ChildAtPlay, place: str, *, is_new: bool) -> None:
    """Whatever a child was in the middle of comes first, unless the link is to something else."""
    is_on_the_way = place in ("", LESSONS) and at_play.child.place.startswith(place)
    stays = at_play.is_in_the_middle and is_on_the_way
    at_play.visit(at_play.child.place if stays else place or PATH)
    if place not in ("", PATH, GAMES, LESSONS):
        at_play.homework = at_play.homework or SetWork()
    if at_play.child.place == PATH and not at_play.is_in_the_middle:
        at_play.play({"action": "begin" if is_new else "garden"}, at_play.now)
