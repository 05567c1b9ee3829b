"""Reading and writing the small files that hold keys and the password's hash."""

import os
import tempfile
from pathlib import Path

from dados_server.problem import Problem


def read_secret(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Problem("server_cannot_read", path=path, cause=error.strerror) from error


def write_secret(path: Path, data: bytes) -> None:
    """Whole or not at all, and for the folder's owner alone, even when root writes it."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.touch(0o600)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                if os.name == "posix" and os.geteuid() == 0:
                    owner = path.parent.stat()
                    os.fchown(file.fileno(), owner.st_uid, owner.st_gid)
            draft.replace(path)
    except OSError as error:
        raise Problem("server_cannot_write", path=path, cause=error.strerror) from error
