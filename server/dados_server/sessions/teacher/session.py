"""The teacher's session. Its intents are in its parts, such as `session.lesson.start`."""

import asyncio
from dataclasses import dataclass

from dados_server.play.players import Client
from dados_server.play.signal import Signal
from dados_server.school import School
from dados_server.sessions.base import Session
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.sessions.teacher.classes import ClassesPart
from dados_server.sessions.teacher.erasing import ErasingPart
from dados_server.sessions.teacher.files import FilesPart
from dados_server.sessions.teacher.lesson import LessonPart


@dataclass(frozen=True, slots=True)
class TeacherView:
    lesson_id: int | None  # The lesson that she is in. Without one she is at home.


class TeacherSession(Session[TeacherView]):
    def __init__(self, school: School, client: Client, teacher: Teacher | None = None) -> None:
        super().__init__(school, client)
        self._access = access = TeacherAccess(school, teacher or Teacher())
        self._following: asyncio.Task[None] | None = None
        self.classes = ClassesPart(self, access)
        self.erasing = ErasingPart(self, access)
        self.files = FilesPart(self, access)
        self.lesson = LessonPart(self, access)

    def view(self) -> TeacherView:
        return TeacherView(self.lesson.current_id)

    async def open(self) -> None:
        """The classes are read first, so that a key typed ahead finds them on the screen."""
        await self._access.directory.try_to_refresh()
        self._following = asyncio.create_task(self._access.directory.follow())
        await super().open()

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        await super().close()

    def _sources(self) -> list[Signal]:
        return [self._school.changed, self._access.directory.changed]
