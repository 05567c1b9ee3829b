"""What the calling teacher may reach. Her screens and her SSH commands both come through here."""

from collections.abc import Callable
from sqlite3 import Connection

from dados_server.accounts.files_passes import FilesPasses
from dados_server.accounts.teacher import Teacher
from dados_server.boards import Shelf
from dados_server.boards.saving import EditedBoard
from dados_server.classroom.class_directory import ClassDirectory
from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.seat_recovery import Claim
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.sessions.teacher.rights import TeacherRights
from dados_server.store import accounts, classes, history, lessons
from dados_server.store.history import FinishedGame
from dados_server.store.importing import ImportSummary
from dados_server.store.records import GameRecord, Pupil, SchoolClass
from dados_server.store.threaded import Store
from dados_server.tasks import to_its_end
from dados_server.workers import Workers

__all__ = ["Teacher", "TeacherAccess"]


class TeacherAccess(TeacherRights):
    """It is the only way from an id or a name to the thing itself. A stale id is a `Problem`.

    What she may not touch is refused as if it had gone.
    """

    def __init__(self, school: School, teacher: Teacher) -> None:
        super().__init__(school.accounts, teacher)
        self.directory = ClassDirectory(school.services.store, school.lessons)
        self._school = school

    async def refresh(self) -> None:
        """Call this after a change to who has which class."""
        await self.accounts.try_to_refresh()
        await self.directory.try_to_refresh()

    @property
    def store(self) -> Store:
        """It checks no rights, so query only for what a method below has handed out."""
        return self._school.services.store

    @property
    def workers(self) -> Workers:
        return self._school.services.workers

    @property
    def shelf(self) -> Shelf:
        return self._school.shelf

    @property
    def unsaved_boards(self) -> dict[str, EditedBoard]:
        return self._school.unsaved_boards[self.teacher.id]

    @property
    def address(self) -> tuple[str, int]:
        """The host and the port at which people connect."""
        return self._school.address, self._school.port

    @property
    def files_passes(self) -> FilesPasses:
        return self._school.files_passes

    def classes(self) -> list[SchoolClass]:
        return [each for each in self.directory.classes if self.may_touch(each.id)]

    def school_class(self, class_id: int) -> SchoolClass:
        """Gives the class as last read. Use `stored_class` before changing anything."""
        for school_class in self.classes():
            if school_class.id == class_id:
                return school_class
        raise Problem("changed_elsewhere")

    def pupils(self, class_id: int) -> list[Pupil]:
        return self.directory.classes[self.school_class(class_id)]

    async def stored_classes(self) -> list[SchoolClass]:
        stored = await self.store.read(classes.all_classes)
        return [each for each in stored if self.may_touch(each.id)]

    async def class_to_import(self, name: str) -> SchoolClass | None:
        """The class that a list with this name would replace, or None if it would make one."""
        self.require_login()
        if found := await self.store.read(classes.find_class, name):
            self._require_not_a_colleagues(found, self.accounts.rights)
        return found

    async def require_free_name(self, name: str, class_id: int) -> None:
        """Call this before a class takes another name. A clash says whom to ask."""
        if (found := await self.class_to_import(name)) and found.id != class_id:
            raise Problem("class_name_taken", name=found.name)

    async def import_class(
        self, name: str, query: Callable[[Connection], ImportSummary], *, rehearsal: bool = False
    ) -> ImportSummary:
        """Runs a query that imports the class of this name. A class that it makes is hers."""

        def run(db: Connection) -> ImportSummary:
            # It is asked inside the transaction, as a colleague may be making that class just now.
            if found := classes.find_class(db, name):
                self._require_not_a_colleagues(found, accounts.rights(db))
            summary = query(db)
            if not found and not rehearsal:
                accounts.set_owner(db, summary.school_class.id, self.teacher.id)
            return summary

        async def store() -> ImportSummary:
            summary = await self.store.write(run)
            if not rehearsal:
                self.log_action("import", class_id=summary.school_class.id)
                await self.accounts.try_to_refresh()
            return summary

        self.require_login()
        return await to_its_end(store())

    async def stored_class(self, class_id: int) -> SchoolClass:
        self._require(class_id)
        return await self.store.read(classes.class_with_id, class_id)

    async def owned_class(self, class_id: int) -> SchoolClass:
        """For what a colleague may not do with a shared class, such as erasing it."""
        school_class = await self.stored_class(class_id)
        self._require_owner(school_class)
        return school_class

    async def setup_of(self, class_id: int) -> Setup:
        """The class's board and rules, or the usual ones if none were ever chosen for it."""
        await self.stored_class(class_id)
        return await self.store.read(lessons.remembered_setup, class_id) or self.lobby(None).setup

    async def change_setup(self, class_id: int, setup: Setup) -> None:
        """A class has one set of rules, so a running lesson's next games follow them too."""
        await self.stored_class(class_id)
        if lesson := self.lesson_of(class_id):
            await lesson.change_setup(setup)
        else:
            await self.store.write(lessons.remember_setup, class_id, setup)

    async def stored_pupil(self, pupil_id: int) -> tuple[SchoolClass, Pupil]:
        """It also finds a pupil who was taken off the class list."""
        school_class = await self.store.read(classes.class_of, pupil_id)
        self._require(school_class.id)
        for pupil in await self.store.read(classes.pupils, school_class.id, also_unlisted=True):
            if pupil.id == pupil_id:
                return school_class, pupil
        raise Problem("changed_elsewhere")

    async def finished_game(self, game_id: int | None) -> GameRecord:
        """With None, it gives her latest game."""
        if game_id is None:
            if not (latest := await self.finished_games(None, limit=1)):
                raise Problem("no_finished_games")
            game_id = latest[0].id
        if not self.may_touch(await self.store.read(history.class_of_game, game_id)):
            raise Problem("game_unknown", number=game_id)
        return await self.store.read(history.finished_game, game_id)

    async def finished_games(self, class_id: int | None, limit: int) -> list[FinishedGame]:
        """The newest comes first. With no class, it gives all that she may see."""
        if class_id is not None:
            await self.stored_class(class_id)
        among = None if self.may_touch(None) else self._own_and_shared()
        return await self.store.read(history.finished_games, class_id, limit, among=among)

    def lessons(self) -> list[Lesson]:
        return [each for each in self._school.lessons.values() if self.may_touch(each.class_id)]

    def lesson(self, lesson_id: int) -> Lesson:
        for lesson in self.lessons():
            if lesson.record.id == lesson_id:
                return lesson
        raise Problem("lesson_moved_on")

    def lesson_of(self, class_id: int) -> Lesson | None:
        return next((each for each in self.lessons() if each.class_id == class_id), None)

    async def start_lesson(self, class_id: int) -> Lesson:
        return await self._school.start_lesson(await self.stored_class(class_id))

    async def end_lesson(self, lesson_id: int) -> None:
        await self._school.end_lesson(self.lesson(lesson_id))

    def lobbies(self) -> list[Lobby]:
        """Guests are in no class, so every teacher can look after them while they play."""
        return [self._school.open_lobby, *self.lessons()] if self.is_logged_in else []

    def lobby(self, lesson_id: int | None) -> Lobby:
        """None stands for the open lobby."""
        self.require_login()
        return self._school.open_lobby if lesson_id is None else self.lesson(lesson_id)

    def person(self, person_id: int) -> tuple[Lobby, Person]:
        for lobby in self.lobbies():
            for person in lobby.people:
                if person.id == person_id:
                    return lobby, person
        raise Problem("person_gone")

    def person_in_lesson(self, person_id: int) -> tuple[Lesson, Person]:
        lobby, person = self.person(person_id)
        if not isinstance(lobby, Lesson):
            raise Problem("not_in_a_lesson", name=person.name)
        return lobby, person

    def open_claims(self) -> list[Claim]:
        lobbies = self.lobbies()
        return [claim for claim in self._school.recovery.open_claims() if claim.lobby in lobbies]

    async def answer_claim(self, claim: Claim, yes: bool) -> None:
        await self._school.recovery.answer(claim, yes, judge=None)

    def table(self, game_id: int) -> tuple[Lobby, Table]:
        for lobby in self.lobbies():
            for table in lobby.tables:
                if table.game_id == game_id:
                    return lobby, table
        raise Problem("lesson_moved_on")
