"""Changes that reach the disk first and memory second must not overlap, or stop half-way."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar


class HasLock(Protocol):
    lock: asyncio.Lock


Owner = TypeVar("Owner", bound=HasLock)
P = ParamSpec("P")
T = TypeVar("T")


def one_at_a_time(
    method: Callable[Concatenate[Owner, P], Awaitable[T]],
) -> Callable[Concatenate[Owner, P], Coroutine[Any, Any, T]]:
    """Run under the owner's lock, and to the end even if the caller's connection drops."""

    @wraps(method)
    async def shielded(owner: Owner, /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def locked() -> T:
            async with owner.lock:
                return await method(owner, *args, **kwargs)

        return await asyncio.shield(locked())

    return shielded
