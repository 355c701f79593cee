"""Who sits at a table: people and bots, their pictures, and the help that each has."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, TypeAlias

from trashkit.art import figures
from trashkit.art.space import PLANETS
from trashkit.art.svg import Picture
from trashkit.astro.rules import Help
from trashkit.errors import BadSetting, require_choice, require_kind, require_players, require_whole
from trashkit.teaching.evidence.record import Owner
from trashkit.teaching.language.phrases import Phrases, phrase

Labels: TypeAlias = Literal["all", "some", "none"]
Speed: TypeAlias = Literal["slow", "steady", "quick"]
SPEEDS = (phrase("slow"), phrase("steady"), phrase("quick"))

ANIMAL_NAMES = {
    name.lower(): name
    for name in (
        phrase("Fox"), phrase("Frog"), phrase("Cat"), phrase("Bear"),
        phrase("Owl"), phrase("Pig"), phrase("Panda"), phrase("Rabbit"),
        phrase("Lion"), phrase("Chick"), phrase("Mouse"), phrase("Whale"),
    )
}  # fmt: skip
_BADGES = {
    "blue": phrase("Blue {animal}"),
    "green": phrase("Green {animal}"),
    "orange": phrase("Orange {animal}"),
    "pink": phrase("Pink {animal}"),
    "purple": phrase("Purple {animal}"),
}
PICTURES = (*ANIMAL_NAMES, *(f"{badge} {animal}" for badge in _BADGES for animal in ANIMAL_NAMES))
_BOT_NAMES = (
    "Bip", "Zap", "Tok", "Pim", "Nano", "Dot", "Kit", "Momo", "Tuk", "Gigo", "Rex", "Lulo",
)  # fmt: skip


@dataclass(frozen=True)
class Player:
    """One seat. With no name, a person is called after their picture.

    picture: an animal, such as "fox"; the first free one unless given.
    size, labels: in Trash, this player's own number of slots, and which slots are labelled.
    questions: whether the coach asks this player something now and then.
    two_answers: whether a quiz offers this player only two answers to choose from.
    help, planet: in Astro Trash, this player's help, and their choice of planet (0 to 4).
    id: who this is, to a host that keeps records. With none, tries are filed by name.
    """

    name: str = ""
    _: KW_ONLY
    bot: bool = False
    picture: str | None = None
    size: int | None = None
    labels: Labels | Literal["fading"] = "fading"
    questions: bool = True
    two_answers: bool = False
    help: Help = Help()  # noqa: RUF009 - frozen
    planet: int | None = None
    id: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise BadSetting("A name is text, not {name!r}.", name=self.name)
        if self.picture not in PICTURES:
            require_choice("A picture", self.picture, (None, *ANIMAL_NAMES))
        require_choice("labels", self.labels, ("fading", "all", "some", "none"))
        require_kind("help", self.help, Help)
        if self.planet is not None:
            require_whole("A planet", self.planet, 0, PLANETS - 1)

    @property
    def known_as(self) -> str:
        """In a record."""
        return self.id or self.name


def picture_name(picture: str, words: Phrases) -> str:
    badge, _, animal = picture.rpartition(" ")
    name = words.say(ANIMAL_NAMES[animal])
    return words.say(_BADGES[badge], animal=name) if badge else name


def as_players(players: Sequence[Player | str]) -> tuple[Player, ...]:
    require_players(players)
    return tuple(player if isinstance(player, Player) else Player(player) for player in players)


def _taken_by(owner: Owner, seat: Player) -> Player:
    """The owner brings their own help, except where a step has set the labels."""
    seat = replace(seat, name=owner.name, picture=owner.picture)
    if not isinstance(owner, Player):
        return seat
    labels = owner.labels if seat.labels == "fading" else seat.labels
    return replace(seat, labels=labels, two_answers=owner.two_answers, id=owner.id)


def seated(
    players: Sequence[Player], words: Phrases, owner: Owner | None = None
) -> tuple[Player, ...]:
    """The same players, each with a name, and each person with a picture of their own."""
    if owner and players and not (players[0].bot or players[0].name):
        players = [_taken_by(owner, players[0]), *players[1:]]
    chosen = Counter(player.picture for player in players if player.picture and not player.bot)
    for picture, times in chosen.items():
        if times > 1:
            raise BadSetting(
                "{times} players chose the {picture}: each needs their own picture.",
                times=times,
                picture=picture_name(picture, words).lower(),
            )
    free = (animal for animal in ANIMAL_NAMES if animal not in chosen)
    bot_names = (name for name in _BOT_NAMES if all(name != p.name for p in players))

    def complete(player: Player) -> Player:
        name = player.name.strip()
        if player.bot:
            return replace(player, name=name or next(bot_names, "Bot"))
        picture = player.picture or next(free, "fox")
        return replace(player, name=name or picture_name(picture, words), picture=picture)

    return tuple(map(complete, players))


def portraits(players: Sequence[Player]) -> dict[str, Picture]:
    """Each seat's picture, named "seat-0" and so on."""
    return {
        f"seat-{seat}": figures.animal(player.picture)
        if player.picture and not player.bot
        else figures.robot(sum(other.bot for other in players[:seat]))
        for seat, player in enumerate(players)
    }


def record_name(player: Player, players: Sequence[Player]) -> str:
    """Two Sams are told apart by their pictures."""
    shared = sum(other.name == player.name and not other.bot for other in players) > 1
    return f"{player.name} ({player.picture})" if shared and not player.id else player.known_as
