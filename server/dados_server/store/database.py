"""The database: opening it safely, transactions and copies."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar, TypeVarTuple

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.store import schema, sqlite_file
from dados_server.store.lock import sole_writer
from dados_server.store.permissions import create_private, restrict_to_owner
from dados_server.store.sqlite_file import WAIT_SECONDS, as_problems, cause_of, connect

Args = TypeVarTuple("Args")
T = TypeVar("T")


class Database:
    """One connection, for one thread at a time. It connects when first used.

    A process calls an `open` method only once. They look at the file's bytes, and doing that
    would drop the locks of an earlier connection.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._wait_seconds = WAIT_SECONDS

    @classmethod
    def open(cls, path: Path) -> "Database":
        """Creates the file, or checks it and brings it up to date. A bad file stays untouched."""
        with as_problems(path):
            _require_no_restore(path)
            _require_not_lost(path)
            version = sqlite_file.inspect(path)
            if not path.exists():
                create_private(path)
            restrict_to_owner(path)
            if version < len(schema.MIGRATIONS) or not sqlite_file.has_wal_header(path):
                _migrate(path)
            database = cls(path)
            # The first read takes the shared lock by which `dados restore` sees that we are here.
            sqlite_file.pragma(database.connection, "user_version")
        return database

    @classmethod
    def open_existing(cls, path: Path) -> "Database":
        _require_file(path)
        return cls.open(path)

    @classmethod
    def open_to_read(cls, path: Path) -> "Database":
        """While an older Dados is using the file, this gives an up-to-date copy in memory."""
        try:
            return cls.open_existing(path)
        except Problem as problem:
            if problem.code != "database_in_older_use":
                raise
        copy = cls(path)
        copy._connection = sqlite3.connect(":memory:", isolation_level=None)
        copy._connection.row_factory = sqlite3.Row
        with as_problems(path), closing(connect(path, "ro")) as original:
            original.backup(copy._connection)
            schema.migrate(copy._connection)
        return copy

    @classmethod
    def open_as_it_is(cls, path: Path) -> "Database":
        """Opens the file without migrating it, since a backup keeps the format that it finds."""
        _require_file(path)
        with as_problems(path):
            sqlite_file.inspect(path)
        return cls(path)

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def is_connected(self) -> bool:
        return self._connection is not None

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            connection = connect(self.path, "rw", self._wait_seconds)
            connection.executescript(
                "PRAGMA foreign_keys = ON;"
                "PRAGMA synchronous = FULL;"  # A commit outlives a power cut.
                "PRAGMA secure_delete = ON;"
            )
            self._connection = connection
        return self._connection

    def wait_for_locks(self, seconds: float) -> None:
        self._wait_seconds = seconds
        if self._connection is not None:
            self._connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[sqlite3.Connection]:
        """All of it is committed, or none."""
        with self._writing() if write else self._as_problems(), self.connection as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    @contextmanager
    def setting(self, name: str, value: int) -> Iterator[None]:
        """Changes one of SQLite's pragmas for a while."""
        with self._as_problems():
            before = sqlite_file.pragma(self.connection, name)
            self.connection.execute(f"PRAGMA {name} = {value}")
        try:
            yield
        finally:
            if self._connection is not None:
                self._connection.execute(f"PRAGMA {name} = {before}")

    def empty_wal(self) -> bool:
        """Gives False if a reader is in the way. Waiting for it would hold up every writer."""
        with self._writing(), self.setting("busy_timeout", 0):
            return not self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]

    def copy_to(self, target: Path) -> None:
        """Writes a consistent, checked copy, whoever else is writing."""
        with new_backup(target) as unfinished, closing(connect(unfinished, "rw")) as copy:
            # `backup` would wait for ever on a lock, so a read that can give up comes first.
            with self.transaction(write=False) as db:
                sqlite_file.pragma(db, "user_version")
                try:
                    db.backup(copy)
                except sqlite3.Error as error:
                    raise Problem("backup_failed", path=target, cause=error) from error
            copy.execute("PRAGMA journal_mode = DELETE")  # This makes the copy a single file.
            sqlite_file.check_pages(copy, self.path)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._as_problems(), sole_writer(self.path, self._wait_seconds):
            yield

    @contextmanager
    def _as_problems(self) -> Iterator[None]:
        try:
            with as_problems(self.path):
                yield
        except Problem as problem:
            if problem.code in ("database_unusable", "database_damaged"):
                self.close()  # A fresh connection notices when the disk has been mended.
            raise


@contextmanager
def new_backup(target: Path) -> Iterator[Path]:
    """Gives a private file to fill. It gets the name `target` only once it is whole."""
    if os.path.lexists(target):
        raise Problem("backup_exists", path=target)
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".dados-") as scratch:
            unfinished = Path(scratch, "copy")
            unfinished.touch(mode=0o600)
            yield unfinished
            unfinished.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise Problem("backup_failed", path=target, cause=cause_of(error)) from error


def _require_file(path: Path) -> None:
    with as_problems(path):  # A folder that we may not enter gets another message.
        _require_no_restore(path)
        _require_not_lost(path)
        try:
            path.stat()
        except (FileNotFoundError, NotADirectoryError):
            raise Problem("no_database", path=path) from None


def _require_no_restore(path: Path) -> None:
    if DataFolder(path.parent).restoring.exists():
        raise Problem("restore_unfinished", path=path.parent)


def _require_not_lost(path: Path) -> None:
    """A restart must not open an empty school while the real one waits to be restored."""
    if not path.exists() and (rescued := DataFolder(path.parent).rescued_databases()):
        raise Problem("database_lost", path=path, copy=rescued[-1], folder=path.parent)


def read_once(path: Path, query: Callable[[sqlite3.Connection, *Args], T], *args: *Args) -> T:
    """A worker runs this. It is not in `workers`, which would make each one load asyncio."""
    with Database(path) as database, database.transaction(write=False) as db:
        return query(db, *args)


def _migrate(path: Path) -> None:
    """An older Dados that has the file open knows neither the new format nor `sole_writer`."""
    with sole_writer(path, WAIT_SECONDS):
        with closing(connect(path, "rw")) as db:
            version = sqlite_file.pragma(db, "user_version")
            sqlite_file.switch_to_wal(db)
        if version == len(schema.MIGRATIONS):  # It is a backup, or another process came first.
            return
        if version and sqlite_file.is_open_elsewhere(path):
            raise Problem("database_in_older_use", path=path)
        with Database(path) as database:
            schema.migrate(database.connection)
