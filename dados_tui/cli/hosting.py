"""Connects the school to the SSH listener, which knows only logins, apps and commands."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from dados_server.boards import Shelf
from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language, Translator
from dados_server.play.players import Client
from dados_server.play.randomness import RandomSource
from dados_server.play.services import Services
from dados_server.problem import Problem
from dados_server.reports.older_games import summarise_older_games
from dados_server.school import School
from dados_server.sessions.projector import ProjectorSession
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.teacher.access import Teacher, TeacherAccess
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.settings import Settings
from dados_server.ssh import commands
from dados_server.ssh.login import CommandResult, Login, ReadStdin, Role
from dados_server.store import erasing
from dados_server.store.accounts import Rights
from dados_server.store.database import Database
from dados_server.store.lock import sole_server
from dados_server.store.threaded import Store
from dados_server.tasks import in_background
from dados_tui.runtime.hosted import HostedApp
from dados_tui.runtime.look import Look
from dados_tui.screens.projector.app import ProjectorApp
from dados_tui.screens.pupil.app import PupilApp
from dados_tui.screens.teacher.app import TeacherApp

_SWEEP_SECONDS = 600


class Host:
    def __init__(self, school: School, language: Language) -> None:
        self.school = school
        self.language = language

    def announce(self, address: str, port: int, web_address: str | None = None) -> None:
        self.school.address, self.school.port = address, port
        self.school.web_address = web_address

    def make_app(self, login: Login) -> HostedApp:
        client, look = Client(login.id, login.address), Look.suited_to(login.term)
        match login.role:
            case Role.PUPIL:
                client.notice = login.notice
                return PupilApp(PupilSession(self.school, client), self.language, look)
            case Role.TEACHER:
                assert login.teacher
                session = TeacherSession(self.school, client, login.teacher)
                return TeacherApp(session, self.language, look)
            case Role.PROJECTOR:
                return ProjectorApp(ProjectorSession(self.school, client), self.language, look)

    async def read_accounts(self) -> Rights:
        await self.school.accounts.try_to_refresh()
        return self.school.accounts.rights

    async def run_command(
        self, teacher: Teacher, command_line: str, read_stdin: ReadStdin
    ) -> CommandResult:
        school, translator = self.school, Translator(self.language)
        access = TeacherAccess(school, teacher)
        try:
            return await commands.run_command(access, translator, command_line, read_stdin)
        finally:  # An import may have been stored just as the teacher hung up.
            with suppress(Problem):  # A failing disk must not replace the command's own result.
                for lesson in list(school.lessons.values()):
                    await lesson.reread_class()


@asynccontextmanager
async def open_host(folder: DataFolder, settings: Settings) -> AsyncIterator[Host]:
    with sole_server(folder.create().path), Store(Database.open(folder.database)) as store:
        services = Services(
            store, RandomSource(settings.seed), tables_per_player=settings.tables_per_player
        )
        school = School(services, Shelf(folder.boards, settings.board_file_kb))
        await school.restore()
        tasks = [
            in_background(_keep_ending_what_is_abandoned(school)),
            in_background(erasing.keep_finishing(store)),
            in_background(summarise_older_games(store, services.workers)),
            in_background(school.accounts.follow()),
        ]
        try:
            yield Host(school, Language(settings.lang))
        finally:
            for task in tasks:
                task.cancel()
            school.close()


async def _keep_ending_what_is_abandoned(school: School) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        await school.end_what_is_abandoned()
