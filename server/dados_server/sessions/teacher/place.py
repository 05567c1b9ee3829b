"""Where a teacher is: at home or in a lesson, and perhaps watching one table."""

from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_server.play.table import Table
from dados_server.sessions.teacher.access import TeacherAccess


class TeacherPlace:
    def __init__(self, access: TeacherAccess) -> None:
        self._access = access
        self._lesson: Lesson | None = None
        self._watched: tuple[Lobby, Table] | None = None

    @property
    def lesson(self) -> Lesson | None:
        """It is None on her home screen, where she also goes when her lesson ends."""
        return self._lesson if self._lesson and not self._lesson.over else None

    @property
    def watched(self) -> tuple[Lobby, Table] | None:
        return self._watched

    @property
    def lesson_at_hand(self) -> Lesson | None:
        """Her lesson or, from home, the lesson of the table that she watches."""
        lobby = self._watched[0] if self._watched else self.lesson
        return lobby if isinstance(lobby, Lesson) and not lobby.over else None

    @property
    def lobbies(self) -> list[Lobby]:
        """The lobbies whose tables and people she sees. On her home screen that is all of them."""
        return [self.lesson] if self.lesson else self._access.lobbies()

    def enter(self, lesson: Lesson | None) -> None:
        self._lesson, self._watched = lesson, None

    def watch(self, table: tuple[Lobby, Table] | None) -> None:
        self._watched = table

    def catch_up(self) -> None:
        """When another game starts at the table that she watches, she watches that one."""
        if self._lesson and self._lesson.over:
            self.enter(None)
        if self._watched and self._watched[0] not in self._access.lobbies():
            self._watched = None  # Its lesson has ended, and its class may be erased next.
        if self._watched:
            lobby, table = self._watched
            if isinstance(now := lobby.places.get(table.number), Table):
                self._watched = lobby, now
