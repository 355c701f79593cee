"""What a child has grown. Each thing that they finish adds to it, and nothing is ever lost."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypedDict

from trashkit.art import figures, garden
from trashkit.art.svg import Picture, sheet
from trashkit.teaching.activities.contract import Button, ViewMove, tappable
from trashkit.teaching.activities.players import picture_name
from trashkit.teaching.language.phrases import Phrases
from trashkit.teaching.path.journey import Journey

_BED_WIDTH = 5  # Rows of five are easy to count.
_FLOWERS = _BED_WIDTH * garden.ROWS
_IN_BLOOM = garden.STAGES * _FLOWERS  # After so many things, each is an apple.
_TREES, _APPLES_ON_A_TREE, _MOST_FAR_TREES = 6, 10, 60
_PLACES = range(garden.ROWS * garden.COLUMNS)
# By how many things have been finished. A sitting has four or five.
_LANDMARKS = {"fence": 8, "cottage": 21, "pond": 36, "rainbow": 55, "balloon": 80, "windmill": 105}
_VISITORS = {
    "snail": 3, "chick": 13, "rabbit": 27, "frog": 42, "cat": 63,
    "owl": 88, "mouse": 115, "whale": 150, "panda": 200,
}  # fmt: skip
_FRIENDS_PLACES = (13, 22, 7, 14, 30, 5, 15, 21, 31, 6)

Sort = Literal["flower", "friend", "apples"]


class GardenMove(ViewMove):
    """With no `place`, a tap."""

    action: Literal["in_garden"]
    thing: str
    place: int | None


class GardenPlace(TypedDict):
    """It is placed in hundredths of the garden. With no thing in it, its `picture` is empty."""

    x: float
    y: float
    number: int | None  # None for a tree, which stays where it is
    thing: str
    tag: str
    is_new: bool
    button: Button[GardenMove] | None


class _Grown(NamedTuple):
    """`place` is where it stands until it is moved. It counts for `worth`."""

    sort: Sort
    picture: Picture
    place: int | None
    name: str = ""
    worth: int = 1
    is_new: bool = False


class ChildsGarden:
    """A tap counts a thing with the others of its sort. A tap on the lawn then moves it there."""

    def __init__(self, journey: Journey, animal: str, words: Phrases) -> None:
        self._journey, self._words = journey, words
        self._things = dict(self._grown(journey.finished, animal))
        self.counted: list[str] = []

    def _grown(self, finished: int, animal: str) -> Iterator[tuple[str, _Grown]]:
        for n in range(_FLOWERS):
            if (age := finished - garden.STAGES * n) > 0:
                place = garden.COLUMNS * (garden.ROWS - 1 - n // _BED_WIDTH) + n % _BED_WIDTH
                picture = garden.flower(min(age, garden.STAGES), n)
                yield f"flower-{n}", _Grown("flower", picture, place, is_new=age <= garden.STAGES)
        for n in range(_TREES):
            if (age := finished - _IN_BLOOM - _APPLES_ON_A_TREE * n) > 0:
                apples = min(age, _APPLES_ON_A_TREE)
                yield (
                    f"tree-{n}",
                    _Grown("apples", garden.apple_tree(apples), None, "", apples, age == apples),
                )
        say, own_place = self._words.say, _FRIENDS_PLACES[0]
        yield "child", _Grown("friend", figures.animal(animal), own_place, say("You"))
        for (kind, comes), place in zip(_VISITORS.items(), _FRIENDS_PLACES[1:], strict=True):
            if finished < comes:
                break
            if kind == "snail":
                picture, name = sheet("space")["snail"], say("Snail")
            elif kind == animal.rpartition(" ")[2]:
                picture, name = figures.raccoon(), say("Raccoon")
            else:
                picture, name = figures.animal(kind), picture_name(kind, self._words)
            yield kind, _Grown("friend", picture, place, name, is_new=finished == comes)

    @property
    def news(self) -> str:
        if self._journey.finished in _VISITORS.values():
            return self._words.say("Look! Somebody has come to visit.")
        is_built = self._journey.finished in _LANDMARKS.values()
        return self._words.say("Look! What is new in your garden?") if is_built else ""

    @property
    def _standing(self) -> dict[int, str]:
        """What was moved last has first call on its place."""
        moved, standing = self._journey.moved, dict[int, str]()
        wanted = {
            id: moved.get(id, (-1, thing.place))
            for id, thing in self._things.items()
            if thing.place is not None
        }
        displaced = []
        for id, (_, place) in sorted(wanted.items(), key=lambda each: -each[1][0]):
            if place not in _PLACES or standing.setdefault(place, id) != id:
                displaced.append(id)
        return standing | dict(zip(sorted({*_PLACES} - {*standing}), displaced, strict=False))

    def take(self, move: GardenMove) -> str:
        """Gives what to say, if anything."""
        id, place, standing = move["thing"], move["place"], self._standing
        if id in self._things and place is None:
            return self._count(id)
        if id in standing.values() and place is not None and place in _PLACES:
            [was] = (number for number, there in standing.items() if there == id)
            turn = 1 + max((turn for turn, _ in self._journey.moved.values()), default=0)
            self._journey.moved[standing.get(place, id)] = (turn, was)
            self._journey.moved[id] = (turn, place)
            self.counted = []
        return ""

    def _count(self, id: str) -> str:
        words, thing = self._words, self._things[id]
        alike = {each for each, of in self._things.items() if of.sort == thing.sort}
        if not {*self.counted} < alike:
            self.counted = []
        if id in self.counted:
            return words.say("We have counted that one. Which is next?")
        self.counted.append(id)
        total = sum(self._things[each].worth for each in self.counted)
        if len(self.counted) < len(alike):
            return f"{total}. {thing.name}".strip()
        return {
            "flower": words.count("{n} plant!", "{n} plants!", total),
            "friend": words.count("Just {n}: you!", "{n} friends in the garden!", total),
            "apples": words.count("{n} apple!", "{n} apples!", total),
        }[thing.sort]

    def _place(self, x: float, y: float, number: int | None, id: str) -> GardenPlace:
        say, thing, so_far = self._words.say, self._things.get(id), self.counted
        in_hand = next((each for each in so_far[-1:] if self._things[each].place is not None), "")
        button, tag = None, ""
        if thing:
            label = thing.name or (say("Plant") if thing.sort == "flower" else say("Apple tree"))
            button = tappable(label, id, GardenMove(action="in_garden", thing=id, place=None))
        elif in_hand:
            to_here = GardenMove(action="in_garden", thing=in_hand, place=number)
            button = tappable(say("Move it here"), "", to_here)
        if id in so_far:
            tag = str(sum(self._things[each].worth for each in so_far[: so_far.index(id) + 1]))
        return {
            "x": 100 * x / garden.WIDTH,
            "y": 100 * y / garden.HEIGHT,
            "number": number,
            "thing": id,
            "tag": tag,
            "is_new": bool(thing and thing.is_new),
            "button": button,
        }

    def places(self) -> list[GardenPlace]:
        standing, trees = self._standing, (id for id in self._things if id.startswith("tree"))
        lawn = ((number, *divmod(number, garden.COLUMNS)) for number in _PLACES)
        return [
            *(self._place(184 + 99 * n, 128, None, id) for n, id in enumerate(trees)),
            *(
                self._place(50 + 100 * column, garden.row_y(row), n, standing.get(n, ""))
                for n, row, column in lawn
            ),
        ]

    def pictures(self, *, evening: bool) -> dict[str, Picture]:
        finished = self._journey.finished
        built = [name for name, comes in _LANDMARKS.items() if finished >= comes]
        beyond = finished - _IN_BLOOM - _TREES * _APPLES_ON_A_TREE
        far_trees = min(max(0, beyond // garden.STAGES), _MOST_FAR_TREES)
        rows_dug = 1 + finished // (garden.STAGES * _BED_WIDTH)
        ground = garden.ground(built, rows_dug, far_trees, evening=evening)
        return {"garden": ground, **{id: thing.picture for id, thing in self._things.items()}}
