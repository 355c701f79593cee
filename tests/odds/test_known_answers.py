"""Figures that were worked out elsewhere, for one deck with Jacks wild."""

from fractions import Fraction

import pytest

from trashkit import AstroRules, Round, Rules, odds

MOVABLE, FIXED = Rules(), Rules(movable_wilds=False)


def near(figure):
    return pytest.approx(figure, abs=1e-6)


def test_the_first_card():
    coming = odds.next_card(Round.shuffled(seed=1))
    assert (coming.chance, len(coming.fits), len(coming.misses)) == (Fraction(11, 13), 44, 8)


def test_alone():
    assert odds.one_turn_finish(10, MOVABLE) == Fraction(9488384, 3955006055)
    assert odds.one_turn_finish(10, FIXED) == Fraction(716708672, 1437492585375)
    means = [odds.solo_turns(10), odds.solo_turns(10, FIXED), odds.solo_turns(6)]
    assert list(map(float, means)) == near([9.369151, 12.725059, 10.271111])


@pytest.mark.parametrize(
    ("rules", "ten", "nine", "game"),
    [(MOVABLE, 0.532423, 0.517371, 0.506111), (FIXED, 0.515999, 0.511504, 0.503468)],
)
def test_two_players(rules, ten, nine, game):
    assert odds.round_win(1, 1, rules, fraction=True) == Fraction(136229, 251685)
    assert [odds.round_win(10, 10, rules), odds.round_win(9, 10, rules)] == near([ten, nine])
    assert odds.win_map(rules)[9, 10] == near(nine)
    assert odds.game_win(rules) == near(game)


def test_the_three_surprises():
    assert odds.round_win(7, 10) == near(0.500214)
    assert round(odds.game_win(sizes=(9, 10)), 3) == 0.594
    lengths = [odds.round_lengths(size, size).mean for size in (10, 6, 1)]
    assert lengths == pytest.approx([10.85, 12.4, 5.9], abs=0.05)


@pytest.mark.parametrize(("speed", "share"), [(1, 0.25), (1.5, 0.58), (2, 0.80)])
def test_speed_in_the_race(speed, share):
    runs = odds.simulate_astro(10_000, speeds=(speed, 1, 1, 1), seed=1)
    assert runs.share(0).value == pytest.approx(share, abs=0.02)
    assert speed > 1 or runs.mean("rolls").value / 4 == pytest.approx(28.4, abs=0.4)


def test_a_whole_game_of_together():
    runs = odds.simulate_astro(2000, rules=AstroRules(mode="together"), seed=1, whole_game=True)
    assert runs.mean("rolls").value / 4 == pytest.approx(185, abs=5)
