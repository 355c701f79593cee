"""What is stored about a class. These fields are the stored format: a change needs a migration."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from trashkit.astro.rules import MOST_PLAYERS, Help
from trashkit.classroom.errors import MOST_PUPILS
from trashkit.classroom.notebooks.marks import NotebookMarks
from trashkit.classroom.plans import FIRST_OFFERED, AnyWork, work_for
from trashkit.classroom.plans.groups import GROUPS
from trashkit.classroom.plans.kinds import OneWork
from trashkit.classroom.plans.plan import Plan
from trashkit.classroom.plans.questions import OwnWork
from trashkit.classroom.plans.work import Grouping, Pace, Work
from trashkit.errors import LONGEST_NAME
from trashkit.teaching.activities.players import Player
from trashkit.teaching.evidence.attempt import EXIT_CHECK, Attempt
from trashkit.teaching.evidence.results import Results

FORMAT = 3
LARGEST: dict[Grouping, int] = {"tables": MOST_PLAYERS, "pairs": 3}
MOST_OWN_QUESTIONS = 100
RECENT_TRIES = 300  # that a report counts. It is about the child now, and not about last term.

Text: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Number: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
GroupNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=len(GROUPS))]
Event: TypeAlias = dict[str, Any]
GamePart: TypeAlias = Literal["plays", "attempts", "notebooks"]


class OneChild(Struct, frozen=True, array_like=True, tag="child"):
    number: Number  # a pupil's id


class AtTable(Struct, frozen=True, array_like=True, tag="table"):
    number: Number  # a table's, counting from 1


class Aside(Struct, frozen=True, array_like=True, tag="aside"):
    """A child, for a step of their own. It comes before their other work, and outlasts it."""

    number: Number


ChildOrTable: TypeAlias = OneChild | AtTable  # whom a device plays for
Whose: TypeAlias = ChildOrTable | Aside  # game it is
SHARED_DICE = AtTable(0)


class Support(Struct, frozen=True):
    """One child's help, and their own `language` if it is not the class's."""

    head_start: bool = False
    two_dice: bool = False
    losses: Annotated[int, Meta(ge=0, le=10_000)] = 0
    fewer_slots: Annotated[int, Meta(ge=0, le=8)] = 0
    labels: Literal["fading", "all", "some", "none"] = "fading"
    questions: bool = True
    two_answers: bool = False
    language: Annotated[str, Meta(max_length=8)] = ""


class Pupil(Struct):
    id: Number
    name: Text
    picture: str
    absent: bool = False
    support: Support = Support()
    group: GroupNumber = 0


class ClassInfo(Struct, rename={"work": "plan", "plans": "agendas"}):
    """`work` is what the teacher has chosen, and `sent` what the class is playing.

    sent_to: the plan of each table that was started by itself.
    wins_kept: the trophies or stars of children who have stepped out of a game.
    turns: at each table that shares a device, whose turn it is at solo work.
    paces, showing: by a lesson's id, how far it is open; the one that the teacher is playing.
    revealed: the experiments, as "lesson/step", whose answers are on the projector.
    projected: what the projector shows of a notebook, as "lesson/exercise" or "lesson//results".
    following: the place in `plans` of the one that is being run.
    own_questions: the sets that the teacher has written. `site` is where links to them lead.
    """

    name: Text
    language: str
    pupils: Annotated[list[Pupil], Meta(max_length=MOST_PUPILS)]
    last_pupil: Number
    seating: dict[Grouping, list[list[Number]]]
    seated_by_hand: list[Grouping] = []
    work: AnyWork = FIRST_OFFERED
    sent: AnyWork | None = None
    sent_to: dict[Number, OneWork] = {}
    wins_kept: dict[Number, Number] = {}
    turns: dict[Number, Number] = {}
    paces: dict[str, Pace] = {}
    showing: str = ""
    revealed: list[str] = []
    projected: str = ""
    plans: list[Plan] = []
    following: Number | None = None
    all_started: bool = False
    paused: bool = False
    hide_names: bool = False
    used: float = 0.0
    own_questions: Annotated[list[OwnWork], Meta(max_length=MOST_OWN_QUESTIONS)] = []
    site: Annotated[str, Meta(max_length=500)] = ""

    def may_be_playing(self, game: "GameInfo") -> bool:
        sent = (work for work in (self.sent, *self.sent_to.values()) if work)
        each = (work_for(work, group) for work in sent for group in range(len(GROUPS)))
        return isinstance(game.who, Aside) or game.work in each


class Access(Struct):
    """How devices get in. Its code outlasts being `shut`. It is never downloaded.

    claims: whom each device's key plays for.
    handed_on: the keys of devices that have left a child, and may take another.
    """

    code: str
    invitation: str
    locked: bool = False
    claims: dict[str, ChildOrTable] = {}
    handed_on: list[str] = []
    shut: bool = False


class Seat(Struct, frozen=True):
    """A robot's seat has no pupil."""

    pupil: Number | None = None
    support: Support = Support()

    def player(self, work: Work, name: str, picture: str | None, *, bot: bool) -> Player:
        own = self.support
        return Player(
            name,
            bot=bot,
            picture=picture,
            size=work.slots(own.fewer_slots),
            labels=own.labels,
            questions=own.questions,
            two_answers=own.two_answers,
            help=Help(head_start=own.head_start, two_dice=own.two_dice, losses=own.losses),
        )


