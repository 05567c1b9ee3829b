"""Who is in a lobby, and at which table. It is all in memory, so nothing here waits or fails."""

from dataclasses import dataclass, field
from itertools import count

from dados_server.names import folded
from dados_server.play.bot_runner import BotRunner
from dados_server.play.players import Person, Player
from dados_server.play.signal import Signal
from dados_server.play.table import Table
from dados_server.rules.setup import Setup


@dataclass(eq=False)
class WaitingRoom:
    number: int
    setup: Setup
    size: int
    players: list[Player] = field(default_factory=list)

    @property
    def people(self) -> list[Person]:
        return [player for player in self.players if isinstance(player, Person)]


Place = WaitingRoom | Table


class LobbyState:
    lesson_id: int | None = None

    def __init__(self) -> None:
        self.people: list[Person] = []
        self.places: dict[int, Place] = {}  # The keys are table numbers.
        self.changed = Signal()  # It also fires for every move at every table.
        self._place_of: dict[Person, Place] = {}
        self._bot_runners: dict[Table, BotRunner] = {}

    @property
    def paused(self) -> bool:
        return False

    @property
    def rooms(self) -> list[WaitingRoom]:
        return [each for _, each in sorted(self.places.items()) if isinstance(each, WaitingRoom)]

    @property
    def tables(self) -> list[Table]:
        return [each for _, each in sorted(self.places.items()) if isinstance(each, Table)]

    @property
    def onlookers(self) -> int:
        """How many are here and not at a game."""
        here = (person for person in self.people if not person.away)
        return sum(not isinstance(self.place_of(person), Table) for person in here)

    def free_number(self) -> int:
        return next(number for number in count(1) if number not in self.places)

    def named(self, name: str) -> Person | None:
        wanted = folded(name)
        return next((person for person in self.people if folded(person.name) == wanted), None)

    def place_of(self, person: Person) -> Place | None:
        return self._place_of.get(person)

    def game_of(self, person: Person) -> Table | None:
        """The table at which `person` is in the middle of a game."""
        place = self.place_of(person)
        return place if isinstance(place, Table) and place.running else None

    def still_at(self, place: Place) -> list[Person]:
        """Gives the people who have not left the place yet, as they do after a game."""
        return [person for person in place.people if self.place_of(person) is place]

    def settle(self, place: Place) -> None:
        """Adds a table or a waiting room to the lobby, and seats its people at it."""
        if self.places.get(place.number) is not place:
            self._clear(place.number)
            self.places[place.number] = place
            if isinstance(place, Table):
                place.paused = self.paused
                place.changed.watch(self.changed.fire)
                place.vacated.watch(self.tidy)
                self._bot_runners[place] = BotRunner(place)
        for person in place.people:
            if self.place_of(person) is not place:
                self.get_up(person)
                self._place_of[person] = place
            if person not in self.people:
                self.people.append(person)
        self.changed.fire()

    def get_up(self, person: Person) -> None:
        place = self._place_of.pop(person, None)
        if isinstance(place, WaitingRoom):
            place.players.remove(person)
        elif place:
            place.wants_rematch.clear()
            place.changed.fire()
        if person.client:
            person.client.changed.fire()

    def tidy(self) -> None:
        """Removes empty tables, and the people who are away with no game to come back to."""
        self._show_out_leavers()
        for person in [each for each in self.people if each.away and not self.game_of(each)]:
            self.get_up(person)
            if person.pupil_id is None:
                self.people.remove(person)
        occupied = set(self._place_of.values())
        for number in [number for number, place in self.places.items() if place not in occupied]:
            self._clear(number)
        self.changed.fire()

    def announce(self, person: Person) -> None:
        """Tells the watchers that something about `person` changed, other than by a move."""
        place = self.place_of(person)
        (place if isinstance(place, Table) else self).changed.fire()
        if person.client:
            person.client.changed.fire()

    def close(self) -> None:
        for number in list(self.places):
            self._clear(number)

    def _show_out_leavers(self) -> None:
        """It runs right after a commit, so that no screen finds a person with no seat."""
        leavers = [each for each, place in self._place_of.items() if each not in place.people]
        for person in leavers:
            self.get_up(person)
        for person in leavers:
            if person.client and any(map(self.place_of, person.client.people)):
                # The others at this keyboard play on, so this person has to leave it.
                person.step_away()

    def _clear(self, number: int) -> None:
        if isinstance(table := self.places.pop(number, None), Table):
            self._bot_runners.pop(table).stop()
            table.changed.unwatch(self.changed.fire)
            table.vacated.unwatch(self.tidy)
