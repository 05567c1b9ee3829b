"""The SQLite file: opening it safely, transactions and copies."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from dados_server.problem import Problem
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
        """Create the file, or check it and bring it up to date. One that fails stays untouched."""
        database = cls(path)
        with database._explained():
            if path.exists():
                _inspect(path)
            else:
                path.touch(mode=0o600)
            _migrate(database.connection)
        return database

    @classmethod
    def open_existing(cls, path: Path) -> "Database":
        if not os.access(path, os.F_OK):
            raise Problem("no_database", path=path)
        return cls.open(path)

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
        unfinished = target.with_name(f"{target.name}.part")
        try:
            unfinished.touch(mode=0o600)
            with closing(_connect(unfinished, "rw")) as copy:
                self.connection.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is one file
                _check_pages(copy, self.path)
            unfinished.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise Problem("backup_failed", path=target, cause=_cause(error)) from error
        finally:
            if os.path.lexists(unfinished):
                unfinished.unlink()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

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
    with closing(_connect(path, "ro")) as connection:
        if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            return
        if _pragma(connection, "application_id") != APPLICATION_ID:
            raise Problem("database_damaged", path=path)
        if _pragma(connection, "user_version") > len(MIGRATIONS):
            raise Problem("database_too_new", path=path)
        if path.stat().st_size <= _CHECKED_AT_START_BYTES:
            _check_pages(connection, path)


def _check_pages(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Problem("database_damaged", path=path)


def _migrate(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    for done in range(_pragma(connection, "user_version"), len(MIGRATIONS)):
        try:
            connection.executescript(
                f"BEGIN IMMEDIATE; {MIGRATIONS[done]}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {done + 1}; COMMIT"
            )
        except sqlite3.OperationalError:
            connection.rollback()
            if _pragma(connection, "user_version") == done:  # or another process got there first
                raise


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
