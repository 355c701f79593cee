"""The projector's page. Its browser is never told who is wrong, helped or slow."""

from collections import Counter
from time import monotonic

import ipywidgets as w

from trashkit.art import figures, space
from trashkit.art.svg import Picture, sheet
from trashkit.astro.dice import COLOURS, DIRECTIONS, Dice, Roll
from trashkit.classroom.live.contract import (
    ClassOverview,
    DieOverview,
    Overview,
    SeatOverview,
    TableOverview,
)
from trashkit.classroom.plans import AnyWork
from trashkit.classroom.plans.lesson import LESSONS, LessonWork
from trashkit.server.client import Client
from trashkit.server.network import WayIn
from trashkit.teaching.activities.astro.scene import litter
from trashkit.teaching.activities.astro.words import DIRECTION_NAMES, pieces_name, read_dice
from trashkit.teaching.activities.players import picture_name
from trashkit.teaching.course.lesson import LessonActivity
from trashkit.teaching.language.phrases import Phrases
from trashkit.widgets.board import Board
from trashkit.widgets.classroom import shown
from trashkit.widgets.classroom.class_chart import chart_pictures, chart_to_show, class_charts
from trashkit.widgets.classroom.feed import Feed
from trashkit.widgets.classroom.live import Live
from trashkit.widgets.classroom.notebooks import projected_mistakes, projected_results
from trashkit.widgets.classroom.parts import (
    ClassTotal,
    FaceBar,
    ProjectedRoll,
    ProjectedSeat,
    ProjectedTable,
    ProjectorPart,
)


def _space_pictures() -> dict[str, Picture]:
    return {
        "raccoon": figures.raccoon(),
        "die-unrolled": space.unrolled_die(),
        "rocket": sheet("space")["rocket"],
        **{colour: space.junk(colour) for colour in COLOURS},
        **{f"planet-{number}": space.planet(number) for number in range(space.PLANETS)},
        **{f"die-{colour}": space.colour_die(colour) for colour in COLOURS},
        **{f"die-{way}": space.direction_die(way) for way in DIRECTIONS},
        **{f"die-{number}": space.quantity_die(number) for number in Dice().quantities},
    }


class Projector(w.VBox):  # type: ignore[misc]
    def __init__(self, client: Client, class_id: str) -> None:
        self._feed = Feed(client, class_id, self._show, self._complain)
        self._class_id, self._art = class_id, _space_pictures()
        self._live, self._problem = Live(self._feed.words, self._feed.hear), w.Label()
        self._board: Board | None = None
        self._showing = ""
        super().__init__([self._live])
        self._feed.start()

    def close(self) -> None:
        self._feed.stop()
        super().close()

    def _complain(self, problem: str) -> None:
        self._problem.value = problem
        self._lay_out()

    def _lay_out(self) -> None:
        parts = (self._problem.value and self._problem, self._live, self._showing and self._board)
        self.children = [part for part in parts if part]

    def _show_lesson(self, room: ClassOverview) -> None:
        """Its record is this page's own, and is thrown away. It opens where most children are."""
        lesson = LESSONS[room["showing"]]
        activity, steps = LessonActivity(lesson, room["language"]), [s.id for s in lesson.steps]
        at = Counter(seat.get("step") for seat in shown.at_lesson(room, lesson.id))
        held = [of["open_to"] for of in room["lessons"] if of["id"] == lesson.id and of["together"]]
        step = next((step for step in held if step in steps), max(steps, key=at.__getitem__))
        activity.move(0, {"action": "open_step", "number": steps.index(step) + 1}, monotonic())
        if self._board:
            self._board.show(activity)
        else:
            self._board = Board(activity).add_class("trashkit-showing")

    def _show(self, overview: Overview) -> None:
        room = overview["class"]
        if not room or self._class_id not in ("", room["id"]):
            self._problem.value = self._feed.words.say(
                "There is no such class. Open the projector from Classroom."
            )
            self.children = [self._problem]
            return
        access = room["access"]
        join, qr = shown.way_in(access, overview["addresses"], self._feed.origin)
        if self._live not in self.children:
            self._complain("")
        showing = room["showing"] if room["showing"] in LESSONS else ""
        if showing and showing != self._showing:
            self._show_lesson(room)
        self._showing = showing
        self._lay_out()
        if showing:
            title = LessonWork(lesson=showing).described(Phrases(room["language"]))
            self._live.show({"part": "showing", "title": title})
        else:
            state = projected(room, None if access and access["locked"] else join)
            self._live.show(state, self._art | shown.faces(room) | qr | chart_pictures(room))

    def __repr__(self) -> str:
        return "Projector()"


