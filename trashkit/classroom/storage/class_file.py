"""A whole class as one file. It is written and read a few games at a time, so it has no limit."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import IO

from msgspec import Raw, Struct
from msgspec.json import Decoder, decode, encode

from trashkit.astro.history import Throw
from trashkit.classroom.notebooks.packed import unpacked
from trashkit.classroom.storage.migrations import Upgrade, game_of_format_2
from trashkit.classroom.storage.model import (
    FORMAT,
    LARGEST,
    ClassInfo,
    GameInfo,
    StoredGame,
    StoredNotebook,
    WholeClass,
    Whose,
)
from trashkit.classroom.storage.rows import GameRows, GameText, read_game_text, rows_of
from trashkit.envelope import PIECE, Envelope, Unpacker, refusing_damage, require_at_most
from trashkit.teaching.activities.events import KINDS, OPENS_A_ROUND, as_record
from trashkit.teaching.activities.players import PICTURES
from trashkit.teaching.language.phrases import LANGUAGES, phrase

_ENVELOPE = Envelope(
    "trashkit class",
    FORMAT,
    phrase("This is not a class that trashkit saved. Those files end in .trashkit."),
)
_LARGEST_GAME = 100_000_000  # No child plays one so long.
# Inside a string the quotes would be escaped, and only a game begins so: since format 2, or in 1.
_GAME_STARTS = re.compile(rb',\s*(?=\{\s*"info":\s*\{\s*"(?:party|table)":)')
_CLOSING = re.compile(rb"\]\s*\}\s*\}\s*\Z")


class _Opened(Struct):
    format: str
    version: int
    content: Raw = Raw(b"null")


class _Content(Struct):
    info: Raw
    games: list[Raw]


class _Kind(Struct):
    kind: str


_read_kind = Decoder(_Kind).decode
_RECORD_READERS: dict[str, Callable[[Raw], object]] = {
    name: Decoder(kind).decode for name, kind in KINDS.items() if not name.endswith("rules")
} | {"own": lambda event: as_record(decode(event))}


def packed(info: ClassInfo, games: Iterable[bytes]) -> Iterator[bytes]:
    """Each game is JSON already."""
    listed = (b"," + game if number else game for number, game in enumerate(games))
    return _ENVELOPE.packed(chain([b'{"info":' + encode(info) + b',"games":['], listed, [b"]}"]))


class ClassReader:
    """Takes a file piece by piece. It is known to be sound, and has its `info`, only at `finish`.

    What is under way need not be playable here: it is ended as the class opens, as in the store.
    """

    info: ClassInfo

    def __init__(self) -> None:
        self._unpacker, self._held, self._version = Unpacker(_ENVELOPE), bytearray(), 0
        self._read: Callable[[Raw], GameText] = read_game_text
        self._playing: set[Whose] = set()

    def take(self, piece: bytes) -> Iterator[Raw]:
        """The games that this piece completes, unread."""
        for text in self._unpacker.take(piece):
            require_at_most(len(self._held), _LARGEST_GAME)
            with refusing_damage():
                games = self._whole_games(text)
            yield from games

    def finish(self) -> list[Raw]:
        self._unpacker.finish()
        with refusing_damage():
            if not self._version:
                return self._open(self._held)
            if not (closing := _CLOSING.search(self._held)):
                raise ValueError("its list of games has no end")
            return _listed(self._held[: closing.start()])

    def rows(self, text: Raw) -> GameRows:
        """Of the next game, which this checks."""
        with refusing_damage():
            game = self._read(text)
            _check_game(game)
            for notebook in game.notebooks:
                self._check_notebook(notebook)
            if game.live:
                self._check_under_way(game.info)
            return rows_of(game)

    def game(self, text: Raw) -> StoredGame:
        """The next game, of a file that is known to be sound."""
        return decode(
            text if self._version == FORMAT else encode(self._read(text)), type=StoredGame
        )

    def _whole_games(self, text: bytes) -> list[Raw]:
        """Those before the first game that starts in this text. The rest is held over."""
        if not (start := _GAME_STARTS.search(text)):
            self._held += text
            return []
        before, self._held = self._held + text[: start.start()], bytearray(text[start.end() :])
        return _listed(before) if self._version else self._open(before + b"]}}")

    def _open(self, text: bytearray) -> list[Raw]:
        envelope = decode(text, type=_Opened)
        _ENVELOPE.check(envelope.format, envelope.version)
        self._version, content = envelope.version, decode(envelope.content, type=_Content)
        if self._version == 1:
            upgrade = Upgrade(decode(content.info))
            self.info, self._read = upgrade.info, upgrade.read
        else:
            self.info = decode(content.info, type=ClassInfo)
            self._read = game_of_format_2 if self._version == 2 else read_game_text
        _check_class(self.info)
        return content.games

    def _check_notebook(self, notebook: StoredNotebook) -> None:
        is_listed = any(pupil.id == notebook.copy.pupil for pupil in self.info.pupils)
        _require(is_listed, "a notebook is nobody's")
        unpacked(notebook.packed)

    def _check_under_way(self, game: GameInfo) -> None:
        _require(self.info.may_be_playing(game), "a game was never sent")
        _require(game.who not in self._playing, "a table has two games")
        self._playing.add(game.who)


def _games_in(file: IO[bytes], reader: ClassReader) -> Iterator[Raw]:
    file.seek(0)
    while piece := file.read(PIECE):
        yield from reader.take(piece)
    yield from reader.finish()


class _GamesInFile:
    """Each pass over them reads the file again."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __iter__(self) -> Iterator[StoredGame]:
        reader = ClassReader()
        return map(reader.game, _games_in(self._file, reader))


