"""A class of simulated pupils and its teacher, in a school of its own with a simulated clock."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Concatenate, ParamSpec, TypeVar

from benchmarks.pupils.mind import Kind, Mind
from benchmarks.pupils.pupil import Pupil
from benchmarks.pupils.timeline import Activity, together
from dados_server.accounts.teacher import Teacher
from dados_server.boards import Shelf
from dados_server.learning.work import Mistake
from dados_server.play.players import Client
from dados_server.play.randomness import RandomSource
from dados_server.play.services import Services
from dados_server.rules.setup import Setup
from dados_server.school import School
from dados_server.sessions.pupil.session import PupilSession
from dados_server.sessions.pupil.views import NameListView
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import classes, work
from dados_server.store.database import Database
from dados_server.store.threaded import Store

P = ParamSpec("P")
T = TypeVar("T")


class _StoreWithoutThreads(Store):
    """Threads would make two runs with one seed differ."""

    async def in_writer(self, job: Callable[[Database], T]) -> T:
        return job(self._database)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with self._database.connection as db:  # No other process writes, so it takes no lock.
            db.execute("BEGIN")
            return query(db, *args, **kwargs)

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with self._database.transaction(write=False) as db:
            return query(db, *args, **kwargs)


class Classroom:
    def __init__(self, store: Store, kinds: Sequence[Kind], seed: int) -> None:
        self.now = 0.0
        self.after_turn: Callable[[Pupil], None] = lambda _: None
        names = (f"Ana {chr(ord('A') + n // 26)}{chr(ord('a') + n % 26)}" for n in count())
        self.pupils = [
            Pupil(name, Mind(kind, f"{seed} {name}"))
            for kind, name in zip(kinds, names, strict=False)
        ]
        services = Services(store, RandomSource(seed), lambda: self.now, bot_pause_seconds=0)
        self.school = School(services, Shelf(store.path.parent / "boards"))
        self._clients = (Client(number, f"10.0.0.{number}") for number in count(1))
        self.teacher = TeacherSession(self.school, next(self._clients), Teacher())
        self.class_id = 0

    async def enrol(self) -> None:
        imports, names = self.teacher.imports, "\n".join(each.name for each in self.pupils)
        await self.teacher.open()
        await imports.read(await imports.class_called("4B"), names.encode())
        self.class_id = await imports.save()

    async def hold_lesson(self, setup: Setup, games: int, *, alongside: bool = True) -> None:
        teacher = self.teacher
        await teacher.lesson.start(self.class_id)
        lesson = teacher.view().lesson
        assert lesson
        await teacher.lesson.change_rules(lesson.id, setup)
        await teacher.lesson.allow_alongside(lesson.id, alongside)
        for pupil in self.pupils:
            await self._log_in(pupil, lesson.code)
        for _ in range(games):
            await teacher.lesson.make_new_pairs(lesson.id)
            await _let_sessions_catch_up()
            tables: dict[int, list[Pupil]] = {}
            for pupil in self.pupils:
                assert pupil.play
                tables.setdefault(pupil.play.table.number, []).append(pupil)
            async for seconds in together(*map(self._game, tables.values())):
                self.now += seconds
        await teacher.lesson.end(lesson.id)
        for pupil in self.pupils:
            await pupil.session.close()

    async def mistakes(self) -> dict[str, list[Mistake]]:
        """Each pupil's, as stored. A report has only their totals, so this reads the store."""
        store = self.school.services.store
        done = await store.read(work.of_class, self.class_id)
        return {
            pupil.name: [
                m for each in done if each.pupil_id == pupil.id for m in each.work.mistakes
            ]
            for pupil in await store.read(classes.pupils, self.class_id)
        }

    async def _log_in(self, pupil: Pupil, code: str) -> None:
        session = PupilSession(self.school, next(self._clients))
        pupil.sit_at(session)
        await session.open()
        await session.entry.enter(code)
        names = session.view().place
        assert isinstance(names, NameListView)
        (row,) = (row for row in names.names if row.name == pupil.name)
        await session.entry.pick_name(row.pupil_id)

    async def _game(self, players: list[Pupil]) -> Activity:
        while mover := next((each for each in players if (p := each.play) and p.draft), None):
            async for seconds in mover.roll():
                yield seconds
            await _let_sessions_catch_up()
            onlookers = (each.work_alongside() for each in players if each is not mover)
            async for seconds in together(mover.take_turn(), *onlookers, until_first_is_done=True):
                yield seconds
            await _let_sessions_catch_up()
            self.after_turn(mover)


@asynccontextmanager
async def classroom(kinds: Sequence[Kind], seed: int) -> AsyncIterator[Classroom]:
    with TemporaryDirectory() as folder:
        database = Database.open(Path(folder) / "dados.db")
        database.connection.execute("PRAGMA synchronous = OFF")
        with _StoreWithoutThreads(database) as store:
            room = Classroom(store, kinds, seed)
            try:
                await room.enrol()
                yield room
            finally:
                await room.teacher.close()
                room.school.close()


async def _let_sessions_catch_up() -> None:
    """A session hears of a change from a timer, and then saves cut-short work in a task."""
    for _ in range(6):
        await asyncio.sleep(0)
