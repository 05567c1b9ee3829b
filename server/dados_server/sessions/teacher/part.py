"""The base of every part of a teacher's session."""

from dados_server.sessions.base import Part, Session
from dados_server.sessions.teacher.access import TeacherAccess


class TeacherPart(Part):
    """It has no school of its own, so whatever it touches has passed through `TeacherAccess`."""

    def __init__(self, session: Session[object], access: TeacherAccess) -> None:
        super().__init__(session)
        self._access = access
