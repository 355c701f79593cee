"""A whole game of Trash for people and bots. The child taps; nothing places itself."""

from collections.abc import Sequence

from trashkit.art import figures
from trashkit.art.svg import Picture
from trashkit.chance import Chance, Seed
from trashkit.errors import IllegalMove, require_choice
from trashkit.teaching.activity import Activity, Json, button, serial
from trashkit.teaching.players import SPEEDS, Player, Speed, as_players, portraits, seated
from trashkit.teaching.trash import scene
from trashkit.teaching.trash.words import what_next, why_not
from trashkit.trash.bots import play_bot_move
from trashkit.trash.game import Game
from trashkit.trash.history import Move, Played
from trashkit.trash.round import USUAL_RULES, Round
from trashkit.trash.rules import Rules

BOT_SECONDS = {"slow": 2.6, "steady": 1.7, "quick": 0.7}
_AT_ONCE = float("-inf")
ME_AND_A_BOT = (Player(), Player(bot=True))


class TrashActivity(Activity):
    """1 to 12 seats. With `practice`, undo goes back past cards that have been seen."""

    def __init__(
        self,
        players: Sequence[Player | str] = ME_AND_A_BOT,
        rules: Rules = USUAL_RULES,
        *,
        bot_speed: Speed = "steady",
        practice: bool = False,
        seed: Seed = None,
        language: str = "en",
    ) -> None:
        super().__init__(language)
        require_choice("The bots' speed", bot_speed, SPEEDS)
        self.players_as_given = as_players(players)
        self.players = seated(self.players_as_given, self.words)
        self.seat_count = len(self.players)
        self.rules, self.bot_speed, self.practice = rules, bot_speed, practice
        self._chance, self._games_dealt = Chance(seed), 0
        self._new_game()

    def _new_game(self) -> None:
        self.game = self._dealt_game(self._chance.seed_for(self._games_dealt))
        self._games_dealt += 1
        self._started_at: float | None = None
        self._changed_at: float | None = None
        self._after_change(None)

    def _dealt_game(self, seed: Seed) -> Game:
        sizes = [self.rules.size if p.size is None else p.size for p in self.players]
        return Game([player.name for player in self.players], self.rules, seed, sizes=sizes)

    @property
    def _round(self) -> Round:
        return self.game.round

    @property
    def finished(self) -> bool:
        return self.game.over

    @property
    def _in_play(self) -> bool:
        return not (self.finished or self._round.over)

    @property
    def _bot_to_move(self) -> bool:
        return self._in_play and self.players[self._round.turn].bot

    @property
    def _seat_shown(self) -> int:
        return self._round.turn

    @property
    def due(self) -> float | None:
        if not self._bot_to_move:
            return None
        return (
            _AT_ONCE if self._changed_at is None else self._changed_at + BOT_SECONDS[self.bot_speed]
        )

    def tick(self, now: float) -> None:
        if self._changed_at is None:
            self._changed_at = now
        if self.due is not None and now >= self.due:
            self._after_change(now, play_bot_move(self._round))

    def move(self, seat: int, move: Json, now: float) -> None:
        match move:
            case {"action": "draw" | "take_discard" | "discard" as action}:
                self._try(seat, Move(action), now)
            case {"action": "place", "slot": int(slot)}:
                self._try(seat, Move("place", slot), now)
            case {"action": "undo"}:
                self._undo(seat, now)
            case {"action": "go_on"}:
                self._go_on(now)
            case _:
                raise IllegalMove(f"A Trash table has no move {move!r}.")

    def _try(self, seat: int, move: Move, now: float) -> None:
        turn = self._round.turn
        if not self._in_play:
            self._announce()
        elif seat != turn or self._bot_to_move:
            self.tell(self.words.say("Wait for {name}.", name=self.players[turn].name), seat)
        else:
            self._attempt(move, now)

    def _attempt(self, move: Move, now: float) -> None:
        if refusal := self._round.refusal(move):
            self.tell(why_not(refusal, self.words), self._round.turn)
        else:
            self._after_change(now, self._round.play(move))

    def _go_on(self, now: float) -> None:
        if self.finished:
            self._new_game()
        elif self._round.over:
            self.game.next_round()
            self._after_change(now)

    def _moves_to_undo(self, seats: Sequence[int]) -> int:
        """How far it is back to the last person's move, or 0 if these seats may not go there."""
        played = [record for record in self._round.history if isinstance(record, Played)]
        for count, record in enumerate(reversed(played), 1):
            if record.revealed and not self.practice:
                break
            if not self.players[record.seat].bot:
                return count if record.seat in seats else 0
        return 0

    def _undo(self, seat: int, now: float) -> None:
        if count := self._moves_to_undo([seat]):
            for _ in range(count):
                self._round.undo()
            self._after_change(now)
        elif self._round.last is None:
            self.tell(self.words.say("There is nothing to take back."), seat)
        else:
            self.tell(self.words.say("We have seen a new card, so we cannot go back."), seat)

    def _after_change(self, now: float | None, played: Played | None = None) -> None:
        self._changed_at = now
        self._event = {"id": serial(), "trips": scene.trips(played) if played else []}
        self._cheer = serial()
        if played and now is not None:
            self._started_at = now if self._started_at is None else self._started_at
            self.game.note_time(now - self._started_at)
        self._announce()

    def _announce(self) -> None:
        say, names = self.words.say, self.game.names
        if winners := self.game.winners:
            who = self.words.both([names[seat] for seat in winners])
            self.tell(
                self.words.count(
                    "Trash! {who} wins the game!",
                    "Trash! {who} win the game!",
                    len(winners),
                    who=who,
                )
            )
        elif self._round.over:
            winner, *others = (names[seat] for seat in self._round.shrinking)
            told = [
                say("Trash! {name} wins a star, and has one card fewer next time.", name=winner)
            ]
            self.tell(" ".join(told + [say("So does {name}!", name=name) for name in others]))
        else:
            self.tell(what_next(self._round, self.words, bot=self._bot_to_move))

    def _finale(self) -> Json | None:
        if self._in_play:
            return None
        say, winners = self.words.say, self.game.winners
        return {
            "id": self._cheer,
            "title": say("Trash!"),
            "pictures": [f"seat-{seat}" for seat in winners or self._round.shrinking],
            "prize": "trophy" if winners else "star",
            "next": button(say("Play again"), "again", "go_on")
            if winners
            else button(say("Next round"), "play", "go_on"),
        }

    def scene(self, seats: Sequence[int]) -> Json:
        turn, shown = self._round.turn, self._seat_shown
        undoer = next((seat for seat in seats if self._moves_to_undo([seat])), None)
        undo = button(self.words.say("Undo"), "undo", "undo", seat=undoer or seats[0])
        return {
            "kind": "trash",
            "acting_seat": turn if turn in seats else seats[0],
            "waiting": self._in_play and (self._bot_to_move or turn not in seats),
            "seats": scene.seats(self.game, self.words),
            "mat": scene.mat(self._round, shown, self.players[shown].labels, self.words),
            **scene.piles(self._round, self.words),
            "event": self._event,
            "tools": [{**undo, "dim": undoer is None}],
            "finale": self._finale(),
        }

    def pictures(self) -> dict[str, Picture]:
        return {
            **scene.deck_pictures(self.rules),
            **portraits(self.players),
            **figures.icons("undo"),
        }
