"""Which screen the teacher is on."""

import asyncio
from functools import partial
from typing import Any

from dados_server.classroom.attention import Need
from dados_server.classroom.lesson import Lesson
from dados_server.classroom.register import Register
from dados_server.play.lobby import Lobby
from dados_server.play.players import Station
from dados_server.school import School
from dados_server.store.records import SchoolClass
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import ACCENT
from dados_tui.drawing.look import Look
from dados_tui.screens.base import Screen
from dados_tui.screens.teacher.console import ConsoleScreen
from dados_tui.screens.teacher.home import HomeScreen
from dados_tui.screens.teacher.pasting import PasteScreen
from dados_tui.screens.teacher.reading import Line, ReadingScreen
from dados_tui.screens.teacher.steering import SteeringScreen
from dados_tui.visit import Route, Visit
from dados_tui.widgets.key_bar import Command
from dados_tui.words import Language, Words, phrase


class TeacherVisit(Visit):
    """A lesson belongs to the school, not to her connection: she only looks at one."""

    def __init__(
        self, school: School, station: Station, language: Language, look: Look = Look.COLOUR
    ) -> None:
        super().__init__(school, station, language, look)
        self.register = Register(school.services.store, school.lessons)
        self.lesson: Lesson | None = None
        self.last_class: SchoolClass | None = None  # where the first screen's cursor goes
        self._following: asyncio.Task[None] | None = None

    @property
    def lobbies(self) -> list[Lobby]:
        return [self.lesson] if self.lesson else self.school.lobbies

    def where(self) -> Route:
        if self.lesson:
            self.last_class = self.lesson.record.school_class
            self.lesson = None if self.lesson.over else self.lesson
        return (ConsoleScreen, self.lesson) if self.lesson else (HomeScreen,)

    def help_screen(self) -> Screen[Any]:
        return ReadingScreen(self, phrase("teacher.help.title"), _help)

    def lesson_commands(self, lobby: Lobby) -> list[Command]:
        """The keys that work on every screen of a lesson."""
        if not isinstance(lobby, Lesson):
            return []
        pause = self.words("teacher.key.resume" if lobby.paused else "teacher.key.pause")
        return [
            Command("z", pause, partial(lobby.set_paused, not lobby.paused)),
            Command("j", self.words("teacher.key.projector"), partial(self.steer_projector, lobby)),
        ]

    def steer_projector(self, lesson: Lesson) -> None:
        self.open(SteeringScreen(self, lesson))

    def paint(self, canvas: Canvas) -> None:
        if self._following is None:
            self._following = asyncio.create_task(self.register.follow())
        super().paint(canvas)

    async def press(self, key: str) -> None:
        if not self.register.loaded:  # a key typed ahead must find the classes there
            await self.click(self.register.refresh)
        if key == "?" and isinstance(screen := self.screen, PasteScreen):
            await self.click(partial(screen.type, key))  # help would swallow the rest of a paste
        else:
            await super().press(key)

    async def end(self) -> None:
        if self._following:
            self._following.cancel()
        await super().end()


def _help(words: Words) -> list[Line]:
    flags = (f"{words(f'teacher.flag.{n}'):<8}{words(f'teacher.help.{n.value}')}" for n in Need)
    return [
        Line(words("teacher.help.keys")),
        Line(),
        Line(words("teacher.help.flags"), ACCENT),
        *map(Line, flags),
    ]
