"""Decides who may connect. One `Admission` counts the connections of every listener."""

import asyncio
import itertools
import logging
from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from dados_server.connections.eviction import Candidate, choose_to_evict
from dados_server.settings import Settings

log = logging.getLogger(__name__)


class Caller(Candidate, Protocol):
    @property
    def address(self) -> str: ...
    def drop(self, cause: str) -> None: ...


@dataclass(frozen=True)
class Refusal:
    """`key` and `values` give the sentence for the client."""

    key: str
    values: dict[str, object]
    is_full: bool


class Admission:
    def __init__(self, settings: Settings) -> None:
        self.ids = itertools.count(1)
        self._settings = settings
        self._present: set[Caller] = set()

    def __len__(self) -> int:
        return len(self._present)

    def admit(self, caller: Caller) -> Refusal | None:
        """Unless it is refused, the caller has a place until `release`."""
        address, settings = caller.address, self._settings
        if not settings.allows(address):
            log.warning(
                "refused address=%s (to let it in: --allow %s, and the others in use)",
                address,
                address,
            )
            return Refusal("ssh.not_allowed", {"address": address}, is_full=False)
        same_address = [each for each in self._present if each.address == address]
        for setting, limit, present in (
            ("connections_per_address", settings.connections_per_address, same_address),
            ("connections", settings.connections, self._present),
        ):
            if not self._make_room(present, limit):
                log.warning("refused address=%s (the limit is %s = %d)", address, setting, limit)
                return Refusal(f"ssh.too_many.{setting}", {"limit": limit}, is_full=True)
        self._present.add(caller)
        return None

    def is_full_for(self, address: str) -> bool:
        """Whether a caller who is allowed would have to take someone's place, or be refused."""
        settings = self._settings
        return settings.allows(address) and (
            len(self._present) >= settings.connections
            or sum(each.address == address for each in self._present)
            >= settings.connections_per_address
        )

    def release(self, caller: Caller) -> None:
        self._present.discard(caller)

    def _make_room(self, present: Collection[Caller], limit: int) -> bool:
        if len(present) < limit:
            return True
        evicted = choose_to_evict(present, limit, asyncio.get_running_loop().time())
        if evicted:
            self.release(evicted)
            evicted.drop("made-room")
        return evicted is not None
