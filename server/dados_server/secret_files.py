"""Reading and writing the small files that hold keys and the password's hash."""

from pathlib import Path

from dados_server.problem import Problem
from dados_server.whole_files import write_whole


def read_secret(path: Path) -> bytes | None:
    """Gives None if there is no such file."""
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Problem("server_cannot_read", path=path, cause=error.strerror) from error


def write_secret(path: Path, data: bytes) -> None:
    try:
        write_whole(path, [data])
    except OSError as error:
        raise Problem("server_cannot_write", path=path, cause=error.strerror) from error
