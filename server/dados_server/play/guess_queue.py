"""Slows down guessing from one address, however many connections it opens.

A whole lab may share the address, so nobody is refused: tries wait their turn, in order.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from dados_server.play.players import Client

T = TypeVar("T")

FREE_MISSES = 60  # A whole class may mistype a code twice.
SECONDS_A_MISS = 1.0


@dataclass
class _Address:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    paid_at: float = 0  # This is when its misses so far will have been forgiven.
    trying: int = 0


class GuessQueue:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._addresses: dict[str, _Address] = {}

    async def attempt(self, client: Client, look_up: Callable[[], T | None]) -> T | None:
        """`look_up` gives what the client's code opens, or None if the code is wrong."""
        client.code_guesses.check(self._clock())
        address = self._addresses.setdefault(client.address, _Address())
        address.trying += 1
        try:
            async with address.lock:
                owed = address.paid_at - self._clock() - (FREE_MISSES - 1) * SECONDS_A_MISS
                if owed > 0:
                    await asyncio.sleep(owed)
                if (found := look_up()) is None:
                    now = self._clock()
                    address.paid_at = max(address.paid_at, now) + SECONDS_A_MISS
                    client.code_guesses.miss(now)
                return found
        finally:
            address.trying -= 1
            self._forget_the_forgiven()

    def _forget_the_forgiven(self) -> None:
        now = self._clock()
        self._addresses = {
            key: each for key, each in self._addresses.items() if each.trying or each.paid_at > now
        }
