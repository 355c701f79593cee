"""One child at play: the place that they are in, and keeping it and their first tries stored."""

from collections.abc import Sequence
from contextlib import suppress

from trashkit.errors import BadSetting, IllegalMove
from trashkit.family.child import GAMES, LESSONS, PATH, QUESTIONS, Child, ChildStore, Left
from trashkit.family.games import FamilyMenu, Homework
from trashkit.family.tiles import LessonShelf
from trashkit.teaching import course
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.contract import UncheckedMove, is_move
from trashkit.teaching.activities.play.links import from_a_link
from trashkit.teaching.activities.play.settings import Settings
from trashkit.teaching.activities.quiz.own import OwnQuiz
from trashkit.teaching.activities.quiz.typed import questions_in
from trashkit.teaching.activities.screen import tap_shared_screen
from trashkit.teaching.activities.snapshot import Snapshot
from trashkit.teaching.activities.wrapper import Wrapper, resumed
from trashkit.teaching.course.lesson import Lesson, LessonActivity
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Phrases
from trashkit.teaching.learning.estimates import TRIES_TO_READ
from trashkit.teaching.path.choosing import Guide
from trashkit.teaching.path.path import Path, VisitMove

_LONGEST_WAIT = 120  # Past that, the device has slept or its clock has been set.


def lesson_places() -> dict[str, Lesson]:
    """Asking for these loads every lesson, which a first screen should not wait for."""
    return {f"{LESSONS}/{lesson.id}": lesson for lesson in course.WITH_STEPS}


def is_place(name: str) -> bool:
    """Raises `BadSetting`, with the cause, for a game that cannot be played."""
    kind, _, query = name.partition("?")
    if kind == GAMES and query:
        return bool(from_a_link(query, Settings()).activity("en", Record()))
    if kind == QUESTIONS:
        return bool(questions_in(query))
    return name in (PATH, GAMES, LESSONS) or name in lesson_places()


def _or_the_path(place: str) -> str:
    with suppress(BadSetting):
        return place if is_place(place) else PATH
    return PATH


def _snapshot_in(left: Left | None) -> Snapshot:
    return Snapshot.read(left.snapshot) if left else Snapshot()


def _innermost(activity: Activity) -> Activity:
    inner = activity.inner if isinstance(activity, Wrapper) else None
    return _innermost(inner) if inner else activity


