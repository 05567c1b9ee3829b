"""A school in this process, with real apps that get real bytes and draw on an emulated terminal."""

import asyncio
import re
from itertools import count

import pyte

from dados_server.boards import Shelf
from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language
from dados_server.play.players import Client
from dados_server.play.randomness import RandomSource
from dados_server.play.services import Services
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.sessions.pupil.session import PupilSession
from dados_server.settings import Settings
from dados_server.store.database import Database
from dados_server.store.threaded import Store
from dados_tui.screens.pupil.app import PupilApp
from tests.terminal import KEYS

# What the fonts of Windows' old console have.
SAFE = set(map(chr, range(32, 127))) | set("─│┌┐└┘├┤┬┴┼▀▄█▌▐●■▲▬×÷€áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚºª")
PATIENCE = 20


async def until(condition, describe=lambda: ""):
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, describe()
        await asyncio.sleep(0.005)


class Viewer:
    """One person at one terminal. `text` is as of their last key, `settle` or `sees`."""

    def __init__(self, app, client, size):
        self.app, self.session, self.client = app, app.session, client
        self._terminal = pyte.Screen(*size)
        self._stream, self._unread = pyte.ByteStream(self._terminal), []
        self.driver = app.connect(self._unread.append, Settings(keys_per_second=100_000))
        self.driver.share.charge = lambda _: None  # A test types faster than its share allows.
        self.driver.resize(*size)
        self._running = asyncio.create_task(app.run_async())

    @property
    def screen(self):
        """The emulator's screen: `screen.buffer[y][x]` has a cell's `data`, `fg` and `bg`."""
        self._stream.feed(b"".join(self._unread))
        self._unread.clear()
        if self.app.crash:
            raise self.app.crash
        return self._terminal

    @property
    def text(self):
        """Every look also checks the screen for characters outside the safe set."""
        screen = self.screen
        rows = (screen.buffer[y] for y in range(screen.lines))
        lines = ["".join(row[x].data for x in range(screen.columns)).rstrip() for row in rows]
        assert set("".join(lines)) <= SAFE, set("".join(lines)) - SAFE
        return "\n".join(lines)

    @property
    def prose(self):
        """The screen on one line, for a sentence that may be wrapped."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def has_left(self):
        return self._running.done()

    async def settle(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.sleep(0)
            await self.driver.settled()
        if self.app.crash:
            raise self.app.crash

    async def sees(self, *wanted):
        """Waits for each of these, on one line or wrapped."""
        for each in wanted:
            await until(
                lambda each=each: each in self.text or each in self.prose,
                lambda each=each: f"Never saw {each!r}. The screen:\n{self.text}",
            )
        await self.settle()

    async def send(self, data):
        """Bytes just as given, so that a doubled Enter is one."""
        self.driver.feed(data.encode())
        await self.settle()

    async def press(self, *keys):
        """Each on purpose: a NUL between two keys keeps the second from counting as a repeat."""
        await self.send("".join("\0" + (key if len(key) == 1 else KEYS[key]) for key in keys))

    async def type(self, text):
        """A newline is Enter."""
        await self.press(*("enter" if key == "\n" else key for key in text))

    async def paste(self, text):
        await self.send(f"\x1b[200~{text}\x1b[201~")

    async def click(self, x, y):
        await self.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def click_on(self, label):
        """Where it stands last on the screen. `label` is a string or a pattern."""
        pattern = re.compile(re.escape(label)) if isinstance(label, str) else label
        lines = enumerate(self.text.split("\n"))
        found = [(match.start(), y) for y, line in lines for match in pattern.finditer(line)]
        assert found, f"No {label!r} to click on. The screen:\n{self.text}"
        await self.click(*found[-1])

    async def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.driver.resize(columns, rows)
        await self.settle()

    async def drop(self):
        """The connection ends."""
        if not self._running.done():
            self.driver.stop_application_mode()
            self.app.exit()
        await self._running

    async def in_both_languages(self):
        """For a snapshot."""
        await self.settle()
        first = self.text
        await self.press("f2")
        second = self.text
        await self.press("f2")
        return f"{first}\n{'=' * self._terminal.columns}\n{second}"


class Stage:
    def __init__(self, path):
        self.folder = DataFolder(path)
        database = Database.open(self.folder.database)
        database.connection.execute("PRAGMA synchronous = OFF")
        self.store = Store(database)
        self.now = 0.0
        self.viewers = []
        self._ids = count(1)
        self._schools = []
        self.open_school()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(viewer.drop() for viewer in self.viewers))
        for school in self._schools:
            school.close()
        self.store.__exit__()

    def open_school(self, *first_rolls, local=False):
        randomness = RandomSource(1, first_rolls)
        services = Services(self.store, randomness, lambda: self.now, local, bot_pause_seconds=0)
        self.school = School(services, Shelf(self.folder.boards))
        self._schools.append(self.school)

    def new_client(self, address=None):
        number = next(self._ids)
        return Client(number, address or f"127.0.0.{number}")

    async def connect(
        self, app=PupilApp, session=PupilSession, *, client=None, address=None, size=(80, 24)
    ):
        client = client or self.new_client(address)
        viewer = Viewer(app(session(self.school, client), Language.PT), client, size)
        self.viewers.append(viewer)
        await viewer.settle()
        return viewer

    async def pupil(self, name, address=None, **how):
        """Someone who has given `name` at the first screen."""
        client = self.new_client(address)
        await self.school.enter(client, name)
        return await self.connect(client=client, **how)

    async def game(self, *rolls, names=("Ana", "Rui"), board="classico", size=(80, 24), **options):
        """A fresh school with one game, whose players are given in playing order."""
        self.open_school(*rolls)
        clients = [self.new_client() for _ in names]
        for client, name in zip(clients, names, strict=True):
            await self.school.enter(client, name)
        setup = Setup(self.school.shelf.load(board), Options(**options))
        players = [client.people[0] for client in clients]
        self.table = await self.school.open_lobby.start_game(players, setup)
        return [await self.connect(client=client, size=size) for client in clients]
