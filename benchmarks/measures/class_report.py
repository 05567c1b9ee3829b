"""A class's report over a year of games, from a database that the release stored."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from time import perf_counter

from benchmarks import archive, servers
from benchmarks.client import Failure, connect
from benchmarks.figures import Scale, report
from benchmarks.versions import TODAY, Version
from dados_server.folder import DataFolder
from dados_server.store import summaries
from dados_server.store.database import Database
from dados_server.store.schema import APPLICATION_ID, MIGRATIONS

_STARTS = {"csv": b"\xef\xbb\xbf", "xlsx": b"PK", "pdf": b"%PDF"}


async def measure(scale: Scale, versions: list[Version]) -> None:
    with servers.data_folder() as filled:
        games = archive.fill(filled, 1, 1, scale.lessons)
        times = {each: await _timed(each, filled, games, scale) for each in versions}
    for release in set(versions) - {TODAY}:
        for format_, seconds in times[TODAY].items():
            # The other two formats add the time that openpyxl or fpdf takes.
            ratio, target = seconds / times[release][format_], 0.2 if format_ == "csv" else None
            report(f"{format_}, over the release's time", [ratio], "×", at_most=target)


async def _timed(
    version: Version, filled: DataFolder, games: int, scale: Scale
) -> dict[str, float]:
    with servers.data_folder() as folder:
        _copy_as_format_1(filled.database, folder.database)
        async with servers.dados(version, folder) as server:
            if version is TODAY:
                report(f"summarising {games} old games, once", [await _catching_up(folder)], "ms")
            return {
                format_: report(
                    f"{format_}, {games} games: {version.name}",
                    [await _fetching(server.port, format_) for _ in range(scale.runs)],
                    "ms",
                )
                for format_ in _STARTS
            }


async def _catching_up(folder: DataFolder) -> float:
    started = perf_counter()
    with Database.open_to_read(folder.database) as database:
        while summaries.games_without(database.connection):
            await asyncio.sleep(0.1)
    return 1000 * (perf_counter() - started)


async def _fetching(port: int, format_: str) -> float:
    """The login is not timed, and the start of the worker process is."""
    async with await connect(port, "professor") as connection:
        started = perf_counter()
        result = await connection.run(f"report {archive.CLASS} {format_}", encoding=None)
        seconds = perf_counter() - started
    if not (isinstance(result.stdout, bytes) and result.stdout.startswith(_STARTS[format_])):
        raise Failure(f"No report came: {result.stderr!r}")
    return 1000 * seconds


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
