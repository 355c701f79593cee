"""Things to count and compare: scatters, rows, base-ten blocks, pairs, and a hundred square."""

from collections.abc import Iterable, Mapping
from random import Random
from xml.etree.ElementTree import Element

from trashkit.art.amounts import BLUE
from trashkit.art.cards import RED, card, drawn_once
from trashkit.art.svg import GOLD, INK, TEAL, Picture, shape, text

MOST_SCATTERED, MOST_BLOCKS = 10, 99
_TEN_COLOUR, _ONE_COLOUR = "#4fb84a", "#ff9a3d"


def apple() -> Picture:
    body = "M50 30C20 12 2 44 14 72C24 96 42 96 50 91C58 96 76 96 86 72C98 44 80 12 50 30Z"
    return Picture(
        100,
        100,
        [
            shape("path", d="M50 32Q48 16 42 8", fill="none", stroke="#8a5a35", stroke_width=6),
            shape("path", d=body, fill=RED),
            shape("path", d="M52 22Q58 2 78 6Q74 26 52 22Z", fill=_TEN_COLOUR),
        ],
    )


def scattered(count: int, across: int, down: int, chance: Random) -> list[tuple[float, float]]:
    """The middles of dots in some cells of a grid. Each is shifted, so that no rows show."""
    cells = sorted(chance.sample(range(across * down), count), key=lambda n: n % across)
    return [
        (n % across + chance.uniform(0.33, 0.67), n // across + chance.uniform(0.33, 0.67))
        for n in cells
    ]


def _dots(places: Iterable[tuple[float, float]], radius: float, fill: str = BLUE) -> list[Element]:
    return [shape("circle", cx=float(x), cy=float(y), r=radius, fill=fill) for x, y in places]


def scatter(count: int, chance: Random) -> Picture:
    across = 3 if count <= 5 else 5
    places = [(50 * x, 50 * y) for x, y in scattered(count, across, 3, chance)]
    return Picture(50 * across, 150, _dots(places, 15))


@drawn_once
def scatter_card(count: int, copy: int) -> Picture:
    places = scattered(count, 3, 4, Random(f"{count} {copy}"))
    return card(*_dots(((5 + 30 * x, 8 + 31 * y) for x, y in places), 9))


def row_of_dots(count: int, apart: float = 28, fill: str = BLUE, width: float = 250) -> Picture:
    return Picture(width, 36, _dots(((18 + apart * n, 18) for n in range(count)), 12, fill))


def one_above_another(*rows: Picture) -> Picture:
    width, height = max(row.width for row in rows), rows[0].height + 8
    placed = [row.at(width / 2, (n + 0.5) * height, row.width) for n, row in enumerate(rows)]
    return Picture(width, len(rows) * height, placed)


def in_pairs(count: int) -> Picture:
    """An odd one stands out at the end."""
    places = ((20 + 34 * (n // 2), 20 + 30 * (n % 2)) for n in range(count))
    rings = (
        shape("rect", x=5 + 34 * n, y=4, width=30, height=62, rx=15, fill="#fff", stroke=TEAL)
        for n in range(count // 2)
    )
    return Picture(6 + 34 * ((count + 1) // 2), 70, [*rings, *_dots(places, 11)])


def _rod(x: float, y: float, cube: float) -> Element:
    cuts = "".join(f"M{x:g} {y + cube * n:g}h{cube:g}" for n in range(1, 10))
    outline = f"M{x:g} {y:g}h{cube:g}v{10 * cube:g}h{-cube:g}Z"
    return shape("path", d=outline + cuts, fill=_TEN_COLOUR, stroke=INK, stroke_width=cube / 12)


def _cube(x: float, y: float, cube: float) -> Element:
    size = {"width": cube, "height": cube, "stroke_width": cube / 12}
    return shape("rect", x=x, y=y, fill=_ONE_COLOUR, stroke=INK, **size)


def blocks(number: int) -> Picture:
    """A stick for each ten, and then the ones in fives."""
    tens, ones = divmod(number, 10)
    rods = (_rod(6 + 16 * n + 6 * (n // 5), 4, 10) for n in range(tens))
    left = 16 * tens + 20
    cubes = (_cube(left + 15 * (n // 5), 94 - 15 * (n % 5), 10) for n in range(ones))
    return Picture(max(left + 34, 110), 108, [*rods, *cubes])


def ten_stick() -> Picture:
    return Picture(100, 260, [_rod(37, 5, 25)])


def one_cube() -> Picture:
    return Picture(100, 100, [_cube(13, 13, 74)])


@drawn_once
def blocks_card(number: int) -> Picture:
    tens, ones = divmod(number, 10)
    rods = (_rod(7.5 + 9.3 * n + 3 * (n // 5), 12, 7.4) for n in range(tens))
    cubes = (_cube(20 + 13 * (n % 5), 98 + 15 * (n // 5), 8.5) for n in range(ones))
    return card(*rods, *cubes)


def number_box(label: str, fill: str = "#fff") -> Picture:
    edge = shape("rect", x=2, y=2, width=96, height=96, rx=8, fill=fill, stroke=INK, stroke_width=3)
    return Picture(100, 100, [edge, text(label, 50, 50, 50, fit=88)])


def piece_of_the_square(labels: Mapping[tuple[int, int], str]) -> Picture:
    """By column and row. A question mark is picked out."""
    across, down = (1 + max(each) for each in zip(*labels, strict=True))
    boxes = [
        number_box(label, GOLD if label == "?" else "#fff").at(50 + 100 * x, 50 + 100 * y, 100)
        for (x, y), label in labels.items()
    ]
    return Picture(100 * across, 100 * down, boxes)
