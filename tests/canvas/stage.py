"""A school in this process, with people at it who press keys and read their screens."""

import asyncio
from itertools import count

from dados_server.boards import Shelf
from dados_server.i18n.translator import Language
from dados_server.play.players import Client
from dados_server.play.randomness import RandomSource
from dados_server.play.services import Services
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.screens.pupil.visit import PupilVisit

# What the fonts of Windows' old console have.
SAFE = set(map(chr, range(32, 127))) | set("─│┌┐└┘├┤┬┴┼▀▄█▌▐●■▲▬×÷€áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚºª")


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.005)


class Viewer:
    """Every look at the screen also checks it for characters outside the safe set."""

    def __init__(self, visit, size):
        self.visit = visit
        self.size = size
        self.paint()

    def paint(self):
        canvas = Canvas(*self.size)
        self.visit.paint(canvas)
        return canvas

    @property
    def text(self):
        lines = ["".join(row).rstrip() for row in self.paint().characters]
        assert set("".join(lines)) <= SAFE, set("".join(lines)) - SAFE
        return "\n".join(lines)

    @property
    def prose(self):
        """The screen on one line, for a sentence that may be wrapped."""
        return " ".join(self.text.replace("│", " ").split())

    async def press(self, *keys):
        for key in keys:
            await self.visit.press(key)
            self.paint()

    async def type(self, text):
        """A newline is Enter."""
        await self.press(*("enter" if key == "\n" else key for key in text))

    async def click_on(self, label):
        """Where it stands last on the screen."""
        y, line = [(y, line) for y, line in enumerate(self.text.split("\n")) if label in line][-1]
        await self.visit.click(self.paint().action_at(line.index(label), y))

    async def drop(self):
        await self.visit.end()

    async def in_every_form(self):
        """For a snapshot: the screen in both languages. It must also paint in a large window."""
        self.visit.paint(Canvas(160, 50))
        first = self.text
        await self.press("f2")
        second = self.text
        await self.press("f2")
        return f"{first}\n{'=' * self.size[0]}\n{second}"


class Stage:
    def __init__(self, store, folder):
        self.store, self.folder = store, folder
        self.now = 0.0
        self._ids = count(1)
        self.open_school()

    def open_school(self, *first_rolls, local=False):
        randomness = RandomSource(1, first_rolls)
        services = Services(self.store, randomness, lambda: self.now, local, bot_pause_seconds=0)
        self.school = School(services, Shelf(self.folder.boards))

    def connect(self, kind=PupilVisit, address=None, size=(80, 24)):
        client_id = next(self._ids)
        client = Client(client_id, address or f"127.0.0.{client_id}")
        return Viewer(kind(self.school, client, Language.PT), size)

    async def pupil(self, name, **how):
        """Someone who has typed `name` at the first screen."""
        viewer = self.connect(**how)
        await viewer.type(f"{name}\n")
        return viewer

    async def game(self, *rolls, names=("Ana", "Rui"), board="classico", **options):
        """A fresh school with one game, whose players are given in playing order."""
        self.open_school(*rolls)
        viewers = [await self.pupil(name) for name in names]
        players = [viewer.visit.client.people[0] for viewer in viewers]
        setup = Setup(self.school.shelf.load(board), Options(**options))
        self.table = await self.school.open_lobby.start_game(players, setup)
        return viewers
