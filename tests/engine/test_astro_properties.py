import json
from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, settings
from strategies import astro_games, seeds

from trashkit import SUN, AstroGame, IllegalMove
from trashkit.astro.bots import play_bot_move
from trashkit.astro.dice import COLOURS
from trashkit.astro.history import Fling, Throw


def random_play(game, seed):
    """Yields before each move. The bound is what shows that games end."""
    chooser = Random(seed)
    for _ in range(20_000):
        yield (r := game.round)
        if game.over:
            return
        if r.over:
            game.next_round()
            continue
        seat = chooser.choice([s for s in range(len(r.planets)) if r.legal_moves(s)])
        if chooser.random() < 0.5:
            play_bot_move(r, seat)
        else:
            r.play(chooser.choice(r.legal_moves(seat)))
    pytest.fail("The game did not end.")


@given(astro_games(), seeds)
def test_games_end_and_no_piece_appears_or_vanishes(game, seed):
    for r in random_play(game, seed):
        shared = Counter(piece for planet in r.history[0].planets for piece in planet)
        places = [*r.planets, r.sun, *(fling.pieces for fling in r.flying)]
        assert Counter(piece for place in places for piece in place) == shared
        assert shared <= Counter(game.rules.pieces)
        assert not any(r.planets[seat] for seat in r.winners)
    assert max(game.trophies) == game.rules.trophies


@settings(max_examples=25)
@given(astro_games(), seeds)
def test_exactly_the_legal_moves_are_accepted(game, seed):
    handfuls = [h for n in range(1, 5) for h in combinations_with_replacement(COLOURS, n)]
    moves = [Throw(0), Fling(0), *(Fling(0, h, to) for h in handfuls for to in (SUN, *range(5)))]
    for r, _ in zip(random_play(game, seed), range(15), strict=False):
        before, accepted = r.view(), set()
        for move in moves:
            try:
                r.play(move)
            except IllegalMove:
                continue
            accepted.add(move)
            r.undo()
        assert accepted == set(r.legal_moves(0))
        assert r.view() == before


@given(astro_games(), seeds)
def test_undo_and_replay_restore(game, seed):
    helps = game.helps
    states = [(json.dumps(r.view()), game.trophies) for r in random_play(game, seed)]
    replayed = AstroGame.replay(game.history, game.names, game.rules, helps=helps)
    assert (json.dumps(replayed.round.view()), replayed.trophies) == states.pop()
    for earlier in reversed(states):
        game.undo()
        assert (json.dumps(game.round.view()), game.trophies) == earlier


@given(astro_games())
def test_undo_does_not_buy_a_different_roll(game):
    first = game.round.roll(1)
    game.undo()
    game.round.roll(0)
    assert game.round.roll(1) == first
