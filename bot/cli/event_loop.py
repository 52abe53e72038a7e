"""The event loop of a bot that has many tables to serve."""

import gc
import sys
from collections.abc import Coroutine
from typing import Any

from engine.registry import GAMES

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    """Run a coroutine to its end, with the interpreter tuned for quick answers."""
    _build_codecs()
    sys.setswitchinterval(0.0005)  # or each await could wait 5 ms for a robot's thread
    gc.freeze()  # or a full collection would scan every library
    gc.set_threshold(20_000)  # a move makes thousands of objects, and frees nearly all of them without a collection
    run(main)


def _build_codecs() -> None:
    """A codec is built when first used, which would hold up the first moves by a tenth of a second."""
    for game in GAMES.values():
        for codec in (game.states, game.views, game.events, game.planning.plans):
            _ = codec.adapters
