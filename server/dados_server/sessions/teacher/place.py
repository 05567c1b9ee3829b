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
        self._class_ids: set[int] = set()
        self.lost_classes: tuple[str, ...] = ()  # They were taken from her during this session.

    @property
    def lesson(self) -> Lesson | None:
        """It is None on her home screen, where she also goes when she loses her lesson."""
        lesson = self._lesson
        return lesson if lesson and lesson in self._access.lessons() and not lesson.over else None

    @property
    def watched(self) -> tuple[Lobby, Table] | None:
        return (
            self._watched if self._watched and self._watched[0] in self._access.lobbies() else None
        )

    @property
    def lesson_at_hand(self) -> Lesson | None:
        """Her lesson or, from home, the lesson of the table that she watches."""
        lobby = self.watched[0] if self.watched else self.lesson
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
        self._notice_lost_classes()
        if self._lesson and not self.lesson:
            self.enter(None)
        if not self.watched:
            self._watched = None  # Its lesson has ended, and its class may be erased next.
        if self._watched:
            lobby, table = self._watched
            if isinstance(now := lobby.places.get(table.number), Table):
                self._watched = lobby, now

    def _notice_lost_classes(self) -> None:
        before, self._class_ids = self._class_ids, {each.id for each in self._access.classes()}
        gone = before - self._class_ids
        self.lost_classes += tuple(
            each.name
            for each in self._access.directory.classes
            if each.id in gone and not self._access.may_touch(each.id)
        )
