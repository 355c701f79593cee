"""A whole game of Astro Trash, and what a child's taps do in it."""

from typing import assert_never

from trashkit.astro.history import Fling
from trashkit.astro.rules import Target
from trashkit.errors import IllegalMove
from trashkit.teaching.activities.astro import pace
from trashkit.teaching.activities.astro.running import LOOK, RunningAstro
from trashkit.teaching.activities.astro.scene import AstroMove, PickMove
from trashkit.teaching.activities.astro.state import Hands
from trashkit.teaching.activities.astro.words import without_dice
from trashkit.teaching.activities.contract import require_move
from trashkit.teaching.activities.quiz.questions import Asking, Open


class AstroActivity(RunningAstro):
    """3 to 5 seats. A person picks pieces up one at a time, then taps where they go.

    With a `start`, the first round plays on from that one.
    """

    private_actions = ("pick", "put_back", "choose_target", "hint")

    def moment(self, seat: int) -> object:
        """The seat's own dice, so that nobody else's move costs it a tap."""
        round = self._round
        stage = (self._chance.seed_for(), len(self.game.rounds), round.over, self._clock.playing)
        dice = (round.rolls_made(seat), round.rolls[seat] is None)
        return stage, seat, dice, self._hands[seat].question is None

    def move(self, seat: int, move: AstroMove, now: float) -> None:
        require_move(move, AstroMove, "An Astro Trash table")
        self._now = now
        match move["action"]:
            case "go_on":
                self._go_on(now)
            case "pause":
                self.pause()
            case _ if (
                not self._clock.playing or self.players[seat].bot or self._hands[seat].tumbling
            ):
                pass
            case _ if asked := self._hands[seat].question:
                self._answer(seat, asked, move, now)
            case "hint":
                self._tell_seat(self._coaches[seat].hint(self._round, self._hands[seat]), seat)
            case "roll":
                self._roll_or_pass(seat, now)
            case "pick":
                self._pick(seat, move)
            case "put_back" | "choose_target" if not self._hands[seat].held:
                pass
            case "put_back":
                self._hands[seat] = Hands()
                self._move_on(self.words.say(LOOK), seat)
            case "choose_target":
                self._hands[seat].choosing = True
                self._tell_seat(self._coaches[seat].hint(self._round, self._hands[seat]), seat)
            case "fling":
                self._fling(seat, move["to"], now)
            case "answer":
                raise IllegalMove("No question is open at this seat.")
            case unknown:
                assert_never(unknown)

    def _refused(self, fling: Fling) -> bool:
        if explanation := self._coaches[fling.seat].refused(self._round, fling):
            self._tell_seat(explanation, fling.seat)
        return bool(explanation)

    def _pick(self, seat: int, move: PickMove) -> None:
        held, targets = self._hands[seat].held, self._round.targets(seat)
        fling = Fling(seat, (*held, move["colour"]), targets[0] if targets else None)
        # Taps may run ahead of the screen. One too many is then no mistake.
        is_ahead = move.get("holding", len(held)) != len(held)
        if not ((is_ahead and self._round.refusal(fling)) or self._refused(fling)):
            held.append(move["colour"])

    def _fling(self, seat: int, to: Target, now: float) -> None:
        hands, coach = self._hands[seat], self._coaches[seat]
        fling = Fling(seat, tuple(hands.held), to)
        if not fling.pieces or self._refused(fling):
            return
        coach.note(self._round)
        hands.choosing = False
        if question := coach.question(self._round, len(fling.pieces), self._chance):
            hands.question, hands.aimed = Open.of(question, self.words), fling
            self._tell_seat(question.prompt, seat)
        else:
            self._after_fling(self._round.play(fling), now)

    def _answer(self, seat: int, asked: Open, move: AstroMove, now: float) -> None:
        asking = Asking(asked, self._coaches[seat].child, self.words, self.record)
        if move["action"] == "answer":
            self._tell_seat(asking.answer(move["index"]), seat)
        else:
            self._tell_seat(asking.question.prompt, seat)
        if asked.done:
            self._after_fling(self._round.play(self._hands[seat].aimed), now)
            if not self._round.over:
                self._tell_seat(asking.question.praise, seat)
            if self._clock.due is not None:
                self._clock.due += pace.PRAISE

    def _roll_or_pass(self, seat: int, now: float) -> None:
        if self._round.rolls[seat]:
            missed = self._round.position.movable(seat)
            self._coaches[seat].note(self._round, "pieces_missed" if missed else "")
            self._after_fling(self._round.fling(seat), now)
            if missed and not self._round.over:
                self._tell_seat(self.words.say("You had junk that could go!"), seat)
        elif self.rules.together:
            self._tell_seat([without_dice(self._round, seat, self.words)], seat)
        if not self.rules.together:
            self._tumble(seat, now)
