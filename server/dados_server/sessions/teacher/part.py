"""The base of every part of a teacher's session."""

from dados_server.sessions.base import Part, Session
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.place import TeacherPlace


class TeacherPart(Part):
    """It has no school of its own, so whatever it touches has passed through `TeacherAccess`."""

    def __init__(self, session: Session[object], access: TeacherAccess) -> None:
        super().__init__(session)
        self._access = access


class PlacedPart(TeacherPart):
    """A part that depends on where the teacher is, or takes her somewhere."""

    def __init__(
        self, session: Session[object], access: TeacherAccess, place: TeacherPlace
    ) -> None:
        super().__init__(session, access)
        self._place = place