class ChildAtPlay:
    """Every tab that shows this child shares this. `now` is their record's time of day."""

    def __init__(
        self, store: ChildStore, child: Child, others: Sequence[Child], words: Phrases, now: float
    ) -> None:
        self._store, self.child, self.words = store, child, words
        self._family = {each.id: each for each in (child, *others)}
        self.record = Record()
        self._written: dict[str, tuple[bool | None, int]] = {}
        self._recall(child.id)
        self._open(child.place, now)

    def _recall(self, id: str) -> None:
        """Only the tries that estimates use, so that a year of play opens as quickly as a week."""
        for attempt in self._store.attempts(id, TRIES_TO_READ):
            if attempt.id not in self._written:
                attempt.child = id
                self._written[self.record.add(attempt).id] = (attempt.right, attempt.hints)

    def _make(self) -> Activity:
        place, language, record = self.child.place, self.words.language, self.record
        journey, player = self.child.journey, self.child.player(self.words)
        record.owner = None if place.startswith(GAMES) else player
        family = [*self._family.values()]
        if place == GAMES:
            suited = Guide(record.of(self.child.id), journey, self.now).two_decks
            return FamilyMenu(family, language, record, suited)
        kind, _, query = place.partition("?")
        if kind == QUESTIONS:
            return OwnQuiz(*questions_in(query), player, None, record, language)
        if query:
            left = _snapshot_in(self._left(GAMES))
            menu = resumed(lambda: FamilyMenu(family, language, record), left, self.now)
            return Homework(query, menu.own_seat, family, language, record)
        if place == LESSONS:
            return LessonShelf(journey, language)
        if place != PATH:
            return LessonActivity(lesson_places()[place], language, record)
        return Path(player, journey, self.now, record=record, language=language)

    def _left(self, place: str) -> Left | None:
        return self._store.places(self.child.id, place).get(place)

    def _open(self, place: str, now: float) -> None:
        self.child.place, self.now = _or_the_path(place), now
        for id in self._family if place == GAMES else ():
            self._recall(id)
        left = self._left(self.child.place)
        self.homework = left.homework if left else None
        self.activity = resumed(self._make, _snapshot_in(left), now)
        if isinstance(self.activity, LessonActivity):
            lesson = f"{self.activity.lesson.id}/"
            self.activity.count_as_done(
                step.removeprefix(lesson) for step in self.child.journey.steps
            )

    @property
    def menu(self) -> FamilyMenu | None:
        return self.activity if isinstance(self.activity, FamilyMenu) else None

    @property
    def has_homework_to_send(self) -> bool:
        return bool(self.homework and _innermost(self.activity).finished)

    @property
    def is_playing(self) -> bool:
        """And not at a page of choices."""
        return _innermost(self.activity) is not self.activity

    @property
    def is_in_the_middle(self) -> bool:
        if isinstance(self.activity, LessonActivity) and self.activity.has_steps_left:
            return True
        return self.is_playing and not _innermost(self.activity).finished

    def visit(self, place: str) -> None:
        """A child who arrives is given something to do, and not an old "Well done"."""
        if place != self.child.place:
            self.store()
            self._open(place, self.now)
        if isinstance(self.activity, LessonActivity):
            self.activity.go_on(self.now)
        elif isinstance(self.activity, Homework) and not self.is_in_the_middle:
            self.activity.start()

    @property
    def _playing(self) -> list[Child]:
        if self.menu and self.is_playing:
            return [self._family[id] for id in self.menu.playing]
        return [self.child]

    def play(self, move: UncheckedMove | None, now: float) -> None:
        """Let time pass, and then make the move, if there is one."""
        if not 0 <= now - self.now <= _LONGEST_WAIT:
            # An activity that is picked up afresh has its timers as they were left.
            self.store()
            self._open(self.child.place, now)
        self.now = now
        before = _innermost(self.activity)
        was_finished = before.finished
        self.activity.tick(now)
        if move and is_move(move, VisitMove):
            self.visit(move["place"])
        elif move:
            # Most often a tap on a view that had just been replaced.
            with suppress(IllegalMove):
                tap_shared_screen(self.activity, move, now)
        for child in self._playing if move else ():
            child.journey.note_time(now)
        self.record.date(now)
        if before.finished and not was_finished and self.child.place != PATH:
            self._note_finished()

    def _note_finished(self) -> None:
        """What a child chooses for themselves grows the garden too."""
        for child in self._playing:
            child.journey.finished += 1
        if isinstance(lesson := self.activity, LessonActivity):
            self.child.journey.note_step(
                f"{lesson.lesson.id}/{lesson.lesson.steps[lesson.number - 1].id}"
            )

    def store(self) -> None:
        child, store = self.child, self._store
        present = {each.id: each for each in (child, *self._playing)}
        for each in present.values():
            store.put_child(each)
        at = max(each.journey.last_seen for each in present.values())
        for attempt in self.record.attempts:
            stands = (attempt.right, attempt.hints)
            if stands != self._written.get(attempt.id, (None, 0)) and attempt.child in self._family:
                store.put_attempts(attempt.child, [attempt])
                if self.homework and attempt.child == child.id:
                    self.homework.note_try(attempt.id)
                self._written[attempt.id] = stands
        if self.homework and (glance := self.activity.glance()).to_win:
            self.homework.total = glance.to_win[0]
            self.homework.done = min(max(self.homework.done, glance.won[0]), glance.to_win[0])
        left = Left(at, self.activity.snapshot(record=False).to_json(), self.homework)
        store.put_place(child.id, child.place, left)
