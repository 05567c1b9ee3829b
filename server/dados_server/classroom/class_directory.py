"""The classes and their pupils, kept in memory for a teacher's screens."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from dados_server.classroom.lesson import Lesson
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.store import classes
from dados_server.store.records import Pupil, SchoolClass
from dados_server.store.threaded import Store

_POLL_SECONDS = 2.0
_LONGEST_COMMIT_SECONDS = 10.0  # A file is written a little before its change can be read.


class ClassDirectory:
    def __init__(self, store: Store, lessons: Mapping[int, Lesson]) -> None:
        self.classes: dict[SchoolClass, list[Pupil]] = {}
        self.changed = Signal()
        self._store, self._lessons = store, lessons
        self._reading = asyncio.Lock()  # Without it, an older read could finish last.

    async def refresh(self) -> None:
        """Read the classes again, and pass any change on to their running lessons."""
        async with self._reading:
            found = await self._store.read(_everyone)
            if found != self.classes:
                self.classes = found
                self.changed.fire()
            for lesson in list(self._lessons.values()):
                await lesson.reread_class()

    async def try_to_refresh(self) -> None:
        """Like `refresh`, but it keeps the lists that are in memory if the disk is failing."""
        with suppress(Problem):
            await self.refresh()

    async def follow(self) -> None:
        """Polls for changes to the classes, since `dados class import` is another process."""
        failure = self._store.failure
        looked_at = time.time()
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if failure or _touched_since(self._store.path, looked_at - _LONGEST_COMMIT_SECONDS):
                looked_at = time.time()
                await self.try_to_refresh()
            if failure is not self._store.failure:  # A teacher's screens show this too.
                failure = self._store.failure
                self.changed.fire()


def _touched_since(database: Path, moment: float) -> bool:
    """Whether the files were written, replaced or removed. This is far cheaper than a read."""
    try:
        # A file that is moved into place keeps its old mtime, and reading can change a WAL's ctime.
        return max(database.stat().st_ctime, Path(f"{database}-wal").stat().st_mtime) >= moment
    except OSError:
        return True


def _everyone(db: Connection) -> dict[SchoolClass, list[Pupil]]:
    return {each: classes.pupils(db, each.id) for each in classes.all_classes(db)}
