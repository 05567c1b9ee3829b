"""The ways to run a coroutine as a task of its own, so that none is lost or fails in silence."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from typing import Any, TypeVar

from dados_server.problem import Problem

log = logging.getLogger(__name__)

T = TypeVar("T")

_running: set[asyncio.Task[Any]] = set()  # The event loop holds its tasks only weakly.


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts work that nobody will wait for. Its owner cancels it, or lets it end."""
    # A fresh context, or the task would keep the app that happened to start it in memory.
    task = _held(asyncio.create_task(work, context=Context()))
    task.add_done_callback(_log_any_fault)
    return task


async def to_its_end(work: Coroutine[Any, Any, T]) -> T:
    """Waits for a change that goes on even if the caller's connection drops."""
    task = _held(asyncio.create_task(work))
    try:
        await asyncio.wait([task])  # Cancelling this wait leaves the task running.
    except asyncio.CancelledError:
        task.add_done_callback(_log_any_fault)
        raise
    return task.result()


class LatestJob:
    """Runs one job at a time. Starting another cancels the one before."""

    def __init__(self) -> None:
        self._task: asyncio.Task[Any] | None = None

    async def run(self, job: Coroutine[Any, Any, T]) -> T:
        self.cancel()
        self._task = task = asyncio.create_task(job)
        return await task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None


def _held(task: asyncio.Task[T]) -> asyncio.Task[T]:
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


def _log_any_fault(task: asyncio.Task[Any]) -> None:
    """asyncio would say nothing of a failed task that its owner goes on to cancel.

    A `Problem` is a refusal and not a fault, and there is nobody left to tell.
    """
    error = None if task.cancelled() else task.exception()
    if error and not isinstance(error, Problem):
        log.error("task-failed", exc_info=error)
