"""Requests go before background work. They share one event loop, which has no priorities of its own."""

import asyncio
from time import perf_counter

IDLE_TURN = 0.0002
"""The seconds within which an event loop makes a turn if it has nothing else to do."""
LONGEST_WAIT = 0.25


async def give_way() -> bool:
    """Wait while the event loop is busy, but not for long. Returns whether it was."""
    began = perf_counter()
    was_busy = False
    while (turn_began := perf_counter()) - began < LONGEST_WAIT:
        await asyncio.sleep(0)
        if perf_counter() - turn_began < IDLE_TURN:
            break
        was_busy = True
    return was_busy
