"""The database as the event loop uses it: every query runs in another thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from dados_server.problem import Problem
from dados_server.store.database import Database

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Store:
    def __init__(self, database: Database) -> None:
        self.path = database.path
        self._database = database
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._failing = False
        self._closed = False

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is on the disk. Writes happen in the order of the calls."""

        def commit(database: Database) -> T:
            with database.transaction() as connection:
                return query(connection, *args, **kwargs)

        return await self._in_writer(commit)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Reads on a connection of its own, so that no move waits behind a long report."""

        def look() -> T:
            with Database(self.path) as own, own.transaction(write=False) as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.to_thread(look)

    async def _in_writer(self, job: Callable[[Database], T]) -> T:
        if self._closed:
            raise Problem("cannot_save")
        loop = asyncio.get_running_loop()
        try:
            result = await loop.run_in_executor(self._writer, job, self._database)
        except Problem as problem:
            if not problem.code.startswith("database_"):
                raise
            if not self._failing:  # once, however often it is tried again
                log.error("could not write to the database: %s", problem.__cause__)
            self._failing = True
            raise Problem("cannot_save") from problem
        if self._failing:
            log.info("the database can be written again")
        self._failing = False
        return result

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        self._writer.shutdown(cancel_futures=True)  # no screen has shown what still waits
        self._database.close()
