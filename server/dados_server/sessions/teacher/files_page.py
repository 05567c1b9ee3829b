"""The session of her files page. It asks for the code, and is then hers until the pass ends."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from dados_server.accounts.files_passes import FilesPass, PassEnding
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.sessions.base import Session, intent
from dados_server.sessions.teacher.files_dashboard import DashboardView, FilesDashboard, PassAccess
from dados_server.tasks import in_background

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class AskingForCode:
    ending: PassEnding | None  # Why the page is no longer open, if it was.


class FilesSession(Session[AskingForCode | DashboardView]):
    _pass: FilesPass | None = None
    _dashboard: FilesDashboard | None = None
    _following: asyncio.Task[None] | None = None

    @property
    def dashboard(self) -> FilesDashboard:
        if self._dashboard is None or not self._dashboard.access.is_logged_in:
            raise Problem("files_not_open")
        return self._dashboard

    def view(self) -> AskingForCode | DashboardView:
        if self._dashboard and self._dashboard.access.is_logged_in:
            return self._dashboard.view()
        return AskingForCode(self._pass.ending if self._pass else None)

    async def open(self) -> None:
        if files_pass := self._school.files_passes.held_by(self._client.browser):
            self._pass = files_pass
            self._dashboard = dashboard = FilesDashboard(self, PassAccess(self._school, files_pass))
            await dashboard.access.refresh()
            with suppress(Problem):
                await dashboard.boards.refresh()
            await self._turn_to_class(files_pass, dashboard)
            if not self._closed:
                self._following = in_background(self._follow(files_pass, dashboard))
        await super().open()

    async def close(self) -> None:
        """The pass ends with the tab, or the next person at this computer could open the page."""
        self._end(PassEnding.CLOSED)
        await super().close()

    async def enter(self, code: str, browser: str) -> None:
        """The pass goes to a browser's new identity, which nobody can have copied beforehand."""
        taken = await self._school.files_passes.redeem(self._client, code, browser)
        log.info("files-page account=%d address=%s", taken.teacher.id, self._client.address)

    @intent
    async def leave(self) -> None:
        self._end(PassEnding.CLOSED)

    def _sources(self) -> list[Signal]:
        if not (self._pass and self._dashboard):
            return []
        access = self._dashboard.access
        her_login = access.accounts.ending(access.teacher)
        return [self._pass.changed, access.directory.changed, access.accounts.changed, her_login]

    def _catch_up(self) -> None:
        if self._dashboard and not self._dashboard.access.is_logged_in:
            self._end(PassEnding.LOGIN_ENDED)

    def _end(self, why: PassEnding) -> None:
        """The dashboard goes too, since an unsaved list in it has full names."""
        self._dashboard = None
        if self._following:
            self._following.cancel()
        if self._pass:
            self._school.files_passes.end(self._pass, why)

    async def _follow(self, files_pass: FilesPass, dashboard: FilesDashboard) -> None:
        """Keeps up with her classes, and with the one that she asks for at her terminal."""
        asked = asyncio.Event()
        files_pass.changed.watch(asked.set)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(dashboard.access.directory.follow())
            while await asked.wait():
                asked.clear()
                await self._turn_to_class(files_pass, dashboard)

    @staticmethod
    async def _turn_to_class(files_pass: FilesPass, dashboard: FilesDashboard) -> None:
        with suppress(Problem):  # The class may have gone since.
            await dashboard.choose_class(files_pass.class_id)
