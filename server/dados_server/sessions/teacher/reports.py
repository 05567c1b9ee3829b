"""A class's report. It replays every game of the class, so a worker process makes it."""

import asyncio

from dados_server.progress import OnProgress
from dados_server.reports import ClassReport, class_report
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.workers import send_progress


class ReportsPart(TeacherPart):
    _making: asyncio.Task[ClassReport] | None = None

    async def make(self, class_id: int, on_progress: OnProgress | None = None) -> ClassReport:
        """Cancelling the call stops the work. So does asking for another report, or hanging up."""
        self.cancel()
        self._making = asyncio.create_task(self._make(class_id, on_progress))
        return await self._making

    def cancel(self) -> None:
        if self._making:
            self._making.cancel()
            self._making = None

    async def _make(self, class_id: int, on_progress: OnProgress | None) -> ClassReport:
        access = self._access
        await access.stored_class(class_id)
        return await access.workers.read(
            access.store, class_report, class_id, send_progress, on_progress=on_progress
        )
