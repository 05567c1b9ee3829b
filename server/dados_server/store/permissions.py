"""Keeps the database, which holds children's names, for its owner's eyes only."""

import os
import stat
from contextlib import suppress
from pathlib import Path

_OUR_NAMES = ("dados.", "teacher_", "ssh_host_", "boards")
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create_private(path: Path) -> None:
    """A file that root makes goes to the folder's owner. SQLite does so with -wal and -shm."""
    path.touch(mode=0o600)
    if os.name == "posix" and os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):  # a file system with no owners
            os.chown(path, folder.st_uid, folder.st_gid)


def shut_others_out(database: Path) -> None:
    """The folder too, unless it has other uses: it might be a home folder, or /tmp."""
    folder = database.parent
    with suppress(OSError):  # a read-only disk, or not ours to change
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                _restrict(database.with_name(database.name + suffix))
        common = folder.stat().st_mode & stat.S_ISVTX
        if not common and all(each.name.startswith(_OUR_NAMES) for each in folder.iterdir()):
            _restrict(folder)


def _restrict(path: Path) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    if mode & _OTHERS:
        path.chmod(mode & ~_OTHERS)
