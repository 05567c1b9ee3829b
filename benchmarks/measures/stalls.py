"""The longest that the server stops, for a pair at play, while a lesson goes on beside them."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import product
from random import Random
from time import perf_counter

import asyncssh

from benchmarks import archive, servers
from benchmarks.client import DOWN, ENTER, Client, Failure, connect, showing
from benchmarks.crowd import Crowd
from benchmarks.figures import Scale, report
from benchmarks.pair import Pupil
from benchmarks.versions import TODAY, Version
from dados_server.roster import Entry
from dados_server.store import importing
from dados_server.store.database import Database

_SECONDS_BETWEEN_PINGS = 0.015
_AT_ONCE = 25
_LATE_NAMES = ["Ana", "Rui", "Eva", "Gil", "Lia"], ["Melo", "Cruz"]


async def measure(scale: Scale, _versions: list[Version]) -> None:
    stalls, keys = defaultdict(list), defaultdict(list)
    with servers.data_folder() as folder:
        archive.fill(folder, 1, 1, scale.lessons)
        with Database.open(folder.database) as database, database.transaction() as db:
            names = [*archive.NAMES, *map(" ".join, product(*_LATE_NAMES))]
            importing.import_class(
                db, archive.CLASS, [Entry(*each) for each in enumerate(names, 1)]
            )
        async with servers.dados(TODAY, folder) as server:
            await server.until_quiet()
            crowd = Crowd(server)
            await crowd.grow_to(2, most_turns=0)
            for _ in range(scale.runs):
                lesson = Lesson(crowd, names[: scale.lab], scale)
                for name, step in lesson.steps().items():
                    stall, key = await _watching(crowd, step)
                    stalls[name].append(stall)
                    keys[name].append(key)
    for name in stalls:
        report(name, stalls[name], "ms", at_most=100)
        report("  the pair's slowest key", keys[name], "ms")


async def _watching(crowd: Crowd, step: Callable[[], Awaitable[object]]) -> tuple[float, float]:
    """Gives the slowest ping and the slowest key, until the step and its after-effects are over."""
    pings, keys, done = [0.0], [0.0], asyncio.Event()

    async def ping(connection: asyncssh.SSHClientConnection) -> None:
        """The server refuses every forwarding, and that is the cheapest request with a reply."""
        while not done.is_set():
            sent = perf_counter()
            with suppress(asyncssh.ChannelListenError):
                await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", 0)
            pings.append(perf_counter() - sent)
            await asyncio.sleep(_SECONDS_BETWEEN_PINGS)

    async def play() -> None:
        while not done.is_set():
            keys.append(await crowd.pairs[0].press_a_key())
            await asyncio.sleep(0.2)

    async with await connect(crowd.server.port) as connection, asyncio.TaskGroup() as tasks:
        tasks.create_task(ping(connection))
        tasks.create_task(play())
        await step()
        await asyncio.sleep(0.5)
        done.set()
    return 1000 * max(pings), 1000 * max(keys)


class Lesson:
    """The whole class takes each step together, which is the worst case."""

    def __init__(self, crowd: Crowd, names: list[str], scale: Scale) -> None:
        self._crowd, self._server = crowd, crowd.server
        self._names, self._visits = names, scale.connections // 8
        self._seconds_a_key, self._chance = scale.seconds_to_type_a_key, Random(1)

    def steps(self) -> dict[str, Callable[[], Awaitable[object]]]:
        return {
            "a teacher opens a lesson": self._open,
            f"{len(self._names)} pupils log in": self._log_in,
            "they type its code and their names": self._enter,
            "she seats them": self._seat,
            "she fetches a year's report as XLSX": self._fetch_report,
            "she ends the lesson, and gets its report": self._end,
            "they all hang up": self._hang_up,
            f"{self._visits} connections come and go": self._come_and_go,
        }

    async def _open(self) -> None:
        self._teacher = teacher = await self._crowd.log_in_teacher()
        teacher.send(f"{ENTER}\0{ENTER}")
        code = re.compile(r"Código: (\d{4})")
        await teacher.see(lambda screen: code.search(str(screen)))
        self._code = code.findall(str(teacher.screen))[0]

    async def _log_in(self) -> None:
        logins = (Client.log_in(self._server.port, self._server.first_words) for _ in self._names)
        self._pupils = await asyncio.gather(*logins)

    async def _enter(self) -> None:
        async def enter(pupil: Client, name: str) -> None:
            for key in f"{self._code}{ENTER}{name}{ENTER}":
                pupil.send(f"\0{key}")
                await asyncio.sleep(self._chance.uniform(0, 2 * self._seconds_a_key))
            await pupil.see(showing("Olá, "))

        await asyncio.gather(*map(enter, self._pupils, self._names))

    async def _seat(self) -> None:
        await self._teacher.see(showing(f"Presentes: {len(self._names)} "))
        self._teacher.send(f"\0{ENTER}")
        await asyncio.gather(*(pupil.see(showing("Ronda 1")) for pupil in self._pupils))

    async def _fetch_report(self) -> None:
        async with await connect(self._server.port, "professor") as connection:
            result = await connection.run(f"report {archive.CLASS} xlsx", encoding=None)
        if result.exit_status:
            raise Failure(f"No report came: {result.stderr!r}")

    async def _end(self) -> None:
        await self._teacher.press(f"o9{DOWN}{ENTER}", showing("Relatório da turma"))
        await asyncio.gather(*(pupil.see(showing("A aula acabou.")) for pupil in self._pupils))

    async def _hang_up(self) -> None:
        await asyncio.gather(*(each.hang_up() for each in (self._teacher, *self._pupils)))

    async def _come_and_go(self) -> None:
        async def look_in() -> None:
            await (await Pupil.log_in(self._server)).client.hang_up()

        for left in range(self._visits, 0, -_AT_ONCE):
            await asyncio.gather(*(look_in() for _ in range(min(left, _AT_ONCE))))
