"""A class's report, and the practice that is set from it. A worker process does the adding up."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection
from typing import TypeVarTuple

from dados_server.learning.topics import Fact, Topic
from dados_server.progress import OnProgress
from dados_server.reports import ALWAYS, ClassReport, Period, class_report, set_practice
from dados_server.reports.set_practice import SetPractice
from dados_server.sessions.base import Session, intent
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import assignments
from dados_server.tasks import LatestJob, to_its_end
from dados_server.workers import send_progress

Args = TypeVarTuple("Args")


class ReportsPart(TeacherPart):
    def __init__(self, session: Session[object], access: TeacherAccess) -> None:
        super().__init__(session, access)
        self._job = LatestJob()  # So one teacher cannot fill the workers' queue with reports.

    async def make(
        self, class_id: int, on_progress: OnProgress | None = None, period: Period = ALWAYS
    ) -> ClassReport:
        """Cancelling the call stops the work. So does asking for another report, or hanging up."""
        access = self._access

        async def report() -> ClassReport:
            await access.stored_class(class_id)
            return await access.workers.read(
                access.store, class_report, class_id, period, send_progress, on_progress=on_progress
            )

        return await self._job.run(report())

    async def practice_set(self, class_id: int) -> tuple[SetPractice, ...]:
        """Who has done each practice, and what changed. It is stopped as a report is."""
        access = self._access

        async def outcomes() -> tuple[SetPractice, ...]:
            await access.stored_class(class_id)
            return await access.workers.read(access.store, set_practice.of_class, class_id)

        return await self._job.run(outcomes())

    @intent
    async def set_practice(
        self,
        class_id: int,
        pupil_ids: Sequence[int],
        topics: Sequence[Topic] = (),
        facts: Sequence[Fact] = (),
    ) -> None:
        """With neither topics nor facts, each pupil gets their own weak facts."""
        await self._access.stored_class(class_id)
        setting = self._change_practice(assignments.create, class_id, pupil_ids, topics, facts)
        await to_its_end(setting)

    @intent
    async def cancel_practice(self, class_id: int, practice_id: int) -> None:
        await self._access.stored_class(class_id)
        await to_its_end(self._change_practice(assignments.cancel, class_id, practice_id))

    def cancel(self) -> None:
        self._job.cancel()

    async def _change_practice(
        self, query: Callable[[Connection, int, *Args], object], class_id: int, *args: *Args
    ) -> None:
        """The pupils who are in the class's lesson meet the change at once."""
        await self._access.store.write(query, class_id, *args)
        if lesson := self._access.lesson_of(class_id):
            await lesson.learners.reread_assignments()
