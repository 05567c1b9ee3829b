"""A school at play: many pairs, and a teacher who watches them."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from random import Random
from time import perf_counter
from typing import NamedTuple

from benchmarks import servers
from benchmarks.client import Client, Failure
from benchmarks.pair import Pair, Pupil
from benchmarks.versions import Version
from dados_server.folder import DataFolder

CLASS_SIZE = 30
_SECONDS_BETWEEN_KEYS = 0.5  # at a table of two, so a key a second for each player


class Play(NamedTuple):
    """What happened in some seconds of play."""

    key_seconds: list[float]
    cpu_seconds: float


class Crowd:
    def __init__(self, server: servers.DadosServer) -> None:
        self.server = server
        self.pairs: list[Pair] = []
        self._chance = Random(1)
        self._everyone: list[Pair] = []  # those who have gone too
        self._lobby = asyncio.Lock()

    @property
    def events(self) -> int:
        return sum(pair.events for pair in self._everyone)

    async def new_pair(self) -> Pair:
        pupils = [await Pupil.log_in(self.server) for _ in range(2)]
        pair = Pair(pupils, Random(len(self._everyone)))
        self._everyone.append(pair)
        async with self._lobby:
            await pair.meet()
        return pair

    async def grow_to(self, players: int, most_turns: int) -> None:
        """The new games have had anything from no turns to `most_turns`."""
        added: list[Pair] = []
        while (missing := players // 2 - len(self.pairs) - len(added)) > 0:
            arriving = range(min(missing, CLASS_SIZE // 2))
            added += await asyncio.gather(*(self.new_pair() for _ in arriving))
        await asyncio.gather(*(pair.hurry(self._chance.randint(0, most_turns)) for pair in added))
        self.pairs += added

    async def play(self, seconds: float) -> Play:
        """Each table keeps to a timetable of its own, so a slow server is not given fewer keys."""
        key_seconds: list[float] = []
        start, cpu_before = perf_counter(), self.server.cpu_seconds

        async def keep_playing(pair: Pair) -> None:
            due = start + _SECONDS_BETWEEN_KEYS * self._chance.random()
            while max(due, perf_counter()) < start + seconds:
                await asyncio.sleep(due - perf_counter())
                key_seconds.append(await pair.press_a_key())
                due += _SECONDS_BETWEEN_KEYS * self._chance.uniform(0.5, 1.5)

        await asyncio.gather(*map(keep_playing, self.pairs))
        return Play(key_seconds, self.server.cpu_seconds - cpu_before)

    async def log_in_teacher(self) -> Client:
        """Her first screen lists the live tables."""
        title = self.server.version.say("teacher.home.title")
        return await Client.log_in(self.server.port, title, "professor")


@asynccontextmanager
async def gathering(version: Version) -> AsyncIterator[Crowd]:
    """Afterwards the database must hold every roll, answer and move that was played."""
    with servers.data_folder() as folder:
        async with servers.dados(version, folder) as server:
            crowd = Crowd(server)
            yield crowd
            require_stored(folder, crowd.events)


def require_stored(folder: DataFolder, played: int) -> None:
    with closing(sqlite3.connect(folder.database)) as db:
        [(stored,)] = db.execute("SELECT count(*) FROM events")
    if stored != played:
        raise Failure(f"{played} events were played, and {stored} were stored")
