"""Sits beside one child: records first tries, explains mistakes, and sets their labels."""

from dataclasses import dataclass, field, replace

from trashkit.chance import Chance
from trashkit.teaching.activities.cards.decks import deck_title, skills_of
from trashkit.teaching.activities.cards.faces import CardFaces
from trashkit.teaching.activities.players import Labels, Player
from trashkit.teaching.activities.quiz.questions import Asking
from trashkit.teaching.activities.trash import hints
from trashkit.teaching.activities.trash.asking import mat_question
from trashkit.teaching.activities.trash.fading import LEVELS, labels_after
from trashkit.teaching.activities.trash.mistakes import Search
from trashkit.teaching.activities.trash.scene import columns
from trashkit.teaching.activities.trash.words import why_not
from trashkit.teaching.evidence.attempt import Attempt
from trashkit.teaching.evidence.record import Record
from trashkit.teaching.language.phrases import Line, Phrases
from trashkit.trash.deck import Card
from trashkit.trash.history import Move
from trashkit.trash.layout import Layout
from trashkit.trash.round import Round
from trashkit.trash.rules import Rules

TURNS_BETWEEN_QUESTIONS = 3
_WHAT_FITS = "what-fits"  # the skill that a spare card or the bin shows, whatever the deck


@dataclass
class TrashCoachState:
    """What a coach has in mind. The dicts are by moment, back as far as undo can go."""

    labels: Labels = "all"
    attempts: dict[str, str] = field(default_factory=dict)
    rungs: dict[str, int] = field(default_factory=dict)
    turns: int = 0
    last_turn: int = 0  # so that a turn which undo brings round again counts once
    questions_asked: int = 0


def moment_of(round: Round) -> str:
    """Names one decision, so that coming back to it by undo is no new first try."""
    return f"{len(round.history)} {round.hand}"


