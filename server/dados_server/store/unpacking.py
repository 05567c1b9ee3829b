"""Unpacks a backup into a scratch folder, and checks every part of it."""

import shutil
import sqlite3
import stat
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from typing import IO

from dados_server.problem import Problem
from dados_server.store import schema, sqlite_file
from dados_server.store.backup import (
    BOARDS,
    DATABASE,
    LARGEST_SMALL_FILE_MB,
    MOST_BOARDS,
    SMALL_FILES,
    belongs_in_backup,
)
from dados_server.store.sqlite_file import HEADER_BYTES, as_problems, cause_of, connect, wal_of
from dados_server.text_files import printable

_SQLITE_START = b"SQLite format 3\0"
_ZIP_START = b"PK\3\4"
# zipfile raises all of these for a damaged file. It raises RuntimeError for a password.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)


def unpack(backup: Path, scratch: Path) -> bool:
    """Gives True for a backup of the whole folder, and False for one of the database alone."""
    try:
        if not stat.S_ISREG(backup.stat().st_mode):
            raise Problem("restore_not_a_backup", path=backup)
        file = backup.open("rb")
    except OSError as error:
        raise Problem("backup_unreadable", path=backup, cause=cause_of(error)) from error
    with file:
        start = file.read(HEADER_BYTES)
        file.seek(0)
        if start.startswith(_ZIP_START):
            _unzip(file, backup, scratch)
        elif start.startswith(_SQLITE_START):
            _save(file, scratch / DATABASE)
            # A database that was taken from a data folder may have its last moves in its WAL.
            if sqlite_file.is_in_wal_mode(start) and wal_of(backup).is_file():
                shutil.copyfile(wal_of(backup), wal_of(scratch / DATABASE))
        else:
            raise Problem("restore_not_a_backup", path=backup)
    _check_database(scratch / DATABASE, backup)
    return start.startswith(_ZIP_START)


def _unzip(file: IO[bytes], backup: Path, scratch: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            members = [each for each in archive.infolist() if each.filename != f"{BOARDS}/"]
            _check_members(members, backup, free_bytes=shutil.disk_usage(scratch).free)
            with archive.open(DATABASE) as database:
                if database.read(len(_SQLITE_START)) != _SQLITE_START:
                    raise Problem("restore_damaged", path=backup)
            for member in members:
                target = scratch / member.filename
                target.parent.mkdir(mode=0o700, exist_ok=True)
                with archive.open(member) as source:  # It stops at the size that was checked.
                    _save(source, target)
    except _BAD_ZIP as error:
        raise Problem("restore_damaged", path=backup) from error


def _check_members(members: list[zipfile.ZipInfo], backup: Path, free_bytes: int) -> None:
    if DATABASE not in (member.filename for member in members):
        raise Problem("restore_not_a_backup", path=backup)
    if len(members) > 1 + len(SMALL_FILES) + MOST_BOARDS:
        raise Problem("restore_too_many", path=backup, limit=MOST_BOARDS)
    seen = set()
    for member in members:
        name, shown = member.filename, printable(member.filename[:80])
        is_file = stat.S_IFMT(member.external_attr >> 16) in (0, stat.S_IFREG)
        # With the other methods, zipfile puts no limit on the memory that one block may take.
        is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if not (belongs_in_backup(name) and is_file and is_plain) or name in seen:
            raise Problem("restore_odd_member", path=backup, name=shown)
        # Damage to a comment's length makes zipfile take the members after it for the comment.
        if member.comment or member.header_offset < 0:
            raise Problem("restore_damaged", path=backup)
        if name != DATABASE and member.file_size > LARGEST_SMALL_FILE_MB * 2**20:
            raise Problem("restore_too_big", path=backup, name=shown, limit=LARGEST_SMALL_FILE_MB)
        seen.add(name)
    if (needed := sum(member.file_size for member in members)) > free_bytes:
        raise Problem("restore_no_room", path=backup, needed=needed >> 20, free=free_bytes >> 20)


def _save(source: IO[bytes], target: Path) -> None:
    target.touch(mode=0o600, exist_ok=False)
    with target.open("wb") as file:
        shutil.copyfileobj(source, file)


def _check_database(path: Path, backup: Path) -> None:
    """The format is left as it is, so that a school can go back to an older version of Dados."""
    try:
        with as_problems(path):
            with closing(connect(path, "ro")) as db:
                if sqlite_file.pragma(db, "application_id") != schema.APPLICATION_ID:
                    raise Problem("restore_not_a_backup", path=backup)
            version = sqlite_file.inspect(path)
            with closing(connect(path, "rw")) as db:
                is_sound = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
                if not (is_sound and version > 0 and _columns_of_format(version) <= _columns(db)):
                    raise Problem("restore_damaged", path=backup)
                db.execute("PRAGMA journal_mode = DELETE")  # This makes it a single file.
    except Problem as problem:
        if problem.code == "database_damaged":
            raise Problem("restore_damaged", path=backup) from problem
        problem.values["path"] = backup
        raise


def _columns_of_format(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("".join(schema.MIGRATIONS[:version]))
        return _columns(db)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    rows = db.execute(
        """
        SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table'
        """
    )
    return {(table, column) for table, column in rows}
