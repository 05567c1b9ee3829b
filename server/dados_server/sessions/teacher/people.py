"""The people in the teacher's lobbies, and what she can do about each."""

from dataclasses import dataclass, field

from dados_server.bots import Skill
from dados_server.classroom.attention import Need, needs_of
from dados_server.classroom.lesson import Lesson
from dados_server.classroom.lesson_progress import LessonTotals, RecentAnswer, lately, lesson_totals
from dados_server.names import folded
from dados_server.play.lobby import Lobby
from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.moves import Skip
from dados_server.rules.options import PLAYER_COUNTS, Level
from dados_server.sessions.base import intent
from dados_server.sessions.table_view import TableView, table_view
from dados_server.sessions.teacher.part import PlacedPart

__all__ = ["Classmate", "Need", "PeoplePart", "PersonView", "RecentAnswer", "person_view"]


@dataclass(frozen=True, slots=True)
class PersonView:
    name: str
    person_id: int | None  # None for a pupil who has not come in.
    pupil_id: int | None  # None for a guest in the open lobby.
    lesson_id: int | None
    class_name: str
    level: Level | None  # With None, the table's level applies.
    here: bool = False
    table_number: int | None = None
    on_turn: bool = False
    wants_help: bool = False
    needs: tuple[Need, ...] = ()
    marks: tuple[RecentAnswer, ...] = ()  # They are for the latest turns and questions.
    trouble: float = 0
    totals: LessonTotals = field(default_factory=LessonTotals)


@dataclass(frozen=True, slots=True)
class Classmate:
    pupil_id: int
    name: str
    here: bool


def person_view(lobby: Lobby, person: Person) -> PersonView:
    place, game = lobby.place_of(person), lobby.game_of(person)
    recent = lately(person, game)
    return PersonView(
        name=person.name,
        person_id=person.id,
        pupil_id=person.pupil_id,
        lesson_id=lobby.lesson_id,
        class_name=lobby.record.school_class.name if isinstance(lobby, Lesson) else "",
        level=person.level,
        here=not person.away,
        table_number=place.number if place else None,
        on_turn=game is not None and game.on_turn is person,
        wants_help=person.wants_help,
        needs=tuple(needs_of(person, game)),
        marks=recent.marks,
        trouble=recent.trouble,
        totals=lesson_totals(person, game),
    )


class PeoplePart(PlacedPart):
    def everyone(self) -> tuple[PersonView, ...]:
        """Those who need her come first. In a lesson, it ends with pupils who never came."""
        rows: list[PersonView] = []
        for lobby in self._place.lobbies:
            people = [person_view(lobby, person) for person in lobby.people]
            if isinstance(lobby, Lesson) and lobby is self._place.lesson:
                people += _absent(lobby)
            rows += sorted(people, key=lambda each: folded(each.name))
        return tuple(sorted(rows, key=_urgency))

    def unseated(self) -> tuple[PersonView, ...]:
        """Those who are connected and at no game. Raised hands come first."""
        people = [
            person_view(lobby, person)
            for lobby in self._place.lobbies
            for person in lobby.people
            if not person.away and not isinstance(lobby.place_of(person), Table)
        ]
        return tuple(sorted(people, key=lambda each: not each.wants_help))

    def tables_with_room_for(self, person_id: int) -> tuple[TableView, ...]:
        """Whoever shares the person's keyboard needs a seat there too."""
        lesson, person = self._access.person_in_lesson(person_id)
        room = max(PLAYER_COUNTS) - (len(person.client.people) if person.client else 1)
        return tuple(
            table_view(table, Level.FREE)
            for table in lesson.tables
            if table is not lesson.place_of(person) and len(lesson.still_at(table)) <= room
        )

    def classmates_of(self, person_id: int) -> tuple[Classmate, ...]:
        """The missing come first, since whoever picked a wrong name is most likely one of them."""
        lesson, person = self._access.person_in_lesson(person_id)
        missing = lesson.missing
        others = [
            Classmate(pupil.id, pupil.name, pupil not in missing)
            for pupil in lesson.roll_call
            if pupil.id != person.pupil_id
        ]
        return tuple(sorted(others, key=lambda each: each.here))

    @intent
    async def lower_hand(self, person_id: int) -> None:
        lesson, person = self._access.person_in_lesson(person_id)
        lesson.raise_hand(person, False)

    @intent
    async def skip_turn(self, person_id: int) -> None:
        lobby, person = self._access.person(person_id)
        table = lobby.game_of(person)
        if table is None or table.on_turn is not person:
            raise Problem("turn_moved_on", name=person.name)
        await table.impose(Skip(), person)

    @intent
    async def move(self, person_id: int, game_id: int | None) -> None:
        """Moves the person to that game's table, which starts afresh. None is a robot's table."""
        lesson, person = self._access.person_in_lesson(person_id)
        table = None if game_id is None else self._access.table(game_id)[1]
        await lesson.move_to(person, table)

    @intent
    async def give_seat_to(self, person_id: int, pupil_id: int) -> None:
        """The person picked the wrong name, and is really that pupil."""
        lesson, person = self._access.person_in_lesson(person_id)
        pupil = next((each for each in lesson.roll_call if each.id == pupil_id), None)
        if pupil is None:
            raise Problem("lesson_moved_on")
        await lesson.give_seat_to(person, pupil)

    @intent
    async def rename(self, person_id: int, name: str) -> None:
        lobby, person = self._access.person(person_id)
        try:
            await lobby.rename(person, name)
        except Problem as problem:
            if problem.code == "name_taken":  # That code's sentence is worded for a pupil.
                raise Problem("name_in_use", **problem.values) from problem
            raise

    @intent
    async def remove(self, person_id: int) -> None:
        lobby, person = self._access.person(person_id)
        await lobby.leave([person], substitute=Skill.MEDIUM)
        await lobby.go_home([person], Problem("removed"))


def _urgency(person: PersonView) -> tuple[bool, float, bool, bool]:
    """Everyone who is doing well keeps their place, so that the list does not jump about."""
    in_trouble = not {Need.MISTAKES, Need.GIVES_UP}.isdisjoint(person.needs)
    trouble = person.trouble if in_trouble else 0
    return Need.HELP not in person.needs, -trouble, not person.needs, person.person_id is None


def _absent(lesson: Lesson) -> list[PersonView]:
    record = lesson.record
    return [
        PersonView(pupil.name, None, pupil.id, record.id, record.school_class.name, pupil.level)
        for pupil in lesson.missing
        if not lesson.person_for(pupil)
    ]
