"""A school in this process, with a clock and a disk that the test controls."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count
from random import Random

import pytest

from dados_server import bots
from dados_server.boards import Shelf
from dados_server.play.players import Client
from dados_server.play.randomness import RandomSource
from dados_server.play.services import Services
from dados_server.problem import Problem
from dados_server.roster import Entry
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.store import games, importing
from dados_server.store.database import Database
from dados_server.store.threaded import Store


def refused(code):
    return pytest.raises(Problem, match=f"^{code}$")


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0)


async def a_while():
    for _ in range(50):
        await asyncio.sleep(0)


class Disk(Store):
    """Real SQLite with no threads, so that every run interleaves the same way."""

    def __init__(self, path):
        super().__init__(Database.open(path))
        self._database.connection.execute("PRAGMA synchronous = OFF")
        self.full = False
        self.stalled = False
        self.waiting = 0
        self.refusals = 0
        self._queue = asyncio.Lock()

    async def in_writer(self, job):
        self.waiting += 1
        async with self._queue:
            await asyncio.sleep(0)
            await until(lambda: not self.stalled)
            self.waiting -= 1
            if self.full:
                self.refusals += 1
                raise Problem("cannot_save")
            result = job(self._database)
        await asyncio.sleep(0)
        return result

    async def read(self, query, *args, **kwargs):
        await asyncio.sleep(0)
        return self.look(query, *args, **kwargs)

    def look(self, query, *args, **kwargs):
        with self._database.transaction(write=False) as db:
            return query(db, *args, **kwargs)


class World:
    def __init__(self, folder, seed=1):
        self.folder = folder
        self.disk = Disk(folder / "dados.db")
        self.now = 0.0
        self._ids = count(1)
        self._seed = seed
        self._open_school()

    def _open_school(self):
        services = Services(
            self.disk, RandomSource(self._seed), lambda: self.now, bot_pause_seconds=0
        )
        self.school = School(services, Shelf(self.folder / "boards"))
        self.lobby, self.recovery = self.school.open_lobby, self.school.recovery

    async def restart(self):
        """As after `kill -9`: nobody is told, and the dice would fall differently."""
        self.school.close()
        self._seed += 1
        self._open_school()
        await self.school.restore()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.school.close()
        self.disk.__exit__()

    def setup(self, **options):
        return Setup(self.lobby.setup.board, Options(**options))

    def connect(self, address=None):
        number = next(self._ids)
        return Client(number, address or f"10.0.0.{number}")

    async def enter(self, name, address=None):
        client = self.connect(address)
        await self.school.enter(client, name)
        return client

    async def game(self, *keyboards, address=None, **options):
        """Gives the table and the clients. "Ana+Rui" share one. They play in this order."""
        clients = []
        for first, *others in (names.split("+") for names in keyboards or ("Ana", "Rui")):
            clients.append(await self.enter(first, address))
            for name in others:
                await self.lobby.admit(clients[-1], name)
        players = [person for client in clients for person in client.people]
        return await self.lobby.start_game(players, self.setup(**options)), *clients

    async def lesson(self, *names):
        entries = [Entry(number, name) for number, name in enumerate(names, 1)]
        summary = await self.disk.write(importing.import_class, "4B", entries)
        return await self.school.start_lesson(summary.school_class)

    async def attend(self, lesson, *names, address=None):
        client = await self.enter(lesson.record.code, address)
        pupils = [pupil for pupil in lesson.roll_call if pupil.name in names]
        await self.school.pick_names(client, lesson, pupils)
        return client

    def stored(self, table):
        return self.disk.look(games.load, table.game_id).replayed()

    @asynccontextmanager
    async def while_committing(self, change):
        """The body runs while `change` waits for the disk."""
        self.disk.stalled = True
        task = asyncio.create_task(change)
        await until(lambda: self.disk.waiting)
        try:
            yield task
        finally:
            self.disk.stalled = False
        await asyncio.wait([task])
        await a_while()


def names_at(client):
    return [person.name for person in client.people]


async def play_turn(table):
    """The best move, by whoever is on turn."""
    player = table.on_turn
    if table.game.turn.dice is None:
        await table.roll(player, table.version)
    for move in bots.plan(table.game, bots.Skill.HARD, Random(0)):
        await table.submit(player, table.version, move)


async def play_out(table):
    while table.running:
        await play_turn(table)
