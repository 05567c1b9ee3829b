"""A lesson: a lobby for one class, and the teacher's say over it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from sqlite3 import Connection

from dados_server.bots import Skill
from dados_server.classroom.projection import ShowJoin, Slide
from dados_server.classroom.seating import into_tables
from dados_server.coach import review
from dados_server.play.lobby import Lobby
from dados_server.play.locking import one_at_a_time
from dados_server.play.players import Bot, Client, Person, Player
from dados_server.play.services import Services
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.moves import LastRound, SetLevel, Stop
from dados_server.rules.options import PLAYER_COUNTS, Level
from dados_server.rules.setup import Setup
from dados_server.store import classes, history, lessons
from dados_server.store.records import LessonRecord, Pupil, Stage


class Lesson(Lobby):
    def __init__(self, services: Services, record: LessonRecord, setup: Setup) -> None:
        super().__init__(services, setup)
        self.record = record
        self.lesson_id = record.id
        self.roll_call: list[Pupil] = []  # the class list
        self.slide: Slide = ShowJoin()
        self.names_hidden = False
        self.over = False

    @property
    def paused(self) -> bool:
        return self.record.paused

    @property
    def closing(self) -> bool:
        return self.over or self.record.stage is Stage.CLOSING

    @property
    def gathering(self) -> bool:
        return self.record.stage is Stage.GATHERING

    @property
    def missing(self) -> list[Pupil]:
        """The pupils who are not connected."""
        here = {person.pupil_id for person in self.people if not person.away}
        return [pupil for pupil in self.roll_call if pupil.id not in here]

    @property
    def names_on_offer(self) -> list[Pupil]:
        """A locked lesson still lets back those who dropped out of it."""
        return [each for each in self.missing if not self.record.locked or self.person_for(each)]

    def person_for(self, pupil: Pupil) -> Person | None:
        return next((person for person in self.people if person.pupil_id == pupil.id), None)

    def project(self, slide: Slide) -> None:
        self.slide = slide
        self.changed.fire()

    def hide_names(self, hidden: bool) -> None:
        self.names_hidden = hidden
        self.changed.fire()

    def raise_hand(self, person: Person, raised: bool = True) -> None:
        person.wants_help = raised
        self.changed.fire()

    async def reread_class(self) -> None:
        """The list can change from outside: by an import, or in another window."""
        class_id = self.record.school_class.id
        self.roll_call = await self.services.store.read(classes.pupils, class_id)
        for pupil in self.roll_call:
            if (person := self.person_for(pupil)) and person.name != pupil.name:
                person.name = pupil.name
                self.announce(person)
        self.changed.fire()

    @one_at_a_time
    async def admit_pupils(self, client: Client, pupils: Sequence[Pupil]) -> None:
        """Those with no game to come back to. Once the class is playing, they are seated too."""
        on_offer = {pupil.id for pupil in self.names_on_offer}
        for pupil in pupils:
            before = self.person_for(pupil)
            if self.over or pupil.id not in on_offer or (before and self.game_of(before)):
                raise Problem("name_picked", name=pupil.name)
        ticket = client.new_ticket()
        tickets = {pupil.id: ticket for pupil in pupils}
        await self.services.store.write(lessons.attend, self.record.id, tickets)
        self.people = [person for person in self.people if person.pupil_id not in tickets]
        await self._admit(client, [Person(p.name, ticket, p.id, p.level) for p in pupils])
        if self.record.stage is Stage.PLAYING:
            await self._seat_latecomers(client.people)

    @one_at_a_time
    async def seat_everyone(self, *, by_accuracy: bool = False, afresh: bool = False) -> None:
        """Start games for all who are here and not playing; `afresh` stops every game first.

        The first seating is always afresh: what pupils started while they waited was a warm-up.
        """
        afresh = afresh or self.gathering
        if all(person.away for person in self.people):
            raise Problem("nobody_here")
        if not afresh and all(person.away or self.game_of(person) for person in self.people):
            raise Problem("everyone_playing")
        if afresh:
            await self._impose_on_all(Stop())
        await self._update(stage=Stage.PLAYING)
        parties = self._parties(each for each in self.people if not self.game_of(each))
        self.services.randomness.lots.shuffle(parties)
        if by_accuracy:
            pupil_ids = [party[0].pupil_id or 0 for party in parties]
            accuracy = await self.services.store.read(_accuracies, pupil_ids)
            parties.sort(key=lambda party: accuracy[party[0].pupil_id or 0])
        await self._leave([person for party in parties for person in party])
        for people in into_tables(parties):
            await self._seat(people)

    @one_at_a_time
    async def move_to(self, person: Person, table: Table | None) -> None:
        """`table` starts a new game with `person` in it. None is a game against a bot."""
        if person not in self.people or (table and table not in self.tables):
            raise Problem("lesson_moved_on")
        party = list(person.client.people) if person.client else [person]
        hosts = [each for each in self.still_at(table) if each not in party] if table else []
        if len(hosts) + len(party) > max(PLAYER_COUNTS):
            raise Problem("table_full")
        await self._leave(party, substitute=Skill.MEDIUM)
        if table:
            await table.impose(Stop())
        await self._seat([*hosts, *party], table.number if table else None)

    @one_at_a_time
    async def give_seat_to(self, person: Person, pupil: Pupil) -> None:
        """`person` picked the wrong name, and is really `pupil`. Whoever has that name swaps."""
        if person not in self.people or person.pupil_id == pupil.id:
            raise Problem("lesson_moved_on")
        wrong = Pupil(person.pupil_id or 0, 0, person.name, person.level)
        await self.services.store.write(lessons.swap_pupils, self.record.id, wrong.id, pupil.id)
        swaps = [
            (each, now) for each, now in ((person, pupil), (self.person_for(pupil), wrong)) if each
        ]
        for each, now in swaps:
            each.pupil_id, each.name, each.level = now.id, now.name, now.level
            self.announce(each)
        for each, _ in swaps:
            await self._apply_level(each)

    @one_at_a_time
    async def set_level(self, pupil: Pupil, level: Level | None) -> None:
        """For this pupil, now and in later lessons. None follows the table."""
        await self.services.store.write(classes.set_level, pupil.id, level)
        await self.reread_class()
        if person := self.person_for(pupil):
            person.level = level
            await self._apply_level(person)

    @one_at_a_time
    async def change_setup(self, setup: Setup) -> None:
        """For the games that start from now on, and for the class's next lesson."""
        await self.services.store.write(lessons.remember_setup, self.record.school_class.id, setup)
        self.setup = setup
        for room in self.rooms:
            room.setup = setup
        self.changed.fire()

    @one_at_a_time
    async def set_locked(self, locked: bool) -> None:
        await self._update(locked=locked)

    @one_at_a_time
    async def set_paused(self, paused: bool) -> None:
        await self._update(paused=paused)
        for table in self.tables:
            table.set_paused(paused)
        for person in self.people:
            if person.client:
                person.client.changed.fire()

    @one_at_a_time
    async def call_last_round(self) -> None:
        await self._update(stage=Stage.CLOSING)
        await self._impose_on_all(LastRound())

    @one_at_a_time
    async def end(self) -> None:
        await self._impose_on_all(Stop())
        await self.services.store.write(lessons.end, self.record.id)
        self.over = True
        for person in self.people:
            person.step_away(Problem("lesson_over"))
        self.tidy()
        self.people.clear()

    async def save_ticket(self, person: Person) -> None:
        tickets = {person.pupil_id or 0: person.ticket}
        await self.services.store.write(lessons.attend, self.record.id, tickets)

    async def _rename(self, person: Person, name: str) -> None:
        await self.services.store.write(classes.rename_pupil, person.pupil_id or 0, name)
        await self.reread_class()

    async def _forget(self, person: Person) -> None:
        await self.services.store.write(lessons.dismiss, self.record.id, person.pupil_id or 0)
        await super()._forget(person)

    async def _start_game(
        self, players: Sequence[Player], setup: Setup, number: int | None = None
    ) -> Table:
        """By the teacher's rules as they are now, whoever asked for the game: a rematch too."""
        return await super()._start_game(players, self.setup, number)

    async def _seat_latecomers(self, party: Sequence[Person]) -> None:
        if party and not self.place_of(party[0]):
            idle = self._parties(each for each in self.people if not self.game_of(each))
            partner = next((each for each in idle if len(each) == 1 and each[0] not in party), [])
            await self._seat([*party, *partner] if len(party) == 1 else party)

    async def _seat(self, people: Sequence[Person], number: int | None = None) -> None:
        players: list[Player] = [*people] if len(people) > 1 else [*people, Bot(Skill.MEDIUM)]
        await self._start_game(self._by_lot(players), self.setup, number)

    async def _apply_level(self, person: Person) -> None:
        if table := self.game_of(person):
            await table.impose(SetLevel(person.level or table.game.options.level), person)

    async def _impose_on_all(self, move: Stop | LastRound) -> None:
        for table in self.tables:
            await table.impose(move)

    async def _update(
        self, stage: Stage | None = None, locked: bool | None = None, paused: bool | None = None
    ) -> None:
        old = self.record
        new = replace(
            old,
            stage=stage or old.stage,
            locked=old.locked if locked is None else locked,
            paused=old.paused if paused is None else paused,
        )
        await self.services.store.write(lessons.update, new)
        self.record = new
        self.changed.fire()

    @staticmethod
    def _parties(people: Iterable[Person]) -> list[list[Person]]:
        """Those who are here, grouped by keyboard."""
        clients = dict.fromkeys(person.client for person in people)
        return [list(client.people) for client in clients if client]


def _accuracies(db: Connection, pupil_ids: Iterable[int]) -> dict[int, float]:
    """A pupil with no record yet counts as middling."""
    tallies = {each: review(history.recent_turns(db, each)).right_first_time for each in pupil_ids}
    return {each: (tally.got + 1) / (tally.out_of + 2) for each, tally in tallies.items()}
