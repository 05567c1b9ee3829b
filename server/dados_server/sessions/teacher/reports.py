"""A class's report, and the practice that is set from it. A worker process does the adding up."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any, TypeVar

from dados_server.learning.topics import Topic
from dados_server.progress import OnProgress
from dados_server.reports import ALWAYS, ClassReport, Period, class_report, set_practice
from dados_server.reports.set_practice import SetPractice
from dados_server.sessions.base import intent
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.store import assignments
from dados_server.workers import send_progress

T = TypeVar("T")


class ReportsPart(TeacherPart):
    _making: asyncio.Task[object] | None = None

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

        return await self._alone(report())

    async def practice_set(self, class_id: int) -> tuple[SetPractice, ...]:
        """Who has done each practice, and what changed. It is stopped as a report is."""
        access = self._access

        async def outcomes() -> tuple[SetPractice, ...]:
            await access.stored_class(class_id)
            return await access.workers.read(access.store, set_practice.of_class, class_id)

        return await self._alone(outcomes())

    @intent
    async def set_practice(
        self, class_id: int, pupil_ids: Sequence[int], topics: Sequence[Topic] = ()
    ) -> None:
        """With no topics, each pupil gets their own weak facts."""
        await self._access.stored_class(class_id)
        await self._access.store.write(assignments.create, class_id, pupil_ids, topics)
        await self._tell_pupils(class_id)

    @intent
    async def cancel_practice(self, class_id: int, practice_id: int) -> None:
        await self._access.stored_class(class_id)
        await self._access.store.write(assignments.cancel, class_id, practice_id)
        await self._tell_pupils(class_id)

    def cancel(self) -> None:
        if self._making:
            self._making.cancel()
            self._making = None

    async def _alone(self, work: Coroutine[Any, Any, T]) -> T:
        """A teacher has one place in the workers' queue."""
        self.cancel()
        self._making = task = asyncio.create_task(work)
        return await task

    async def _tell_pupils(self, class_id: int) -> None:
        if lesson := self._access.lesson_of(class_id):
            await lesson.learners.reread_assignments()
