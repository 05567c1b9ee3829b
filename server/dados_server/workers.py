"""Runs slow work, such as a report, in short-lived processes behind one bounded queue.

In a thread the work would share the interpreter's lock with every player's keys, it could not be
stopped, and openpyxl and fpdf would stay in the server's memory for good.

    report = await workers.read(store, class_report, class_id, send_progress, on_progress=show)

The function, its arguments and its result are pickled. Cancelling the call kills the process.
"""

import asyncio
import logging
import pickle
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from sqlite3 import Connection
from typing import TypeVar, TypeVarTuple, cast

from dados_server import worker_process
from dados_server.problem import Problem
from dados_server.progress import OnProgress, Progress, ignore_progress
from dados_server.store.database import read_once
from dados_server.store.threaded import Store
from dados_server.worker_process import LENGTH, LONGEST_SECONDS, Crash, send_progress

__all__ = ["Workers", "send_progress"]

log = logging.getLogger(__name__)

Args = TypeVarTuple("Args")
T = TypeVar("T")

_START = f"from {worker_process.__name__} import main; main()"


class Workers:
    def __init__(self, at_once: int = 3, most_waiting: int = 12) -> None:
        self._at_once = at_once
        self._most_jobs = at_once + most_waiting
        self._queue: list[asyncio.Event] = []  # The running jobs, and then those that wait.

    async def run(
        self, function: Callable[[*Args], T], *args: *Args, on_progress: OnProgress | None = None
    ) -> T:
        """`on_progress` is given the place in the queue, the start, and then what the job sends.

        For a job to send its progress, give it `send_progress` as one of its arguments.
        """
        job, on_progress = partial(function, *args), on_progress or ignore_progress
        async with self._turn(on_progress):
            on_progress(Progress())
            try:
                async with asyncio.timeout(LONGEST_SECONDS):
                    result = await _run_in_process(job, on_progress)
            except TimeoutError:
                result = Crash("it took too long")
        if isinstance(result, Crash):
            log.error("a worker failed: %s", result.cause)
            raise Problem("remote_failed")
        if isinstance(result, Problem):
            raise result
        return cast(T, result)

    async def read(
        self,
        store: Store,
        query: Callable[[Connection, *Args], T],
        *args: *Args,
        on_progress: OnProgress | None = None,
    ) -> T:
        """Like `run`, for a query that `Store.read` would take."""
        await store.require_same_file()
        job = partial(read_once, store.path, query, *args)
        return await self.run(job, on_progress=on_progress)

    @asynccontextmanager
    async def _turn(self, on_progress: OnProgress) -> AsyncIterator[None]:
        if len(self._queue) >= self._most_jobs:
            raise Problem("workers_busy")
        moved_up = asyncio.Event()
        self._queue.append(moved_up)
        try:
            while (place := self._queue.index(moved_up) + 1 - self._at_once) > 0:
                on_progress(Progress(place_in_queue=place))
                await moved_up.wait()
                moved_up.clear()
            yield
        finally:
            for behind in self._queue[self._queue.index(moved_up) + 1 :]:
                behind.set()
            self._queue.remove(moved_up)


async def _run_in_process(job: Callable[[], object], on_progress: OnProgress) -> object:
    try:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-c", _START),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,  # A library's warning may quote a name.
        )
    except OSError as error:
        return Crash(f"it could not start: {error.strerror}")
    assert process.stdin and process.stdout
    try:
        process.stdin.write(pickle.dumps(job))  # The pipe stays open for as long as we are waiting.
        while isinstance(message := await _receive(process.stdout), Progress):
            on_progress(message)
        return message
    except asyncio.IncompleteReadError:
        return Crash(f"it ended with status {await process.wait()}")
    finally:
        if process.returncode is None:
            process.kill()
        process.stdin.close()
        await process.communicate()


async def _receive(pipe: asyncio.StreamReader) -> object:
    (length,) = LENGTH.unpack(await pipe.readexactly(LENGTH.size))
    return pickle.loads(await pipe.readexactly(length))
