"""Cards that show an amount: dots, ten-frames and fraction bars."""

from xml.etree.ElementTree import Element

from trashkit.art.cards import PIPS, RED, card, drawn_once, fraction
from trashkit.art.svg import INK, Picture, shape

MOST_DOTS = 20
MOST_PARTS = 16
BLUE = "#1f6fe0"
SHADE = "#ff9a3d"


def dot() -> Picture:
    return Picture(100, 100, [shape("circle", cx=50, cy=50, r=42, fill=BLUE)])


@drawn_once
def dots_card(count: int) -> Picture:
    """Up to ten as on a die or a playing card; beyond that, rows of five with ten set apart."""
    if count <= 10:
        radius = 13 if count <= 6 else 10.5
        places = [(50 + 27 * x, 70 + 46 * y) for x, y in PIPS.get(count, [])]
    else:
        radius = 7
        places = [(16 + 17 * (n % 5), 34 + 21 * (n // 5) + 10 * (n // 10)) for n in range(count)]
    return card(*(shape("circle", cx=x, cy=y, r=radius, fill=BLUE) for x, y in places))


def _ten_frame(count: int, top: float) -> list[Element]:
    parts = []
    for n in range(10):
        x, y = 6 + 17.6 * (n % 5), top + 24 * (n // 5)
        parts.append(
            shape(
                "rect", x=x, y=y, width=17.6, height=24, fill="#fff", stroke=INK, stroke_width=1.5
            )
        )
        if n < count:
            parts.append(shape("circle", cx=x + 8.8, cy=y + 12, r=7, fill=RED))
    return parts


@drawn_once
def frame_card(count: int) -> Picture:
    """The frame lies as the mat does: five above five."""
    if count <= 10:
        return card(*_ten_frame(count, 46))
    return card(*_ten_frame(10, 16), *_ten_frame(count - 10, 76))


def ten_frame(count: int) -> Picture:
    """One frame or two, with no card behind."""
    if count <= 10:
        return Picture(100, 56, _ten_frame(count, 4))
    second = shape("g", *_ten_frame(count - 10, 4), transform="translate(96 0)")
    return Picture(196, 56, [*_ten_frame(10, 4), second])


def box(counter: str = "") -> Picture:
    """One box of a ten-frame, empty or with a counter of this colour."""
    edge = shape(
        "rect", x=2, y=2, width=96, height=96, rx=8, fill="#fff", stroke=INK, stroke_width=4
    )
    return Picture(
        100, 100, [edge, *([shape("circle", cx=50, cy=50, r=39, fill=counter)] if counter else [])]
    )


def strip(shaded: int, parts: int, left: float, length: float, **piece: float) -> list[Element]:
    """A whole in equal parts. `piece` gives each its `y`, `height` and `stroke_width`."""
    width, fills = length / parts, [SHADE if n < shaded else "#fff" for n in range(parts)]
    return [
        shape("rect", x=left + n * width, width=width, fill=fill, stroke=INK, **piece)
        for n, fill in enumerate(fills)
    ]


def _bar(shaded: int, parts: int, top: float) -> list[Element]:
    return strip(shaded, parts, 8, 84, y=top, height=30, stroke_width=1.5)


def bar(shaded: int, parts: int) -> Picture:
    return Picture(100, 38, _bar(shaded, parts, 4))


@drawn_once
def bar_card(shaded: int, parts: int) -> Picture:
    return card(*fraction(f"{shaded}/{parts}", 48, 34), *_bar(shaded, parts, 96))
