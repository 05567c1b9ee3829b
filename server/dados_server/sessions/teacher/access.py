"""What the calling teacher may reach. Her screens and her SSH commands both come through here."""

from dataclasses import dataclass

from dados_server.boards import Shelf
from dados_server.boards.saving import Work
from dados_server.classroom.class_directory import ClassDirectory
from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.seat_recovery import Claim
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.school import School
from dados_server.store import classes, history
from dados_server.store.history import FinishedGame
from dados_server.store.records import GameRecord, Pupil, SchoolClass
from dados_server.store.threaded import Store
from dados_server.workers import Workers


@dataclass(frozen=True)
class Teacher:
    """Who is calling. A school's teachers share one login, so they are all the same teacher."""

    login: str = "teacher"


class TeacherAccess:
    """It is the only way from an id or a name to the thing itself. A stale id is a `Problem`."""

    def __init__(self, school: School, teacher: Teacher) -> None:
        self.teacher = teacher
        self.directory = ClassDirectory(school.services.store, school.lessons)
        self._school = school

    def may_touch(self, class_id: int | None) -> bool:
        """Every other method asks this. None stands for what belongs to no single class."""
        return True

    @property
    def store(self) -> Store:
        """Use it only for queries about something that a method below has handed out."""
        return self._school.services.store

    @property
    def workers(self) -> Workers:
        return self._school.services.workers

    @property
    def shelf(self) -> Shelf:
        return self._school.shelf

    @property
    def unsaved_boards(self) -> dict[str, Work]:
        return self._school.unsaved_boards[self.teacher.login]

    @property
    def address(self) -> tuple[str, int]:
        """The host and the port at which people connect."""
        return self._school.address, self._school.port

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
        if found := await self.store.read(classes.find_class, name):
            self._require(found.id)
        return found

    async def stored_class(self, class_id: int) -> SchoolClass:
        self._require(class_id)
        return await self.store.read(classes.class_with_id, class_id)

    async def stored_pupil(self, pupil_id: int) -> tuple[SchoolClass, Pupil]:
        """It also finds a pupil who was taken off the class list."""
        school_class = await self.store.read(classes.class_of, pupil_id)
        self._require(school_class.id)
        for pupil in await self.store.read(classes.pupils, school_class.id, also_unlisted=True):
            if pupil.id == pupil_id:
                return school_class, pupil
        raise Problem("changed_elsewhere")

    async def finished_game(self, game_id: int | None) -> GameRecord:
        """With None, it gives the latest game."""
        game = await self.store.read(history.finished_game, game_id)
        self._require(await self.store.read(history.class_of_game, game.id))
        return game

    async def finished_games(self, class_id: int | None, limit: int) -> list[FinishedGame]:
        """The newest comes first. With no class, it gives every class's and guests' games."""
        if class_id is None:
            self.require_whole_school()
        else:
            await self.stored_class(class_id)
        return await self.store.read(history.finished_games, class_id, limit)

    def require_whole_school(self) -> None:
        """Call this before anything that concerns every class at once, such as a board."""
        self._require(None)

    def lessons(self) -> list[Lesson]:
        running = self._school.lessons.values()
        return [each for each in running if self.may_touch(each.record.school_class.id)]

    def lesson(self, lesson_id: int) -> Lesson:
        for lesson in self.lessons():
            if lesson.record.id == lesson_id:
                return lesson
        raise Problem("lesson_moved_on")

    def lesson_of(self, class_id: int) -> Lesson | None:
        running = (each for each in self.lessons() if each.record.school_class.id == class_id)
        return next(running, None)

    async def start_lesson(self, class_id: int) -> Lesson:
        return await self._school.start_lesson(await self.stored_class(class_id))

    async def end_lesson(self, lesson_id: int) -> None:
        await self._school.end_lesson(self.lesson(lesson_id))

    def lobbies(self) -> list[Lobby]:
        return [self._school.open_lobby, *self.lessons()]

    def lobby(self, lesson_id: int | None) -> Lobby:
        """None stands for the open lobby."""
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

    def _require(self, class_id: int | None) -> None:
        """What she may not touch is refused as if it had gone."""
        if not self.may_touch(class_id):
            raise Problem("changed_elsewhere")
