"""Simulated children, who play the real activities and learn from them.

Their model owes nothing to the path's: not its stages, levels, needs or remedies. Each skill is a
number on a logistic scale, which starts from the child's age and the age at which most children
have it. Questions differ in difficulty, learning builds on earlier skills, and forgetting is
gradual. A habit may go whenever its mistake is explained, in whatever activity. They take from
trashkit only what each question and step is about.
"""

from collections import Counter
from functools import cache
from math import exp
from random import Random
from statistics import mean

from trashkit.astro.dice import COLOURS
from trashkit.teaching import AstroActivity, Quiz, Touching, TrashActivity
from trashkit.teaching.learning.skills import SKILLS
from trashkit.trash.history import Move

SECURE, OUT_OF_REACH = 0.8, 0.3  # the chance of finding an answer with no guess
HABITS = ("row_repeated", "row_backwards", "start_counted", "same_part", "digits_reversed")
SECONDS_A_TAP, SECONDS_A_QUESTION, SECONDS_AN_EXPLANATION = 3, 7, 7
TAUGHT_BY = {step: skill.id for skill in SKILLS.values() for step in skill.steps}
SHOWS_A_HABIT, DROPS_A_HABIT = 0.7, 0.05  # where it can; and when it is explained, at pace 1
# By judgement, from the school years in which they are usually taught. Any other skill is at 6.
USUAL_AGES = {
    "count-to-five": 3.5, "order-to-five": 4.25, "count-to-ten": 4.5, "comparing": 5,
    "places-to-ten": 5, "before-and-after": 5.25, "sending-junk": 5.5, "what-fits": 5.5,
    "teens": 5.75, "over-a-hundred": 6.75, "big-steps": 7, "fraction-sizes": 8.5,
    "equal-fractions": 9, "at-a-glance": 4, "more-fewer-same": 4.25, "patterns": 4.75,
    "give-a-number": 4.75, "count-a-scatter": 5, "less": 5.25, "pairs-to-five": 5.5,
    "first-to-tenth": 5.5, "back-from-twenty": 6, "across-the-tens": 6, "doubles": 6.25,
    "teen-or-ty": 6.25, "tens-and-ones": 6.5, "which-digit-first": 6.5, "hundred-square": 6.5,
    "ten-more-and-less": 6.75, "to-120": 7, "back-from-a-hundred": 7, "pairs-to-twenty": 7,
    "odd-and-even": 7.25,
}  # fmt: skip
AGES = {skill: USUAL_AGES.get(skill, 6) for skill in SKILLS}


def logistic(x):
    return 1 / (1 + exp(-x))


@cache
def built_on(skill):
    """The three latest of the skills that come at least half a year earlier."""
    return sorted((s for s in AGES if AGES[s] <= AGES[skill] - 0.5), key=AGES.get)[-3:]


class Learner:
    """Their `pace` multiplies how fast they learn, and how soon they drop a habit."""

    def __init__(self, seed, age=None, habit=None, pace=1):
        self.chance = chance = Random(seed)
        self.age, self.pace = chance.uniform(3.5, 7.5) if age is None else age, pace
        self.rate = pace * chance.lognormvariate(-3.7, 0.5)
        self.slips, self.half_life = chance.uniform(0.02, 0.08), chance.uniform(4, 14)
        self.habit = chance.choice([*HABITS, *[""] * 10]) if habit is None else habit
        self.at_first = {
            s: max(-4, 2 * (self.age - AGES[s]) + chance.gauss(0, 0.8)) for s in SKILLS
        }
        self.gained, self.days, self.steps = dict.fromkeys(SKILLS, 0.0), Counter(), Counter()
        self._today = set()

    def knows(self, skill, harder=0):
        return logistic(self.at_first[skill] + self.gained[skill] - harder)

    def _ready(self, skill):
        return mean([*map(self.knows, built_on(skill))] or [1])

    def is_wasted_on(self, skill):
        knows = self.knows(skill)
        return knows >= SECURE or (knows < OUT_OF_REACH and self._ready(skill) < 0.5)

    def learn(self, skill, worth):
        """Less for what is known already, and next to nothing before what it builds on."""
        if skill:
            room = 1 - self.knows(skill, 2)
            self.gained[skill] += self.rate * worth * room * self._ready(skill) ** 2
            self._today.add(skill)

    def finish_step(self, step):
        self.steps[step] += 1
        self.learn(TAUGHT_BY.get(step), 5 / self.steps[step])

    def hear_explained(self, kinds):
        if self.habit in kinds and self.chance.random() < DROPS_A_HABIT * self.pace:
            self.habit = ""

    def sleep(self, days):
        """What was practised on more days lasts longer."""
        self.days.update(self._today)
        self._today = set()
        for skill in self.gained:
            self.gained[skill] *= 0.5 ** (days / self.half_life / max(1, self.days[skill]))

    def finds(self, attempt, skill, easier=0):
        """Whether they work it out. A try that is of no skill on the map goes by their age."""
        size = int(attempt.number) % 10 / 10 - 0.5 if attempt.number.isdecimal() else 0
        harder = size + self.chance.gauss(0, 0.5) - easier
        knows = self.knows(skill, harder) if skill else logistic(self.age - 5 - harder)
        return self.chance.random() < knows * (1 - self.slips)

    def has_habit(self, kinds):
        return self.habit in kinds and self.chance.random() < SHOWS_A_HABIT


