"""Pictures of chance: all the faces of a die, and a tree."""

from collections.abc import Sequence

from trashkit.art.svg import INK, TEAL, Picture, shape, text


def faces_in_a_row(faces: Sequence[Picture]) -> Picture:
    height = 6 + 54 * faces[0].height / faces[0].width
    placed = [face.at(30 + 60 * n, height / 2, 54) for n, face in enumerate(faces)]
    return Picture(60 * len(faces), height, placed)


def tree(path: Sequence[tuple[Picture, str, str]]) -> Picture:
    """One path through a tree: at each fork, a face, its chance, and the chance of any other."""
    parts = []
    for fork, (face, chance, otherwise) in enumerate(path):
        x = 10 + 130 * fork
        parts += [
            shape("path", d=f"M{x} 45H{x + 72}", stroke=TEAL, stroke_width=5),
            shape("path", d=f"M{x} 45L{x + 78} 112", stroke="#8891a8", stroke_width=3),
            shape("circle", cx=x, cy=45, r=6, fill=INK),
            shape("circle", cx=x + 78, cy=112, r=5, fill="#8891a8"),
            face.at(x + 98, 45, 52),
            text(chance, x + 38, 28, 19, fill=TEAL),
            text(otherwise, x + 18, 94, 17, fill="#59627a"),
        ]
    return Picture(130 * len(path) + 12, 124, parts)
