import subprocess
import sys
from xml.etree.ElementTree import fromstring

from trashkit import AstroGame, Game, Roll, Round


def words_in(thing):
    return list(fromstring(thing._repr_svg_()).itertext())


def test_a_round_as_text_and_as_a_picture():
    r = Round.stacked(["7 K 2", "Q 3 A"], stock="3 J 10")
    r.draw()
    r.place(3)
    assert repr(r).splitlines() == [
        "Seat 0  [·] [·] [3]",
        "Seat 1  [·] [·] [·]",
        "Stock: 2. Discard: none. Seat 0 to play, holding 2.",
    ]
    assert {"3", "2", "stock: 2"} <= set(words_in(r))
    assert words_in(r.layouts[0]) == ["3"]


def test_a_roll_draws_only_the_dice_that_were_rolled():
    three, two = Roll("red", "left", 2), Roll(None, "sun", 1)
    assert (str(three), str(two)) == ("up to 2 red, left", "up to 1 of any colour, into the Sun")
    assert [len(fromstring(roll._repr_svg_())) for roll in (three, two)] == [3, 2]


def test_names_stay_text_in_pictures():
    names = ["<script>", "A&B", "Zoë"]
    assert set(names) <= set(words_in(Game(names)))
    assert "<script>: 16" in words_in(AstroGame(names))


def test_the_engines_need_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import trashkit;"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"{'trashkit'}"