class Sitting:
    """Plays activities on a clock of its own, and notes which skill each second went to."""

    def __init__(self, learner, now):
        self.learner, self.now, self.began = learner, now, now
        self.wasted, self.in_games, self._spent_to = 0, 0, now

    def play(self, outer, step=""):
        """Until the activity at the bottom of `outer` has finished."""
        self._outer, self._skill = outer, TAUGHT_BY.get(step)
        while not self._activity.finished:
            activity = self._activity
            if isinstance(activity, Quiz):
                self._quiz(activity)
            elif isinstance(activity, Touching):
                left = activity._left
                self.tap({"action": "touch", "index": left[0]} if left else {"action": "go_on"})
            elif isinstance(activity, TrashActivity):
                self._trash(activity)
            elif isinstance(activity, AstroActivity):
                self._astro(activity)
            else:
                self.tap({"action": "answer", "index": 0})
        self._spend(self._skill)
        if step:
            self.learner.finish_step(step)

    def follow(self, path):
        """Take whatever the big button offers, until the sitting ends."""
        offers = []
        while not path.finished:
            self.now += 5
            offers.append(path.offer)
            path.move(0, {"action": "begin"}, self.now)
            began = self.now
            self.play(path, getattr(offers[-1], "step", ""))
            self.in_games += (self.now - began) * hasattr(offers[-1], "deck")
            self.tap({"action": "garden"})
        return offers

    @property
    def _activity(self):
        activity = self._outer
        while getattr(activity, "inner", None):
            activity = activity.inner
        return activity

    def tap(self, move, seconds=SECONDS_A_TAP):
        self.now += seconds
        self._outer.move(0, move, self.now)

    def _wait(self):
        self.now = max(self.now, self._outer.due or 0)
        self._outer.tick(self.now)

    def _spend(self, skill):
        self._skill = skill or self._skill
        if self._skill and self.learner.is_wasted_on(self._skill):
            self.wasted += self.now - self._spent_to
        self._spent_to = self.now

    def _try(self, attempt, right, wrong, *, seconds=SECONDS_A_TAP, easier=0):
        """`right` are the taps that answer it. `wrong` gives each other tap its mistakes."""
        learner, skill = self.learner, attempt.skill
        habitual = [(tap, kinds) for tap, kinds in wrong if learner.has_habit(kinds)]
        is_right = learner.finds(attempt, skill, easier) or learner.chance.random() < attempt.guess
        slips = habitual[:1] or ([] if is_right or not wrong else [learner.chance.choice(wrong)])
        self.now += seconds - SECONDS_A_TAP
        for tap, kinds in slips:
            self.tap(tap)
            learner.hear_explained(kinds)
            self.now += SECONDS_AN_EXPLANATION
        for tap in right:
            self.tap(tap)
        self._spend(skill)
        learner.learn(skill, 1.5 if slips else 1)

    def _answer(self, question):
        right = question.right or (0,)
        taps = [{"action": "answer", "index": n} for n in range(len(question.answers))]
        fine = right[:1] if question.in_order else question.right or range(len(taps))
        wrong = [(tap, [question.mistakes.get(n)]) for n, tap in enumerate(taps) if n not in fine]
        answer = [taps[n] for n in right]
        self._try(question.attempt_by(""), answer, wrong, seconds=SECONDS_A_QUESTION)

    def _quiz(self, quiz):
        if quiz._asking.open.done:
            self.tap({"action": "go_on"})
        else:
            self._answer(quiz._asking.question)

    def _trash(self, table):
        round, coach, cue = table.game.round, table._coaches[0], getattr(table, "_cue", None)
        if round.over:
            return self.tap({"action": "go_on"})
        if table.due is not None:
            return self._wait()
        if table._asking:
            return self._answer(table._asking.question)
        legal = [m for m in round.legal_moves() if not cue or m.action == cue.action]
        best = max(legal, key=lambda move: move.action in ("place", "take_discard"))
        if search := coach._search(round):
            slots = [n for n in search.layout.face_down if round.refusal(Move("place", n))]
            slots = [n for n in slots if n != search.home]
            wrong = [(vars(Move("place", n)), search.explanations(n)) for n in slots]
            attempt = coach._attempt(search, round)
            return self._try(attempt, [vars(best)], wrong, easier=2 * attempt.labelled)
        if best.action == "take_discard" and not cue:
            sees = self.learner.chance.random() < self.learner.knows("what-fits", -1)
            self.learner.learn("what-fits", 1)
            return self.tap({"action": "take_discard" if sees else "draw"})
        return self.tap(vars(best))

    def _astro(self, table):
        round, hands, coach = table.game.round, table._hands[0], table._coaches[0]
        if not table._clock.running:
            return self.tap({"action": "go_on"})
        if hands.question:
            return self._answer(hands.question.question)
        if not (roll := round.rolls[0]) or hands.tumbling or not table._clock.playing:
            return self._wait()
        going = round.position.movable(0)[: roll.quantity]
        right = [{"action": "pick", "colour": colour} for colour in going]
        right += [{"action": "fling", "to": round.targets(0)[0]} if going else {"action": "roll"}]
        wrong = [
            ({"action": "pick", "colour": c}, []) for c in COLOURS if c not in round.planets[0]
        ]
        return self._try(coach._reading(roll), right, wrong, easier=1)
