"""Connecting to the SQLite file, and finding out what is wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import quote

from dados_server.problem import Problem
from dados_server.store import schema

WAIT_SECONDS = 5.0  # How long a lock is waited for.
HEADER_BYTES = 100

# Checking every page takes time in step with the file, so a start checks only a small one.
_CHECKED_AT_START_BYTES = 20_000_000
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(
    path: Path, mode: Literal["ro", "rw"], wait_seconds: float = WAIT_SECONDS
) -> sqlite3.Connection:
    """Neither mode creates a file that is missing."""
    connection = sqlite3.connect(
        f"{uri_of(path.resolve())}?mode={mode}",
        uri=True,
        timeout=wait_seconds,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.row_factory = sqlite3.Row
    return connection


def uri_of(path: PurePath) -> str:
    """Slashes are escaped too, or SQLite would take a UNC path's server for a host, and refuse."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def shm_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def is_in_wal_mode(header: bytes) -> bool:
    """Every database that Dados is using is in this mode, and no backup is."""
    return header[18:20] == b"\2\2"


def has_wal_header(path: Path) -> bool:
    return is_in_wal_mode(_header(path))


def switch_to_wal(db: sqlite3.Connection) -> None:
    """The switch is one write to the header, so it needs no journal.

    A journal that a crash left behind would stop every start, since `inspect` only reads.
    """
    if db.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA journal_mode = WAL;")


def inspect(path: Path) -> int:
    """Checks the file without writing to it, and gives its format. With no file, that is 0."""
    wal = wal_of(path)
    if size_of(wal) and not has_wal_header(path):
        raise Problem("database_stray_wal", path=path, wal=wal)  # SQLite would mix the two.
    if not size_of(path):
        return 0
    with closing(connect(path, "ro")) as db:
        has_tables = db.execute("SELECT 1 FROM sqlite_master").fetchone()
        whole_size = pragma(db, "page_size") * max(1, pragma(db, "page_count"))
        if not size_of(wal) and size_of(path) < whole_size:
            raise Problem("database_damaged", path=path)
        if has_tables and pragma(db, "application_id") != schema.APPLICATION_ID:
            raise Problem("database_damaged", path=path)
        if (version := pragma(db, "user_version")) > len(schema.MIGRATIONS):
            raise Problem("database_too_new", path=path)
        if size_of(path) <= _CHECKED_AT_START_BYTES:
            check_pages(db, path)
        return version


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Problem("database_damaged", path=path)


def is_open_elsewhere(path: Path) -> bool:
    """In WAL mode even an idle connection holds a shared lock, so nobody gets an exclusive one."""
    if not has_wal_header(path):
        return False
    try:
        with closing(connect(path, "rw", wait_seconds=0.5)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return _code(error) == sqlite3.SQLITE_BUSY
    return False


@contextmanager
def as_problems(path: Path) -> Iterator[None]:
    """Turns the errors of SQLite and of the disk into a `Problem`."""
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Problem("changed_elsewhere") from error
    except (OSError, sqlite3.Error) as error:
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise Problem("database_locked", path=path) from error
        if _code(error) in _DAMAGE:
            raise Problem("database_damaged", path=path) from error
        raise Problem("database_unusable", path=path, cause=cause_of(error)) from error


def pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def cause_of(error: BaseException) -> str:
    return getattr(error, "strerror", None) or str(error)


def size_of(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def _header(path: Path) -> bytes:
    """Closing the file drops every lock that this process has on it, so call this before use."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(HEADER_BYTES)
    return b""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
