"""Starting, running and ending a lesson."""

from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart


class LessonPart(TeacherPart):
    current_id: int | None = None

    @intent
    async def start(self, class_id: int) -> None:
        """Go into the class's lesson, starting one if it has none."""
        self.current_id = (await self._access.start_lesson(class_id)).record.id