def open_class(file: IO[bytes]) -> WholeClass:
    """All of it is checked now. Its games stay in the file, which must stay open."""
    reader = ClassReader()
    for game in _games_in(file, reader):
        reader.rows(game)
    return WholeClass(reader.info, _GamesInFile(file))


def _listed(games: bytearray) -> list[Raw]:
    return decode(b"[" + games + b"]", type=list[Raw])


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def _check_class(info: ClassInfo) -> None:
    ids = {pupil.id for pupil in info.pupils}
    here = {pupil.id for pupil in info.pupils if not pupil.absent}
    _require(info.language in LANGUAGES, "its language is unknown")
    _require(all(pupil.picture in PICTURES for pupil in info.pupils), "a picture is unknown")
    _require(len(ids) == len(info.pupils), "two children share a number")
    _require(all(0 < id <= info.last_pupil for id in ids), "a child's number is out of range")
    for grouping, largest in LARGEST.items():
        groups = info.seating[grouping]
        seated = [pupil for group in groups for pupil in group]
        sound = here <= set(seated) <= ids and len(set(seated)) == len(seated)
        _require(sound, "the seating does not match the class")
        _require(all(len(here.intersection(g)) <= largest for g in groups), "a table is too full")
    group = {pupil.id: pupil.group for pupil in info.pupils}
    in_groups = info.seating.get("groups", [])
    seated = [pupil for table in in_groups for pupil in table]
    _require(set(seated) <= ids and len(set(seated)) == len(seated), "a group's seats are wrong")
    for table in in_groups:
        is_sound = len({group[pupil] for pupil in table}) < 2 and len(table) <= LARGEST["tables"]
        _require(is_sound, "a group's table is mixed, or too full")
    _require(info.following in (None, *range(len(info.plans))), "its plan is missing")


def _check_game(game: GameText) -> None:
    info = game.info
    scores = {len(info.won), len(info.to_win), len(info.won_before)}
    sound = scores <= {0, len(info.seats)} and len(info.won) == len(info.to_win)
    _require(sound, "a game's seats do not add up")
    for play in game.plays:
        has_rules = _are_rules(bytes(play.rules))
        for number, event in enumerate(play.events):
            record = _RECORD_READERS[_read_kind(event).kind](event)
            if number == 0 and has_rules:
                _require(isinstance(record, OPENS_A_ROUND), "a round has no deal")
            if isinstance(record, Throw):
                _require(bool(record.roll), "a roll is blank")


# A class plays by the same few rules all year, and each lists its whole deck.
@lru_cache(maxsize=64)
def _are_rules(text: bytes) -> bool:
    """False for none. It raises if they cannot be read."""
    return (rules := decode(text)) is not None and bool(as_record(rules))
