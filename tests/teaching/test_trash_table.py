import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from strategies import seeds, trash_games
from tapping import Tapper, stacked

from trashkit import BadSetting, IllegalMove, Rules
from trashkit.teaching import Cue, Player, TrashActivity, TrashPuzzle

BOT = Player(bot=True)


def answer_somehow(child):
    if child.view.get("next"):
        child.tap(child.view["next"])
    else:
        child.tap(next(a for a in child.view["question"]["answers"] if not a["state"]))


def play_well(child):
    if child.view["question"]:
        answer_somehow(child)
        return
    move = child.activity.game.round.legal_moves()[-1]
    child.send(move.action, slot=move.slot)


def test_nothing_places_itself_and_a_wrong_tap_changes_nothing():
    child = stacked(["K K K", "Q Q Q"], "2")
    child.tap(child.view["stock"])
    child.wait(600)
    for wrong in (child.view["mat"]["slots"][0], child.view["bin"], child.view["stock"]):
        before = child.view["prompt"]["id"]
        child.tap(wrong)
        assert child.view["prompt"]["id"] != before
    assert child.view["hand"]["label"] == "In hand: 2"


def test_a_bot_makes_one_move_at_a_time_and_cannot_be_hurried_or_played_for():
    child = stacked(["K K", "2 Q"], "9 A")
    child.send("draw")
    child.send("discard")
    round = child.activity.game.round
    child.send("draw")
    child.wait(1)
    assert (round.hand, child.said) == (None, "Wait for Bip.")
    child.wait(600)
    assert (round.hand.label, round.layouts[1].face_up) == ("A", set())


def test_a_seat_cannot_move_out_of_turn():
    child = stacked(["K K", "Q Q"], "9", players=["Ada", "Ben"])
    child.send("draw", seat=1)
    assert child.view["hand"] is None


def test_undo_stops_at_the_last_card_revealed():
    child = stacked(["K K", "Q Q"], "9 8")
    child.send("draw")
    child.send("discard")
    child.send("undo", seat=0)
    assert child.view["hand"]["label"] == "In hand: 9"
    child.send("undo")
    assert child.said == "We have seen a new card, so we cannot go back."
    assert child.view["hand"]["label"] == "In hand: 9"


def test_in_practice_undo_goes_back_through_a_bots_turn():
    child = stacked(["K K", "Q Q"], "9 8", practice=True)
    child.send("draw")
    child.send("discard")
    child.settle()
    child.send("undo")
    child.send("undo")
    assert child.activity.game.round.last is None


def test_a_move_sent_twice_counts_once():
    child = stacked(["K 2 K", "Q Q Q"], "J")
    child.send("draw")
    for _ in range(2):
        child.screen.receive({"id": "x", "move": {"action": "place", "slot": 2}}, 0)
    assert child.view["hand"]["label"] == "In hand: 2"


@pytest.mark.parametrize(
    "move", [{"action": "win"}, {"action": "place", "slot": "1"}, {"action": "draw", "seat": 9}]
)
def test_nonsense_is_refused(move):
    with pytest.raises(IllegalMove):
        Tapper(TrashActivity()).send(**move)


def test_the_table_tells_the_game_the_time():
    child = Tapper(TrashActivity([BOT, BOT], Rules(time_limit=1), bot_speed="slow", seed=1))
    child.settle()
    assert (child.activity.finished, len(child.activity.game.rounds)) == (True, 1)


@settings(max_examples=25)
@given(trash_games(), seeds)
def test_a_view_names_only_cards_that_are_showing(game, seed):
    players = [Player(size=size) for size in game.sizes]
    child = Tapper(TrashActivity(players, game.rules, seed=seed + 10**9))
    pictures, chooser = child.screen.pictures(), Random(seed)
    for _ in range(40):
        round, sent = child.activity.game.round, json.dumps(child.view)
        seen = [*round.layouts[round.turn].showing, round.hand, *round.discards]
        named = set(re.findall(r'"(card-[^"]*)"', sent.encode().decode("unicode_escape")))
        assert named <= {f"card-{card.label}-{card.copy}" for card in seen if card}
        assert named <= set(pictures)
        assert str(seed + 10**9) not in sent
        if child.view["finale"]:
            child.tap(child.view["finale"]["next"])
        else:
            child.tap(chooser.choice(child.view["mat"]["slots"]))
            if not round.over:
                play_well(child)


def test_two_players_cannot_share_a_picture():
    with pytest.raises(BadSetting, match="own picture"):
        TrashActivity([Player(picture="owl"), Player(picture="owl")])


def test_a_puzzle_repeats_its_cue_rather_than_leave_its_script():
    cues = [Cue("take_discard", "Look in the bin.")]
    rules = Rules(opening_discard=True)
    child = Tapper(TrashPuzzle(["K K"], "A 9", cues, "Yes!", rules=rules))
    child.send("draw")
    assert (child.view["hand"], child.said) == (None, "Look in the bin.")
    child.send("take_discard")
    assert (child.activity.finished, child.said) == (True, "Yes!")


def test_a_cue_that_the_deal_cannot_follow_is_refused():
    with pytest.raises(BadSetting, match="Cue 2, place"):
        TrashPuzzle(["K K"], "9", [Cue("draw", ""), Cue("place", "")], "")
