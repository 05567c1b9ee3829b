"""Seats a tournament's round. Its games are saved together, and only then get their tables."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from sqlite3 import Connection

from dados_server.classroom.lesson import Lesson
from dados_server.play.opening import opening
from dados_server.play.players import Person
from dados_server.play.table import Table, seat_records
from dados_server.problem import Problem
from dados_server.rules.moves import Stop
from dados_server.store import games, lessons
from dados_server.store.records import Ticket
from dados_server.tournament.keyboards import share_keyboards


class RoundSeating:
    """Call `clear_tables`, `save` and `seat` in that order, under the lesson's lock."""

    def __init__(self, lesson: Lesson, pairs: Sequence[tuple[Person, Person]]) -> None:
        self._lesson, self._pairs, self._setup = lesson, pairs, lesson.setup
        self._people = {_id(person): person for person in lesson.people}
        self._players = [person for pair in pairs for person in pair]
        keyboards = {id_: each.client.id for id_, each in self._people.items() if each.client}
        # A pupil whose connection has just dropped counts as having a keyboard to come back to.
        keyboards |= {_id(person): -person.id for person in self._players if person.away}
        self.moves = share_keyboards([(_id(a), _id(b)) for a, b in pairs], keyboards)
        self.numbers: list[int] = []
        self._tickets: dict[int, Ticket] = {
            visitor: self._people[host].ticket for visitor, host in self.moves.visits.items()
        }

    async def clear_tables(self) -> None:
        """Stops the games that the players began while they waited. Others' games go on."""
        lesson = self._lesson
        at_keyboards = (
            mate for each in self._players if each.client for mate in each.client.people
        )
        leaving = list(dict.fromkeys([*self._players, *at_keyboards]))
        for table in dict.fromkeys(filter(None, map(lesson.game_of, leaving))):
            await table.impose(Stop())
        for person in leaving:
            lesson.get_up(person)
        lesson.tidy()
        free = (number for number in count(1) if number not in lesson.places)
        self.numbers = list(islice(free, len(self._pairs)))

    def save(self, db: Connection) -> list[int]:
        """Gives the games' ids."""
        lesson_id = self._lesson.record.id
        lessons.attend(db, lesson_id, self._tickets)
        game_ids = []
        for pair, number in zip(self._pairs, self.numbers, strict=True):
            game, levels = opening(self._setup, pair)
            seats = [
                replace(seat, ticket=self._tickets.get(_id(person), seat.ticket))
                for person, seat in zip(pair, seat_records(pair, game), strict=True)
            ]
            game_ids.append(
                games.create(
                    db, self._setup, seats, levels, table_number=number, lesson_id=lesson_id
                )
            )
        return game_ids

    def seat(self, game_ids: Sequence[int]) -> None:
        lesson = self._lesson
        for visitor, host in self.moves.visits.items():
            person, client = self._people[visitor], self._people[host].client
            person.ticket = self._tickets[visitor]
            if client:
                client.take_in(person)
            else:
                person.step_away()
        for pupil_id in self.moves.without_keyboard:
            self._people[pupil_id].step_away(Problem("computer_needed"))
        for pair, number, game_id in zip(self._pairs, self.numbers, game_ids, strict=True):
            game, levels = opening(self._setup, pair)
            lesson.settle(
                Table(
                    lesson.services, game, pair, number=number, game_id=game_id, version=len(levels)
                )
            )


def _id(person: Person) -> int:
    assert person.pupil_id, "everyone in a lesson is on its class list"
    return person.pupil_id
