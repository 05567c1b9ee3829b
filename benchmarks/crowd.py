"""A school at play: many pairs, and a teacher who watches them."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from random import Random
from time import perf_counter, process_time
from typing import TypeVar

from benchmarks import servers
from benchmarks.client import Client, Failure
from benchmarks.pair import Pair, Pupil, Timing
from benchmarks.strokes import Purpose, words
from dados_server.folder import DataFolder

T = TypeVar("T")

CLASS_SIZE = 30

_UNSAVED = (Purpose.MENU_CURSOR, Purpose.BOARD_CURSOR, Purpose.TYPING)


@dataclass(frozen=True)
class Spell:
    """What happened in some seconds of play."""

    timings: list[Timing]
    seconds: float
    server_cpu: float  # as a share of one core
    own_cpu: float

    @property
    def keys(self) -> list[float]:
        return [timing.own_screen for timing in self.timings]

    @property
    def unsaved_keys(self) -> list[float]:
        """Those that wait for no commit."""
        return [each.own_screen for each in self.timings if each.purpose in _UNSAVED]

    @property
    def moves(self) -> list[float]:
        """From the key that ends a turn until the opponent's screen shows it."""
        ended = (each for each in self.timings if each.purpose is not Purpose.ROLL)
        return [each.other_screen for each in ended if each.other_screen]


class Crowd:
    def __init__(self, server: servers.Server) -> None:
        self.server = server
        self.pairs: list[Pair] = []
        self.luck = Random(1)
        self._everyone: list[Pair] = []  # those who have gone too
        self._lobby = asyncio.Lock()

    @property
    def events(self) -> int:
        return sum(pair.events for pair in self._everyone)

    async def new_pair(self, rounds: int | None = 15) -> Pair:
        pair = Pair([await Pupil.log_in(self.server.port) for _ in range(2)], rounds, self.luck)
        async with self._lobby:
            await pair.meet()
        self._everyone.append(pair)
        return pair

    async def grow_to(self, players: int, most_turns: int = 29) -> None:
        """The new games are spread from their first turn to their last."""
        added: list[Pair] = []
        while (missing := players // 2 - len(self.pairs) - len(added)) > 0:
            arriving = range(min(missing, CLASS_SIZE // 2))
            added += await asyncio.gather(*(self.new_pair() for _ in arriving))
        await asyncio.gather(*(pair.hurry(self.luck.randint(0, most_turns)) for pair in added))
        self.pairs += added

    async def play(self, seconds: float) -> Spell:
        """A table makes two keys a second, all by whoever is on turn: one for each player."""
        started, server_cpu, own_cpu = perf_counter(), self.server.cpu_seconds, process_time()
        timings = await keep_pressing([pair.press_a_key for pair in self.pairs], 0.5, seconds)
        took = perf_counter() - started
        server_cpu, own_cpu = self.server.cpu_seconds - server_cpu, process_time() - own_cpu
        return Spell(timings, took, server_cpu / took, own_cpu / took)

    async def log_in_teacher(self) -> Client:
        return await Client.log_in(self.server.port, words("teacher.home.title"), "professor")


async def keep_pressing(
    keyboards: Iterable[Callable[[], Awaitable[T]]], mean_gap: float, seconds: float
) -> list[T]:
    """Each keeps to a timetable of its own, so a slow server is not given fewer keys."""
    results: list[T] = []
    luck, start = Random(), perf_counter()

    async def keep_on(press: Callable[[], Awaitable[T]]) -> None:
        due = start + mean_gap * luck.random()
        while max(due, perf_counter()) < start + seconds:
            await asyncio.sleep(due - perf_counter())
            results.append(await press())
            due += mean_gap * luck.uniform(0.5, 1.5)

    await asyncio.gather(*map(keep_on, keyboards))
    return results


@asynccontextmanager
async def gathering(folder: DataFolder) -> AsyncIterator[Crowd]:
    """Afterwards the database must hold every roll, answer and move that was played."""
    async with servers.dados(folder) as server:
        before, crowd = _stored_events(folder), Crowd(server)
        yield crowd
        if (stored := _stored_events(folder) - before) != crowd.events:
            raise Failure(f"{crowd.events} events were played, and {stored} were stored")


def _stored_events(folder: DataFolder) -> int:
    with closing(sqlite3.connect(folder.database)) as db:
        return int(db.execute("SELECT count(*) FROM events").fetchone()[0])
