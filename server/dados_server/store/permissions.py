"""Lets only its owner read the database, which holds children's names."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

_OUR_NAMES = ("dados.", "teacher_", "ssh_host_", "boards")
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def create_private(path: Path) -> None:
    path.touch(mode=0o600)
    give_to_folders_owner(path)


def give_to_folders_owner(path: Path) -> None:
    """A file that root makes must work for the service's user, so it gets the folder's owner."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):  # Some file systems have no owners.
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def restrict_to_owner(database: Path) -> None:
    """This covers the folder too, unless it has other uses: it might be a home folder, or /tmp."""
    folder = database.parent
    with suppress(OSError):  # The disk may be read-only, or the files someone else's.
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
