"""Drawing pictures off the event loop."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from enum import Enum, auto
from typing import Any, TypeVar

from bot.chat import Picture, Post, as_text
from render.scene import PictureType, Scene

P = TypeVar("P", bound=Post)
T = TypeVar("T")

PICTURES_KEPT = 16
BEHIND = 8
"""With this many pictures of posts waiting, drawing counts as behind."""

log = logging.getLogger(__name__)


class Purpose(Enum):
    """What a picture is for. All but posts take turns with their own kind, so that a rush holds up no other."""

    POST = auto()
    BOARD = auto()
    LOOK_UP = auto()
    PAGE = auto()
    PAST_PAGE = auto()


class DrawingPool:
    """Draws once what is asked for several times."""

    def __init__(self, start: Callable[[], Executor] = lambda: ThreadPoolExecutor(2, "drawing")) -> None:
        self._start = start
        self._executor = start()
        self._recent: OrderedDict[str, asyncio.Task[bytes]] = OrderedDict()
        self._turns: dict[Purpose, asyncio.Lock] = {
            purpose: asyncio.Lock() for purpose in Purpose if purpose is not Purpose.POST
        }
        self._waiting = 0

    @property
    def is_behind(self) -> bool:
        return self._waiting >= BEHIND

    def picture(self, picture_type: PictureType[Any], scene: Scene[Any], purpose: Purpose = Purpose.POST) -> Picture:
        async def draw() -> bytes:
            key = f"{picture_type.filename} {purpose} {scene!r}"
            if key not in self._recent:
                if purpose is Purpose.POST:
                    self._waiting += 1
                self._recent[key] = asyncio.create_task(self.run(picture_type.draw, scene, purpose))
                if len(self._recent) > PICTURES_KEPT:
                    self._recent.popitem(last=False)
            return await asyncio.shield(self._recent[key])

        return Picture(picture_type.filename, "\n".join(picture_type.describe(scene)), draw)

    async def run(self, draw: Callable[[Scene[Any]], T], scene: Scene[Any], purpose: Purpose) -> T:
        executor = self._executor
        try:
            async with self._turns.get(purpose) or nullcontext():
                return await asyncio.wrap_future(executor.submit(draw, scene))
        except BrokenExecutor:
            self._recent.clear()
            if executor is self._executor:
                self._executor = self._start()
            raise
        finally:
            if purpose is Purpose.POST:
                self._waiting -= 1

    def close(self) -> None:
        for drawing in self._recent.values():
            drawing.cancel()
        self._executor.shutdown(wait=False, cancel_futures=True)


async def drawn(post: P) -> P:
    """The post with its pictures ready to send or, if drawing fails, with their alt text instead."""
    try:
        return replace(post, pictures=[await _ready(picture) for picture in post.pictures])
    except Exception:
        log.exception("Cannot draw a picture")
        return as_text(post)


async def _ready(picture: Picture) -> Picture:
    file = await picture.draw()

    async def already_drawn() -> bytes:
        return file

    return replace(picture, draw=already_drawn)
