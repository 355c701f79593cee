"""Pages of big pictures to tap: who is playing, and which lesson."""

from collections.abc import Sequence
from typing import Literal

from trashkit.art import covers, figures
from trashkit.art.svg import Picture
from trashkit.errors import IllegalMove
from trashkit.family.child import LESSONS, Child
from trashkit.teaching import course
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.contract import (
    Button,
    Scene,
    Score,
    UncheckedMove,
    ViewMove,
    tappable,
)
from trashkit.teaching.activities.players import ANIMAL_NAMES, picture_name
from trashkit.teaching.path.journey import Journey
from trashkit.teaching.path.path import visit


class WhoMove(ViewMove):
    action: Literal["who", "someone_new"]


class SitMove(ViewMove):
    action: Literal["sit"]
    animal: str


class TilesScene(Scene):
    kind: Literal["tiles"]
    faces: bool
    tiles: list[tuple[Button[ViewMove], Score | None]]


class _Tiles(Activity):
    """Its buttons all lead elsewhere, so the family takes their moves."""

    finished = False

    def move(self, seat: int, move: UncheckedMove, now: float) -> None:
        raise IllegalMove(f"There is no move {move!r} here.")


class WhoIsPlaying(_Tiles):
    """A child who is new chooses a picture, which is all the setting up that there is."""

    def __init__(self, children: Sequence[Child], language: str, *, is_new: bool) -> None:
        super().__init__(language)
        say, taken = self.words.say, {child.picture for child in children}
        free = [picture for picture in ANIMAL_NAMES if picture not in taken]

        def seat(name: str, animal: str) -> Button[ViewMove]:
            return tappable(name, animal, SitMove(action="sit", animal=animal))

        if is_new or not children:
            self.tell(say("Hello! Choose a picture. That one will be you."))
            self._buttons = [seat(picture_name(animal, self.words), animal) for animal in free]
            self._buttons += [tappable(say("Back"), "undo", WhoMove(action="who"))] * bool(children)
        else:
            self.tell(say("Who is playing? Tap your picture."))
            self._buttons = [seat(c.player(self.words).name, c.picture) for c in children]
            self._buttons += [
                tappable(say("Someone new"), "plus", WhoMove(action="someone_new"))
            ] * bool(free)

    def scene(self, seats: Sequence[int]) -> TilesScene:
        return {"kind": "tiles", "faces": True, "tiles": [(each, None) for each in self._buttons]}

    def pictures(self) -> dict[str, Picture]:
        return {
            **{name: figures.animal(name) for name in ANIMAL_NAMES},
            **figures.icons("undo", "plus"),
        }


class DamagedLink(_Tiles):
    """Nothing else begins until this has been seen, or it would be taken for the work."""

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self.tell(self.words.say("Show this to a grown-up."))

    def scene(self, seats: Sequence[int]) -> TilesScene:
        onward = tappable(self.words.say("Play something else"), "games", WhoMove(action="who"))
        return {"kind": "tiles", "faces": False, "tiles": [(onward, None)]}

    def pictures(self) -> dict[str, Picture]:
        return {"games": covers.trash()}


class LessonShelf(_Tiles):
    def __init__(self, journey: Journey, language: str) -> None:
        super().__init__(language)
        self._journey = journey
        self.tell(self.words.say("Tap a lesson."))

    def scene(self, seats: Sequence[int]) -> TilesScene:
        tiles: list[tuple[Button[ViewMove], Score | None]] = []
        for lesson in course.WITH_STEPS:
            done = sum(f"{lesson.id}/{step.id}" in self._journey.steps for step in lesson.steps)
            button = visit(lesson.heading_in(self.words), lesson.id, f"{LESSONS}/{lesson.id}")
            tiles.append((button, {"won": done, "to_win": len(lesson.steps)}))
        return {"kind": "tiles", "faces": False, "tiles": tiles}

    def pictures(self) -> dict[str, Picture]:
        return {lesson.id: lesson.cover() for lesson in course.WITH_STEPS}
