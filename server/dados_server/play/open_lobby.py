"""The lobby for guests, which a teacher can switch off."""

from collections.abc import Sequence
from sqlite3 import Connection
from weakref import WeakKeyDictionary

from dados_server.play.lobby import Lobby
from dados_server.play.lobby_state import Place
from dados_server.play.locking import one_at_a_time
from dados_server.play.players import Client, Person
from dados_server.play.services import Services
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.moves import Stop
from dados_server.rules.setup import Setup
from dados_server.store import games, switches
from dados_server.store.switches import Switch


class OpenLobby(Lobby):
    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__(services, setup)
        self.is_open = True
        self.switched = Signal()  # The first screen watches this, and not every move.
        # For each guest, their seat in each game of this visit. The keys are games' ids.
        self._seats: WeakKeyDictionary[Person, dict[int, int]] = WeakKeyDictionary()

    @one_at_a_time
    async def set_open(self, is_open: bool) -> None:
        """Closing ends the games as they stand, and sends every guest to the first screen.

        The games end first, so that a crash cannot leave one running in a closed lobby.
        """
        if not is_open:
            for table in self.tables:
                await table.impose(Stop())
        await self.services.store.write(switches.turn, Switch.GUESTS, is_open)
        self.is_open = is_open
        if not is_open:
            for person in self.people:
                person.step_away(Problem("guests_off"))
        self.tidy()
        self.switched.fire()

    def settle(self, place: Place) -> None:
        super().settle(place)
        if isinstance(place, Table) and place.game_id:
            for person in place.people:
                self._seats.setdefault(person, {})[place.game_id] = place.seat_of(person)

    async def _admit(self, client: Client, people: Sequence[Person]) -> None:
        if not self.is_open:
            raise Problem("guests_off")
        await super()._admit(client, people)

    async def _rename(self, person: Person, name: str) -> None:
        """A rude name must not stay in the games that the guest has already finished."""
        await self.services.store.write(_rename_in, dict(self._seats.get(person, {})), name)
        person.name = name


def _rename_in(db: Connection, seats: dict[int, int], name: str) -> None:
    for game_id, seat in seats.items():
        games.rename_guest(db, game_id, seat, name)
