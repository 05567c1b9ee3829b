"""Everything that one process hosts: the open lobby, the lessons, and the way into them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from dados_server.accounts.directory import AccountDirectory
from dados_server.accounts.files_passes import FilesPasses
from dados_server.boards import Shelf
from dados_server.boards.saving import EditedBoard
from dados_server.classroom.lesson import Lesson
from dados_server.names import checked_name, plain
from dados_server.play.guess_queue import GuessQueue
from dados_server.play.lobby import Lobby
from dados_server.play.locking import one_at_a_time
from dados_server.play.open_lobby import OpenLobby
from dados_server.play.players import Client, Person, new_code
from dados_server.play.restore import restore_table
from dados_server.play.seat_recovery import SeatRecovery
from dados_server.play.services import Services
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.rules.moves import Stop
from dados_server.rules.setup import Setup
from dados_server.store import games, lessons, switches
from dados_server.store.records import LessonRecord, Pupil, SchoolClass

log = logging.getLogger(__name__)

ABANDONED_SECONDS = 4 * 3600  # This is longer than a lunch break, and shorter than a night.


class School:
    def __init__(self, services: Services, shelf: Shelf) -> None:
        self.services = services
        self.shelf = shelf
        self.accounts = AccountDirectory(services.store)
        # The keys are an account's id, and then the id that the editor gave the board.
        self.unsaved_boards: dict[int, dict[str, EditedBoard]] = defaultdict(dict)
        self.open_lobby = OpenLobby(services, Setup(shelf.load("classico")))
        self.lessons: dict[int, Lesson] = {}
        self.recovery = SeatRecovery(lambda: self.lobbies)
        self.guesses = GuessQueue(services.clock)
        self.files_passes = FilesPasses(self.guesses, services.clock)
        self.changed = Signal()  # It fires for every change in any lobby.
        self.lock = asyncio.Lock()
        self.address, self.port = "localhost", 2222  # Pupils connect here.
        self.web_address: str | None = None  # It is a URL, if browsers are served.
        self._last_active: dict[Lesson, float] = {}
        self.open_lobby.changed.watch(self.changed.fire)
        self.recovery.changed.watch(self.changed.fire)
        self.changed.watch(self.recovery.drop_pointless_claims)

    @property
    def lobbies(self) -> list[Lobby]:
        return [self.open_lobby, *self.lessons.values()]

    def lesson_of(self, client: Client) -> Lesson | None:
        return self.lessons.get(client.lesson_id) if client.lesson_id else None

    def lobby_of(self, client: Client) -> Lobby:
        return self.lesson_of(client) or self.open_lobby

    async def lesson_with_code(self, client: Client, code: str) -> Lesson:
        def look_up() -> Lesson | None:
            return next((each for each in self.lessons.values() if each.record.code == code), None)

        if (lesson := await self.guesses.attempt(client, look_up)) is None:
            raise Problem("no_such_lesson")
        return lesson

    async def enter(self, client: Client, text: str) -> None:
        """Takes what was typed on the first screen, which is a name or a lesson's code."""
        async with client.entering:  # Otherwise two calls at once would both find nobody there.
            await self._enter(client, text)

    async def pick_names(self, client: Client, lesson: Lesson, pupils: Sequence[Pupil]) -> None:
        self.recovery.withdraw(client)
        people = (lesson.person_for(pupil) for pupil in pupils)
        in_use = (each for each in people if each and (lesson.game_of(each) or not each.away))
        if (holder := next(in_use, None)) and not client.people:
            await self.recovery.ask(client, lesson, holder)
        else:
            await lesson.admit_pupils(client, pupils)
        await self._note_arrival(client)

    async def disconnect(self, client: Client) -> None:
        """The client's people keep their seats, and are shown as away."""
        lobby = self.lobby_of(client)
        self.recovery.note_who_uses(client.address)
        self.recovery.note_browser(client)
        client.connected = False
        self.recovery.withdraw(client)
        for person in list(client.people):
            person.step_away()
            lobby.announce(person)
        lobby.tidy()
        await self.recovery.reconsider()

    @one_at_a_time
    async def start_lesson(self, school_class: SchoolClass) -> Lesson:
        """If the class is already having a lesson, this gives that one."""
        for lesson in self.lessons.values():
            if lesson.class_id == school_class.id:
                return lesson
        in_use = {lesson.record.code for lesson in self.lessons.values()}
        code = next(code for code in iter(new_code, None) if code not in in_use)
        record = await self.services.store.write(lessons.create, school_class, code)
        log.info("lesson %d started", record.id)
        return await self._host(record)

    @one_at_a_time
    async def end_lesson(self, lesson: Lesson) -> None:
        if self.lessons.get(lesson.record.id) is lesson:
            await lesson.end()
            del self.lessons[lesson.record.id], self._last_active[lesson]
            log.info("lesson %d ended", lesson.record.id)
            lesson.changed.fire()

    async def restore(self) -> None:
        """Bring back every lesson and game that was running when the server stopped."""
        store = self.services.store
        self.open_lobby.is_open = await store.read(switches.is_on, switches.Switch.GUESTS)
        for lesson_record in await store.read(lessons.running):
            await self._host(lesson_record)
        for record in await store.read(games.load_running, local=False):
            restore_table(self.lessons.get(record.lesson_id or 0, self.open_lobby), record)
        for lesson in self.lessons.values():
            lesson.tournament.adopt_tables()
        for address in {each.ticket.address for lobby in self.lobbies for each in lobby.people}:
            self.recovery.note_who_uses(address)

    async def end_what_is_abandoned(self) -> None:
        now = self.services.clock()
        with suppress(Problem):  # If the disk is full, the next call tries again.
            for table in [table for lobby in self.lobbies for table in lobby.tables]:
                if table.abandoned and table.idle_seconds > ABANDONED_SECONDS:
                    await table.impose(Stop())
            for lesson, last_active in list(self._last_active.items()):
                if any(not person.away for person in lesson.people):
                    self._last_active[lesson] = now
                elif now - last_active > ABANDONED_SECONDS:
                    await self.end_lesson(lesson)

    def close(self) -> None:
        for lobby in self.lobbies:
            lobby.close()

    async def _host(self, record: LessonRecord) -> Lesson:
        store = self.services.store
        setup = await store.read(lessons.remembered_setup, record.school_class.id)
        lesson = Lesson(self.services, record, setup or self.open_lobby.setup)
        await lesson.reread_class()
        await lesson.tournament.reread()
        lesson.people = [
            Person(pupil.name, ticket, pupil.id, pupil.level, unseen_since_restart=True)
            for pupil, ticket in await store.read(lessons.attendees, record)
        ]
        for person in lesson.people:
            lesson.learners.load(person)
        self.lessons[record.id], self._last_active[lesson] = lesson, self.services.clock()
        lesson.changed.watch(self.changed.fire)
        self.changed.fire()
        return lesson

    async def _enter(self, client: Client, text: str) -> None:
        if client.people:
            raise Problem("already_seated")
        self.recovery.withdraw(client)
        client.lesson_id = None  # Otherwise a guest could end up inside the lesson.
        code = plain(text).replace(" ", "")
        if code.isdigit():
            await self._enter_lesson(client, await self.lesson_with_code(client, code))
        elif held := self._seat_held_for(client, checked_name(text)):
            await self.recovery.ask(client, *held)
        else:
            await self.open_lobby.admit(client, text)
        client.notice = None
        await self._note_arrival(client)

    async def _enter_lesson(self, client: Client, lesson: Lesson) -> None:
        with suppress(Problem):  # If the disk is failing, the list in memory is used.
            await lesson.reread_class()
        if lesson.record.locked and not lesson.names_on_offer:
            raise Problem("lesson_locked")
        client.lesson_id = lesson.record.id
        client.changed.fire()

    async def _note_arrival(self, client: Client) -> None:
        self.recovery.note_who_uses(client.address)
        self.recovery.note_browser(client)
        await self.recovery.save_tickets()

    def _seat_held_for(self, client: Client, name: str) -> tuple[Lobby, Person] | None:
        """Finds a player of that name, preferring this address, and then one who is away."""
        found = ((lobby, lobby.named(name)) for lobby in self.lobbies)
        held = [(lobby, person) for lobby, person in found if person and lobby.game_of(person)]
        return max(
            held,
            key=lambda each: (each[1].ticket.address == client.address, each[1].away),
            default=None,
        )
