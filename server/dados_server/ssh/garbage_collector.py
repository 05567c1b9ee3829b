"""Keeps Python's cycle collector from stopping every game while it walks through every app."""

import asyncio
import gc
import sys
from collections.abc import Callable
from math import ceil

from dados_server.connections import activity
from dados_server.tasks import in_background

COLLECT_SECONDS = 0.1
CHECK_SECONDS = 2.0
QUIET_SECONDS = 60
"""With no key or tap from anybody for this long, no lesson is in play."""

# Memory is counted in Python's blocks, of about 100 bytes each, because that is quick and portable.
BLOCKS_A_CONNECTION = 6_000
GARBAGE_WHEN_QUIET = 75_000
GARBAGE_WHEN_BUSY = 1_500_000


class GarbageCollector:
    """What survives a collection is frozen, so that the next looks only at what is new.

    Collections run from a timer. Python's own come in the middle of a call, and would freeze its
    passing cycles, one of which holds a whole screen.

    A frozen cycle outlives its use, until a sweep walks through everything. A sweep stops every
    game for up to a few seconds, so it waits for a break, unless there is too much garbage to
    wait. Apps and screens break most of their own cycles as they close, which keeps that rare.
    """

    def __init__(self, count_connections: Callable[[], int]) -> None:
        self._count_connections = count_connections

    def start(self) -> None:
        gc.disable()
        gc.freeze()
        self._note_what_is_in_use()
        self._watching = in_background(self._watch())

    def stop(self) -> None:
        """What is frozen stays so, because collecting it would only delay the exit."""
        self._watching.cancel()
        gc.enable()

    def sweep_if_due(self, is_quiet: bool) -> None:
        arrivals = self._count_connections() - self._connections
        in_use = self._blocks + arrivals * BLOCKS_A_CONNECTION
        garbage = sys.getallocatedblocks() - in_use
        # A larger server takes longer to sweep, so it is swept less often.
        if garbage > max(GARBAGE_WHEN_BUSY, in_use) or (
            is_quiet and garbage > max(GARBAGE_WHEN_QUIET, in_use / 8)
        ):
            gc.unfreeze()
            _collect_and_freeze()
            self._note_what_is_in_use()

    async def _watch(self) -> None:
        while True:
            for _ in range(ceil(CHECK_SECONDS / COLLECT_SECONDS)):
                await asyncio.sleep(COLLECT_SECONDS)
                _collect_and_freeze()
            self.sweep_if_due(activity.seconds_without_input() >= QUIET_SECONDS)

    def _note_what_is_in_use(self) -> None:
        self._blocks, self._connections = sys.getallocatedblocks(), self._count_connections()


def _collect_and_freeze() -> None:
    gc.collect()
    gc.freeze()