class Result(Struct, frozen=True):
    """Where a round's result is stored, and each pupil's seat and wins before it."""

    play: str
    first_event: Number
    won_before: dict[Number, Number]
    seats: list[Seat]


class GameInfo(Struct, rename={"who": "party", "work": "plan"}):
    """One game, for as long as its seats stay the same.

    title, won, to_win: what it was called then, and how far each seat got. Reports read these.
    earlier_result: the table's latest result before this game, which can still be undone.
    stand_ins: pupils whose seats a robot is keeping.
    seen: the ids of each device's latest moves, by the number of its child or table.
    results: in a lesson, what the child has guessed or found at each step, on any day.
    at_home: for homework, its first tries that were right unaided, and all of them.
    """

    who: Whose
    work: OneWork
    seats: Annotated[list[Seat], Meta(min_length=1, max_length=MOST_PLAYERS)]
    started: str
    title: str
    won_before: list[Number] = []
    won: tuple[Number, ...] = ()
    to_win: tuple[Number, ...] = ()
    earlier_result: Result | None = None
    stand_ins: list[Number] = []
    seen: dict[Number, list[str]] = {}
    results: dict[str, Results] = {}
    at_home: tuple[Number, Number] | None = None

    @property
    def topic(self) -> str:
        """A child's latest game of each is looked up by this."""
        return f"at home: {self.title}" if self.at_home else self.work.topic

    def is_checking(self, attempt: Attempt) -> bool:
        return self.work.is_check or attempt.step == EXIT_CHECK


class PutAway(Struct):
    """A snapshot, less what has rows of its own. `play` is the key of the one under way."""

    state: dict[str, Any] = {}
    said: dict[str, Any] = {}
    play: str | None = None


class StoredPlay(Struct):
    """One run of an engine: a table's game has one, and a lesson has one for each step with one."""

    key: str
    rules: Event | None
    stacked: bool
    events: list[Event] = []


class NotebookCopy(Struct, frozen=True):
    """All that is known of a pupil's notebook, but its text.

    In class, `revision` counts its saves, and `writer` is the page that made the last.
    A hand-in's `when` tells the later of two.
    """

    pupil: Number
    marks: NotebookMarks
    revision: Number = 0
    writer: str = ""
    when: tuple[float, float] = (0, 0)


class StoredNotebook(Struct):
    """It has an ended game of its own. See `notebooks/packed.py`."""

    copy: NotebookCopy
    packed: str = ""


class StoredGame(Struct):
    """`put_away` stays text until it is picked up, so nothing in it can stop a class opening."""

    info: GameInfo
    live: bool
    put_away: str
    plays: list[StoredPlay]
    attempts: list[tuple[Number, Attempt]]
    notebooks: list[StoredNotebook] = []


class WholeClass(Struct):
    """`games` may be gone through many times, and need not be in memory."""

    info: ClassInfo
    games: Iterable[StoredGame]

    def games_with(self, part: GamePart) -> Iterable[StoredGame]:
        """Every game, with at least that part of it."""
        return self.games

    def games_of(
        self, pupils: Sequence[Pupil]
    ) -> Iterator[tuple[Sequence[Pupil], Iterable[StoredGame]]]:
        """These children, some at a time, with at least the games that their reports need."""
        yield pupils, self.games
