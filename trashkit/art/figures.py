"""The players' pictures, and the icons on buttons."""

from functools import cache

from trashkit.art.svg import Picture, sheet

_ROBOT_SHAPES = 4
_ROBOT_COLOURS = (
    "#20a4ac", "#f0594f", "#ffb020", "#8f6fe8", "#4fb84a", "#3b95ff",
    "#ee7fb4", "#b9c2d4", "#a86d42", "#c6dd3c", "#ff8a1f", "#59627a",
)  # fmt: skip


@cache
def animal(name: str) -> Picture:
    """A name such as "blue fox" puts it on a badge, so that a whole class can differ."""
    colour, _, kind = name.rpartition(" ")
    face = sheet("animals")[kind]
    if not colour:
        return face
    return Picture(100, 100, [sheet("badges")[colour].at(50, 50, 100), face.at(50, 52, 64)])


def robot(number: int) -> Picture:
    colour = _ROBOT_COLOURS[number % len(_ROBOT_COLOURS)]
    return Picture(
        100, 100, [sheet("people")[f"robot-{number % _ROBOT_SHAPES}"].at(50, 50, 100, fill=colour)]
    )


def raccoon() -> Picture:
    return sheet("people")["raccoon"]


def icons(*names: str) -> dict[str, Picture]:
    return {name: sheet("marks")[name] for name in names}


def gold_star() -> Picture:
    return Picture(100, 100, [sheet("marks")["star"].at(50, 50, 100, fill="#ffb400")])
