"""What a class did, as rows, for files and notebooks."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from trashkit.astro.history import Fling, Share, Throw
from trashkit.classroom.notebooks.marks import NotebookMarks, marks_that_count
from trashkit.classroom.plans.questions import MeasureWork
from trashkit.classroom.reports.facts import AnyClass, Learner, Sitting, learners
from trashkit.classroom.storage.model import (
    RECENT_TRIES,
    SHARED_DICE,
    GameInfo,
    GamePart,
    StoredGame,
)
from trashkit.classroom.storage.plays import StoredRound, rounds_of
from trashkit.teaching.evidence.results import Results
from trashkit.teaching.language.phrases import Phrases, phrase
from trashkit.teaching.learning.change import LEVELS, SHIFTS
from trashkit.teaching.learning.estimates import STATUSES, estimate
from trashkit.teaching.learning.remedies import HABITS
from trashkit.teaching.learning.skills import SKILLS
from trashkit.teaching.learning.summary import Summary, summarise
from trashkit.trash.history import Deal

ROBOT, _REMOVED, _SHARED_DICE = phrase("(robot)"), phrase("(removed)"), phrase("(shared dice)")
ROWS_AT_A_TIME = 500
_RESULTS = {"right": phrase("correct"), "wrong": phrase("wrong"), "blank": phrase("blank")}
_DONE_WHERE = {"class": phrase("in class"), "hand-in": phrase("handed in")}

Row: TypeAlias = Sequence[Any]
Names: TypeAlias = dict[int, str]
MakesRows: TypeAlias = Callable[[AnyClass, Phrases], Iterator[Iterable[Row]]]


class Date(str):
    """Text that a spreadsheet may well turn into a date, since it is one."""


class Sheet(NamedTuple):
    """`make` passes over the class once, and gives the rows of one game or child at a time."""

    title: str
    columns: str
    make: MakesRows

    def headings(self, words: Phrases) -> list[str]:
        return words.say(self.columns).split(", ")

    def rows(self, whole: AnyClass) -> list[Row]:
        """In English, since a program reads them."""
        return [*chain.from_iterable(self.make(whole, Phrases()))]

    def batches(self, whole: AnyClass, words: Phrases) -> Iterator[list[Row]]:
        """`ROWS_AT_A_TIME`, and last the rest. Empty ones between them keep each wait short."""
        held: list[Row] = []
        for rows in self.make(whole, words):
            for row in rows:
                held.append(row)
                if len(held) == ROWS_AT_A_TIME:
                    yield held
                    held = []
            yield []
        yield held


def _by_child(rows: Callable[[Learner, Phrases], Iterable[Row]]) -> MakesRows:
    return lambda whole, words: (rows(child, words) for child in learners(whole))


def _by_game(
    part: GamePart, rows: Callable[[int, StoredGame, Names, Phrases], Iterable[Row]]
) -> MakesRows:
    def make(whole: AnyClass, words: Phrases) -> Iterator[Iterable[Row]]:
        names = {pupil.id: pupil.name for pupil in whole.info.pupils}
        return (rows(n, game, names, words) for n, game in enumerate(whole.games_with(part), 1))

    return make


def _seated(names: Names, game: GameInfo, words: Phrases) -> list[str]:
    if game.who == SHARED_DICE:
        return [words.say(_SHARED_DICE)]
    removed, robot = words.say(_REMOVED), words.say(ROBOT)
    return [names.get(seat.pupil, removed) if seat.pupil else robot for seat in game.seats]


def _activity(game: GameInfo, words: Phrases) -> str:
    """A game holds its title in English, as it was then."""
    if lesson := re.fullmatch(r"Lesson (\d+)\. (.*)", game.title):
        return words.say("Lesson {n}. {title}", n=lesson[1], title=words.say(lesson[2]))
    return words.say(game.title)


def _short(title: str, words: Phrases) -> str:
    """A lesson by the number that it had then."""
    return words.say("lesson {n}", n=title.partition(".")[0].rpartition(" ")[2])


def _exit_check(sittings: list[Sitting], words: Phrases) -> str:
    """The latest sitting, unless it only began again what the same game holds more of."""
    if not sittings:
        return ""
    game = sittings[-1].game
    sat = max((s for s in reversed(sittings) if s.game is game), key=lambda s: len(s.answers))
    notes = [_short(game.title, words)] if game.work.lesson_id else []
    if missed := sat.questions - len(sat.answers):
        notes.append(words.say("{n} not answered", n=missed))
    score = words.say("{right} of {n}", right=sat.right, n=sat.questions)
    return f"{score} ({', '.join(notes)})" if notes else score


def notebook_title(title: str, words: Phrases) -> str:
    """It is stored in English, after its number if it has one."""
    numbered = re.fullmatch(r"(\d+\. )(.*)", title)
    return numbered[1] + words.say(numbered[2]) if numbered else words.say(title)


def _notebook_taken(copies: Sequence[NotebookMarks], words: Phrases) -> str:
    results = [mark.result for mark, _ in marks_that_count(copies).values()]
    score = words.say("{right} of {n} right", right=results.count("right"), n=len(results))
    return f"{notebook_title(copies[-1].title, words)} ({score})"


def lessons_taken(child: Learner, words: Phrases) -> str:
    steps = (
        f"{_short(game.title, words)}: {game.work.how_far(game.won[0], game.to_win[0], words)}"
        for game in child.lessons.values()
    )
    return "; ".join([*steps, *(_notebook_taken(of, words) for of in child.notebooks.values())])


def summary_of(child: Learner, words: Phrases) -> Summary:
    return summarise(child.pupil.name, child.tries, words.language)


def report_row(child: Learner, summary: Summary, words: Phrases) -> tuple[str | int, ...]:
    seen = "; ".join(summary.findings) if summary.enough else words.say("too little to tell yet")
    recent = [attempt.unaided for attempt in child.tries[-RECENT_TRIES:]]
    check, lessons = _exit_check(child.sittings, words), lessons_taken(child, words)
    return (child.pupil.name, len(recent), sum(recent), check, seen, summary.next_step, lessons)


def _report(child: Learner, words: Phrases) -> Iterator[Row]:
    yield report_row(child, summary_of(child, words), words)


def _skills(child: Learner, words: Phrases) -> Iterator[Row]:
    now = max((attempt.at for attempt in child.tries), default=0)
    for id, of in estimate(child.tries, now).skills.items():
        if of.tries:
            status, name = _as_word(of.status, STATUSES, words), words.say(SKILLS[id].name)
            yield child.pupil.name, id, status, len(of.tries), of.right, name


def _as_word(key: str | None, phrases: Mapping[Any, str], words: Phrases) -> str | None:
    """A key is plain enough in English, and programs read it."""
    return key if key is None or words.language == "en" else words.say(phrases[key])


def _checks(child: Learner, words: Phrases) -> Iterator[Row]:
    measured = child.measured
    for sat in child.sittings:
        work, level, change = sat.game.work, None, None
        if sat.measure:
            first = measured[MeasureWork(about=sat.measure.about)][0]
            level, change = sat.level, None if sat is first else sat.change_from(first)
        deck = work.about if isinstance(work, MeasureWork) else getattr(work, "deck", None)
        what = (Date(sat.day), _activity(sat.game, words), deck, not isinstance(work, MeasureWork))
        score = (sat.questions, len(sat.answers), sat.right)
        yield (
            child.pupil.name,
            *what,
            *score,
            _as_word(level, LEVELS, words),
            _as_word(change, SHIFTS, words),
        )


def _exercises(child: Learner, words: Phrases) -> Iterator[Row]:
    for lesson, copies in child.notebooks.items():
        for mark, where in marks_that_count(copies).values():
            row = (child.pupil.name, lesson, mark.exercise, _as_word(mark.result, _RESULTS, words))
            if mark.result == "blank":
                yield (*row, 0, None, None, None, None, None)
            else:
                answer = (mark.tries, mark.answer, mark.is_reported, mark.saw_solution)
                day = Date(date.fromtimestamp(mark.seen))
                yield (*row, *answer, _as_word(where, _DONE_WHERE, words), day)


def _results(child: Learner) -> Iterator[tuple[Row, Results]]:
    for lesson, game in child.lessons.items():
        yield from (((child.pupil.name, lesson, step), of) for step, of in game.results.items())


def _predictions(child: Learner, _: Phrases) -> Iterator[Row]:
    return ((*where, of.guess) for where, of in _results(child) if of.guess)


def _experiments(child: Learner, _: Phrases) -> Iterator[Row]:
    for where, of in _results(child):
        for outcome, times in of.counts.items():
            yield (*where, outcome, times, of.first.count(outcome))


def _first_tries(_: int, game: StoredGame, names: Names, words: Phrases) -> Iterator[Row]:
    """An attempt is stored from its first hint, which may come before any try."""
    where, removed = (game.info.started, _activity(game.info, words)), words.say(_REMOVED)
    for pupil, a in game.attempts:
        if a.right is not None:
            mistake = next((words.say(HABITS[id].name) for id in a.mistakes if id in HABITS), "")
            what = (a.kind, a.number, a.deck, a.right, a.hints, mistake)
            yield (names.get(pupil, removed), *where, *what, a.step, a.skill)


def _dealt_by_chance(number: int, game: StoredGame) -> Iterator[tuple[Row, StoredRound]]:
    """Each such round, after the columns that say where it was played."""
    played = (round for play in game.plays if not play.stacked for round in rounds_of(play))
    for place, round in enumerate(played, 1):
        yield (number, game.info.started, game.info.who.number, place), round


def _played_by(name: str, robot: bool, words: Phrases) -> str:
    return f"{name} {words.say(ROBOT)}" if robot and not name.startswith("(") else name


def _rolls(number: int, game: StoredGame, pupils: Names, words: Phrases) -> Iterator[Row]:
    if not any("roll" in event for play in game.plays for event in play.events):
        return
    for where, round in _dealt_by_chance(number, game):
        # A lesson's own bots sit beyond the class's seats.
        names, latest, rows = dict(enumerate(_seated(pupils, game.info, words))), {}, []
        for record, robot in zip(round.records, round.by_robot, strict=True):
            if isinstance(record, Throw) and (roll := record.roll):
                who = _played_by(names.get(record.seat, words.say(ROBOT)), robot, words)
                faces = (roll.quantity, roll.colour, roll.direction)
                latest[record.seat] = [*where, who, *faces, None]
                rows.append(latest[record.seat])
            elif isinstance(record, Fling) and record.seat in latest:
                latest[record.seat][-1] = len(record.pieces)
        yield from map(tuple, rows)


def _rounds(number: int, game: StoredGame, pupils: Names, words: Phrases) -> Iterator[Row]:
    """Finished rounds only. With real dice or cards, trashkit did not see how long they were."""
    names = _seated(pupils, game.info, words)
    for where, round in () if game.info.work.solo else _dealt_by_chance(number, game):
        if not (winners := [seat for seat in round.winners() if 0 <= seat < len(names)]):
            continue
        records = round.records
        mode = rolled = turns = slots = None
        match records[0]:
            case Share():
                mode, rolled = round.rules.mode, sum(isinstance(r, Throw) for r in records)
            case Deal(layouts):
                slots = " v ".join(str(len(layout)) for layout in layouts)
                turns = round.turns
        robot = {
            getattr(r, "seat", None): by for r, by in zip(records, round.by_robot, strict=True)
        }
        who = words.both([_played_by(names[n], robot.get(n, False), words) for n in winners])
        starter = dict(enumerate(names)).get(getattr(records[0], "starter", -1))
        yield (
            *where,
            _activity(game.info, words),
            mode,
            len(names),
            who,
            rolled,
            turns,
            slots,
            starter,
        )


# A sheet's headings are one phrase, so that each is translated beside its neighbours.
SHEETS = {
    "report": Sheet(
        phrase("Report"),
        phrase("child, first tries, unaided, exit check, seen, next step, lessons"),
        _by_child(_report),
    ),
    "first_tries": Sheet(
        phrase("First tries"),
        phrase("child, started, activity, skill, number, deck, right, hints, mistake, step, shows"),
        _by_game("attempts", _first_tries),
    ),
    "rolls": Sheet(
        phrase("Rolls"),
        phrase("game, started, table, round, child, quantity, colour, direction, moved"),
        _by_game("plays", _rolls),
    ),
    "rounds": Sheet(
        phrase("Rounds"),
        phrase(
            "game, started, table, round, activity, mode, players, winner, rolls, turns, slots, "
            "starter"
        ),
        _by_game("plays", _rounds),
    ),
    "skills": Sheet(
        phrase("Skills"),
        phrase("child, skill, status, first tries, unaided, skill's name"),
        _by_child(_skills),
    ),
    "checks": Sheet(
        phrase("Checks"),
        phrase("child, date, activity, deck, coached, questions, answered, right, level, change"),
        _by_child(_checks),
    ),
    "predictions": Sheet(
        phrase("Predictions"), phrase("child, lesson, step, guess"), _by_child(_predictions)
    ),
    "experiments": Sheet(
        phrase("Experiments"),
        phrase("child, lesson, step, outcome, times, in first ten"),
        _by_child(_experiments),
    ),
    "exercises": Sheet(
        phrase("Exercises"),
        phrase(
            "child, lesson, exercise, result, tries, answer, reported, saw solution, where, date"
        ),
        _by_child(_exercises),
    ),
}
