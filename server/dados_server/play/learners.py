"""Keeps the progress of a lobby's people in step with the disk."""

import asyncio
import logging

from dados_server.learning.work import Work
from dados_server.play.lobby_state import LobbyState
from dados_server.play.locking import one_at_a_time
from dados_server.play.players import Person
from dados_server.play.services import Services
from dados_server.problem import Problem
from dados_server.store import assignments, learners, practice
from dados_server.store.learners import Loaded, Piece
from dados_server.store.practice import Source
from dados_server.tasks import in_background

log = logging.getLogger(__name__)


class Learners:
    """A pupil's progress is stored by id and a local player's by name. A guest's is not stored."""

    def __init__(self, services: Services, lobby: LobbyState, lock: asyncio.Lock) -> None:
        self.lock = lock  # It is the lobby's, so that no names are swapped while work is saved.
        self._services = services
        self._lobby = lobby
        self._loading: dict[Person, asyncio.Task[None]] = {}
        self._unloaded: set[Person] = set()
        self._reading = asyncio.Lock()  # Thirty threads at the bell would starve the event loop.

    def load(self, person: Person) -> None:
        """Reads their progress in the background, so that nobody waits for it to come in."""
        if person.pupil_id is None and not self._services.local:
            return
        if earlier := self._loading.get(person):
            earlier.cancel()
        self._unloaded = {person, *self._unloaded.intersection(self._lobby.people)}
        self._loading[person] = in_background(self._load(person))

    async def wait_for(self, person: Person) -> None:
        """Returns once their progress is there. If reading it had failed, it tries again."""
        if person in self._unloaded and person not in self._loading:
            self.load(person)
        while task := self._loading.get(person):
            await asyncio.wait([task])
        if person in self._unloaded:
            raise Problem("progress_unreadable")

    @one_at_a_time
    async def record(
        self, person: Person, source: Source, work: Work, assignment_id: int | None = None
    ) -> None:
        """Saves work that was done outside the person's own turns, and then counts it."""
        if person not in self._lobby.people:
            raise Problem("not_playing")
        await self._save(person, source, work, assignment_id)

    @one_at_a_time
    async def _record_cut_short(self, person: Person, source: Source, work: Work) -> None:
        """The person may be gone by now, as at the lesson's end, and the work still counts."""
        await self._save(person, source, work, None)

    async def _save(
        self, person: Person, source: Source, work: Work, assignment_id: int | None
    ) -> None:
        store = self._services.store
        if pupil_id := person.pupil_id:
            lesson_id = self._lobby.lesson_id
            await store.write(practice.add, pupil_id, lesson_id, source, work, assignment_id)
        elif self._services.local:
            await store.write(practice.add_local, person.name, source, work)
        person.learner.add_practice(work)
        person.lesson_work.append(Piece(source, work))
        if pupil_id:
            counted = (
                each.with_an_answer_by(pupil_id) if each.id == assignment_id else each
                for each in person.assignments
            )
            person.assignments = [each for each in counted if each.left_for(pupil_id)]
        self._lobby.changed.fire()

    def record_soon(self, person: Person, source: Source, work: Work) -> None:
        """For work that was cut short, as by being seated, when nobody waits for the disk."""
        in_background(self._record_cut_short(person, source, work))

    @one_at_a_time
    async def reread_assignments(self) -> None:
        """Call this after setting or cancelling practice, so that the pupils here meet it."""
        people = {each: each.pupil_id for each in self._lobby.people if each.pupil_id}
        found = await self._services.store.read(
            lambda db: [assignments.open_for(db, pupil_id) for pupil_id in people.values()]
        )
        for person, open_ones in zip(people, found, strict=True):
            person.assignments = open_ones
            self._lobby.announce(person)

    def close(self) -> None:
        for task in self._loading.values():
            task.cancel()
        self._loading.clear()

    async def _load(self, person: Person) -> None:
        try:
            while not await self._try_to_load(person):
                pass
        except Problem as problem:
            log.error("could not read the progress of pupil %s: %s", person.pupil_id, problem.code)
        finally:
            if self._loading.get(person) is asyncio.current_task():
                del self._loading[person]

    async def _try_to_load(self, person: Person) -> bool:
        """False means that something was added during the reading, which may have missed it."""
        async with self._reading:
            before = len(person.lesson_work), person.assignments
            loaded = await self._read(person)
        async with self.lock:
            if before != (len(person.lesson_work), person.assignments):
                return False
            person.learner, person.assignments = loaded.learner, loaded.assignments
            person.lesson_work = loaded.lesson_work
            self._unloaded.discard(person)
            self._lobby.announce(person)
            return True

    async def _read(self, person: Person) -> Loaded:
        store = self._services.store
        if person.pupil_id:
            return await store.read(learners.of_pupil, person.pupil_id, self._lobby.lesson_id or 0)
        return await store.read(learners.of_local_player, person.name)
