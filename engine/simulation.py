"""Games between robots."""

from collections.abc import Sequence
from typing import Any

from engine.basics import Json, Seat
from engine.game import AnyGame
from engine.record import Record


def robot_move(game: AnyGame, state: Any, seat: Seat, level: str) -> Any:
    """A robot is handed its seat's view, and nothing else."""
    return game.cheapen(state, seat, game.robots[level](game.view(state, seat), seat))


def simulate(game: AnyGame, levels: Sequence[str], options: Json, seed: int) -> tuple[Any, Record]:
    """The final state and the record of one game, with a robot of the given level in each seat."""
    state = game.start(len(levels), options, seed)
    moves = []
    while (seat := state.turn) is not None:
        seat, move = game.forced_move(state) or (seat, robot_move(game, state, seat, levels[seat]))
        moves.append((seat, game.write_move(state, move)))
        state, _ = game.apply(state, seat, move)
    return state, game.record(state, [chr(ord("A") + seat) for seat in range(len(levels))], moves)
