"""A class's report over a year of games, from a database that the release stored."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import AsyncExitStack, closing
from itertools import product
from pathlib import Path
from time import perf_counter

from benchmarks import archive, servers
from benchmarks.client import Failure, connect
from benchmarks.figures import Scale, report
from benchmarks.servers import DadosServer
from benchmarks.versions import TODAY, Version
from dados_server.folder import DataFolder
from dados_server.store import summaries
from dados_server.store.database import Database
from dados_server.store.schema import APPLICATION_ID, MIGRATIONS

_STARTS = {"csv": b"\xef\xbb\xbf", "xlsx": b"PK", "pdf": b"%PDF"}


async def measure(scale: Scale, versions: list[Version]) -> None:
    async with AsyncExitStack() as stack:
        filled, running = stack.enter_context(servers.data_folder()), {}
        games = archive.fill(filled, 1, 1, scale.lessons)
        for version in versions:
            folder = stack.enter_context(servers.data_folder())
            _copy_as_format_1(filled.database, folder.database)
            running[version] = await stack.enter_async_context(servers.dados(version, folder))
            if version is TODAY:
                report(f"summarising {games} old games, once", [await _catching_up(folder)], "ms")
        for format_ in _STARTS:
            await _compare(running, format_, f"{format_}, {games} games", scale.runs)


async def _compare(running: dict[Version, DadosServer], format_: str, name: str, runs: int) -> None:
    """The versions take turns. The CPU time is the steadier figure on a busy machine."""
    costs = defaultdict(list)
    for _, (version, server) in product(range(runs), running.items()):
        costs[version].append(await _fetching(server, format_))
    for index, kind in enumerate(("wait", "CPU")):
        medians = {
            version: report(f"{name}, {kind}: {version.name}", (c[index] for c in each), "ms")
            for version, each in costs.items()
        }
        for release in set(medians) - {TODAY}:
            ratio = medians[TODAY] / medians[release]
            report(f"{name}, {kind} over the release's", [ratio], "×", at_most=0.2)


async def _catching_up(folder: DataFolder) -> float:
    started = perf_counter()
    with Database.open_to_read(folder.database) as database:
        while summaries.games_without(database.connection):
            await asyncio.sleep(0.1)
    return 1000 * (perf_counter() - started)


async def _fetching(server: DadosServer, format_: str) -> tuple[float, float]:
    """Gives the wait and the CPU time. They have the start of the worker, and not the login."""
    async with await connect(server.port, "professor") as connection:
        started, used = perf_counter(), server.cpu_seconds_with_workers
        result = await connection.run(f"report {archive.CLASS} {format_}", encoding=None)
        cost = 1000 * (perf_counter() - started), 1000 * (server.cpu_seconds_with_workers - used)
    if not (isinstance(result.stdout, bytes) and result.stdout.startswith(_STARTS[format_])):
        raise Failure(f"No report came: {result.stderr!r}")
    return cost


def _copy_as_format_1(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(target)) as db:
        db.executescript(MIGRATIONS[0])
        db.executescript(f"PRAGMA user_version = 1; PRAGMA application_id = {APPLICATION_ID}")
        db.execute("ATTACH ? AS source", (str(source),))
        tables = (
            "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
        for (table,) in db.execute(tables).fetchall():
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM source.{table}")
        db.commit()
