import pytest

from trashkit import SUN, AstroGame, AstroRound, AstroRules, Help, IllegalMove, Roll
from trashkit.astro.bots import play_bot_move

TOGETHER = AstroRules(mode="together")


def rolled(planets, *rolls, **options):
    round = AstroRound.stacked(planets, **options)
    for seat, roll in enumerate(rolls):
        round.roll(seat, Roll(*roll))
    return round


def refused(action, *arguments):
    with pytest.raises(IllegalMove) as refusal:
        action(*arguments)
    return refusal.value.code


def finish(round):
    while not round.over:
        for seat in range(len(round.planets)):
            if round.legal_moves(seat):
                play_bot_move(round, seat)


def play_out(game):
    finish(game.round)
    while not game.over:
        finish(game.next_round())
    return game


@pytest.mark.parametrize(("players", "each"), [(3, 16), (4, 12), (5, 10)])
def test_the_share_of_fifty_pieces(players, each):
    assert [len(p) for p in AstroGame(["Sam"] * players).round.planets] == [each] * players


@pytest.mark.parametrize(
    ("direction", "targets"),
    [("left", [1]), ("right", [3]), ("sun", [SUN]), ("choice", [SUN, 1, 2, 3])],
)
def test_where_each_direction_sends_pieces(direction, targets):
    assert rolled(["red"] * 4, ("red", direction, 1)).targets(0) == targets


@pytest.mark.parametrize("count", [0, 1, 2])
def test_the_quantity_is_a_most_not_a_must(count):
    r = rolled(["red red red", "blue", "blue"], ("red", "left", 2))
    r.fling(0, ["red"] * count)
    assert (len(r.planets[0]), r.planets[1].count("red"), r.rolls[0]) == (3 - count, count, None)


def test_each_refusal_names_its_cause():
    r = rolled(["red red red blue", "blue", "blue"], ("red", "choice", 2), ("green", "sun", 1))
    assert refused(r.fling, 0, "blue", SUN) == "wrong_colour"
    assert refused(r.fling, 0, "red red red", SUN) == "too_many"
    assert refused(r.fling, 0, "red", 0) == "wrong_target"
    assert refused(r.fling, 0, "red") == "wrong_target"
    assert refused(r.fling, 1, "green") == "not_on_planet"
    assert refused(r.fling, 2, "blue") == "not_rolled"
    assert refused(r.roll, 3) == "no_such_seat"
    assert refused(r.roll, 2, Roll("red", "sun", 4)) == "no_such_face"


def test_a_piece_that_landed_after_the_roll_may_go():
    r = rolled(["red blue", "blue", "blue"], ("red", "left", 1), ("red", "sun", 1))
    r.fling(0, "red")
    r.fling(1, "red")
    assert r.sun == ("red",)


def test_an_empty_planet_ends_the_race_by_itself():
    r = rolled(["red", "blue", "blue"], ("red", "sun", 3), ("blue", "sun", 1))
    r.fling(0, "red")
    assert r.winners == (0,)
    assert refused(r.fling, 1, "blue") == "round_over"


def test_two_dice_move_any_colours():
    r = rolled(["red blue green", "blue", "blue"], (None, "sun", 2), two_dice=[0])
    r.fling(0, "red green")
    assert r.planets[0] == ("blue",)
    assert r.roll(0).colour is None


def test_together_lands_pieces_when_the_beat_ends():
    r = rolled(["red red", "blue", "blue"], *[("red", "left", 1)] * 3, rules=TOGETHER)
    assert refused(r.roll, 0) == "already_rolled"
    r.fling(0, "red")
    assert refused(r.roll, 0) == "wait_for_beat"
    assert refused(r.fling, 1, "red") == "not_on_planet"
    r.fling(1)
    r.fling(2)
    assert r.planets[1] == ("red", "blue")


def test_together_can_clean_several_planets_whatever_was_about_to_land():
    r = rolled(["red", "red", "red red"], *[("red", "left", 1)] * 3, rules=TOGETHER)
    for seat in range(3):
        r.fling(seat, "red")
    assert (r.winners, r.planets) == ((0, 1), ((), (), ("red", "red")))


def test_three_trophies_win_and_each_winner_calls_the_next_start():
    game = play_out(AstroGame(list("ABC"), AstroRules(pieces_each=2), seed=1))
    assert sorted(game.trophies)[-2] < game.trophies[game.winners[0]] == 3
    assert [r.caller for r in game.rounds[1:]] == [r.winners[0] for r in game.rounds[:-1]]


def test_a_game_of_together_can_be_shared():
    rules = AstroRules(mode="together", pieces_each=1, trophies=1)
    helps = {seat: Help(two_dice=True) for seat in range(3)}
    assert play_out(AstroGame(list("ABC"), rules, helps=helps)).winners == (0, 1, 2)


@pytest.mark.parametrize(("losses", "pieces"), [(0, 14), (1, 13), (13, 1), (50, 1)])
def test_a_head_start_is_two_pieces_and_one_for_each_loss(losses, pieces):
    game = AstroGame(list("ABC"), helps={1: Help(head_start=True, losses=losses)})
    assert [len(planet) for planet in game.round.planets] == [16, pieces, 16]


@pytest.mark.parametrize("grows", ["game", "round"])
def test_a_head_start_grows_after_a_loss(grows):
    rules = AstroRules(pieces_each=10, help_grows_each=grows)
    helps = {seat: Help(head_start=True) for seat in range(3)}
    game = play_out(AstroGame(list("ABC"), rules, seed=2, helps=helps))
    second = game.rounds[1].history[0].planets
    assert sorted(map(len, second)) == ([7, 7, 8] if grows == "round" else [8, 8, 8])
    lost = [len(game.rounds) - won if grows == "round" else won < 3 for won in game.trophies]
    assert [len(planet) for planet in game.rematch().round.planets] == [8 - n for n in lost]
