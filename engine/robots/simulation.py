"""Robots' moves, and games between robots."""

from collections.abc import Sequence
from typing import Any

from engine.game import AnyGame
from engine.records.record import Record
from engine.robots import search
from engine.robots.strategies import EASY, HARD
from engine.types import Json, Seat

SEAT_NAMES = "ABCDEF"


def decide(game: AnyGame, level: str, view: Any, seat: Seat) -> Any:
    """The move of a robot of this level, which is handed its seat's view and nothing else."""
    if level == HARD:
        return search.decide(game, view, seat)
    strategy = game.strategies.easy if level == EASY else game.strategies.normal
    return game.cheapen(view, seat, strategy(view, seat))


def robot_move(game: AnyGame, state: Any, seat: Seat, level: str) -> Any:
    return decide(game, level, game.view(state, seat), seat)


def simulate(game: AnyGame, levels: Sequence[str], options: Json, seed: int) -> tuple[Any, Record]:
    """The final state and the record of one game, with a robot of the given level in each seat."""
    state = game.start(len(levels), options, seed)
    moves = []
    while (seat := state.turn) is not None:
        move = robot_move(game, state, seat, levels[seat]) if game.has_choice(state, seat) else game.least_move(state)
        moves.append((seat, game.write_move(state, move)))
        state, _ = game.apply(state, seat, move)
    return state, game.record(state, list(SEAT_NAMES[: len(levels)]), moves)
