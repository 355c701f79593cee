"""A note to take home, in each child's own language. It compares nobody."""

from typing import NamedTuple

from trashkit.classroom.reports.facts import Learner
from trashkit.classroom.reports.for_the_teacher import dated
from trashkit.teaching.language.phrases import LANGUAGES, Phrases
from trashkit.teaching.learning.progress import Findings, Statement, findings

_MOST_CLAIMS = 4  # under a heading, so that two notes fit a page


class Note(NamedTuple):
    name: str
    picture: str
    words: Phrases
    sections: list[Findings]


def note_for(child: Learner, class_language: str, now: float) -> Note | None:
    """There is none for a child who has done nothing yet."""
    own = child.pupil.support.language
    words = Phrases(own if own in LANGUAGES else class_language)
    sections = [_in_class(child, words)]
    if any(attempt.skill for attempt in child.tries):
        sections += findings(child.tries, now, words, _MOST_CLAIMS)
    kept = [each for each in sections if each["claims"]]
    return Note(child.pupil.name, child.pupil.picture, words, kept) if kept else None


def _in_class(child: Learner, words: Phrases) -> Findings:
    lessons: list[Statement] = [
        {
            "text": game.work.described(words),
            "basis": game.work.how_far(game.won[0], game.to_win[0], words),
        }
        for game in child.lessons.values()
        if game.won[0]
    ]
    checks: list[Statement] = []
    for work, (first, *later) in child.measured.items():
        basis = " → ".join(dated(sitting, words) for sitting in (first, *later[-1:]))
        if later and later[-1].change_from(first) == "unclear":
            basis += ". " + words.say("Luck alone can move a score by this much.")
        checks.append({"text": work.described(words), "basis": basis})
    claims = [*lessons, *checks][-_MOST_CLAIMS:]
    return {"name": "class", "title": words.say("In class"), "claims": claims, "otherwise": ""}
