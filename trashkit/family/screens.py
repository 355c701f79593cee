"""What a family's page shows, as `views/family/` draws it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from trashkit.art import figures
from trashkit.family.at_play import ChildAtPlay, lesson_places
from trashkit.family.child import GAMES, LESSONS, PATH, Child
from trashkit.family.child_file import LARGEST_FILE
from trashkit.family.tiles import WhoMove
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.contract import Button, Frame, ViewMove, leading_to, tappable
from trashkit.teaching.activities.play.panel import PanelSection, described
from trashkit.teaching.activities.screen import FrameWords, board_pictures, frame_words
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.teaching.learning.progress import ChildPage
from trashkit.teaching.path.path import visit

NOTHING_LOST = phrase("Nothing is lost. Is the computer with trashkit awake?")
_SEND_HOMEWORK = phrase("Save homework for the teacher")


class Listed(TypedDict):
    id: str
    name: str
    picture: str


class PanelWords(TypedDict):
    close: str
    settings: str
    start: str
    print: str
    name: str
    save: str
    download: str
    homework: str
    load: str
    too_large: str
    twice: str
    which: str
    join: str
    remove: str
    really: str
    nobody: str


class GrownUps(TypedDict):
    """`about` is a child's id, or empty for the settings."""

    about: str
    children: list[Listed]
    page: ChildPage | None
    settings: list[PanelSection] | None
    problem: str
    largest: int
    has_homework: bool
    words: PanelWords


class FamilyWords(FrameWords):
    when_lost: str
    grown_ups: str
    guides: str
    homework: str
    get_a_voice: str


class FamilyScreen(TypedDict):
    page: Literal["game"]
    child: str
    is_empty: bool  # whether the home has no child yet
    view: Frame
    wait: float | None
    words: FamilyWords
    trouble: str
    invites_grown_ups: bool
    grown_ups: GrownUps | None


def _ways_out(at_play: ChildAtPlay, view: Frame) -> Frame:
    say, child = at_play.words.say, at_play.child
    way_out: Button[ViewMove]
    if child.place.startswith(f"{LESSONS}/"):
        way_out = visit(say("Lessons"), "grid", LESSONS)
        if at_play.activity.finished:
            places = [*lesson_places(), LESSONS]
            following = places[places.index(child.place) + 1]
            view["finale"] = leading_to(
                view["finale"], visit(say("Next lesson"), "play", following)
            )
    elif at_play.is_playing:
        return {**view, "hide_home": True}
    elif child.place == PATH:
        way_out = tappable(say("Who is playing?"), child.picture, WhoMove(action="who"))
    else:
        way_out = visit(say("My garden"), "flower", PATH)
    return {**view, "tools": [*view["tools"], way_out], "hide_home": at_play.is_playing}


def screen(
    activity: Activity,
    at_play: ChildAtPlay | None,
    children: Sequence[Child],
    address: str,
    trouble: str,
    panel: GrownUps | None,
    when_lost: str = NOTHING_LOST,
) -> FamilyScreen:
    view, due, say = activity.view(range(activity.seat_count)), activity.due, activity.words.say
    is_at_lessons = (at_play.child.place if at_play else address) == LESSONS
    has_homework = bool(at_play and at_play.has_homework_to_send)
    return {
        "page": "game",
        "child": at_play.child.id if at_play else "",
        "is_empty": not children,
        "view": _ways_out(at_play, view) if at_play else view,
        "wait": max(0.0, due - at_play.now) if at_play and due is not None else None,
        "words": {
            **frame_words(activity.words),
            "when_lost": say(when_lost),
            "get_a_voice": say(
                "To add one, look for Spoken Content or Text-to-speech in its settings."
            ),
            "grown_ups": say("For grown-ups"),
            "guides": say("Teachers' pages and notebooks") if is_at_lessons else "",
            "homework": say(_SEND_HOMEWORK) if has_homework else "",
        },
        "trouble": trouble,
        "invites_grown_ups": has_homework or not (at_play and at_play.is_playing),
        "grown_ups": panel,
    }


def pictures(activity: Activity, children: Sequence[Child]) -> dict[str, str]:
    extras = {child.picture: figures.animal(child.picture) for child in children}
    extras |= figures.icons("grid", "flower", "tablet", "laptop")
    return {name: str(art) for name, art in extras.items()} | board_pictures(activity)


def grown_ups(
    about: str,
    children: Sequence[Child],
    page: ChildPage | None,
    at_play: ChildAtPlay | None,
    problem: str,
    words: Phrases,
) -> GrownUps:
    say, settings = words.say, None
    if at_play and (menu := at_play.menu) and at_play.child.place == GAMES:
        known = [n for n, player in enumerate(menu.settings.players) if menu.is_family(player)]
        settings = described(menu.settings, words, known)
        problem = problem or menu.problem * (not about)
    return {
        "about": about,
        "children": [
            {"id": c.id, "name": c.player(words).name, "picture": c.picture} for c in children
        ],
        "page": page,
        "settings": settings,
        "problem": problem,
        "largest": LARGEST_FILE,
        "has_homework": False,
        "words": {
            "close": say("Back to play"),
            "settings": say("Game settings"),
            "start": say("Start a new game"),
            "print": say("Print"),
            "name": say("Name"),
            "save": say("Save"),
            "download": say("Download"),
            "homework": say(_SEND_HOMEWORK),
            "load": say("Load a child from a file"),
            "too_large": say("A child's file may be {n} MB at most.", n=LARGEST_FILE // 10**6),
            "twice": say("Here twice?"),
            "which": say(
                "If this child was begun twice, choose their other picture. The two gardens and "
                "records become one, which cannot be undone."
            ),
            "join": say("Join them"),
            "remove": say("Remove"),
            "really": say(
                "This erases their garden and all of their record. To go on, type their name."
            ),
            "nobody": say("Nobody has played yet. A child begins by tapping a picture."),
        },
    }
