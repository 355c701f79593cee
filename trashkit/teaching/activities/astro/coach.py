"""Sits beside one child at Astro Trash: reads the dice, counts pieces, and asks what is left."""

from trashkit.astro.dice import Roll
from trashkit.astro.history import Fling
from trashkit.astro.round import AstroRound
from trashkit.chance import Chance
from trashkit.errors import IllegalMove
from trashkit.teaching.activities.astro.scene import where_to
from trashkit.teaching.activities.astro.state import AstroCoachState, Hands
from trashkit.teaching.activities.astro.words import pieces_name, without_dice
from trashkit.teaching.activities.players import Player
from trashkit.teaching.activities.quiz.questions import Question, asking, near
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line, Phrases, counting

FLINGS_BETWEEN_QUESTIONS = 3
_SKILL = "sending-junk"


class AstroCoach:
    def __init__(
        self, child: str, seat: int, player: Player, record: Record, words: Phrases
    ) -> None:
        self.child, self._seat, self._player = child, seat, player
        self._record, self._words, self.memory = record, words, AstroCoachState()

    def new_roll(self) -> None:
        self.memory.attempt = ""

    def _reading(self, roll: Roll) -> Attempt:
        new = Attempt(self.child, "dice", str(roll.quantity), skill=_SKILL)
        self.memory.attempt = self.memory.attempt or self._record.add(new).id
        return self._record.find(self.memory.attempt) or new

    def note(self, round: AstroRound, mistake: str = "") -> None:
        """Record how this roll was read: rightly, or with the engine's code for the refusal."""
        if (roll := round.rolls[self._seat]) and not roll.is_blank:
            self._reading(roll).tried(not mistake, (mistake,))

    def refused(self, round: AstroRound, fling: Fling) -> list[Line]:
        """What to say about this fling if it is not allowed; nothing if it is."""
        refusal = round.refusal(fling)
        if not refusal:
            return []
        self.note(round, refusal.code)
        return [self._why_not(round, fling, refusal)]

    def _why_not(self, round: AstroRound, fling: Fling, refusal: IllegalMove) -> Line:
        say, seat, roll = self._words.say, self._seat, round.rolls[self._seat]
        if roll is None or roll.is_blank:
            return self._why_nothing_can_go(round)
        held, movable = len(fling.pieces) - 1, len(round.position.movable(seat))
        match refusal.code:
            case "wrong_colour":
                said = say("Look at the picture on the die. Do you have junk like that?")
                return Line(said, f"die-{seat}-1")
            case "too_many" | "not_on_planet" if held >= roll.quantity:
                said = say("Count the dots. The most you can send is {n}.", n=roll.quantity)
                return Line(said, f"die-{seat}-0")
            case "not_on_planet" if held < movable:
                return Line(say("That box is empty. Tap one with junk in it."), f"junk-{seat}")
            case "not_on_planet" if held:
                return Line(say("You have no more of those. Fewer is fine!"), f"launch-{seat}")
            case "not_on_planet":
                return Line(say("You have none of those. Tap here."), f"launch-{seat}")
            case "wrong_target":
                return Line(say("It goes {where}.", where=where_to(round, seat, self._words)))
        raise refusal

    def _why_nothing_can_go(self, round: AstroRound) -> Line:
        if round.rolls[self._seat] is None:
            return without_dice(round, self._seat, self._words)
        said = self._words.say("One die is blank, so nothing can go. Tap here.")
        return Line(said, f"launch-{self._seat}")

    def hint(self, round: AstroRound, hands: Hands) -> list[Line]:
        """First read the dice one by one; then count the pieces, and say what to do."""
        say, seat, roll = self._words.say, self._seat, round.rolls[self._seat]
        if roll is None or roll.is_blank:
            return [self._why_nothing_can_go(round)]
        if hands.choosing:
            return [Line(say("Choose where it goes. Tap a picture."), f"junk-{seat}")]
        if hands.held:
            return [Line(say("Now tap the green button."), f"launch-{seat}")]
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
        say, seat, movable = self._words.say, self._seat, round.position.movable(self._seat)
        if not movable:
            return [Line(say("You have none of those. Tap here."), f"launch-{seat}")]
        going = movable[: roll.quantity]
        counted = counting((n, f"pile-{seat}-{colour}") for n, colour in enumerate(going, 1))
        pieces = pieces_name(roll.colour, len(going), self._words)
        last = Line(say("You can pick up {pieces}.", pieces=pieces), counted[0].spot)
        return [Line(say("Count with me:")), *counted, last]

    def question(self, round: AstroRound, going: int, chance: Chance) -> Question | None:
        """Now and then, before a fling. Never in the race, where it would cost the child time."""
        self.memory.flings += 1
        due = self.memory.flings % FLINGS_BETWEEN_QUESTIONS == FLINGS_BETWEEN_QUESTIONS - 1
        if not (due and self._player.questions and round.rules.together):
            return None
        say, have = self._words.say, len(round.planets[self._seat])
        left = have - going
        options = near(left, 0, have + 1, chance.at(self._seat, self.memory.flings))
        back = counting((n, f"junk-{self._seat}") for n in range(have - 1, left - 1, -1))
        whys = {n: [Line(say("Count back from {have}:", have=have)), *back] for n in options}
        amounts = {"have": have, "going": going}
        prompt = say("You have {have}, and send {going}. How many will be left?", **amounts)
        praise = say("Yes! {have} take away {going} leaves {left}.", **amounts, left=left)
        return asking("left", _SKILL, prompt, left, whys, self._words, praise=praise)
