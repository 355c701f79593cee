"""Fraction Trash: fractions of the same size share a place on a row of eighths."""

from functools import partial
from xml.etree.ElementTree import Element

from trashkit.art import amounts, covers, diagrams, figures
from trashkit.art.svg import INK, Picture, shape, text
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.activities.trash.puzzle import Cue, TrashPuzzle
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    RIGHT,
    ask,
    exit_check,
    one_round,
    quiz,
    touching,
)
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.rules import Rules

_EIGHTHS = Rules(deck=DECKS["fractions"].deck, final_size=8, single_row=True)


def _bars(*fractions: str) -> Picture:
    """The wholes must be the same length, or there is nothing to compare."""
    parts = []
    for row, fraction in enumerate(fractions):
        shaded, pieces = map(int, fraction.split("/"))
        parts += [
            text(fraction, 55, 50 + 100 * row, 44),
            *_strip(shaded, pieces, 120, 10 + 100 * row, 480),
        ]
    return diagrams.which_is_greater(Picture(610, 100 * len(fractions), parts))


def _strip(shaded: int, pieces: int, left: float, top: float, length: float) -> list[Element]:
    return amounts.strip(shaded, pieces, left, length, y=top, height=80, stroke_width=4)


def _chocolate() -> Picture:
    """Uncut, or it would give the guess away."""
    bar = shape("rect", x=10, y=5, width=480, height=90, rx=10, fill="#6b3a1e")
    wrapper = shape("rect", x=200, y=1, width=100, height=98, fill="#d92b3a")
    return Picture(500, 100, [bar, wrapper, text("1", 250, 50, 60, fill="#fff")])


def _same_as(fraction: str, after: str = "") -> Picture:
    mark = diagrams.question_mark().at(215, 40, 62)
    sides = (
        text(f"{fraction} =", 170, 40, 54, anchor="end"),
        text(after, 250, 40, 54, anchor="start"),
    )
    return Picture(320 if after else 260, 80, [*sides, mark])


_MORE_PIECES = phrase("8 is the bigger number, but it means more pieces. Look at the shading.")
_which_piece = quiz(
    tasks.predict(
        phrase("You love chocolate. Would you rather have 1/2 of a bar, or 1/8?"),
        ["1/2", "1/8"],
        phrase("Let's cut the bar, and see."),
        picture=diagrams.which_is_greater(_chocolate()),
    ),
    ask(
        phrase("Here they are. Which shaded piece is bigger?"),
        {"1/2": RIGHT, "1/8": _MORE_PIECES},
        phrase("Yes! The more pieces you cut, the smaller each one is."),
        _bars("1/2", "1/8"),
        skill="fraction-sizes",
    ),
    ask(
        phrase("Three pieces of each. Which is more chocolate?"),
        {"3/4": RIGHT, "3/8": _MORE_PIECES},
        phrase("Yes! Three big pieces are more than three small ones."),
        _bars("3/8", "3/4"),
        skill="fraction-sizes",
    ),
)


