"""A lock for changes that are written to the disk and then made in memory."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from dados_server.problem import Problem


class HasLock(Protocol):
    lock: asyncio.Lock


Owner = TypeVar("Owner", bound=HasLock)
P = ParamSpec("P")
T = TypeVar("T")

_under_way: set[asyncio.Task[Any]] = set()  # The event loop holds its tasks only weakly.


def one_at_a_time(
    method: Callable[Concatenate[Owner, P], Awaitable[T]],
) -> Callable[Concatenate[Owner, P], Coroutine[Any, Any, T]]:
    """Run under the owner's lock, and to the end even if the caller's connection drops."""

    @wraps(method)
    async def shielded(owner: Owner, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def locked() -> T:
            async with owner.lock:
                return await method(owner, *args, **kwargs)

        change = asyncio.create_task(locked())
        _under_way.add(change)
        change.add_done_callback(_under_way.discard)
        try:
            await asyncio.wait([change])  # Cancelling this wait leaves the task running.
        except asyncio.CancelledError:
            change.add_done_callback(_nobody_to_tell)
            raise
        return change.result()

    return shielded


def _nobody_to_tell(change: asyncio.Task[Any]) -> None:
    """Ignores a refusal whose caller has gone. Any other error still reaches the log."""
    with suppress(Problem, asyncio.CancelledError):
        change.result()
