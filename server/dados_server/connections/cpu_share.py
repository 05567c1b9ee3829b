"""Holds each app or web page to a share of the processor for its input, and the redraws after."""

import asyncio
from collections.abc import Coroutine, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import monotonic, thread_time
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")

SHARE_OF_ALL = 0.5
"""The apps divide this share of one core equally among them."""
LEAST_SHARE = 0.05
BURST_SECONDS = 1.0
RESERVE_SECONDS = 0.7
"""The part of a burst that held keys and resizes may not use, so that other keys never wait."""
AFTERMATH_SECONDS = 0.25
"""An input is charged for all work until this long after its frame. Other work is free."""

_current: ContextVar["CpuShare | None"] = ContextVar("cpu_share", default=None)


class CpuShare:
    _apps: ClassVar[int] = 0

    def __init__(self) -> None:
        self._credit = BURST_SECONDS
        self._credit_time = monotonic()
        self._charge_until = 0.0

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Tasks that start in here, and those that they start, are charged to this share."""
        token = _current.set(self)
        CpuShare._apps += 1
        try:
            yield
        finally:
            CpuShare._apps -= 1
            _current.reset(token)

    def note_input(self) -> None:
        self._charge_until = inf

    def note_frame(self) -> None:
        self._charge_until = min(self._charge_until, monotonic() + AFTERMATH_SECONDS)

    @property
    def is_low(self) -> bool:
        return self._refill() < RESERVE_SECONDS

    @property
    def seconds_to_wait(self) -> float:
        """Until the app has paid for its earlier input."""
        return max(0, -self._refill() / self._rate)

    @property
    def _rate(self) -> float:
        return max(LEAST_SHARE, SHARE_OF_ALL / max(1, CpuShare._apps))

    def _refill(self) -> float:
        now = monotonic()
        self._credit = min(self._credit + (now - self._credit_time) * self._rate, BURST_SECONDS)
        self._credit_time = now
        return self._credit

    @property
    def is_charging(self) -> bool:
        return monotonic() < self._charge_until

    def charge(self, seconds: float) -> None:
        self._credit -= seconds


class Timed(Coroutine[Any, Any, T]):
    """A coroutine that charges each of its steps to a share."""

    def __init__(self, coroutine: Coroutine[Any, Any, T], share: CpuShare) -> None:
        self._coroutine = coroutine
        self._share = share

    def send(self, value: Any = None) -> Any:
        if not self._share.is_charging:
            return self._coroutine.send(value)
        started = thread_time()
        try:
            return self._coroutine.send(value)
        finally:
            self._share.charge(thread_time() - started)

    def throw(self, *error: Any) -> Any:
        return self._coroutine.throw(*error)

    def close(self) -> None:
        self._coroutine.close()

    def __await__(self) -> Generator[Any, None, T]:
        return self  # type: ignore[return-value]

    __next__ = send


def timed_task(
    loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any
) -> asyncio.Task[Any]:
    """A task factory. Each widget and timer of an app is a task, so this sees all of its work."""
    share = _current.get()
    return asyncio.Task(Timed(coroutine, share) if share else coroutine, loop=loop, **options)
