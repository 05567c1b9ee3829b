"""How long the server's event loop goes without answering, as seen from outside."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from benchmarks.client import Client
from benchmarks.pair import WELCOME

_INTERVAL = 0.005


@asynccontextmanager
async def taking_pulse(port: int) -> AsyncIterator[list[float]]:
    """Fills a list with the seconds between answers to SSH keep-alives.

    The longest is an upper bound on a stall: it includes the interval, and any stall of our own.
    """
    client = await Client.log_in(port, WELCOME)
    gaps: list[float] = []

    async def keep_asking() -> None:
        last = perf_counter()
        while True:
            await asyncio.sleep(_INTERVAL)
            await client.connection._make_keepalive_request()  # asyncssh has no public one
            gaps.append((now := perf_counter()) - last)
            last = now

    async with asyncio.TaskGroup() as group:
        asking = group.create_task(keep_asking())
        yield gaps
        asking.cancel()
    await client.hang_up()
