"""The projector's session. It follows a lesson without joining it, and changes nothing."""

from dataclasses import dataclass

from dados_server.classroom.lesson import Lesson
from dados_server.play.players import CODE_DIGITS
from dados_server.play.signal import Signal
from dados_server.sessions.base import Session, intent
from dados_server.sessions.slides import SlideView, slide_view

_SECONDS_BETWEEN_UPDATES = 0.1


@dataclass(frozen=True, slots=True)
class AskingForCode:
    lesson_ended: bool
    digits: int = CODE_DIGITS


@dataclass(frozen=True, slots=True)
class Showing:
    code: str
    host: str
    port: int
    slide: SlideView
    web_address: str | None


ProjectorView = AskingForCode | Showing


class ProjectorSession(Session[ProjectorView]):
    _lesson: Lesson | None = None

    def view(self) -> ProjectorView:
        lesson, school = self._lesson, self._school
        if lesson is None or lesson.over:
            return AskingForCode(lesson_ended=lesson is not None)
        slide = slide_view(lesson, lesson.slide)
        return Showing(lesson.record.code, school.address, school.port, slide, school.web_address)

    @intent
    async def follow_lesson(self, code: str) -> None:
        self._lesson = await self._school.lesson_with_code(self._client, code)

    @intent
    async def leave_lesson(self) -> None:
        self._lesson = None

    def _sources(self) -> list[Signal]:
        return [self._lesson.changed] if self._lesson else []

    def _seconds_between_updates(self) -> float:
        return _SECONDS_BETWEEN_UPDATES
