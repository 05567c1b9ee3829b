"""The live tables: all of them in brief, and one as only a teacher may see it."""

from dataclasses import dataclass

from dados_server.classroom.attention import Need, flags_at
from dados_server.classroom.lesson import Lesson
from dados_server.play.lobby import Lobby
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.captures import Capture
from dados_server.rules.moves import Stop
from dados_server.rules.options import Level
from dados_server.sessions.base import intent
from dados_server.sessions.table_view import SheetView, TableView, sheet_view, table_view
from dados_server.sessions.teacher.part import PlacedPart
from dados_server.sessions.teacher.people import PersonView, person_view


@dataclass(frozen=True, slots=True)
class FlagView:
    need: Need
    name: str


@dataclass(frozen=True, slots=True)
class TableSummary:
    lesson_id: int | None  # None for the open lobby. Each lobby numbers its own tables.
    class_name: str
    table: TableView
    flags: tuple[FlagView, ...]  # The most pressing comes first.
    classmates: tuple[str, ...]  # The class list, so that short names can tell its pupils apart.


@dataclass(frozen=True, slots=True)
class WatchedTable:
    lesson_id: int | None
    table: TableView  # Its menu has the results.
    flags: tuple[FlagView, ...]
    classmates: tuple[str, ...]
    best: Capture | None  # None before the roll, and after the game.
    mistakes: tuple[str, ...]  # They are from the turn in play.
    # There is one for each seat. None is a robot, or someone who has gone.
    people: tuple[PersonView | None, ...]


class TablesPart(PlacedPart):
    def summaries(self) -> tuple[TableSummary, ...]:
        lobbies = {lobby: _classmates(lobby) for lobby in self._place.lobbies}
        return tuple(
            TableSummary(
                lobby.lesson_id,
                lobby.record.school_class.name if isinstance(lobby, Lesson) else "",
                table_view(table, Level.FREE),
                _flags(lobby, table),
                classmates,
            )
            for lobby, classmates in lobbies.items()
            for table in lobby.tables
        )

    def watched(self) -> WatchedTable | None:
        return _watched_table(*self._place.watched) if self._place.watched else None

    def sheet(self) -> SheetView | None:
        """The record sheet of the table that she watches."""
        table = self._place.watched[1] if self._place.watched else None
        return sheet_view(table, table.players) if table else None

    @intent
    async def watch(self, lesson_id: int | None, number: int) -> None:
        lobby = self._access.lobby(lesson_id)
        if not isinstance(table := lobby.places.get(number), Table):
            raise Problem("table_gone", number=number)
        self._place.watch((lobby, table))

    @intent
    async def stop_watching(self) -> None:
        self._place.watch(None)

    @intent
    async def stop_game(self, game_id: int) -> None:
        await self._access.table(game_id)[1].impose(Stop())


def _watched_table(lobby: Lobby, table: Table) -> WatchedTable:
    turn, still_there = table.game.turn, lobby.still_at(table)
    rolled = table.running and turn.dice is not None
    people = {table.seat_of(person): person_view(lobby, person) for person in still_there}
    return WatchedTable(
        lesson_id=lobby.lesson_id,
        table=table_view(table, Level.GUIDED),
        flags=_flags(lobby, table),
        classmates=_classmates(lobby),
        best=turn.fair_best if rolled else None,
        mistakes=tuple(map(str, turn.wrong_tries)) if rolled else (),
        people=tuple(people.get(seat) for seat in table.game.seats),
    )


def _classmates(lobby: Lobby) -> tuple[str, ...]:
    return tuple(pupil.name for pupil in lobby.roll_call) if isinstance(lobby, Lesson) else ()


def _flags(lobby: Lobby, table: Table) -> tuple[FlagView, ...]:
    return tuple(FlagView(need, person.name) for need, person in flags_at(lobby, table))
