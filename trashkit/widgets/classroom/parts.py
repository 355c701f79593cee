"""The types of what `views/teacher/` draws: a state for each part of the teacher's pages."""

from typing import Literal, TypeAlias, TypedDict

from trashkit.classroom.live.contract import NotebookOverview, Portrait, SeatOverview, TableFacts
from trashkit.classroom.notebooks.grid import CommonMistake
from trashkit.classroom.reports.for_the_teacher import ClassReport
from trashkit.classroom.storage.model import ChildOrTable
from trashkit.server.client import JobShown
from trashkit.server.network import WayIn
from trashkit.teaching.activities.astro.scene import Litter
from trashkit.teaching.activities.contract import Pictured


class PartMessage(TypedDict, total=False):
    """What a part may send, beside a `Command` for the server."""

    do: str
    origin: str
    select: int
    moving: list[int]  # the pupils who go to the selected group
    order: list[int]
    file: str
    loaded: str  # a class's id
    problem: str
    handed_in: bool  # so that the report is out of date


class HeadingPart(TypedDict):
    part: Literal["heading"]
    class_id: str
    home: str
    projector: str | None
    languages: list[tuple[str, str]]  # the others' codes and names


class PreviewPart(TypedDict):
    part: Literal["preview"]
    children: list[tuple[str, str]]  # each one's name and picture
    note: str


class UploadPart(TypedDict):
    part: Literal["upload"]
    label: str
    largest: int


class LoadPart(TypedDict):
    part: Literal["load"]
    base_url: str


class ProgressPart(TypedDict):
    part: Literal["progress"]
    jobs: list[JobShown]


class ListedPupils(TypedDict):
    """`address` is the folder of the class's own pages, and `language` the teacher's."""

    pupils: list[tuple[int, str, str]]  # each one's id, name and picture
    address: str
    language: str


class ReportPart(ClassReport):
    part: Literal["report"]
    listed: ListedPupils
    links: list[tuple[str, str]]  # each one's label and address
    sheets: list[tuple[str, str]]
    notes: str


class GroupCard(TypedDict):
    number: int
    name: str
    work: str
    way: str
    is_unsent: bool  # whether the group is at other work until this is sent
    children: list[tuple[int, str, str]]  # each one's id, name and picture


class GroupsPart(TypedDict):
    part: Literal["groups"]
    groups: list[GroupCard]
    chosen: int | None
    is_sent: bool


class PlanPart(TypedDict):
    part: Literal["plan"]
    items: list[tuple[int, list[str], str]]  # each one's day, work and note
    started: int
    to_print: str


class Followed(TypedDict):
    title: str
    started: int
    total: int
    now: str
    note: str
    coming: str
    day: int  # of what is coming, if that is a new one


class StepCard(TypedDict):
    id: str
    title: str
    is_open: bool
    revealed: bool | None  # if it is an experiment
    children: list[tuple[str, str, str]]  # each one's name, picture and note


class LessonCard(TypedDict):
    id: str
    title: str
    page: str
    is_shown: bool
    open_to: int | None
    together: bool
    steps: list[StepCard]


class LeadingPart(TypedDict):
    part: Literal["leading"]
    followed: Followed | None
    lessons: list[LessonCard]
    notebooks: list[NotebookOverview]
    projected: str
    listed: ListedPupils


class JoiningPart(TypedDict):
    part: Literal["joining"]
    join: WayIn | None
    is_open: bool
    locked: bool
    to_print: str
    others: list[str]
    count: str
    notes: list[str]
    asking: list[tuple[ChildOrTable, str]]


class SeatRow(SeatOverview):
    doing: str  # what is still to do, and with what help


class TableCard(TableFacts):
    doing: str
    seats: list[SeatRow]


class TablesPart(TypedDict):
    part: Literal["tables"]
    tables: list[TableCard]
    away: list[SeatRow]
    selected: int | None


class ProjectedSeat(Portrait):
    pupil: int | None
    online: bool | None
    seat: int | None
    won: int | None
    to_win: int | None
    winner: bool | None
    litter: list[Litter] | None


class ProjectedTable(TableFacts):
    title: str
    seats: list[ProjectedSeat]


class ProjectorWords(TypedDict):
    go_to: str
    code: str
    eyes_up: str
    rolls: str
    expected: str


class ClassTotal(TypedDict):
    text: str
    share: float


class FaceBar(Pictured):
    count: int
    share: float
    expected: float


class ProjectedRoll(TypedDict):
    number: int
    faces: list[str]
    label: str


class DotColumn(Pictured):
    count: int
    dots: int
    expected: float | None  # in rows of dots
    is_right: bool


class DotPlot(TypedDict):
    title: str
    key: str
    across: int
    rows: int
    columns: list[DotColumn]


class ClassChart(TypedDict):
    step: str
    title: str
    question: str
    answer: str
    key: str
    guesses: DotPlot | None
    results: DotPlot | None
    firsts: list[DotPlot]
    real: DotPlot | None


class ProjectedMistakes(TypedDict):
    title: str
    question: str
    mistakes: list[CommonMistake]
    counts: list[str]  # of each one's pupils, in the class's language
    none: str


class ShowingPart(TypedDict):
    part: Literal["showing"]
    title: str


class ProjectorPart(TypedDict):
    part: Literal["projector"]
    charts: list[ClassChart]
    chart: int
    mistakes: ProjectedMistakes | None
    shared: DotPlot | None
    lesson: str
    title: str
    language: str
    words: ProjectorWords
    join: WayIn | None
    tables: list[ProjectedTable]
    total: ClassTotal | None
    started: bool
    on_paper: bool
    paused: bool
    hide_names: bool
    call: int | None
    calls: list[str]
    dice: list[list[FaceBar]] | None
    roll: ProjectedRoll | None


AnyPart: TypeAlias = (
    HeadingPart
    | PreviewPart
    | UploadPart
    | LoadPart
    | ProgressPart
    | ReportPart
    | JoiningPart
    | TablesPart
    | GroupsPart
    | PlanPart
    | LeadingPart
    | ShowingPart
    | ProjectorPart
)
