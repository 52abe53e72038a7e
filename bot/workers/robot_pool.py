"""Robots think off the event loop, and the hard one in a queue of its own, so that it holds up no other table."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import Any, NamedTuple

from engine.bidding import Bid
from engine.game import AnyGame
from engine.registry import GAMES
from engine.robots import search
from engine.robots.simulation import decide, robot_move
from engine.robots.strategies import HARD, NORMAL
from engine.types import Seat

log = logging.getLogger(__name__)


class HardMove(NamedTuple):
    move: Any
    limit: int | None = None
    """How high the robot would go, if the move is a bid."""


def _decide_hard(game_id: str, view: Any, seat: Seat) -> HardMove:
    game = GAMES[game_id]
    move = decide(game, HARD, view, seat)
    return HardMove(move, search.limit(game, view, seat) if isinstance(move, Bid) else None)


def checked_move(game: AnyGame, state: Any, seat: Seat, level: str) -> Any:
    """A robot's move. If the robot fails, or picks an illegal one, it does the least that the rules allow."""
    try:
        move = robot_move(game, state, seat, level)
        game.apply(state, seat, move)
    except Exception:
        log.exception("The %s robot of %s failed", level, game.id)
        return game.least_move(state)
    return move


class RobotPool:
    def __init__(self, start: Callable[[int], Executor] = ThreadPoolExecutor, thinkers: int = 1) -> None:
        self.thinkers = thinkers
        """How many hard robots can think at once."""
        self._start = start
        self._hard = start(thinkers)
        self._quick = ThreadPoolExecutor(2, "robot")

    async def run_quick(self, work: Callable[[], None]) -> None:
        await asyncio.wrap_future(self._quick.submit(work))

    async def hard_move(self, game: AnyGame, state: Any, seat: Seat) -> HardMove:
        """The hard robot's move, for which it gets only the seat's view. If it fails, the normal robot answers."""
        executor = self._hard
        try:
            decided = await asyncio.wrap_future(executor.submit(_decide_hard, game.id, game.view(state, seat), seat))
            game.apply(state, seat, decided.move)
        except Exception as error:
            log.exception("The %s robot of %s failed", HARD, game.id)
            if isinstance(error, BrokenExecutor) and executor is self._hard:
                self._hard = self._start(self.thinkers)
            return HardMove(checked_move(game, state, seat, NORMAL))
        return decided

    def close(self) -> None:
        for executor in (self._hard, self._quick):
            executor.shutdown(wait=False, cancel_futures=True)
