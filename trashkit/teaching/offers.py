"""The pictured choices that Play and Classroom offer, and the table that they add up to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from trashkit.art import covers, figures, space
from trashkit.art.svg import Picture, sheet
from trashkit.astro.rules import FEWEST_PLAYERS, AstroRules, Mode
from trashkit.errors import IllegalMove
from trashkit.teaching import tasks
from trashkit.teaching.activity import Activity
from trashkit.teaching.astro.table import AstroActivity
from trashkit.teaching.decks import DECKS
from trashkit.teaching.faces import CardFaces
from trashkit.teaching.lengths import astro_minutes, trash_minutes
from trashkit.teaching.phrases import Phrases, phrase
from trashkit.teaching.players import Player, Speed, portraits, seated
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.record import Record
from trashkit.teaching.trash.table import TrashActivity
from trashkit.trash.rules import Rules

SHORT_TRASH_STARS = 2
SHORT_ASTRO_PIECES = 6
# Each deck, and the slots whose cards picture it. The panel beneath has the other decks.
_DECKS_OFFERED = {
    "cards": (1, 2, 3),
    "1-5": (1, 2, 3),
    "1-10": (7, 8, 9),
    "teens": (1, 2, 3),
    "twos": (1, 2, 3),
    "make-ten": (3, 7),
    "fractions": (1, 4, 7),
    "letters": (1, 2, 3),
}
_PACES: dict[str, tuple[Mode, Speed]] = {
    "together": ("together", "steady"),
    "slow": ("race", "slow"),
    "quick": ("race", "quick"),
}


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    picture: Picture
    note: str = ""


@dataclass(frozen=True)
class Row:
    name: str
    label: str
    options: list[Option]


def _deck_option(name: str, words: Phrases) -> Option:
    ready_made = DECKS[name]
    # Ten-frames are too fine to read at this size.
    face = None if ready_made.faces == "frames" else ready_made.faces
    faces = CardFaces(ready_made.deck, face, words)
    samples = [
        next(c for c in ready_made.deck.cards if c.home == home) for home in _DECKS_OFFERED[name]
    ]
    return Option(name, words.say(ready_made.title), covers.row([*map(faces.picture, samples)]))


@dataclass(frozen=True)
class Choices:
    """The option chosen in each row. The short game comes first."""

    game: Literal["trash", "astro", "quiz"] = "trash"
    deck: str = "cards"
    children: str = "1"
    pace: str = "together"
    length: Literal["short", "full"] = "short"

    def chosen(self, row: str) -> str:
        return str(getattr(self, row))

    def chosen_label(self, row: str, words: Phrases) -> str:
        options = next(offered.options for offered in self.rows(words) if offered.name == row)
        option = next(option for option in options if option.name == self.chosen(row))
        return f"{option.label}: {option.note}" if option.note else option.label

    def with_choice(self, row: str, option: str, words: Phrases) -> Choices:
        if (row, option) not in [(r.name, o.name) for r in self.rows(words) for o in r.options]:
            raise IllegalMove(f"There is no choice {option!r} for {row!r}.")
        return replace(self, **{row: option})  # type: ignore[arg-type]

    def activity(self, language: str, record: Record) -> Activity:
        ready_made = DECKS[self.deck]
        if self.game == "quiz":
            return Quiz(tasks.for_deck(ready_made.deck), record=record, language=language)
        if self.game == "trash":
            rules, faces = self._trash_rules(), ready_made.faces
            return TrashActivity(
                self._players(), rules, faces=faces, record=record, language=language
            )
        speed = _PACES[self.pace][1]
        return AstroActivity(
            self._players(), self._astro_rules(), bot_speed=speed, record=record, language=language
        )

    def _players(self) -> list[Player]:
        children, fewest = int(self.children), 2 if self.game == "trash" else FEWEST_PLAYERS
        return [Player(bot=seat >= children) for seat in range(max(children, fewest))]

    def _trash_rules(self) -> Rules:
        rules = Rules(deck=DECKS[self.deck].deck, single_row=self.deck == "fractions")
        short = rules.size - SHORT_TRASH_STARS + 1
        return replace(rules, final_size=short) if self.length == "short" else rules

    def _astro_rules(self) -> AstroRules:
        rules = AstroRules(mode=_PACES[self.pace][0])
        short = replace(rules, trophies=1, pieces_each=SHORT_ASTRO_PIECES)
        return short if self.length == "short" else rules

    def rows(self, words: Phrases) -> list[Row]:
        return _rows(self, words.language)

    def _draw_rows(self, words: Phrases) -> list[Row]:
        say = words.say
        games = Row(
            "game",
            phrase("Which game?"),
            [
                Option("trash", say("Trash"), covers.trash()),
                Option("astro", say("Astro Trash"), covers.astro()),
                Option("quiz", say("Puzzles"), covers.quiz()),
            ],
        )
        decks = Row(
            "deck", phrase("Which cards?"), [_deck_option(name, words) for name in _DECKS_OFFERED]
        )
        if self.game == "quiz":
            return [games, decks]
        children = [replace(self, children=str(n))._who(words) for n in range(1, 6)]
        lengths = [
            replace(self, length="short")._how_long(say("Short game"), words),
            replace(self, length="full")._how_long(say("Full game"), words),
        ]
        paces = [
            Option("together", say("Together"), covers.together(), say("no hurry")),
            Option("slow", say("Race"), sheet("space")["snail"], say("slow robots")),
            Option("quick", say("Race"), sheet("space")["rocket"], say("quick robots")),
        ]
        return [
            games,
            Row("children", phrase("Who is playing?"), children),
            decks if self.game == "trash" else Row("pace", phrase("How fast?"), paces),
            Row("length", phrase("How long?"), lengths),
        ]

    def _who(self, words: Phrases) -> Option:
        faces = list(portraits(seated(self._players(), words)).values())
        label = words.count("{n} child", "{n} children", int(self.children))
        return Option(self.children, label, covers.group(faces))

    def _how_long(self, label: str, words: Phrases) -> Option:
        players = len(self._players())
        if self.game == "trash":
            rules = self._trash_rules()
            prizes = [figures.gold_star()] * (rules.size - rules.final_size + 1)
            minutes = trash_minutes(players, rules)
        else:
            prizes = [space.trophy()] * self._astro_rules().trophies
            minutes = astro_minutes(players, self._astro_rules())
        note = words.count("about {n} minute", "about {n} minutes", minutes)
        return Option(self.length, label, covers.group(prizes), note)


# One tap asks for the rows several times, and drawing their pictures is most of its work.
@lru_cache(maxsize=4)
def _rows(choices: Choices, language: str) -> list[Row]:
    return choices._draw_rows(Phrases(language))
