"""The teacher's session. Its intents are in its parts, such as `session.lesson.start`."""

import asyncio
from dataclasses import dataclass

from dados_server.accounts.files_passes import PassEnding
from dados_server.classroom.attention import seconds_to_next_flag
from dados_server.play.players import Client
from dados_server.play.signal import Signal
from dados_server.school import School
from dados_server.sessions.base import Session
from dados_server.sessions.notes import Note, note
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.sessions.teacher.accounts import AccountsPart
from dados_server.sessions.teacher.archive import ArchivePart
from dados_server.sessions.teacher.board_checks import BoardChecksPart
from dados_server.sessions.teacher.board_editor import BoardEditorPart
from dados_server.sessions.teacher.boards import BoardsPart
from dados_server.sessions.teacher.claims import ClaimsPart, ClaimView
from dados_server.sessions.teacher.classes import ClassesPart
from dados_server.sessions.teacher.erasing import ErasingPart
from dados_server.sessions.teacher.files import FilesPart
from dados_server.sessions.teacher.files_code import FilesCodePart
from dados_server.sessions.teacher.guests import GuestsPart
from dados_server.sessions.teacher.imports import ImportsPart
from dados_server.sessions.teacher.lesson import LessonPart, LessonView, lesson_view
from dados_server.sessions.teacher.new_year import NewYearPart
from dados_server.sessions.teacher.people import PeoplePart
from dados_server.sessions.teacher.place import TeacherPlace
from dados_server.sessions.teacher.preparing import PreparingPart
from dados_server.sessions.teacher.projector_control import ProjectorPart
from dados_server.sessions.teacher.reports import ReportsPart
from dados_server.sessions.teacher.sharing import SharingPart
from dados_server.sessions.teacher.tables import TablesPart
from dados_server.sessions.teacher.tournament import TournamentPart
from dados_server.sessions.teacher.transfers import TransfersPart
from dados_server.tasks import in_background

_SECONDS_BETWEEN_UPDATES = 1.0
_SECONDS_BETWEEN_UPDATES_OF_A_TABLE = 0.1


@dataclass(frozen=True, slots=True)
class TeacherView:
    """What all of her screens need. The parts have the longer views, such as the tables."""

    lesson: LessonView | None  # The lesson that she is in. Without one she is at home.
    lesson_at_hand: LessonView | None  # From home, it is the lesson of the table that she watches.
    claims: tuple[ClaimView, ...]
    host: str
    port: int
    web_address: str | None
    storage_failure: Note | None  # Why moves are not being saved.
    lost_classes: tuple[str, ...]  # They stopped being hers while she was connected.
    login_ended: bool  # Her account was removed, or its password changed. The front end must end.


class TeacherSession(Session[TeacherView]):
    def __init__(self, school: School, client: Client, teacher: Teacher) -> None:
        super().__init__(school, client)
        self._access = access = TeacherAccess(school, teacher)
        self._place = place = TeacherPlace(access)
        self._following: asyncio.Task[None] | None = None
        self.accounts = AccountsPart(self, access)
        self.sharing = SharingPart(self, access)
        self.boards = BoardsPart(self, access)
        self.board_checks = BoardChecksPart(self, access)
        self.editor = BoardEditorPart(self, access, self.boards)
        self.classes = ClassesPart(self, access)
        self.new_year = NewYearPart(self, access)
        self.archive = ArchivePart(self, access)
        self.transfers = TransfersPart(self, access)
        self.erasing = ErasingPart(self, access)
        self.files = FilesPart(self, access)
        self.files_code = FilesCodePart(self, access)
        self.guests = GuestsPart(self, access)
        self.preparing = PreparingPart(self, access)
        self.imports = ImportsPart(self, access)
        self.reports = ReportsPart(self, access)
        self.lesson = LessonPart(self, access, place)
        self.tables = TablesPart(self, access, place)
        self.people = PeoplePart(self, access, place)
        self.claims = ClaimsPart(self, access, place)
        self.projector = ProjectorPart(self, access, place)
        self.tournament = TournamentPart(self, access, place)

    def view(self) -> TeacherView:
        at_hand = self._place.lesson_at_hand
        lesson = lesson_view(at_hand) if at_hand else None
        inside = lesson if self._place.lesson else None
        failure = self._access.store.failure
        warning = note(f"storage.{failure.code}") if failure else None
        return TeacherView(
            inside,
            lesson,
            self.claims.waiting(),
            *self._access.address,
            self._school.web_address,
            warning,
            self._place.lost_classes,
            login_ended=not self._access.is_logged_in,
        )

    async def open(self) -> None:
        """The classes are read first, so that a key typed ahead finds them on the screen."""
        await self._access.refresh()
        if not self._closed:  # She may have hung up during the read.
            self._following = in_background(self._access.directory.follow())
            await super().open()

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        is_logged_in = self._access.is_logged_in
        self.files_code._end(PassEnding.LEFT_TERMINAL if is_logged_in else PassEnding.LOGIN_ENDED)
        self.reports.cancel()
        self.board_checks.cancel()
        await super().close()

    def _sources(self) -> list[Signal]:
        lesson = self._place.lesson
        play = [lesson.changed, self._school.recovery.changed] if lesson else [self._school.changed]
        access = self._access
        rights = [access.directory.changed, access.accounts.changed, access.login_ended]
        return [*play, *rights, *self.files_code._sources()]

    def _seconds_between_updates(self) -> float:
        if not self._access.is_logged_in:
            return 0
        watching = self._place.watched is not None
        return _SECONDS_BETWEEN_UPDATES_OF_A_TABLE if watching else _SECONDS_BETWEEN_UPDATES

    def _seconds_until_stale(self) -> float | None:
        flag = seconds_to_next_flag(table for each in self._place.lobbies for table in each.tables)
        waits = (flag, self.files_code._seconds_left())
        return min((each for each in waits if each is not None), default=None)

    def _catch_up(self) -> None:
        self._place.catch_up()
