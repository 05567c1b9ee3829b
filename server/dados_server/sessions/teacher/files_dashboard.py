"""All that an open files page can do. It is made of the same parts as her terminal's session."""

from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from dados_server.accounts.files_passes import FilesPass
from dados_server.accounts.teacher import user_name
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.reports.figures import HeldLesson
from dados_server.roster.class_names import class_in, is_year_and_letter
from dados_server.school import School
from dados_server.sessions.base import Session, intent
from dados_server.sessions.teacher.access import TeacherAccess
from dados_server.sessions.teacher.boards import BoardRow, BoardsPart
from dados_server.sessions.teacher.classes import ClassesPart, ClassView
from dados_server.sessions.teacher.files import FilesPart, FinishedGameView
from dados_server.sessions.teacher.imports import ImportsPart, ImportView
from dados_server.sessions.teacher.part import TeacherPart
from dados_server.sessions.teacher.reports import ReportsPart
from dados_server.store import tournaments


@dataclass(frozen=True, slots=True)
class DashboardView:
    user: str
    classes: tuple[tuple[int, str], ...]  # Each one's id and name. The archived come last.
    chosen: ClassView | None  # With none, a class list makes a new class.
    lessons: tuple[HeldLesson, ...] | None  # None until she asks for them.
    games: tuple[FinishedGameView, ...]
    tournaments: int  # How many the class has had.
    boards: tuple[BoardRow, ...]
    preview: ImportView | None


class _Played(NamedTuple):
    games: tuple[FinishedGameView, ...] = ()
    tournaments: int = 0


class PassAccess(TeacherAccess):
    """Her rights, for as long as the pass lasts."""

    def __init__(self, school: School, files_pass: FilesPass) -> None:
        super().__init__(school, files_pass.teacher)
        self._pass = files_pass

    @property
    def is_logged_in(self) -> bool:
        return not self._pass.ending and super().is_logged_in

    @property
    def login_ended(self) -> Signal:
        return self._pass.ended


class FilesDashboard(TeacherPart):
    def __init__(self, session: Session[object], access: PassAccess) -> None:
        super().__init__(session, access)
        self.access = access
        self.imports = ImportsPart(session, access)
        self.boards = BoardsPart(session, access)
        self._classes = ClassesPart(session, access)
        self.files = FilesPart(session, access)
        self._reports = ReportsPart(session, access)
        self._class_id: int | None = None
        self._lessons: tuple[HeldLesson, ...] | None = None
        self._played = _Played()

    def view(self) -> DashboardView:
        classes = sorted(self.access.classes(), key=lambda each: bool(each.archived))
        chosen = None if self._class_id is None else self._classes.view(self._class_id)
        is_lost = self._class_id is not None and chosen is None
        return DashboardView(
            user=user_name(self.access.teacher.name),
            classes=tuple((each.id, each.name) for each in classes),
            chosen=chosen,
            lessons=None if is_lost else self._lessons,
            games=() if is_lost else self._played.games,
            tournaments=0 if is_lost else self._played.tournaments,
            boards=tuple(row for row in self.boards.rows() if row.board),
            preview=self.imports.view(),
        )

    @intent
    async def choose_class(self, class_id: int | None) -> None:
        played = await self._read_played(class_id)
        self._class_id, self._played, self._lessons = class_id, played, None

    @intent
    async def refresh(self) -> None:
        """Games end and boards are edited while she is in another window."""
        await self.boards.refresh()
        class_id = self._class_id
        played = await self._read_played(class_id)
        if class_id == self._class_id:
            self._played = played

    @intent
    async def list_lessons(self, class_id: int) -> None:
        """Lessons are numbered by adding up a report, so this waits for her to want them."""
        report = await self.access.while_logged_in(self._reports.make(class_id))
        if class_id == self._class_id:
            self._lessons = report.all_lessons

    async def read_list(self, class_id: int | None, name: str, file_name: str, data: bytes) -> None:
        """A new class that has no name takes the one in the file's, as in "Turma 4B.xlsx"."""
        if class_id is not None:
            target = self.imports.existing_class(class_id)
        elif name.strip():
            target = await self.imports.class_called(name)
        elif is_year_and_letter(found := class_in(PurePath(file_name).stem.replace("_", " "))):
            target = await self.imports.class_called(found)
        else:
            raise Problem("files_name_the_class")
        await self.imports.read(target, data)

    async def save_list(self, confirmed: bool) -> ClassView:
        class_id = await self.imports.save(confirmed=confirmed)
        await self.choose_class(class_id)
        if (saved := self._classes.view(class_id)) is None:
            raise Problem("changed_elsewhere")
        return saved

    async def _read_played(self, class_id: int | None) -> _Played:
        has_games = (await self.files.view(class_id)).latest_game is not None
        games = await self.files.finished_games(class_id) if has_games else ()
        latest = await self.access.store.read(tournaments.latest, class_id) if class_id else None
        return _Played(games, latest.number if latest else 0)
