"""Many rounds of Trash at once, in NumPy: all in step, and one card turned up a step.

Every unseen card is as likely as any other to come next, so each round needs only a pack that is
shuffled as it is turned over. Row 0 of a layout array is always the mover's: when a turn ends,
that round's seats all move up one.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from trashkit.odds.chance.not_exact import NotExact
from trashkit.odds.exact.best_play import BestPlay
from trashkit.odds.exact.pack import Pack
from trashkit.odds.exact.positions import Judge
from trashkit.odds.exact.seen import Seen, is_settled
from trashkit.odds.simulation.bit_cards import Array, alike_columns, best_places, place
from trashkit.odds.simulation.bot_rounds import BotTable, is_built_in, quick_cards
from trashkit.odds.simulation.last_chances import LastChances
from trashkit.odds.simulation.playouts import WILD, bit, fitting_bits
from trashkit.odds.simulation.series import Play, one_by_one
from trashkit.odds.simulation.starting import StartingPoint
from trashkit.trash.bots import Bot, steady_bot
from trashkit.trash.deck import Card
from trashkit.trash.history import DRAW
from trashkit.trash.position import Position
from trashkit.trash.round import view_of
from trashkit.trash.rules import BONUS_DRAWS, Rules

_CELLS_IN_A_CHUNK = 900_000  # so that the packs stay in the processor's cache


def chunk_size(rules: Rules, players: int) -> int:
    return max(1000, _CELLS_IN_A_CHUNK // len(rules.cards_for(players)))


def can_play(bots: Sequence[Bot], sizes: Sequence[int], rules: Rules, whole_games: bool) -> bool:
    """Best play is looked up here only for single rounds with equal layouts."""
    is_even = not whole_games and len(set(sizes)) == 1
    return all(map(is_built_in, bots)) and all(
        is_even and bot.rules == rules and bot.pack(tuple(sizes))
        for bot in bots
        if isinstance(bot, BestPlay)
    )


class _LeadIn(NamedTuple):
    """The moves from a `start` that need no chance, and so are the same in every round."""

    start: StartingPoint
    then: Position  # where a hidden card is about to be seen, or the round is won
    passes: int


def _lead_in(start: StartingPoint, bots: Sequence[Bot]) -> _LeadIn | None:
    """None if the discards must be shuffled first."""
    now, passes = start.position, 0
    while not is_settled(now):
        move = bots[now.turn](view_of(now), now.legal_moves())
        if move == DRAW and not now.stock:
            return None
        now, passes = now.after(move), passes + (move.action == "discard")
    return _LeadIn(start, now, passes)


def _suits_arrays(lead_in: _LeadIn, bots: Sequence[Bot]) -> bool:
    now, rules = lead_in.then, lead_in.then.rules
    if now.winner is not None:
        return not (rules.bonus_chance or rules.flip_chance)
    if lead_in.start.known_stock:
        return False
    # `LastChances` takes the highest slots to be the face-down ones.
    if rules.flip_chance and rules.movable_wilds:
        for layout in now.layouts:
            if any(card and card.wild for card in layout.showing[layout.face_down[0] :]):
                return False
    if any(isinstance(bot, BestPlay) for bot in bots):
        try:
            Judge(Seen(now, lead_in.start.unseen)).chance(now)
        except NotExact:
            return False
    return True


def playing_from(
    rules: Rules, bots: Sequence[Bot], rng: Generator, start: StartingPoint | None
) -> Play:
    """The few positions that arrays cannot hold are played one round at a time."""
    if start is None:
        return partial(play, rules, bots, rng)
    lead_in = _lead_in(start, bots)
    if lead_in is None or not _suits_arrays(lead_in, bots):
        return one_by_one(rules, bots, rng, False, start)
    if lead_in.then.winner is None:
        return partial(play, rules, bots, rng, lead_in=lead_in)
    result = np.array([lead_in.then.winner, lead_in.passes + 1, 0, 0])
    return lambda _, starters: alike_columns(result, len(starters))


def _packs(rules: Rules, players: int, count: int, unseen: Sequence[Card] = ()) -> Array:
    """Any that are named as `unseen` come last, as if the others had been turned up."""
    cards = rules.cards_for(players)
    if unseen:
        cards = (*(Counter(cards) - Counter(unseen)).elements(), *unseen)
    bits = np.uint16 if len(rules.deck.slots) < 16 else np.uint32
    return alike_columns(np.array([*map(bit, cards)], bits), count)


def _at_the_deal(packs: Array, sizes: Array, starters: Array) -> tuple[Array, Array, Array]:
    """What fits, the open slots, and the stock that is left once a card is drawn."""
    players, count = sizes.shape
    if starters.any():
        sizes = sizes[(starters + np.arange(players)[:, None]) % players, np.arange(count)]
    open_slots = sizes.astype(packs.dtype)
    stock = len(packs) - 1 - open_slots.sum(axis=0, dtype=np.int16)
    return (2 << open_slots) - 1, open_slots, stock


def _at_a_position(packs: Array, now: Position) -> tuple[Array, Array, Array]:
    count = packs.shape[1]
    fitting, open_slots = (
        alike_columns(np.roll(np.array(seats, packs.dtype), -now.turn), count)
        for seats in (fitting_bits(now), [len(layout.face_down) for layout in now.layouts])
    )
    return fitting, open_slots, np.full(count, len(now.stock), np.int16)


def play(
    rules: Rules,
    bots: Sequence[Bot],
    rng: Generator,
    sizes: Array,
    starters: Array,
    lead_in: _LeadIn | None = None,
) -> Array:
    """A way of playing rounds, as `series.py` describes."""
    (players, count), start = sizes.shape, lead_in and lead_in.start
    packs, columns = _packs(rules, players, count, start.unseen if start else ()), np.arange(count)
    if lead_in:
        starters = np.full(count, lead_in.start.position.turn)
        fitting, open_slots, stock = _at_a_position(packs, lead_in.then)
    else:
        fitting, open_slots, stock = _at_the_deal(packs, sizes, starters)
    seen = len(packs) - len(start.unseen) if start else 0
    # A bonus chance needs its draws left in the stock.
    stock -= BONUS_DRAWS * rules.bonus_chance
    passes = np.full(count, lead_in.passes if lead_in else 0, np.int16)
    playing = np.ones(count, bool)
    results, left, offsets = np.zeros((4, count), np.int32), count, columns
    winners, turns, cards, _ = results
    has_last_chance = rules.bonus_chance or rules.flip_chance
    last_chances = LastChances(packs, fitting, rules, rng) if has_last_chance else None
    plays_best = np.array([bot is not steady_bot for bot in bots])
    solved = Pack.of(rules, sizes[:, 0].tolist()) if plays_best.any() else None
    ran_out: dict[int, Array] = {}
    for step in range(seen, len(packs)):
        picks = rng.integers(step, len(packs), len(columns), np.uint16) * np.intp(len(columns))
        picks += offsets
        # In a browser, indexing is two to five times as fast as `take`.
        cells = packs.reshape(-1)
        card, cells[picks] = cells[picks], packs[step].copy()
        packs[step] = card

        if step or start or not rules.opening_discard:
            missed = fitting[0] & card == 0
            passes += missed
            _move_up(fitting, missed)
            _move_up(open_slots, missed)
        if solved:
            wild = np.flatnonzero((card == WILD) & playing & (open_slots[0] > 1))
            wild = wild[plays_best[(starters[columns[wild]] + passes[wild]) % players]]
            # The wild then plays as the number that it covers.
            turned = packs[: step + 1, wild]
            card[wild] = best_places(fitting[:, wild], turned, int(sizes[0, 0]), solved)
        fits = place(card, fitting[0], rules.movable_wilds)
        open_slots[0] -= fits
        stock -= ~fits

        ended = np.flatnonzero(((open_slots[0] == 0) | (stock < 0)) & playing)
        if not len(ended):
            continue
        playing[ended], left = False, left - len(ended)
        done = columns[ended]
        turns[done], cards[done] = passes[ended] + 1, step + 1 - seen
        for column in ended[stock[ended] < 0]:
            ran_out[columns[column]] = packs[seen:, column].copy()
            rng.shuffle(ran_out[columns[column]][step + 1 - seen :])
        if last_chances:
            won = ended[stock[ended] >= 0]
            kept = [a[:, won] for a in (packs[step + 1 :], fitting, open_slots)]
            last_chances.keep(columns[won], *kept)
        if not left:
            break
        if left < 0.6 * len(columns):
            going = np.flatnonzero(playing)
            packs, fitting, open_slots = (a[:, going].copy() for a in (packs, fitting, open_slots))
            stock, passes = stock[going], passes[going]
            playing, columns = playing[going], columns[going]
            offsets = offsets[:left]
    winners[:] = (starters + turns - 1) % players
    if last_chances:
        last_chances.play(sizes, results)
    if ran_out:
        table = BotTable(rules, bots, rng.shuffle, False, start)
        _play_again(ran_out, rules, table, sizes, starters, results)
    return results


def _move_up(seats: Array, where: Array) -> None:
    for seat in range(len(seats) - 1):
        difference = (seats[seat] ^ seats[seat + 1]) * where
        seats[seat] ^= difference
        seats[seat + 1] ^= difference


def _play_again(
    packs: dict[int, Array],
    rules: Rules,
    table: BotTable,
    sizes: Array,
    starters: Array,
    results: Array,
) -> None:
    """The rare rounds that need a reshuffle are played one at a time, with the same cards."""
    with_bit = {card[0]: card for card in quick_cards(rules.pack)}
    for column, pack in packs.items():
        order = [with_bit[each] for each in pack.tolist()]
        results[:, column] = table.play(sizes[:, column].tolist(), int(starters[column]), order)
