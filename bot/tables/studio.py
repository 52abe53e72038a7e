"""Drawing pictures off the event loop."""

import asyncio
import logging
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any, TypeVar

from bot.chat import Picture, Post, as_text
from render.scene import Scene, Subject

P = TypeVar("P", bound=Post)

PICTURES_KEPT = 16
BEHIND = 8
"""Pictures waiting to be drawn."""

log = logging.getLogger(__name__)


class Studio:
    """Draws on one thread of its own, and draws once what is asked for several times."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "studio")
        self._recent: OrderedDict[str, Future[bytes]] = OrderedDict()

    @property
    def is_behind(self) -> bool:
        return sum(not drawing.done() for drawing in self._recent.values()) >= BEHIND

    def picture(self, subject: Subject[Any], scene: Scene[Any]) -> Picture:
        async def draw() -> bytes:
            key = f"{subject.filename} {scene!r}"
            if key not in self._recent:
                self._recent[key] = self._thread.submit(subject.draw, scene)
                if len(self._recent) > PICTURES_KEPT:
                    self._recent.popitem(last=False)
            return await asyncio.shield(asyncio.wrap_future(self._recent[key]))

        return Picture(subject.filename, "\n".join(subject.describe(scene)), draw)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


async def drawn(post: P) -> P:
    """The post with its pictures ready to send or, if drawing fails, with their twins instead."""
    try:
        return replace(post, pictures=[await _ready(picture) for picture in post.pictures])
    except Exception:
        log.exception("Cannot draw a picture")
        return as_text(post)


async def _ready(picture: Picture) -> Picture:
    file = await picture.draw()
    return replace(picture, draw=lambda: asyncio.sleep(0, file))
