"""What people do in a lobby: come in, open and join tables, leave, and play again."""

import asyncio
import logging
from collections.abc import Sequence

from dados_server.bots import Skill
from dados_server.names import checked_name
from dados_server.play.learners import Learners
from dados_server.play.lobby_state import LobbyState, WaitingRoom
from dados_server.play.locking import one_at_a_time
from dados_server.play.opening import opening
from dados_server.play.players import Bot, Client, Person, Player
from dados_server.play.seats import seat_records
from dados_server.play.services import Services
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.rules.setup import Setup
from dados_server.store import games

log = logging.getLogger(__name__)


class Lobby(LobbyState):
    """Each public coroutine is one change, made on the disk before it shows in memory."""

    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__()
        self.services = services
        self.setup = setup  # A new table starts from this setup.
        self.lock = asyncio.Lock()
        self.learners = Learners(services, self, self.lock)
        # It maps a table's number to the id of the client that opened it.
        self._opened_by: dict[int, int] = {}

    @property
    def closing(self) -> bool:
        """Whether it is too late for a new game."""
        return False

    @one_at_a_time
    async def admit(self, client: Client, name: str) -> None:
        """Lets a guest in, beside whoever is already at the client."""
        await self._admit(client, [Person(self._unused_name(name), client.new_ticket())])

    @one_at_a_time
    async def open_table(self, client: Client, setup: Setup, size: int) -> None:
        limit = self.services.tables_per_player
        if list(self._opened_by.values()).count(client.id) >= limit:
            raise Problem("too_many_tables", count=limit)
        room = WaitingRoom(self.free_number(), setup, size)
        await self._add_to_room(room, self._unseated(client))
        self._opened_by[room.number] = client.id

    @one_at_a_time
    async def join(self, client: Client, room: WaitingRoom) -> None:
        await self._add_to_room(self._still_waiting(room), self._unseated(client))

    @one_at_a_time
    async def add_bot(self, room: WaitingRoom, skill: Skill) -> None:
        await self._add_to_room(self._still_waiting(room), [Bot(skill)])

    @one_at_a_time
    async def play_against_bot(self, client: Client, skill: Skill) -> None:
        people = self._unseated(client)
        room = WaitingRoom(self.free_number(), self.setup, min(len(people) + 1, max(PLAYER_COUNTS)))
        await self._add_to_room(room, [*people, Bot(skill)])

    @one_at_a_time
    async def start_game(self, players: Sequence[Player], setup: Setup) -> Table:
        """Starts a game with the players in this order."""
        return await self._start_game(players, setup)

    @one_at_a_time
    async def leave(self, people: Sequence[Person], substitute: Skill | None = None) -> None:
        """Takes people away from their table. A `substitute` plays on in their seats."""
        await self._leave(people, substitute)

    @one_at_a_time
    async def go_home(self, people: Sequence[Person], notice: Problem | None = None) -> None:
        """Takes people out of the lobby. `notice` says why, if it was not their choice."""
        await self._leave(people)
        for person in people:
            person.step_away(notice)
        for person in people:
            await self._forget(person)
        self.tidy()

    @one_at_a_time
    async def rematch(self, client: Client, table: Table) -> None:
        """The new game starts once everyone who is still at the table has asked for it."""
        self._require_time_for_a_game()
        staying = self.still_at(table)
        if table.running or not set(client.people) & set(staying):
            return
        if set(staying) - table.wants_rematch - set(client.people):
            table.wants_rematch.update(client.people)
            table.changed.fire()
            return
        rotated = [*table.players[1:], table.players[0]]
        players = [each for each in rotated if isinstance(each, Bot) or each in staying]
        if len(players) in PLAYER_COUNTS:
            await self._start_game(players, table.setup, table.number)
        else:
            self.settle(WaitingRoom(table.number, table.setup, len(table.players), players))

    @one_at_a_time
    async def play_on_with_bot(self, table: Table, skill: Skill) -> None:
        """A bot takes a seat whose player is away or has left."""
        self._require_time_for_a_game()
        seat = table.seat_for_a_bot
        if seat is None or all(each is table.players[seat] for each in self.still_at(table)):
            raise Problem("nobody_away")
        await table.substitute(seat, skill)
        if table.running:
            self.settle(table)  # The table may have been cleared while its game was over.

    @one_at_a_time
    async def rename(self, person: Person, name: str) -> None:
        await self._rename(person, self._unused_name(name, person))
        self.announce(person)

    @one_at_a_time
    async def keep_ticket(self, person: Person) -> None:
        """Saves a ticket. Without the lock it could miss a new game, or undo a removal."""
        if person in self.people:
            await self.save_ticket(person)

    def tidy(self) -> None:
        super().tidy()
        for number in self._opened_by.keys() - self.places.keys():
            del self._opened_by[number]

    def close(self) -> None:
        super().close()
        self.learners.close()

    async def save_ticket(self, person: Person) -> None:
        if table := self.game_of(person):
            await table.save_seats()

    async def _rename(self, person: Person, name: str) -> None:
        """A guest's name is stored in their seats, and a pupil's in the class list."""
        raise NotImplementedError

    async def _admit(self, client: Client, people: Sequence[Person]) -> None:
        if room := self._require_space_at(client, len(people)):
            await self._add_to_room(room, people)
        for person in people:
            if person not in self.people:
                self.people.append(person)
            self.learners.load(person)
            client.take_in(person)
            self.announce(person)
        self.tidy()

    async def _forget(self, person: Person) -> None:
        if person in self.people:
            self.people.remove(person)

    async def _add_to_room(self, room: WaitingRoom, newcomers: Sequence[Player]) -> None:
        self._require_time_for_a_game()
        players = [*room.players, *newcomers]
        if len(players) > room.size:
            raise Problem("table_full")
        if len(players) == room.size:
            await self._start_game(self._by_lot(players), room.setup, room.number)
        else:
            room.players = players
            self.settle(room)

    async def _start_game(
        self, players: Sequence[Player], setup: Setup, number: int | None = None
    ) -> Table:
        if any(isinstance(player, Person) and self.game_of(player) for player in players):
            raise Problem("already_seated")
        old = self.places.get(number or 0)
        if not number or (old and any(each not in players for each in self.still_at(old))):
            number = self.free_number()
        game, levels = opening(setup, players)
        game_id = await self.services.store.write(
            games.create,
            setup,
            seat_records(players, game),
            levels,
            table_number=number,
            lesson_id=self.lesson_id,
            local=self.services.local,
        )
        log.info("game %d started at table %d", game_id, number)
        table = Table(
            self.services, game, players, number=number, game_id=game_id, version=len(levels)
        )
        self.settle(table)
        self.tidy()
        return table

    async def _leave(self, people: Sequence[Person], substitute: Skill | None = None) -> None:
        for table in dict.fromkeys(filter(None, map(self.game_of, people))):
            await table.release(people, substitute)
        for person in people:
            self.get_up(person)
        self.tidy()

    def _require_space_at(self, client: Client, newcomers: int) -> WaitingRoom | None:
        """Gives the waiting room that they would also join, if the client is in one."""
        place = self.place_of(client.people[0]) if client.people else None
        if isinstance(place, Table) or len(client.people) + newcomers > max(PLAYER_COUNTS):
            raise Problem("table_full")
        if place:
            self._require_time_for_a_game()
            if len(place.players) + newcomers > place.size:
                raise Problem("table_full")
        return place

    def _require_time_for_a_game(self) -> None:
        if self.closing:
            raise Problem("lesson_closing")
        if self.paused:
            raise Problem("paused")

    def _unused_name(self, text: str, owner: Person | None = None) -> str:
        name = checked_name(text)
        if self.named(name) not in (None, owner):
            raise Problem("name_taken", name=name)
        return name

    def _unseated(self, client: Client) -> list[Person]:
        if not client.people or any(self.place_of(person) for person in client.people):
            raise Problem("already_seated")
        return list(client.people)

    def _still_waiting(self, room: WaitingRoom) -> WaitingRoom:
        if self.places.get(room.number) is not room:
            raise Problem("table_full")
        return room

    def _by_lot(self, players: Sequence[Player]) -> list[Player]:
        return self.services.randomness.lots.sample(players, len(players))
