"""Robots think off the event loop. The hard one has a queue of its own, and so have reviews, to hold up nobody."""

import asyncio
import logging
from collections.abc import Callable, Collection
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import Any

from engine.game import AnyGame
from engine.records.record import Record
from engine.registry import GAMES
from engine.review.review import Review, review
from engine.robots.advice import Advice, advise
from engine.robots.search import decide
from engine.robots.simulation import robot_move
from engine.robots.strategies import HARD, NORMAL
from engine.types import Seat

log = logging.getLogger(__name__)


def _think(game_id: str, view: Any, seat: Seat, is_hint: bool) -> Advice:
    game = GAMES[game_id]
    return advise(game, view, seat) if is_hint else Advice(decide(game, view, seat))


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
    def __init__(self, start: Callable[[int], Executor] = ThreadPoolExecutor, hard_at_once: int = 1) -> None:
        self.hard_at_once = hard_at_once
        """How many hard robots can think at once."""
        self._start = start
        self._hard = start(hard_at_once)
        self._reviewer = start(1)
        self._quick = ThreadPoolExecutor(2, "robot")

    async def run_quick(self, work: Callable[[], None]) -> None:
        await asyncio.wrap_future(self._quick.submit(work))

    async def hard_move(self, game: AnyGame, state: Any, seat: Seat, is_hint: bool = False) -> Advice:
        """The hard robot's move, for which it gets only the seat's view. If it fails, the normal robot answers."""
        executor = self._hard
        try:
            decided = await asyncio.wrap_future(executor.submit(_think, game.id, game.view(state, seat), seat, is_hint))
            game.apply(state, seat, decided.move)
        except Exception as error:
            log.exception("The %s robot of %s failed", HARD, game.id)
            if isinstance(error, BrokenExecutor) and executor is self._hard:
                self._hard = self._start(self.hard_at_once)
            return Advice(checked_move(game, state, seat, NORMAL))
        return decided

    async def review(self, record: Record, excused: Collection[int]) -> Review:
        """Reviews wait for each other, and for nothing else."""
        try:
            return await asyncio.wrap_future(self._reviewer.submit(review, record, excused))
        except BrokenExecutor:
            self._reviewer = self._start(1)
            raise

    def close(self) -> None:
        for executor in (self._hard, self._reviewer, self._quick):
            executor.shutdown(wait=False, cancel_futures=True)
