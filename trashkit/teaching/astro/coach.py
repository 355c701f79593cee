"""Sits beside one child at Astro Trash: reads the dice, counts pieces, and asks what is left."""

from random import Random

from trashkit.astro.dice import Roll
from trashkit.astro.history import Fling
from trashkit.astro.round import AstroRound
from trashkit.teaching.astro.scene import where_to
from trashkit.teaching.astro.words import pieces_name, why_not
from trashkit.teaching.phrases import Line, Phrases, counting
from trashkit.teaching.players import Player
from trashkit.teaching.questions import Asking, Item, Question, near
from trashkit.teaching.record import Attempt, Record

FLINGS_BETWEEN_QUESTIONS = 3


class AstroCoach:
    def __init__(
        self, child: str, seat: int, player: Player, record: Record, words: Phrases, chance: Random
    ) -> None:
        self._child, self._seat, self._player = child, seat, player
        self._record, self._words, self._chance = record, words, chance
        self._attempt: Attempt | None = None
        self._flings = 0

    def new_roll(self) -> None:
        self._attempt = None

    @property
    def has_tried(self) -> bool:
        return self._attempt is not None

    def resume_tried(self) -> None:
        """This roll's first try is in the record already."""
        self._attempt = Attempt(self._child, "dice", "")

    def _reading(self, roll: Roll) -> Attempt:
        if self._attempt is None:
            self._attempt = self._record.add(Attempt(self._child, "dice", str(roll.quantity)))
        return self._attempt

    def note(self, round: AstroRound, mistake: str = "") -> None:
        """Record how this roll was read: rightly, or with the engine's code for the refusal."""
        if roll := round.rolls[self._seat]:
            self._reading(roll).tried(not mistake, (mistake,))

    def refused(self, round: AstroRound, fling: Fling) -> list[Line]:
        """What to say about this fling if it is not allowed; nothing if it is."""
        refusal = round.refusal(fling)
        if not refusal:
            return []
        self.note(round, refusal.code)
        where = where_to(round, self._seat, self._words)
        return [why_not(refusal, round.rolls[self._seat], where, self._seat, self._words)]

    def movable(self, round: AstroRound) -> list[str]:
        roll = round.rolls[self._seat]
        return [piece for piece in round.planets[self._seat] if roll and roll.allows(piece)]

    def hint(self, round: AstroRound, held: list[str]) -> list[Line]:
        """First read the dice one by one; then count the pieces, and say what to do."""
        say, seat, roll = self._words.say, self._seat, round.rolls[self._seat]
        if roll is None:
            together = round.rules.together
            return [Line(say("Wait for the others.") if together else say("Roll the dice first."))]
        if held:
            return [Line(say("Now tap the green button to send them."), f"launch-{seat}")]
        attempt = self._reading(roll)
        attempt.hints += 1
        return self._read_dice(round, roll) if attempt.hints % 2 else self._count(round, roll)

    def _read_dice(self, round: AstroRound, roll: Roll) -> list[Line]:
        say, count = self._words.say, self._words.count
        lines = [count("{n} dot: up to {n} can go.", "{n} dots: up to {n} can go.", roll.quantity)]
        if roll.colour:
            lines.append(say("Only junk like this."))
        lines.append(say("It goes {where}.", where=where_to(round, self._seat, self._words)))
        return [Line(line, f"die-{self._seat}-{index}") for index, line in enumerate(lines)]

    def _count(self, round: AstroRound, roll: Roll) -> list[Line]:
        say, seat, movable = self._words.say, self._seat, self.movable(round)
        if not movable:
            return [Line(say("You have none of those. Tap here."), f"launch-{seat}")]
        going = movable[: roll.quantity]
        counted = counting((n, f"pile-{seat}-{colour}") for n, colour in enumerate(going, 1))
        pieces = pieces_name(roll.colour, len(going), self._words)
        last = Line(say("You can pick up {pieces}.", pieces=pieces), counted[0].spot)
        return [Line(say("Count with me:")), *counted, last]

    def question(self, round: AstroRound, going: int) -> Asking | None:
        """Now and then, before a fling. Never in the race, where it would cost the child time."""
        self._flings += 1
        due = self._flings % FLINGS_BETWEEN_QUESTIONS == FLINGS_BETWEEN_QUESTIONS - 1
        if not (due and self._player.questions and round.rules.together):
            return None
        say, have = self._words.say, len(round.planets[self._seat])
        left = have - going
        options = near(left, 0, have + 1, self._chance)
        back = counting((n, f"junk-{self._seat}") for n in range(have - 1, left - 1, -1))
        question = Question(
            "left",
            str(left),
            say(
                "You have {have}, and send {going}. How many will be left?", have=have, going=going
            ),
            [Item(str(option)) for option in options],
            (options.index(left),),
            lambda index, found: [Line(say("Count back from {have}:", have=have)), *back],
            say("Yes! {have} take away {going} leaves {left}.", have=have, going=going, left=left),
        )
        return Asking(question, self._child, self._words, self._record)
