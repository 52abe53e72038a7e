"""How far reviews can be trusted: `python -m benchmarks.reviews GAME [GAMES]`.

Normal robots play, and one of them makes one blunder. It prints what the reviews made of the blunders,
how many of a sample of the mistakes hold with ten times the trials in fresh states, and how long a review takes.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from engine.bidding import Auction
from engine.registry import GAMES
from engine.review.review import review
from engine.review.turns import played
from engine.review.verdicts import LEAST_LOSS, MOST_MISTAKES, TRIALS, compared
from engine.robots.simulation import SEAT_NAMES, robot_move
from engine.robots.trials import Trials

FIRST_SEED = 1_000_000
SAMPLE = 3
"""How many mistakes of each game are checked again."""
BLUNDERED = ("auction", "buy", "power", "shop", "run")
OVERBID = {"powergrid": 25, "cardgame": 12, "factory": 2}


class Checked(NamedTuple):
    seconds: float
    fate_of_blunder: str
    losses: list[tuple[float, float]]
    """Some mistakes' losses as the review gave them, and with ten times the trials."""


def blunder(game, state, usual):
    """Opening an auction far too high; or buying, running or powering nothing, where that is not the usual move."""
    if state.decision != "auction":
        return game.least_move(state) if usual != game.least_move(state) else None
    can_overbid = isinstance(usual, Auction) and usual.bid + OVERBID[game.id] <= state.highest_bid(state.turn)
    return Auction(usual.lot, usual.bid + OVERBID[game.id]) if can_overbid else None


def game_with_blunder(game, seed):
    """The record, and the place of its blunder, which comes at the first chance after some moves."""
    random = Random(seed)
    counts = game.player_counts({})
    state = game.start(counts[seed % len(counts)], {}, seed)
    earliest = random.randrange(15 * len(state.order))
    moves, planted = [], None
    while (seat := state.turn) is not None:
        move = robot_move(game, state, seat, "normal") if game.has_choice(state, seat) else game.least_move(state)
        is_due = planted is None and len(moves) >= earliest and state.decision in BLUNDERED
        if is_due and (bad := blunder(game, state, move)):
            move, planted = bad, len(moves)
        moves.append((seat, game.write_move(state, move)))
        state, _ = game.apply(state, seat, move)
    return game.record(state, list(SEAT_NAMES[: len(state.order)]), moves), planted


def loss_again(game, turn, other):
    """What a turn's move loses beside another, with ten times the trials in fresh states."""
    trials = Trials(game, game.view(turn.before, turn.seat), turn.seat, series="again")
    return -compared(trials, turn, other, 10 * TRIALS).lead


def fate(game, turn, findings):
    """Whether the review names a blunder, and if not, whether it was right not to."""
    mistakes = [it for it in findings if it.lead < 0]
    if turn.number in [it.move for it in mistakes]:
        return "named"
    usual = robot_move(game, turn.before, turn.seat, "normal")
    loss = loss_again(game, turn, usual)
    if loss < LEAST_LOSS:
        return "harmless"
    is_outweighed = len(mistakes) == MOST_MISTAKES and -mistakes[-1].lead >= loss
    return "behind three costlier" if is_outweighed else "missed"


def check(name, seed):
    game = GAMES[name]
    record, planted = game_with_blunder(game, seed)
    started = process_time()
    by_seat = review(record).findings
    seconds = process_time() - started
    mistakes = [it for findings in by_seat for it in findings if it.lead < 0]
    turns, losses = played(record).turns, []
    for mistake in Random(seed).sample(mistakes, min(SAMPLE, len(mistakes))):
        turn = turns[mistake.move]
        other = game.read_move(turn.before, turn.seat, mistake.other)
        losses.append((-mistake.lead, loss_again(game, turn, other)))
    return Checked(seconds, fate(game, turns[planted], by_seat[turns[planted].seat]), losses)


def main(name, games=20):
    with ProcessPoolExecutor() as pool:
        checks = list(pool.map(partial(check, name), range(FIRST_SEED, FIRST_SEED + int(games))))
    losses = [pair for it in checks for pair in it.losses]
    seconds = [it.seconds for it in checks]
    fates = ", ".join(f"{count} {fate}" for fate, count in Counter(it.fate_of_blunder for it in checks).most_common())
    print(
        f"{name}: of {len(checks)} blunders, {fates}. "
        f"Of {len(losses)} mistakes, {sum(again > 0 for _, again in losses)} are still losses "
        f"with ten times the trials, "
        f"and {sum(again > loss / 2 for loss, again in losses)} at least half as large; "
        f"the mean loss goes from {mean(it for it, _ in losses):.1%} to {mean(it for _, it in losses):.1%}. "
        f"A review takes {median(seconds):.1f} s, and at most {max(seconds):.1f} s."
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
