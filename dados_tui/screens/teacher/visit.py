"""Which screen the teacher is on."""

from typing import Any

from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_tui.screens.base import Screen
from dados_tui.screens.teacher.home import HomeScreen
from dados_tui.screens.teacher.reading import Line, ReadingScreen
from dados_tui.visit import Route, Visit
from dados_tui.widgets.key_bar import Command
from dados_tui.words import phrase


class TeacherVisit(Visit):
    lesson: Lesson | None = None

    @property
    def lobbies(self) -> list[Lobby]:
        return self.school.lobbies

    def where(self) -> Route:
        return (HomeScreen,)

    def lesson_commands(self, lobby: Lobby) -> list[Command]:
        return []

    def help_screen(self) -> Screen[Any]:
        title = phrase("teacher.help.title")
        return ReadingScreen(self, title, lambda words: [Line(words("teacher.help.keys"))])
