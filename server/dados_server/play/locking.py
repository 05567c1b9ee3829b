"""A lock for changes that are written to the disk and then made in memory."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from dados_server.tasks import to_its_end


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

        return await to_its_end(locked())

    return shielded
