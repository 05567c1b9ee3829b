"""The SQLite file: opening it safely, transactions and copies."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from dados_server.problem import Problem
from dados_server.store.permissions import create_private, shut_others_out
from dados_server.store.schema import APPLICATION_ID, MIGRATIONS

# Checking every page takes time in step with the file, so a start checks only a small one.
_CHECKED_AT_START_BYTES = 20_000_000
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class Database:
    """One connection, for one thread at a time. It connects when first used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None

    @classmethod
    def open(cls, path: Path) -> "Database":
        """Create the file, or check it and bring it up to date. One that fails stays untouched.

        Once in a process: looking at the file would drop the locks of an earlier connection.
        """
        database = cls(path)
        with database._explained():
            _inspect(path)
            if not path.exists():
                create_private(path)
            shut_others_out(path)
            _migrate(database.connection)
        return database

    @classmethod
    def open_existing(cls, path: Path) -> "Database":
        cls(path)._require_file()
        return cls.open(path)

    @classmethod
    def open_as_it_is(cls, path: Path) -> "Database":
        """For copying: an older format stays, since an older server may be using it."""
        database = cls(path)
        database._require_file()
        with database._explained():
            _inspect(path)
        return database

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def connection(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = _connect(self.path, "rw")
            self._connection.executescript(
                "PRAGMA foreign_keys = ON;"
                "PRAGMA synchronous = FULL;"  # a commit outlives a power cut
                "PRAGMA secure_delete = ON;"
            )
        return self._connection

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[sqlite3.Connection]:
        """All of it is committed, or none."""
        with self._explained(), self.connection as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    def copy_to(self, target: Path) -> None:
        """Write a consistent, checked copy, whoever else is writing."""
        if os.path.lexists(target):
            raise Problem("backup_exists", path=target)
        try:
            with TemporaryDirectory(dir=target.parent, prefix=".dados-") as scratch:
                unfinished = Path(scratch, "copy")
                unfinished.touch(mode=0o600)
                with closing(_connect(unfinished, "rw")) as copy:
                    self.connection.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
                    _check_pages(copy, self.path)
                unfinished.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise Problem("backup_failed", path=target, cause=_cause(error)) from error

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _require_file(self) -> None:
        with self._explained():  # a folder that we may not enter is another matter
            try:
                self.path.stat()
            except (FileNotFoundError, NotADirectoryError):
                raise Problem("no_database", path=self.path) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError as error:
            raise Problem("changed_elsewhere") from error
        except (OSError, sqlite3.Error) as error:
            self.close()  # a fresh connection notices when the disk is mended
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise Problem("database_damaged", path=self.path) from error
            raise Problem("database_unusable", path=self.path, cause=_cause(error)) from error


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    connection.row_factory = sqlite3.Row
    return connection


def _inspect(path: Path) -> None:
    """Without writing anything."""
    wal = path.with_name(f"{path.name}-wal")
    if _size(wal) and not _keeps_a_wal(path):
        raise Problem("database_stray_wal", path=path, wal=wal)  # SQLite would mix the two
    if not _size(path):
        return
    with closing(_connect(path, "ro")) as connection:
        has_tables = connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        whole_size = _pragma(connection, "page_size") * max(1, _pragma(connection, "page_count"))
        if not _size(wal) and _size(path) < whole_size:
            raise Problem("database_damaged", path=path)
        if has_tables and _pragma(connection, "application_id") != APPLICATION_ID:
            raise Problem("database_damaged", path=path)
        if _pragma(connection, "user_version") > len(MIGRATIONS):
            raise Problem("database_too_new", path=path)
        if _size(path) <= _CHECKED_AT_START_BYTES:
            _check_pages(connection, path)


def _keeps_a_wal(path: Path) -> bool:
    """A backup does not, so a -wal beside one is left over from the file that it replaced."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(20)[18:] == b"\2\2"  # the header's two format versions
    return False


def _size(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def _check_pages(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Problem("database_damaged", path=path)


def _migrate(connection: sqlite3.Connection) -> None:
    """All the missing steps, or none."""
    connection.execute("PRAGMA journal_mode = WAL")
    if _pragma(connection, "user_version") == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        done = _pragma(connection, "user_version")  # another process may have got there first
        for version, step in enumerate(MIGRATIONS[done:], done + 1):
            for statement in _statements(step):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {version}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit before it began."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
