"""Locks between processes. They are the kernel's, so they end when their process does."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from dados_server.problem import Problem
from dados_server.store.permissions import create_private

_RETRY_SECONDS = 0.002


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    """Keeps a second server out of a data folder. The lock is on the folder itself."""
    with ExitStack() as held:
        if sys.platform != "win32":  # Windows cannot lock a folder, and runs no server.
            try:
                held.enter_context(_locked(folder, wait_seconds=0))
            except BlockingIOError:
                raise Problem("folder_in_use", path=folder) from None
            except OSError as error:
                raise Problem("folder_unusable", path=folder, cause=error.strerror) from error
        yield


@contextmanager
def sole_writer(database: Path, wait_seconds: float) -> Iterator[None]:
    """Lets one thread, of all the processes of Dados, write or checkpoint at a time.

    SQLite's own lock lets a checkpoint overlap another connection's write. Before SQLite 3.51.3,
    that can lose commits: see "The WAL-Reset Bug" at https://sqlite.org/wal.html. Any commit may
    end with a checkpoint, so this lock has to be held until the commit has returned.
    """
    path = database.resolve().with_suffix(".lock")
    if not os.path.lexists(path):
        with suppress(FileExistsError):
            create_private(path)
    with ExitStack() as held:
        try:
            held.enter_context(_locked(path, wait_seconds))
        except BlockingIOError:
            raise Problem("database_locked", path=database) from None
        yield


@contextmanager
def _locked(path: Path, wait_seconds: float) -> Iterator[None]:
    deadline = time.monotonic() + wait_seconds
    descriptor = os.open(path, os.O_RDONLY)
    try:
        while not _try_to_lock(descriptor):
            if time.monotonic() >= deadline:
                raise BlockingIOError
            time.sleep(_RETRY_SECONDS)
        try:
            yield
        finally:
            _unlock(descriptor)
    finally:
        os.close(descriptor)


if sys.platform == "win32":
    import msvcrt

    def _try_to_lock(descriptor: int) -> bool:
        with suppress(PermissionError):
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            return True
        return False

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_to_lock(descriptor: int) -> bool:
        with suppress(BlockingIOError):
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        return False

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)