class TrashCoach:
    def __init__(
        self,
        child: str,
        player: Player,
        rules: Rules,
        faces: CardFaces,
        record: Record,
        words: Phrases,
    ) -> None:
        self.child, self._player, self._rules, self._faces = child, player, rules, faces
        self._record, self._words, self._deck = record, words, deck_title(rules.deck)
        self._skills = skills_of(rules.deck)
        self.memory = TrashCoachState(self._labels_earned())

    @property
    def labels(self) -> Labels:
        return self.memory.labels if self._player.labels == "fading" else self._player.labels

    def _labels_earned(self) -> Labels:
        placed = [
            a for a in self._record.of(self.child) if (a.kind, a.deck) == ("place", self._deck)
        ]
        return labels_after(placed, self._rules.deck)

    def move_on(self) -> None:
        """No earlier moment can come back."""
        self.memory.attempts, self.memory.rungs = {}, {}

    def _search(self, round: Round) -> Search | None:
        """If the card in hand has a slot on this mat, full or not."""
        card, layout = round.hand, round.layouts[round.turn]
        if card is None or card.home is None or card.home > len(layout):
            return None
        face, across = self._faces.face_of(card), columns(self._rules, len(layout))
        return Search(card, card.home, face, layout, self._rules.deck, across)

    def _noted(self, round: Round, new: Attempt) -> Attempt:
        """This moment's attempt, which is `new` unless it has one."""
        if moment_of(round) not in self.memory.attempts:
            self.memory.attempts[moment_of(round)] = self._record.add(new).id
        return self._record.find(self.memory.attempts[moment_of(round)]) or new

    def _as_spare(self, card: Card, home: int, layout: Layout) -> Attempt:
        # A spare card can be binned without finding its slot, so it is a skill of its own.
        number, face = self._rules.deck.slots[home - 1], self._faces.face_of(card)
        guess = 1 / (len(layout.face_down) + 1)
        return Attempt(
            self.child, "spare", number, self._deck, home, skill=_WHAT_FITS, guess=guess, face=face
        )

    def _attempt(self, search: Search, round: Round) -> Attempt:
        new, skills = self._as_spare(search.card, search.home, search.layout), self._skills
        new.chances, new.labelled = search.blind_chances(), self.labels == "all"
        if search.layout.places_for(search.card, self._rules):
            new.kind, new.chances["fit_discarded"] = "place", 0.5
            new.skill = skills.placing_the_first_five if search.home <= 5 else skills.placing
        return self._noted(round, new)

    def _beyond_the_mat(self, round: Round) -> Attempt | None:
        """This moment's attempt, if the card in hand is a number that the mat stops short of."""
        card, layout = round.hand, round.layouts[round.turn]
        if card is None or card.home is None or card.home <= len(layout):
            return None
        return self._noted(round, self._as_spare(card, card.home, layout))

    def refused(self, round: Round, move: Move) -> list[Line]:
        """What to say about this move if it is not allowed; nothing if it is."""
        refusal, search = round.refusal(move), self._search(round)
        if not refusal:
            return []
        if search and refusal.code in ("wrong_slot", "card_fits"):
            kinds = (
                search.explanations(move.slot) if move.slot else search.explanations_for_binning()
            )
            self._attempt(search, round).tried(False, kinds)
            return self._climb(round, search, hints.TRY_AGAIN, kinds[0] if kinds else "")
        if search and move.slot == search.home:
            # The slot was found, but the child has to be told that it is full.
            attempt = self._attempt(search, round)
            attempt.tried(True)
            attempt.hints += 1
        elif move.action == "place" and (beyond := self._beyond_the_mat(round)):
            beyond.tried(False)
            beyond.hints += 1
        return [why_not(refusal, self._words)]

    def _climb(self, round: Round, search: Search, lowest: int, mistake: str = "") -> list[Line]:
        rungs, moment = self.memory.rungs, moment_of(round)
        rung = rungs[moment] = min(hints.SHOW, max(lowest, rungs.get(moment, 0) + 1))
        self._attempt(search, round).hints += 1
        full = round.refusal(Move("place", search.home))
        if full and rung == hints.TRY_AGAIN:
            return [Line(self._words.say("Find this card's own place. Do you still need it?"))]
        if full:
            shown = Line(self._words.say("Here is its place."), hints.spot(search.home))
            return [shown, why_not(full, self._words)]
        return hints.ladder(rung, search.card, search.home, mistake, search.deck, self._words)

    def hint(self, round: Round) -> list[Line]:
        say, card = self._words.say, round.hand
        if search := self._search(round):
            return self._climb(round, search, hints.LANDMARK)
        if card and card.wild:
            spot = hints.spot(round.legal_moves()[0].slot or 1)
            return [Line(say("Any face-down card will do. This one, perhaps?"), spot)]
        if beyond := self._beyond_the_mat(round):
            beyond.hints += 1
        if card and (refusal := round.refusal(Move("place", 1))):
            return [why_not(refusal, self._words)]
        self.memory.rungs[moment_of(round)] = 1
        if round.refusal(Move("take_discard")):
            return [Line(say("Take a card. Tap the pile."), "stock")]
        return [Line(say("Look in the bin. That card has a place on your mat!"), "bin")]

    def before_playing(self, round: Round, move: Move) -> list[Line]:
        """Note a legal move that is about to be made. Gives anything worth remarking on."""
        say = self._words.say
        if search := self._search(round):
            self._attempt(search, round).tried(True)
            return self._adjust_labels()
        if beyond := self._beyond_the_mat(round):
            beyond.tried(True)
        if round.hand or round.refusal(Move("take_discard")):
            return []
        took = move.action == "take_discard"
        hinted, chances = self.memory.rungs.get(moment_of(round), 0), {"discard_missed": 1.0}
        number = round.discards[-1].label
        attempt = Attempt(
            self.child, "bin", number, self._deck, skill=_WHAT_FITS, hints=hinted, chances=chances
        )
        self._noted(round, attempt).tried(took, ("discard_missed",))
        missed = Line(say("The card in the bin had a place! Look there next time."), "bin")
        return [] if took else [missed]

    def _adjust_labels(self) -> list[Line]:
        # Labels change only between cards, or their return would give the answer away.
        before, self.memory.labels = self.labels, self._labels_earned()
        if LEVELS.index(self.labels) > LEVELS.index(before):
            return [Line(self._words.say("You know the way! I will hide some labels."))]
        if self.labels != before:
            return [Line(self._words.say("Here are some labels to help."))]
        return []

    def question(self, round: Round, chance: Chance) -> Asking | None:
        """Now and then, something to ask at the start of this child's turn."""
        memory = self.memory
        if not self._player.questions or memory.last_turn == len(round.history):
            return None
        memory.turns, memory.last_turn = memory.turns + 1, len(round.history)
        if memory.turns < TURNS_BETWEEN_QUESTIONS * (memory.questions_asked + 1):
            return None
        layout, deck, number = round.layouts[round.turn], self._rules.deck, memory.questions_asked
        question = mat_question(layout, deck, number, chance.at(round.turn, number), self._words)
        if question is None:
            return None
        memory.questions_asked += 1
        return Asking(replace(question, deck=self._deck), self.child, self._words, self._record)
