"""Spreads out the heavy work that a whole class asks for at once, so that others can play on."""

import asyncio
from weakref import WeakKeyDictionary

LOOP_TURNS = 12
"""About as many as Textual takes to start an app, or to change a screen."""

_locks: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


async def wait_for_turn() -> None:
    """Callers go on one at a time. None holds the lock as it works, so none can block the rest."""
    async with _locks.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        for _ in range(LOOP_TURNS):
            await asyncio.sleep(0)
