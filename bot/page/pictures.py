"""The pictures that pages cut from. They are drawn from the public view, so one serves everybody at a table."""

from functools import partial
from hashlib import sha256
from typing import Any

from bot.page.task_cache import TaskCache
from bot.screens import ShownPicture
from bot.workers.drawing_pool import DrawingPool, Purpose
from render.cut_outs import Drawing, PagePicture, drawing_of
from render.scene import Scene
from render.terms import language_of

DRAWINGS_KEPT = 800
"""Each takes about 150 KB."""


class Pictures:
    def __init__(self, drawing_pool: DrawingPool) -> None:
        self._drawing_pool = drawing_pool
        self._drawings = TaskCache[Drawing](DRAWINGS_KEPT)

    async def shown(self, picture: PagePicture[Any], scene: Scene[Any], is_past: bool = False) -> ShownPicture:
        painter = picture.draw.__module__, picture.draw.__name__
        facts = painter, picture.shows(scene.view), scene.names, scene.colours, scene.is_over, language_of(scene.t)
        identifier = sha256(repr(facts).encode()).hexdigest()[:20]
        purpose = Purpose.PAST_PAGE if is_past else Purpose.PAGE
        draw = partial(self._drawing_pool.run, partial(drawing_of, picture.draw), scene, purpose)
        return ShownPicture(identifier, await self._drawings.get(identifier, draw), picture.describe(scene))
