"""Notices when the database is deleted or replaced. SQLite would go on writing to the old one."""

import logging
import os
import threading
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from dados_server.problem import Problem
from dados_server.store.database import Database
from dados_server.store.sqlite_file import HEADER_BYTES, as_problems, is_in_wal_mode, shm_of, wal_of

log = logging.getLogger(__name__)


class FileWatch:
    """Any thread may ask `looks_unchanged`. The rest is for the thread that uses the database."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._path = database.path.resolve()
        with as_problems(self._path):
            # While the file is held open, no new file can be given its inode number.
            self._file = self._path.open("rb", buffering=0)
        self._reading = threading.Lock()
        self._identity = _identity(self._path)
        self._age = (0, 0)
        self._abandoned = False
        self._side_files: dict[Path, tuple[int, int] | None] = {}
        self.remember_side_files()

    def looks_unchanged(self) -> bool:
        return self._in_place() and self._side_files_in_place() and self._header_is_ours()

    def check(self) -> None:
        """Raises unless the file is ours. Play can go on if a file that was moved is put back."""
        if not self._header_is_ours():
            self._abandon()
        elif not (self._in_place() and self._side_files_in_place()):
            self._disconnect()
        if self._abandoned or not self._in_place():
            raise Problem("database_replaced", path=self._path)

    def remember_side_files(self) -> None:
        """The -wal and -shm files stay the same for as long as one connection lasts."""
        if not self._database.is_connected:
            self._side_files = {}
        elif not self._side_files:
            paths = wal_of(self._path), shm_of(self._path)
            self._side_files = {path: found for path in paths if (found := _identity(path))}

    def close(self) -> None:
        """Call this after closing the database, because it drops this process's locks on it."""
        self._file.close()

    def _in_place(self) -> bool:
        return _identity(self._database.path) == self._identity

    def _side_files_in_place(self) -> bool:
        return all(_identity(path) == known for path, known in self._side_files.items())

    def _header_is_ours(self) -> bool:
        """`cp` over the file keeps its inode, so only the contents can show that.

        The header has a count of schema changes and a number of pages. In our own file that pair
        never goes back, so if it does, this is another file.
        """
        with self._reading, as_problems(self._path):
            self._file.seek(0)
            header = self._file.read(HEADER_BYTES)
            age = int.from_bytes(header[40:44]), int.from_bytes(header[28:32])
            if self._abandoned or not is_in_wal_mode(header) or age < self._age:
                return False
            self._age = age
            return True

    def _disconnect(self) -> None:
        """It saves a copy first, since only this connection can still read a deleted file."""
        if not self._database.is_connected:
            return
        rescued = not self._in_place() and self._rescue()
        # SQLite would mix a WAL that is left behind into the next file of that name.
        if not self._empty_wal() and rescued:
            self._abandon()
        self._database.close()
        self._side_files = {}

    def _rescue(self) -> bool:
        copy = self._path.with_name(f"dados.rescued-{datetime.now():%Y-%m-%d-%H%M%S}.db")
        try:
            self._database.copy_to(copy)
        except Problem as problem:
            log.error("could not rescue the old database: %s", problem.__cause__ or problem)
            return False
        command = f"dados restore {copy} --data-dir {copy.parent}"
        log.error("rescued the old database; to put it back, stop Dados and run: %s", command)
        return True

    def _empty_wal(self) -> bool:
        with suppress(Problem):
            return self._database.is_connected and self._database.empty_wal()
        return False

    def _abandon(self) -> None:
        """Gives the file up for good. Closing with its WAL there would ruin the new contents."""
        if self._database.is_connected and self._side_files_in_place():
            with suppress(OSError):
                os.truncate(wal_of(self._path), 0)
        self._abandoned = True
        self._database.close()


def _identity(path: Path) -> tuple[int, int] | None:
    with as_problems(path), suppress(FileNotFoundError, NotADirectoryError):
        status = path.stat()
        return status.st_dev, status.st_ino
    return None