def _match_with_eighths(shaded: int, pieces: int, prompt: str, praise: str) -> Tray:
    empty, full = (Picture(100, 88, _strip(n, 1, 0, 4, 100)) for n in (0, 1))
    eighths = [Thing(empty, (n, 1.8), full) for n in range(8)]
    asked = _same_as(f"{shaded}/{pieces}", "/8").at(400, 134, 320)
    top_bar = Picture(800, 270, [*_strip(shaded, pieces, 3, 6, 794), asked])
    return Tray(prompt, eighths, praise, backdrop=top_bar, enough=8 * shaded // pieces)


_same_amount = touching(
    _match_with_eighths(
        1,
        2,
        phrase("The top bar shows 1/2. Tap eighths, until both bars have the same amount shaded."),
        phrase("Yes! Cut a half into four, and you have 4/8."),
    ),
    _match_with_eighths(
        1,
        4,
        phrase("Now match 1/4. How many eighths will it take?"),
        phrase("Yes! Each quarter is two eighths."),
    ),
    _match_with_eighths(
        3,
        4,
        phrase("And 3/4? Say how many first."),
        phrase("Yes! Three quarters are three lots of two eighths."),
    ),
)


def _number_line(frog: int, steps: int) -> Picture:
    """From 0 to 1 in equal steps, with Frog some steps along."""
    stops = [40 + 520 * n / steps for n in range(steps + 1)]
    marks = "".join(f"M{x} 108v28" for x in stops)
    parts = [
        shape("path", d=f"M40 122H{stops[frog]}", stroke=amounts.SHADE, stroke_width=18),
        shape("path", d=f"M40 122H560{marks}", stroke=INK, stroke_width=5),
        *(diagrams.jump(stops[n], stops[n + 1], 104) for n in range(frog)),
        text("0", 40, 166, 40),
        text("1", 560, 166, 40),
        diagrams.question_mark().at(stops[frog], 168, 52),
        figures.animal("frog").at(stops[frog] + 8, 38, 70),
    ]
    return Picture(600, 198, parts)


_COUNT_STEPS = phrase("Count the steps between the marks, and not the marks.")
_along_the_line = quiz(
    ask(
        phrase("From 0 to 1 is eight equal steps. How far has Frog come?"),
        {
            "3/8": RIGHT,
            "4/8": _COUNT_STEPS,
            "3/5": phrase(
                "Five steps are left. The bottom number counts all the steps from 0 to 1."
            ),
        },
        phrase("Yes! Three steps, of one eighth each."),
        _number_line(3, 8),
        skill="fraction-sizes",
    ),
    ask(
        phrase("These steps are longer. Where is Frog now?"),
        {
            "3/4": RIGHT,
            "4/5": _COUNT_STEPS,
            "3/8": phrase("How many steps make the whole, this time?"),
        },
        phrase("Yes! Three quarters is much further than three eighths."),
        _number_line(3, 4),
        skill="fraction-sizes",
    ),
)

_on_the_row = partial(
    TrashPuzzle,
    ["3/8 3/4 5/8 1/4 7/8 4/4 1/8 2/8"],
    "1/2",
    [
        Cue("draw", phrase("This row goes up in eighths, to one whole. Take a card."), point=True),
        Cue("place", phrase("One half. No place says 1/2. Which is the same amount?")),
        Cue("place", phrase("One quarter. How many eighths is that?")),
        Cue("place", phrase("Now three quarters.")),
        Cue("place", phrase("This bar is all shaded. Where is one whole?")),
    ],
    phrase("Fractions of the same size share one place."),
    rules=_EIGHTHS,
    faces="bars",
)

_without_bars = partial(
    TrashPuzzle,
    ["3/8 5/8 2/4 2/2 7/8 1/4 1/8 3/4"],
    "3/8",
    [
        Cue(
            "draw",
            phrase("The bars have gone. Picture them in your head. Take a card."),
            point=True,
        ),
        Cue("place", phrase("This one is in eighths already.")),
        *[Cue("place", phrase("How many eighths is it?"))] * 4,
    ],
    phrase("You turned each one into eighths, with no picture!"),
    rules=_EIGHTHS,
    labels="some",
)

_show_what_you_know = exit_check(
    ask(
        phrase("Which is greater?"),
        {
            "1/4": RIGHT,
            "1/8": phrase("Eighths are smaller pieces than quarters. 1/4 is the same as 2/8."),
        },
        phrase("Yes! Fewer pieces, so bigger ones."),
        diagrams.which_is_greater(),
    ),
    ask(
        phrase("Which is the same as 2/4?"),
        {
            "4/8": RIGHT,
            "2/8": phrase("Two eighths are less than two quarters. Cut each quarter in two."),
            "6/8": phrase("Adding 4 to both numbers changes the amount. 2/4 is a half."),
        },
        phrase("Yes! Both are a half."),
        _same_as("2/4"),
    ),
    ask(
        phrase("Which is greater?"),
        {
            "3/4": RIGHT,
            "5/8": phrase("Both of its numbers are bigger, but 3/4 is the same as 6/8."),
        },
        phrase("Yes! 6/8 is one step further than 5/8."),
        diagrams.which_is_greater(),
    ),
    tasks.beneath(diagrams.which_is_greater(), tasks.which_is_greater(_EIGHTHS.deck)),
)

FRACTION_TRASH = Lesson(
    "07-fraction-trash",
    phrase("Fraction Trash"),
    "8-10",
    lambda: covers.row([amounts.bar_card(1, 2), amounts.bar_card(4, 8)]),
    (
        Step(phrase("Which piece is bigger?"), _which_piece),
        Step(phrase("The same amount"), _same_amount),
        Step(phrase("Along the line"), _along_the_line),
        Step(phrase("A row of eighths"), _on_the_row),
        Step(phrase("Without the bars"), _without_bars),
        Step(A_REAL_ROUND, one_round(_EIGHTHS, faces="bars")),
        _show_what_you_know,
    ),
)
