"""A class's latest tournament, as its lesson keeps it in memory."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from dados_server.play.lobby import Lobby
from dados_server.play.match_terms import MatchTerms
from dados_server.play.players import Client, Person
from dados_server.play.randomness import shared_roller
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.game import Game
from dados_server.store import tournaments
from dados_server.tournament.model import Tournament
from dados_server.tournament.results import counted_euros, result_of
from dados_server.tournament.standings import Standing, standings

P = ParamSpec("P")
T = TypeVar("T")


class KeyboardChange(NamedTuple):
    """A pupil's change of keyboard at the start of a round."""

    left: Client | None
    host: Person | None  # With None, matches need every keyboard, and the pupil waits at `left`.


class LiveTournament:
    def __init__(self, lobby: Lobby, class_id: int) -> None:
        self.latest: Tournament | None = None  # It may be from an earlier lesson, and finished.
        self.standings: list[Standing] = []
        # These pupils shared a keyboard, and had to leave it for this round.
        self.visitors: dict[Person, KeyboardChange] = {}
        self._lobby = lobby
        self._class_id = class_id

    @property
    def today(self) -> Tournament | None:
        """The latest tournament, if one of its rounds was started in this lesson."""
        latest = self.latest
        return latest if latest and latest.rounds[-1].lesson_id == self._lobby.lesson_id else None

    @property
    def rolls_are_secret(self) -> bool:
        """With the same rolls at every table, one that is ahead would give the next ones away."""
        return self.today is not None and self.today.same_rolls and self.today.in_play

    def awaits(self, person: Person) -> bool:
        """Whether the next round will seat the person, so that nothing else should."""
        today = self.today
        return today is not None and not today.finished and today.takes_part(person.pupil_id or 0)

    def keyboard_of(self, person: Person) -> Client | None:
        """Where the person is, even if they were signed out there to make way for a match."""
        visit = self.visitors.get(person)
        if person.away and visit and visit.left and not visit.host:
            still_in_use = visit.left.people and visit.left.lesson_id == self._lobby.lesson_id
            return visit.left if still_in_use else None
        return person.client

    def not_awaited(self, parties: list[list[Person]]) -> list[list[Person]]:
        return [party for party in parties if not any(map(self.awaits, party))]

    def hides(self, table: Table) -> bool:
        return table.match is not None and self.rolls_are_secret

    def require_no_match_at(self, *tables: Table | None) -> None:
        """Refuses a change of seats that would break up a match."""
        if any(table and table.match and table.running for table in tables):
            raise Problem("match_in_play")

    async def reread(self) -> None:
        self._keep(await self._lobby.services.store.read(tournaments.latest, self._class_id))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `Store.write`. It reads the tournament back in the same transaction."""

        def change(db: Connection) -> tuple[T, Tournament | None]:
            return query(db, *args, **kwargs), tournaments.latest(db, self._class_id)

        answer, latest = await self._lobby.services.store.write(change)
        self._keep(latest)
        return answer

    def adopt_tables(self) -> None:
        """Puts the tables of the round in play under the tournament's terms."""
        if self.today:
            last = self.today.rounds[-1]
            match_ids = {match.game_id: match.id for match in last.matches}
            roller = shared_roller(last.dice_seed) if last.dice_seed else None
            for table in self._lobby.tables:
                if match_id := match_ids.get(table.game_id):
                    table.match = MatchTerms(roller, partial(self._save_ending, match_id))

    async def _save_ending(
        self, match_id: int, save_move: Callable[[Connection], None], game: Game
    ) -> None:
        def save(db: Connection) -> None:
            save_move(db)
            tournaments.set_result(db, match_id, result_of(game), counted_euros(game))

        await self.write(save)

    def _keep(self, latest: Tournament | None) -> None:
        self.latest, self.standings = latest, standings(latest) if latest else []
        self._lobby.changed.fire()
        for person in self._lobby.people:
            if person.client and not self._lobby.game_of(person):
                person.client.changed.fire()  # At a finished table, nothing else would tell them.
