"""A school works on while connections are cut and the server is killed.

`make faults` is the long run. It is split into days, each with a school of its own.
"""

import asyncio
import os
from collections import Counter
from contextlib import contextmanager
from random import Random

import asyncssh
import pytest

from dados_server.boards import Shelf
from dados_server.roster import Entry
from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_server.store import assignments, classes, importing, lessons
from dados_server.store.database import Database
from dados_server.store.work_codec import read_fact
from tests.e2e.faults.browser_bots import BrowserPlayer
from tests.e2e.faults.checks import check
from tests.e2e.faults.forking_server import forking_server
from tests.e2e.faults.players import FACT, Room
from tests.e2e.faults.terminal_bots import Teacher, TerminalPlayer

FAULTS = int(os.getenv("FAULTS", "6"))
SEED = int(os.getenv("SEED", "1"))
FAULTS_A_DAY = 50
STOPPED_SECONDS = 30

# The product with its central promise broken: it shows a change, and commits it a minute later.
SHOWS_FIRST = """
import asyncio
from dados_server.store.threaded import Store

async def write(store, query, *args, write=Store.write, **kwargs):
    if getattr(query, "func", query).__name__ != {query!r}:
        return await write(store, query, *args, **kwargs)
    asyncio.get_running_loop().call_later(60, asyncio.create_task, write(store, query, *args))

Store.write = write
"""


class Day:
    """Two guests, a class of four and its teacher. Half of the players are at browsers."""

    def __init__(self, folder, seed):
        self.folder, self.random = folder, Random(seed)
        self.room = room = Room(server=None)
        self.teacher = Teacher(room, asyncssh.generate_private_key("ssh-ed25519"))
        self.players = [
            (TerminalPlayer, BrowserPlayer)[number % 2](name, room, Random(f"{seed}/{name}"))
            for number, name in enumerate(["G0", "G1", "P2", "P3", "P4", "P5"])
        ]
        room.pupils = self.players[2:]
        self._prepare_the_school()

    async def play(self, faults, until, alteration=""):
        """Faults come at seeded moments, and exact timing is the machine's."""
        async with forking_server(self.folder, alteration) as server, asyncio.TaskGroup() as group:
            self.room.server = server
            await self._start()
            bots = [self.teacher, *self.players]
            for bot in bots:
                group.create_task(bot.keep_playing())
            try:
                for fault in faults:
                    await self._some_play()
                    await (self._cut(bots) if fault == "cut" else self._restart())
                while not until(self.room.pupils):
                    await self._some_play()
                await self._kill()
            finally:
                self.room.is_open = False

    def check(self, tampering=None):
        with self._transaction() as db:
            db.execute("SAVEPOINT untouched")
            try:
                if tampering:
                    assert db.execute(tampering).rowcount
                return check(db, self.teacher, self.players)
            finally:
                db.execute("ROLLBACK TO untouched")

    async def _cut(self, bots):
        for bot in self.random.sample(bots, self.random.randint(1, len(bots))):
            bot.cut()

    async def _restart(self):
        await self._kill()
        await self._start()

    async def _start(self):
        """Each start has other dice, or a lost roll would be rolled again and go unnoticed."""
        (self.folder / "dados.toml").write_text(f"seed = {self.random.randrange(2**32)}")
        await self.room.server.start()

    async def _kill(self):
        await self.room.server.kill()
        self._require_a_clean_log()

    def _require_a_clean_log(self):
        assert "crash" not in (log := self.room.server.log) and "error" not in log, log

    async def _some_play(self):
        """The guests and practice go on meanwhile, but must not hide a lesson that is stuck."""

        def progress():
            return self.teacher.steps + sum(len(pupil.sights) for pupil in self.room.pupils)

        goal = progress() + self.random.randint(1, 12)
        try:
            async with asyncio.timeout(STOPPED_SECONDS):
                while progress() < goal:
                    await asyncio.sleep(0.002)
        except TimeoutError:
            screens = (bot.text for bot in (self.teacher, *self.players))
            raise AssertionError(
                "\n".join(["Play has stopped.", *screens, self.room.server.log])
            ) from None
        self._require_a_clean_log()

    def _prepare_the_school(self):
        (self.folder / "teacher_keys").write_bytes(self.teacher.key.export_public_key())
        with self._transaction() as db:
            entries = [Entry(n, each.name) for n, each in enumerate(self.room.pupils, 1)]
            school_class = importing.import_class(db, "4B", entries).school_class
            pupils = classes.pupils(db, school_class.id)
            short_games = Setup(Shelf().load("classico"), Options(rounds=2))
            lessons.remember_setup(db, school_class.id, short_games)
            ids, facts = [each.id for each in pupils], [read_fact(FACT)]
            for _ in range(25):
                assignments.create(db, school_class.id, ids, (), facts, assignments.MOST_QUESTIONS)

    @contextmanager
    def _transaction(self):
        with Database.open(self.folder / "dados.db") as database, database.transaction() as db:
            yield db


def have_done_everything(pupils):
    """Both a terminal and a browser have finished a question, and have seen a match's points."""
    doors = (pupils[::2], pupils[1::2])
    has_practised = all(any(each.finished_slips for each in door) for door in doors)
    return has_practised and all(any(each.points for each in door) for door in doors)


TAMPERINGS = {
    "lost: a table": "DELETE FROM events WHERE game_id = 1 AND position > 0",
    "lost: a lesson": "UPDATE lessons SET code = 'none'",
    "lost: a match's result": "UPDATE matches SET result = NULL",
    "lost: a question": "DELETE FROM practice",
    "doubled: an answer": """
        INSERT INTO practice (pupil_id, lesson_id, source, work, assignment_id)
        SELECT pupil_id, lesson_id, source, work, assignment_id FROM practice""",
}


@pytest.mark.timeout(120 + 10 * FAULTS_A_DAY)
@pytest.mark.parametrize("done", range(0, FAULTS, FAULTS_A_DAY))
async def test_nothing_that_was_shown_is_lost_or_doubled(tmp_path, done):
    day = Day(tmp_path, f"{SEED}/{done}")
    faults = [("cut", "kill")[each % 2] for each in range(min(FAULTS_A_DAY, FAULTS - done))]
    day.random.shuffle(faults)
    await day.play(faults, until=have_done_everything)
    print(f"\n{dict(Counter(faults))} {dict(day.check())}")
    for complaint, tampering in TAMPERINGS.items():
        with pytest.raises(AssertionError, match=complaint):
            day.check(tampering)


# For each query that is committed late: when the bots have seen enough, and what the check says.
LATE_QUERIES = {
    "record": (lambda pupils: any(len(each.sights) > 1 for each in pupils), "lost: a table"),
    "add": (lambda pupils: any(each.finished_slips for each in pupils), "lost: a question"),
}


@pytest.mark.parametrize("query", LATE_QUERIES if FAULTS > FAULTS_A_DAY else ["record"])
async def test_the_check_catches_a_server_that_shows_before_it_commits(tmp_path, query):
    day, (until, complaint) = Day(tmp_path, SEED), LATE_QUERIES[query]
    await day.play([], until, SHOWS_FIRST.format(query=query))
    with pytest.raises(AssertionError, match=complaint):
        day.check()
