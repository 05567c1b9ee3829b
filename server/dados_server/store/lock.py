"""Keeps a second server out of a data folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dados_server.problem import Problem


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    """The lock is the kernel's, on the folder itself, so it ends with the process."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise Problem("folder_unusable", path=folder, cause=error.strerror) from error
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Problem("folder_in_use", path=folder) from None
        yield
    finally:
        os.close(descriptor)
