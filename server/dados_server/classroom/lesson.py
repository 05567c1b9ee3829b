"""A lesson is a lobby for one class, which the teacher controls."""

from collections.abc import Sequence
from dataclasses import replace

from dados_server.bots import Skill
from dados_server.classroom.live_tournament import LiveTournament
from dados_server.classroom.projection import ShowJoin, Slide
from dados_server.classroom.seating import lined_up, parties_of, tables_for, tables_for_latecomers
from dados_server.play.lobby import Lobby
from dados_server.play.locking import one_at_a_time
from dados_server.play.players import Bot, Client, Person, Player
from dados_server.play.services import Services
from dados_server.play.table import Table
from dados_server.problem import Problem
from dados_server.rules.moves import LastRound, SetLevel, Stop
from dados_server.rules.options import PLAYER_COUNTS, Level
from dados_server.rules.setup import Setup
from dados_server.store import classes, lessons
from dados_server.store.preparations import Preparation
from dados_server.store.records import LessonRecord, Pupil, Stage


class Lesson(Lobby):
    def __init__(self, services: Services, record: LessonRecord, setup: Setup) -> None:
        super().__init__(services, setup)
        self.record = record
        self.lesson_id = record.id
        self.class_id = record.school_class.id
        self.roll_call: list[Pupil] = []  # The class list, and anyone who left it in mid-lesson.
        self.preparation = Preparation()
        self.slide: Slide = ShowJoin()
        self.tournament = LiveTournament(self, self.class_id)
        self.over = False
        self._came_during_pause: set[Person] = set()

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
    def waiting_for_play(self) -> list[Person]:
        """Those who came in during the pause. They are seated when it ends."""
        came = (person for person in self.people if person in self._came_during_pause)
        return [person for person in came if not person.away and not self.place_of(person)]

    @property
    def names_on_offer(self) -> list[Pupil]:
        """A locked lesson still lets back those who dropped out of it."""
        return [each for each in self.missing if not self.record.locked or self.person_for(each)]

    @property
    def names_to_pick(self) -> list[Pupil]:
        """Names in use are included, since their owners may be stuck at another computer."""
        return [each for each in self.roll_call if not self.record.locked or self.person_for(each)]

    def person_for(self, pupil: Pupil) -> Person | None:
        return next((person for person in self.people if person.pupil_id == pupil.id), None)

    def project(self, slide: Slide) -> None:
        self.slide = slide
        self.changed.fire()

    def raise_hand(self, person: Person, raised: bool = True) -> None:
        person.wants_help = raised
        self.changed.fire()

    async def reread_class(self) -> None:
        """Reads the class list again, since an import or another window may have changed it."""
        roll_call = await self.services.store.read(classes.roll_call, self.class_id)
        preparation = await self.services.store.read(lessons.preparation, self.record)
        if (roll_call, preparation) == (self.roll_call, self.preparation):
            return
        self.roll_call, self.preparation = roll_call, preparation
        for pupil in self.roll_call:
            if (person := self.person_for(pupil)) and person.name != pupil.name:
                person.name = pupil.name
                self.announce(person)
        self.changed.fire()

    @one_at_a_time
    async def admit_pupils(self, client: Client, pupils: Sequence[Pupil]) -> None:
        """Let in pupils who have no game to return to, and seat them if the class is playing."""
        on_offer = {pupil.id for pupil in self.names_on_offer}
        for pupil in pupils:
            before = self.person_for(pupil)
            if self.over or pupil.id not in on_offer or (before and self.game_of(before)):
                raise Problem("name_picked", name=pupil.name)
        self._require_space_at(client, len(pupils))
        ticket = client.new_ticket()
        tickets = {pupil.id: ticket for pupil in pupils}
        await self.services.store.write(lessons.attend, self.record.id, tickets)
        self.people = [person for person in self.people if person.pupil_id not in tickets]
        await self._admit(client, [Person(p.name, ticket, p.id, p.level) for p in pupils])
        if self.paused:
            self._came_during_pause.update(client.people)
        elif self.record.stage is Stage.PLAYING:
            await self._seat_latecomers(client.people)

    @one_at_a_time
    async def seat_everyone(
        self, *, by_accuracy: bool = False, afresh: bool = False, as_prepared: bool = False
    ) -> None:
        """Start games for all who are here and not playing; `afresh` stops every game first.

        The first seating is always afresh: what pupils started while they waited was a warm-up.
        During a pause the new games wait, like all the others, until the teacher resumes.
        """
        afresh = afresh or self.gathering
        if all(person.away for person in self.people):
            raise Problem("nobody_here")
        if not afresh and all(person.away or self.game_of(person) for person in self.people):
            raise Problem("everyone_playing")
        if afresh:
            self.tournament.require_no_match_at(*self.tables)
            await self._impose_on_all(Stop())
        await self._save(replace(self.record, stage=Stage.PLAYING))
        parties = parties_of(each for each in self.people if not self.game_of(each))
        if not afresh:  # A group's next round would stop the games of classmates outside it.
            parties = self.tournament.not_awaited(parties) or parties
        parties = await lined_up(parties, self.services, by_accuracy=by_accuracy)
        await self._leave([person for party in parties for person in party])
        wishes = self.preparation if as_prepared else replace(self.preparation, tables=())
        for people in tables_for(parties, wishes):
            await self._seat(people)

    @one_at_a_time
    async def move_to(self, person: Person, table: Table | None) -> None:
        """Starts a new game at `table` with `person` in it. With None, it is against a bot."""
        if person not in self.people or (table and table not in self.tables):
            raise Problem("lesson_moved_on")
        self.tournament.require_no_match_at(self.game_of(person), table)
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
        await self.tournament.write(lessons.swap_pupils, self.record.id, wrong.id, pupil.id)
        swaps = [
            (each, now) for each, now in ((person, pupil), (self.person_for(pupil), wrong)) if each
        ]
        for each, now in swaps:
            each.pupil_id, each.name, each.level = now.id, now.name, now.level
            each.assignments = []
            self.learners.load(each)
            self.announce(each)
        for each, _ in swaps:
            await self._apply_level(each)

    @one_at_a_time
    async def set_level(self, pupil: Pupil, level: Level | None) -> None:
        """Sets the level for now and for later lessons. With None, the table's level applies."""
        await self.services.store.write(classes.set_level, pupil.id, level)
        await self.reread_class()
        if person := self.person_for(pupil):
            person.level = level
            await self._apply_level(person)

    @one_at_a_time
    async def change_setup(self, setup: Setup) -> None:
        """It applies to the games that start from now on, and to the class's next lesson."""
        await self.services.store.write(lessons.remember_setup, self.class_id, setup)
        self.setup = setup
        for room in self.rooms:
            room.setup = setup
        self.changed.fire()

    @one_at_a_time
    async def set_locked(self, locked: bool) -> None:
        await self._save(replace(self.record, locked=locked))

    @one_at_a_time
    async def allow_alongside(self, allowed: bool) -> None:
        await self._save(replace(self.record, alongside=allowed))
        for table in self.tables:
            table.changed.fire()

    @one_at_a_time
    async def set_names_hidden(self, hidden: bool) -> None:
        await self._save(replace(self.record, names_hidden=hidden))

    @one_at_a_time
    async def set_paused(self, paused: bool) -> None:
        await self._save(replace(self.record, paused=paused))
        for table in self.tables:
            table.set_paused(paused)
        for person in self.people:
            if person.client:
                person.client.changed.fire()
        if not paused:
            if self.record.stage is Stage.PLAYING:
                await self._seat_latecomers(self.waiting_for_play)
            self._came_during_pause.clear()

    @one_at_a_time
    async def call_last_round(self) -> None:
        await self._save(replace(self.record, stage=Stage.CLOSING))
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
        """Every game, even a rematch, follows the teacher's rules as they are now."""
        return await super()._start_game(players, self.setup, number)

    async def _seat_latecomers(self, people: Sequence[Person]) -> None:
        """Latecomers play each other. One who is alone plays whoever is free, or a robot."""
        late = parties_of(each for each in people if not self.place_of(each))
        free = parties_of(each for each in self.people if not self.game_of(each))
        late, free = self.tournament.not_awaited(late), self.tournament.not_awaited(free)
        for table in tables_for_latecomers(late, free, self.preparation):
            await self._seat(table)

    async def _seat(self, people: Sequence[Person], number: int | None = None) -> None:
        players: list[Player] = [*people] if len(people) > 1 else [*people, Bot(Skill.MEDIUM)]
        await self._start_game(self._by_lot(players), self.setup, number)

    async def _apply_level(self, person: Person) -> None:
        if table := self.game_of(person):
            await table.impose(SetLevel(person.level or table.game.options.level), person)

    async def _impose_on_all(self, move: Stop | LastRound) -> None:
        for table in self.tables:
            await table.impose(move)

    async def _save(self, record: LessonRecord) -> None:
        await self.services.store.write(lessons.update, record)
        self.record = record
        self.changed.fire()