def projected(room: ClassOverview, join: WayIn | None = None) -> ProjectorPart:
    work, words = shown.current_work(room), Phrases(room["language"])
    say, started = words.say, bool(room["sent"])
    sent = {table["work"] for table in room["tables"] if started}
    rolls, has_dice = room["dice"][0]["rolls"], any(each.has_dice for each in sent)
    for_all, charts = sent.pop() if len(sent) == 1 else None, class_charts(room, words)
    total = _total(room, for_all, words) if for_all and not charts else None
    is_a_lesson = for_all and (for_all.lesson_id or room["notebooks"])
    return {
        "part": "projector",
        "join": join,
        "title": for_all.described(words) if for_all and is_a_lesson else room["name"],
        "mistakes": projected_mistakes(room, words),
        "shared": projected_results(room, words),
        "charts": charts,
        "chart": chart_to_show(room),
        "lesson": next((lesson["id"] for lesson in room["lessons"]), ""),
        "language": words.language,
        "words": {
            "go_to": say("Scan, or go to"),
            "code": say("and type"),
            "eyes_up": say("Eyes up!"),
            "rolls": words.count("{n} roll", "{n} rolls", rolls),
            "expected": say("expected"),
        },
        "tables": [] if total else [_table(room, table, words) for table in shown.by_group(room)],
        "total": total,
        "started": started,
        "on_paper": work.on_paper and not work.solo,
        "paused": room["paused"],
        "hide_names": room["hide_names"],
        "call": room["call"],
        "calls": ["1", "2", "3", say("Ditch it!")],
        "dice": [_die(die, words) for die in room["dice"]] if has_dice else None,
        "roll": _roll(room["shared_roll"], words) if has_dice and work.on_paper else None,
    }


def _table(room: ClassOverview, table: TableOverview, words: Phrases) -> ProjectedTable:
    def public(seat: SeatOverview) -> ProjectedSeat:
        is_hidden, planet = room["hide_names"] and seat["pupil"], seat.get("planet")
        return {
            "pupil": seat["pupil"],
            "name": picture_name(seat["picture"], words) if is_hidden else seat["name"],
            "picture": seat["picture"],
            "online": seat.get("online"),
            "seat": seat.get("seat"),
            "won": None if table["solo"] else seat.get("won"),
            "to_win": None if table["solo"] else seat.get("to_win"),
            "winner": seat.get("winner"),
            "litter": None if planet is None else litter(tuple(planet)),
        }

    seats = list(map(public, table["seats"]))
    group, number = shown.group_name(table["group"], words), table["number"]
    title = f"{group} · {number}" if group else words.say("Table {number}", number=number)
    return {**table, "title": title, "seats": seats}


def _total(room: ClassOverview, work: AnyWork, words: Phrases) -> ClassTotal | None:
    seats = [seat for table in room["tables"] for seat in table["seats"] if "won" in seat]
    won, to_win = sum(seat["won"] for seat in seats), sum(seat["to_win"] for seat in seats)
    for notebook in room["notebooks"]:
        cells = [cell for row in notebook["rows"] for cell in row["cells"]]
        won, to_win = sum(cell["result"] != "blank" for cell in cells), len(cells)
    text = work.class_total(won, words) if to_win else ""
    return {"text": text, "share": won / to_win} if text else None


def _face_name(face: str | int, words: Phrases) -> str:
    if face in COLOURS:
        return pieces_name(str(face), 1, words)
    return words.say(DIRECTION_NAMES.get(str(face), str(face)))


def _die(die: DieOverview, words: Phrases) -> list[FaceBar]:
    rolls, expected = die["rolls"], words.say("expected")
    return [
        {
            "picture": f"die-{face['face']}",
            "label": f"{_face_name(face['face'], words)}: {face['count']}, "
            f"{expected} {face['expected'] * rolls:.0f}",
            "count": face["count"],
            "share": face["count"] / max(1, rolls),
            "expected": face["expected"],
        }
        for face in die["faces"]
    ]


def _roll(latest: tuple[int, Roll] | None, words: Phrases) -> ProjectedRoll:
    if not latest:
        return {"number": 0, "faces": ["die-unrolled"] * 3, "label": words.say("The shared dice")}
    number, roll = latest
    where = _face_name(roll.direction, words).lower()
    faces = [f"die-{face}" for face in (roll.quantity, roll.colour, roll.direction)]
    return {"number": number, "faces": faces, "label": read_dice(roll, where, words)}
