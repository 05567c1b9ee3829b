"""Which screen the teacher is on."""

import asyncio
from functools import partial
from typing import Any

from dados_server.classroom.attention import Need
from dados_server.classroom.class_directory import ClassDirectory
from dados_server.classroom.lesson import Lesson
from dados_server.i18n.translator import Language, Translator, phrase
from dados_server.play.lobby import Lobby
from dados_server.play.players import Client
from dados_server.play.seat_recovery import Claim
from dados_server.play.signal import Signal
from dados_server.school import School
from dados_server.store.records import SchoolClass
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import ACCENT, ALERT
from dados_tui.canvas.drawing.look import Look
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.screens.dialogs import TextDialog
from dados_tui.canvas.screens.teacher.claims import ClaimDialog, ask_about, paint_claims
from dados_tui.canvas.screens.teacher.class_list import ClassListScreen
from dados_tui.canvas.screens.teacher.console import ConsoleScreen
from dados_tui.canvas.screens.teacher.glance import Classmates
from dados_tui.canvas.screens.teacher.home import HomeScreen
from dados_tui.canvas.screens.teacher.pasting import PasteScreen
from dados_tui.canvas.screens.teacher.reading import Line, ReadingScreen
from dados_tui.canvas.screens.teacher.steering import SteeringScreen
from dados_tui.canvas.screens.teacher.table import TableScreen
from dados_tui.canvas.visit import Route, Visit
from dados_tui.canvas.widgets.key_bar import Command


class TeacherVisit(Visit):
    """A lesson belongs to the school, not to her connection: she only looks at one."""

    def __init__(
        self, school: School, client: Client, language: Language, look: Look = Look.COLOUR
    ) -> None:
        super().__init__(school, client, language, look)
        self.school_language = language  # which the SSH commands answer in, unless told
        self.register = ClassDirectory(school.services.store, school.lessons)
        self.lesson: Lesson | None = None
        self.last_class: SchoolClass | None = None  # where the first screen's cursor goes
        self._following: asyncio.Task[None] | None = None

    @property
    def lobbies(self) -> list[Lobby]:
        return [self.lesson] if self.lesson else self.school.lobbies

    @property
    def classmates(self) -> Classmates:
        return tuple(pupil.name for pupil in self.lesson.roll_call) if self.lesson else ()

    def where(self) -> Route:
        if self.lesson:
            self.last_class = self.lesson.record.school_class
            self.lesson = None if self.lesson.over else self.lesson
        return (ConsoleScreen, self.lesson) if self.lesson else (HomeScreen,)

    def help_screen(self) -> Screen[Any]:
        return ReadingScreen(self, phrase("teacher.help.title"), _help)

    def signals(self) -> list[Signal]:
        return [*super().signals(), self.school.recovery.changed]

    def lesson_commands(self, lobby: Lobby) -> list[Command]:
        """For the key bar of a screen that shows a lesson."""
        if not isinstance(lobby, Lesson):
            return []
        pause = self.translator("teacher.key.resume" if lobby.paused else "teacher.key.pause")
        return [
            Command("z", pause, partial(lobby.set_paused, not lobby.paused)),
            Command(
                "j", self.translator("teacher.key.projector"), partial(self.steer_projector, lobby)
            ),
        ]

    def steer_projector(self, lesson: Lesson) -> None:
        self.open(SteeringScreen(self, lesson))

    def paint(self, canvas: Canvas) -> None:
        if self._following is None:
            self._following = asyncio.create_task(self.register.follow())
        super().paint(canvas)
        row = canvas.area(0, canvas.height - 2, rows=1)
        page = next(each for each in reversed(self.screens) if not each.floats)
        if self.lesson and self.lesson.paused and not isinstance(page, ConsoleScreen | TableScreen):
            row.right(0, f" {self.translator('teacher.lesson.paused')} ", ALERT)
        if claims := self._claims_to_answer():
            paint_claims(row, self, claims)

    async def press(self, key: str) -> None:
        """Z and Q work on every screen, unless she is typing."""
        if not self.register.loaded:  # a key typed ahead must find the classes there
            await self.click(self.register.refresh)
        if key == "?" and isinstance(screen := self.screen, PasteScreen):
            await self.click(partial(screen.type, key))  # help would swallow the rest of a paste
        elif key.lower() == "z" and self.lesson and not self._typing():
            await self.click(partial(self.lesson.set_paused, not self.lesson.paused))
        elif key.lower() == "q" and (claims := self._claims_to_answer()):
            await self.click(partial(ask_about, self, claims))
        else:
            await super().press(key)

    async def end(self) -> None:
        if self._following:
            self._following.cancel()
        await super().end()

    def _typing(self) -> bool:
        screen = self.screen
        if isinstance(screen, ClassListScreen):
            return bool(screen.just_typed)
        return isinstance(screen, TextDialog | PasteScreen)

    def _claims_to_answer(self) -> list[Claim]:
        if self._typing() or isinstance(self.screen, ClaimDialog):
            return []
        lobbies = self.lobbies
        return [each for each in self.school.recovery.open_claims() if each.lobby in lobbies]


def _help(translator: Translator) -> list[Line]:
    flags = (
        f"{translator(f'teacher.flag.{n}'):<8}{translator(f'teacher.help.{n.value}')}" for n in Need
    )
    return [
        Line(translator("teacher.help.keys")),
        Line(),
        Line(translator("teacher.help.flags"), ACCENT),
        *map(Line, flags),
    ]
