"""The database as the event loop uses it: every query runs in another thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from dados_server.problem import Problem
from dados_server.store.database import Database
from dados_server.store.file_watch import FileWatch
from dados_server.store.sqlite_file import WAIT_SECONDS

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_SHORT_WAIT_SECONDS = 0.1
# For each failure: the problem that a player is shown, and what the log says.
_FAILURES = {
    "database_unusable": ("cannot_save", "the disk failed"),
    "database_damaged": ("cannot_save_damaged", "it is damaged"),
    "database_locked": ("cannot_save_locked", "another program has it locked"),
    "database_replaced": ("cannot_save_replaced", "it was deleted or replaced"),
}


class Store:
    def __init__(self, database: Database) -> None:
        self.path = database.path
        self.failure: Problem | None = None  # Why the last write failed, until one succeeds.
        self._database = database
        self._watch = FileWatch(database)
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._closed = False

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is on the disk. Writes happen in the order of the calls."""

        def commit(database: Database) -> T:
            with database.transaction() as connection:
                return query(connection, *args, **kwargs)

        return await self.in_writer(commit)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Reads on a connection of its own, so that no move waits behind a long query."""

        def look() -> T:
            with Database(self.path) as own, own.transaction(write=False) as connection:
                return query(connection, *args, **kwargs)

        await self.require_same_file()
        return await asyncio.to_thread(look)

    async def require_same_file(self) -> None:
        """Call this before opening `path`, which may by now be another database."""
        was_replaced = self.failure and self.failure.code == "database_replaced"
        if was_replaced or not self._watch.looks_unchanged():
            with suppress(Problem):
                await self.in_writer(lambda database: database.connection)
            if self.failure:
                raise self._refusal(self.failure)

    async def in_writer(self, job: Callable[[Database], T]) -> T:
        """Runs `job` in turn with the writes. Every move waits for it, so it has to be short."""
        if self._closed:
            raise Problem("cannot_save")
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._run, job)

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        if self._closed:
            return
        self._closed = True
        self._writer.shutdown(cancel_futures=True)  # No screen has shown what is still waiting.
        with suppress(Problem):
            self._watch.check()
        self._database.close()
        self._watch.close()

    def _run(self, job: Callable[[Database], T]) -> T:
        try:
            self._watch.check()
            result = job(self._database)
        except Problem as problem:
            if problem.code not in _FAILURES:
                raise
            self._note_failure(problem)
            raise self._refusal(problem) from problem
        finally:
            with suppress(Problem):
                self._watch.remember_side_files()
        if self.failure:
            log.info("the database can be written again")
            self.failure = None
            self._database.wait_for_locks(WAIT_SECONDS)
        return result

    def _note_failure(self, problem: Problem) -> None:
        if not self.failure or self.failure.code != problem.code:  # It is logged only once.
            cause = problem.values.get("cause") or _FAILURES[problem.code][1]
            log.error("could not write to the database: %s", cause)
            self.failure = problem
        # Otherwise each of the moves that are queued behind a lock would wait for its own time.
        self._database.wait_for_locks(_SHORT_WAIT_SECONDS)

    def _refusal(self, failure: Problem) -> Problem:
        return Problem(_FAILURES[failure.code][0])
