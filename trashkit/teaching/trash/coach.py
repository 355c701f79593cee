"""Sits beside one child: records first tries, explains mistakes, and sets their labels."""

from collections.abc import Hashable
from random import Random

from trashkit.teaching.decks import deck_title
from trashkit.teaching.phrases import Line, Phrases
from trashkit.teaching.players import Labels, Player
from trashkit.teaching.questions import Asking
from trashkit.teaching.record import Attempt, Record
from trashkit.teaching.trash import hints, mistakes
from trashkit.teaching.trash.asking import mat_question
from trashkit.teaching.trash.fading import LEVELS, labels_after
from trashkit.teaching.trash.scene import columns
from trashkit.teaching.trash.words import why_not
from trashkit.trash.deck import Card
from trashkit.trash.history import Move
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

TURNS_BETWEEN_QUESTIONS = 3


class TrashCoach:
    """A `moment` names one decision, so that coming back to it by undo is no new first try."""

    def __init__(
        self,
        child: str,
        player: Player,
        rules: Rules,
        record: Record,
        words: Phrases,
        chance: Random,
    ) -> None:
        self._child, self._player, self._rules = child, player, rules
        self._record, self._words, self._chance = record, words, chance
        self._deck = deck_title(rules.deck)
        self._attempts: dict[Hashable, Attempt] = {}
        self._rungs: dict[Hashable, int] = {}
        self._turns: set[Hashable] = set()
        self._questions_asked = 0
        self.labels = self._labels_now()

    def _labels_now(self) -> Labels:
        if self._player.labels != "fading":
            return self._player.labels
        placed = [
            a for a in self._record.of(self._child) if (a.skill, a.deck) == ("place", self._deck)
        ]
        return labels_after(placed, self._rules.deck)

    def _across(self, round: Round) -> int:
        return columns(self._rules, len(round.layouts[round.turn]))

    def _home(self, round: Round) -> int | None:
        """The slot to look for, if the card in hand has one on this mat, full or not."""
        home = round.hand and round.hand.home
        return home if home and home <= len(round.layouts[round.turn]) else None

    def _attempt(self, round: Round, card: Card, home: int, moment: Hashable) -> Attempt:
        if moment not in self._attempts:
            layout, deck = round.layouts[round.turn], self._rules.deck
            attempt = Attempt(
                self._child,
                "place",
                deck.slots[home - 1],
                self._deck,
                home,
                chances=mistakes.blind_chances(card, layout, deck, self._across(round)),
                labelled=self.labels == "all",
            )
            self._attempts[moment] = self._record.add(attempt)
        return self._attempts[moment]

    def has_tried(self, moment: Hashable) -> bool:
        return moment in self._attempts

    def resume_tried(self, moment: Hashable) -> None:
        """This moment's first try is in the record already."""
        self._attempts[moment] = Attempt(self._child, "place", "")

    def refused(self, round: Round, move: Move, moment: Hashable) -> list[Line]:
        """What to say about this move if it is not allowed; nothing if it is."""
        refusal = round.refusal(move)
        if not refusal:
            return []
        card, home = round.hand, self._home(round)
        if not (card and home and refusal.code in ("wrong_slot", "card_fits")):
            if card and home and move.slot == home:
                self._attempt(round, card, home, moment).tried(True)
            return [why_not(refusal, self._words)]
        layout, deck, across = round.layouts[round.turn], self._rules.deck, self._across(round)
        if move.slot:
            kinds = mistakes.explanations(card, move.slot, layout, deck, across)
        else:
            kinds = mistakes.explanations_for_binning(card, layout, deck, across)
        self._attempt(round, card, home, moment).tried(False, kinds)
        return self._climb(round, card, home, moment, hints.TRY_AGAIN, kinds[0] if kinds else "")

    def _climb(
        self, round: Round, card: Card, home: int, moment: Hashable, lowest: int, mistake: str = ""
    ) -> list[Line]:
        rung = self._rungs[moment] = min(hints.SHOW, max(lowest, self._rungs.get(moment, 0) + 1))
        self._attempt(round, card, home, moment).hints += 1
        full = round.refusal(Move("place", home))
        if full and rung == hints.TRY_AGAIN:
            return [Line(self._words.say("Find this card's own place. Do you still need it?"))]
        if full:
            shown = Line(self._words.say("Here is its place."), hints.spot(home))
            return [shown, why_not(full, self._words)]
        return hints.ladder(rung, card, home, mistake, self._rules.deck, self._words)

    def hint(self, round: Round, moment: Hashable) -> list[Line]:
        say, card, home = self._words.say, round.hand, self._home(round)
        if card and home:
            return self._climb(round, card, home, moment, hints.LANDMARK)
        if card and card.wild:
            return [
                Line(
                    say("Any face-down card will do. This one, perhaps?"),
                    hints.spot(round.legal_moves()[0].slot or 1),
                )
            ]
        if card and (refusal := round.refusal(Move("place", 1))):
            return [why_not(refusal, self._words)]
        self._rungs[moment] = 1
        if round.refusal(Move("take_discard")):
            return [Line(say("Take a card. Tap the pile."), "stock")]
        return [Line(say("Look in the bin. That card has a place on your mat!"), "bin")]

    def before_playing(self, round: Round, move: Move, moment: Hashable) -> list[Line]:
        """Note a legal move that is about to be made. Gives anything worth remarking on."""
        say, card, home = self._words.say, round.hand, self._home(round)
        if card and home:
            if move.action == "place":
                self._attempt(round, card, home, moment).tried(True)
            return self._adjust_labels()
        if card or round.refusal(Move("take_discard")):
            return []
        took = move.action == "take_discard"
        if moment not in self._attempts:
            number, chances = round.discards[-1].label, {"discard_missed": 1.0}
            hinted = self._rungs.get(moment, 0)
            attempt = Attempt(self._child, "bin", number, self._deck, hints=hinted, chances=chances)
            self._attempts[moment] = self._record.add(attempt)
            attempt.tried(took, ("discard_missed",))
        return (
            []
            if took
            else [Line(say("The card in the bin had a place! Look there next time."), "bin")]
        )

    def _adjust_labels(self) -> list[Line]:
        # Labels change only between cards, or their return would give the answer away.
        before, self.labels = self.labels, self._labels_now()
        if LEVELS.index(self.labels) > LEVELS.index(before):
            return [Line(self._words.say("You know the way! I will hide some labels."))]
        if self.labels != before:
            return [Line(self._words.say("Here are some labels to help."))]
        return []

    def question(self, round: Round, moment: Hashable) -> Asking | None:
        """Now and then, something to ask at the start of this child's turn."""
        if not self._player.questions or moment in self._turns:
            return None
        self._turns.add(moment)
        if len(self._turns) < TURNS_BETWEEN_QUESTIONS * (self._questions_asked + 1):
            return None
        layout, deck = round.layouts[round.turn], self._rules.deck
        question = mat_question(layout, deck, self._questions_asked, self._chance, self._words)
        if question is None:
            return None
        self._questions_asked += 1
        return Asking(question, self._child, self._words, self._record)
