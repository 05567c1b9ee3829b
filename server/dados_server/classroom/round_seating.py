"""Seats a tournament's round. Its games are saved together, and only then get their tables."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from sqlite3 import Connection

from dados_server.classroom.lesson import Lesson
from dados_server.classroom.live_tournament import KeyboardChange
from dados_server.play.opening import opening
from dados_server.play.players import Person
from dados_server.play.seats import seat_records
from dados_server.play.table import Table
from dados_server.rules.moves import Stop
from dados_server.store import games, lessons
from dados_server.tournament.keyboards import share_keyboards


class RoundSeating:
    """Call `clear_tables`, `save` and `seat` in that order, under the lesson's lock."""

    def __init__(self, lesson: Lesson, pairs: Sequence[tuple[Person, Person]]) -> None:
        self._lesson, self._pairs, self._setup = lesson, pairs, lesson.setup
        self._people = {_id(person): person for person in lesson.people}
        self._players = [person for pair in pairs for person in pair]
        at = {person: lesson.tournament.keyboard_of(person) for person in lesson.people}
        self._at = {person: client for person, client in at.items() if client}
        # At each keyboard, whoever came first has the best claim to it. Those who were signed out
        # for the last round need one only if they have a match in this one.
        there = [each for client in dict.fromkeys(self._at.values()) for each in client.people]
        self._returning = [each for each in self._players if each.away and each in self._at]
        keyboards = {_id(each): self._at[each].id for each in (*there, *self._returning)}
        # A pupil whose connection has just dropped counts as having a keyboard to come back to.
        keyboards |= {_id(each): -each.id for each in self._players if each not in self._at}
        moves = share_keyboards([(_id(a), _id(b)) for a, b in pairs], keyboards)
        self._hosts = {self._people[one]: self._people[host] for one, host in moves.visits.items()}
        self._without_keyboard = [self._people[each] for each in moves.without_keyboard]
        self.numbers: list[int] = []
        # Everyone at one keyboard shares a ticket.
        tickets = {each: self._at[each].new_ticket() for each in self._returning}
        tickets |= {each: tickets.get(host, host.ticket) for each, host in self._hosts.items()}
        self._tickets = {_id(person): ticket for person, ticket in tickets.items()}

    def games_in_the_way(self) -> list[Table]:
        """The games that the players began while they waited. Others' games go on."""
        return list(dict.fromkeys(filter(None, map(self._lesson.game_of, self._leaving()))))

    async def clear_tables(self) -> None:
        lesson, leaving = self._lesson, self._leaving()
        for table in self.games_in_the_way():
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
        self._change_keyboards()
        for pair, number, game_id in zip(self._pairs, self.numbers, game_ids, strict=True):
            game, levels = opening(self._setup, pair)
            lesson.settle(
                Table(
                    lesson.services, game, pair, number=number, game_id=game_id, version=len(levels)
                )
            )

    def _leaving(self) -> list[Person]:
        in_use = (self._at[each] for each in self._players if each in self._at)
        at_keyboards = (mate for client in in_use for mate in client.people)
        return list(dict.fromkeys([*self._players, *at_keyboards]))

    def _change_keyboards(self) -> None:
        """The signed-out are let in before anyone moves, as an empty keyboard leaves the lesson."""
        for pupil_id, ticket in self._tickets.items():
            self._people[pupil_id].ticket = ticket
        for person in self._returning:
            if self._at[person].people:
                self._at[person].take_in(person)
        visits = {each: KeyboardChange(each.client, host) for each, host in self._hosts.items()}
        for visitor, host in self._hosts.items():
            if host.client:
                host.client.take_in(visitor)
            else:
                visitor.step_away()
        for person in self._without_keyboard:
            person.step_away()
        waiting = (each for each in self._at if each.away and each not in self._players)
        self._lesson.tournament.visitors = {
            **{each: KeyboardChange(self._at[each], None) for each in waiting},
            **visits,
        }


def _id(person: Person) -> int:
    assert person.pupil_id, "everyone in a lesson is on its class list"
    return person.pupil_id
