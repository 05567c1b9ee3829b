"""Puts a backup in place of what a data folder holds, and keeps what was there.

The backup is unpacked and checked first. The old files then move into `dados.restoring`, the new
ones take their places, and that folder gets its final name. Dados does not start while the folder
is there, so a restore that is cut off is never taken for a whole one, and can be run again.
"""

import os
import shutil
import sys
from datetime import datetime
from pathlib import Path

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.store.backup import BOARDS, DATABASE, SMALL_FILES
from dados_server.store.lock import sole_server
from dados_server.store.permissions import give_to_folders_owner, restrict_to_owner
from dados_server.store.sqlite_file import cause_of, is_open_elsewhere
from dados_server.store.unpacking import unpack

_DATABASE_FILES = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm", f"{DATABASE}-journal")


def restore(backup: Path, folder: DataFolder) -> Path | None:
    """Gives the folder in which the replaced files are kept, if there were any."""
    try:
        with sole_server(folder.create().path):
            return _restore(backup, folder)
    except Problem as problem:
        if problem.code == "folder_in_use":
            raise Problem("restore_in_use", path=folder.path) from None
        raise
    except OSError as error:
        code = "restore_cut_off" if os.path.lexists(folder.restoring) else "restore_failed"
        raise Problem(code, path=folder.path, cause=cause_of(error)) from error


def _restore(backup: Path, folder: DataFolder) -> Path | None:
    scratch = folder.path / "dados.unpacking"
    shutil.rmtree(scratch, ignore_errors=True)  # A restore that was killed leaves one.
    try:
        _make_private_folder(scratch)
        is_whole_folder = unpack(backup, scratch)
        for path in sorted(scratch.rglob("*")):  # A folder comes before what it holds.
            give_to_folders_owner(path)
            _flush(path)
        if is_open_elsewhere(folder.database):
            raise Problem("restore_in_use", path=folder.path)
        replaced = [*_DATABASE_FILES, *([*SMALL_FILES, BOARDS] if is_whole_folder else [])]
        _move_aside(replaced, folder)
        for path in sorted(scratch.iterdir()):
            path.rename(folder.path / path.name)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    restrict_to_owner(folder.database)
    _flush(folder.path)
    kept = _finish(folder)
    _flush(folder.path)
    return kept


def _move_aside(names: list[str], folder: DataFolder) -> None:
    _make_private_folder(folder.restoring)
    _flush(folder.path)
    for name in names:
        if os.path.lexists(path := folder.path / name):
            # The name is taken if an earlier restore was cut off. What that one kept must stay.
            path.rename(_free_name(folder.restoring / name))
    _flush(folder.restoring)


def _finish(folder: DataFolder) -> Path | None:
    if not any(folder.restoring.iterdir()):
        folder.restoring.rmdir()
        return None
    kept = _free_name(folder.path / f"dados.replaced-{datetime.now():%Y-%m-%d-%H%M%S}")
    return folder.restoring.rename(kept)


def _free_name(path: Path) -> Path:
    free, number = path, 1
    while os.path.lexists(free):
        number += 1
        free = path.with_name(f"{path.name}.{number}")
    return free


def _make_private_folder(path: Path) -> None:
    path.mkdir(mode=0o700, exist_ok=True)
    give_to_folders_owner(path)


def _flush(path: Path) -> None:
    """Windows flushes a file only if it is open for writing, and cannot open a folder."""
    if path.is_dir() and sys.platform == "win32":
        return
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
