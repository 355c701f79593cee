"""Chooses the next thing. Each rule says what it would offer, and the first fresh offer is made."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle, islice

from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.evidence.dates import DAY
from trashkit.teaching.learning.estimates import estimate
from trashkit.teaching.learning.habits import habits
from trashkit.teaching.learning.remedies import HABITS
from trashkit.teaching.learning.skills import SKILLS
from trashkit.teaching.learning.skills.skill import ASTRO, Skill
from trashkit.teaching.path.journey import Journey
from trashkit.teaching.path.offers import LessonStep, Offer, OneRound, Puzzles

QUESTIONS = 5
_FIRST_ROUND = OneRound("1-5", finds_level=True)
_MOST_TO_PLACE = 6  # rounds, and runs of puzzles
_TIMES_TO_TREAT_AGAIN = 2  # that a habit shows after its step
_BETWEEN_REVIEWS = 10  # things
_TOO_HARD = 0.4  # the share of first tries
# A skill's ease. With guesses and a mat's labels, a child there gets about three in four right.
_WORTH_MOST, _WORTH_MOST_IN_A_GAME, _NEEDS_HELP = 0.4, 0.42, 0.4
_FOR_A_CHANGE = 0.03  # of ease, for each time that a skill or a deck has come lately
_GAMES_SHARE, _USUAL_SECONDS = 0.4, 70  # of a sitting; for a step, or a run of puzzles
# The steps that teach a game's rules, where they are not those of the first round.
_RULES = {
    "make-five": "pairs-and-patterns/partners-to-five",
    "make-ten": "make-ten/go-to-your-partner",
    "make-twenty": "pairs-and-patterns/partners-to-twenty",
    "blocks": "tens-and-ones/sticks-and-cubes",
    "fractions": "fraction-trash/a-row-of-eighths",
    ASTRO: "how-to-play-astro-trash/your-first-rolls",
}


class Guide:
    def __init__(self, tries: Sequence[Attempt], journey: Journey, now: float) -> None:
        self._tries, self._journey, self._now = tries, journey, now
        self._all = estimate(tries, now)
        self._of = self._all.skills
        self._today = [done.offer for done in journey.today]

    def next_offer(self) -> Offer:
        rules = (
            self._treat,
            self._find_level,
            self._ease_off,
            self._play,
            self._review,
            self._teach,
            self._keep_up,
        )
        return next(filter(self._is_fresh, chain.from_iterable(rule() for rule in rules)))

    def _is_fresh(self, offer: Offer) -> bool:
        """Not one of the last two things, nor a step that has had two sittings lately."""
        recent, sat_down = self._journey.recent, self._journey.sat_down
        earlier = [done.at for done in recent if done.offer == offer and done.at < sat_down]
        is_worn = isinstance(offer, LessonStep) and earlier and earlier[-1] - earlier[0] > DAY / 8
        return not is_worn and offer not in [done.offer for done in recent[-2:]]

    def _times_lately(self, skill: Skill) -> int:
        def is_about_it(offer: Offer) -> bool:
            match offer:
                case Puzzles(skills):
                    return skill.id in skills[:1]
                case OneRound(deck):
                    return deck in skill.games
            return False

        return sum(is_about_it(done.offer) for done in self._journey.recent[-12:])

    def _best_first(self, skills: Iterable[Skill], ease: float) -> list[Skill]:
        def how_far_off(skill: Skill) -> float:
            return abs(self._of[skill.id].ease - ease) + _FOR_A_CHANGE * self._times_lately(skill)

        return sorted(skills, key=how_far_off)

    @property
    def _decks(self) -> list[str]:
        """The best first. A skill that is learnt may still be the best that has a game."""
        of, played = self._of, [done.offer for done in self._journey.recent]
        in_reach = (s for s in SKILLS.values() if all(of[need].is_ready for need in s.needs))
        return [
            deck
            for skill in self._best_first(in_reach, _WORTH_MOST_IN_A_GAME)
            for deck in sorted(skill.games, key=lambda deck: played.count(OneRound(deck)))
        ]

    @property
    def two_decks(self) -> list[str]:
        """Those that suit the child best, for when they choose a game themselves."""
        suited = (deck for deck in self._decks if self._tries and deck != ASTRO)
        return [*dict.fromkeys([*suited, "cards", "1-5"])][:2]

    def _puzzles(
        self, skills: Sequence[str], count: int = QUESTIONS, *, gentle: bool = False
    ) -> Puzzles:
        hard = (id for id in dict.fromkeys(skills) if gentle or self._of[id].ease < _NEEDS_HELP)
        return Puzzles(tuple(islice(cycle(skills), count)), tuple(hard), self._journey.finished)

    def _steps_left(self, skill: Skill) -> list[str]:
        return [step for step in skill.steps if step not in self._journey.steps]

    def _find_level(self) -> Iterator[Offer]:
        """A short round first. Then questions and rounds take turns, near where they seem to be."""
        recent, level = self._journey.recent, self._all.level
        is_unsure = self._all.doubt > 0.8 and level > 1.2 and len(recent) < _MOST_TO_PLACE
        if not (recent or self._tries):
            yield _FIRST_ROUND
        elif is_unsure and all(done.finished for done in recent[-1:]):
            if not any(isinstance(done.offer, OneRound) for done in recent[-1:]):
                decks = (deck for deck in self._decks if deck not in _RULES)
                yield from (OneRound(deck, finds_level=True) for deck in decks)
            asked: list[Skill] = []
            for aim in (level + step for step in (-0.6, 0.2, 1)):
                fair = (s for s in SKILLS.values() if not s.needs_the_rules and s not in asked)
                asked.append(min(fair, key=lambda skill: abs(skill.level - aim)))
            asked.sort(key=lambda skill: skill.level)
            yield Puzzles(tuple(skill.id for skill in asked), (), len(recent))

    def _treat(self) -> Iterator[Offer]:
        for id, *_ in habits(self._tries):
            habit, treated = HABITS[id], self._journey.treated.get(id)
            check = OneRound(habit.deck) if habit.deck else Puzzles((habit.skill,) * QUESTIONS)
            since = [a for a in self._tries if treated and a.at > treated and id in a.mistakes]
            is_back = len(since) >= _TIMES_TO_TREAT_AGAIN
            if treated is None or (is_back and self._now - treated > DAY / 2):
                yield LessonStep(habit.step)
            elif not is_back and check not in self._today and self._is_in_reach(check):
                yield check

    def _is_in_reach(self, check: Offer) -> bool:
        return not isinstance(check, OneRound) or (
            self._is_time_to_play and check.deck in self._decks
        )

    def _ease_off(self) -> Iterator[Offer]:
        """After something too hard, or given up: a step that teaches it, or easier questions."""
        last = self._journey.today[-1:]
        if last and (last[0].share < _TOO_HARD or not last[0].finished):
            aim = [skill.id for skill in self._all.to_learn[:1]]
            if last[0].finished and not isinstance(last[0].offer, LessonStep):
                yield from (LessonStep(step) for id in aim for step in self._steps_left(SKILLS[id]))
            if not (last[0].finished and self._is_time_to_play):
                yield self._puzzles([*self._comfortable[:1], *aim], 4, gentle=True)

    @property
    def _comfortable(self) -> list[str]:
        """What goes well, with what is not yet secure first; or else the very first skill."""
        easy = [id for id, of in self._of.items() if of.is_ready and (of.tries or not of.is_known)]
        easy.sort(key=lambda id: (self._of[id].is_known, -SKILLS[id].level))
        return easy or [max(self._of, key=lambda id: self._of[id].ease)]

    @property
    def _is_time_to_play(self) -> bool:
        """Whether one more thing of another kind would leave games with too little."""
        journey = self._journey
        return journey.seconds_in_games < _GAMES_SHARE * (journey.sitting + _USUAL_SECONDS)

    def _play(self) -> Iterator[Offer]:
        for deck in self._decks if self._is_time_to_play else ():
            if deck in _RULES and _RULES[deck] not in self._journey.steps:
                yield LessonStep(_RULES[deck])
            else:
                yield OneRound(deck)

    def _review(self) -> Iterator[Offer]:
        """About once in a sitting, after something new. What is least sure comes back first."""
        due = sorted(
            (id for id, of in self._of.items() if of.is_due),
            key=lambda id: (self._of[id].status == "secure", self._of[id].ease),
        )
        lately = (done.offer for done in self._journey.recent[-_BETWEEN_REVIEWS:])
        has_had_one = any(isinstance(offer, Puzzles) and offer.is_review for offer in lately)
        has_begun = any(not isinstance(offer, OneRound) for offer in self._today)
        if due and has_begun and not has_had_one:
            yield replace(self._puzzles(due[:2], 4), is_review=True)

    def _teach(self) -> Iterator[Offer]:
        """A step comes before its puzzles."""
        is_after_step = any(isinstance(offer, LessonStep) for offer in self._today[-1:])
        aims = self._best_first(self._all.to_learn, _WORTH_MOST)
        for skill in aims:
            steps = self._steps_left(skill)
            if self._of[skill.id].ease < 0.3 and not steps:
                steps = [step for step in skill.steps if LessonStep(step) not in self._today]
            if not is_after_step:
                yield from map(LessonStep, steps[:1])
            others = (each.id for each in aims if each != skill and not self._of[each.id].is_ready)
            yield self._puzzles([skill.id, *islice(others, 1)])

    def _keep_up(self) -> Iterator[Offer]:
        """With nothing left to learn: whatever is least sure."""
        known = [id for id, of in self._of.items() if of.is_ready] or self._comfortable
        known.sort(key=lambda id: self._of[id].ease)
        for count in (QUESTIONS, 4, 3):
            yield self._puzzles(known[:3], count)
