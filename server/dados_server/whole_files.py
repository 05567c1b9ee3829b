"""Writing a file so that nobody ever reads half of it."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path


def write_whole(path: Path, pieces: Iterable[bytes]) -> None:
    """Only the folder's owner may read the file. An older one stays until the new one is whole."""
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        draft.touch(0o600, exist_ok=False)
        with draft.open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
            if sys.platform != "win32" and os.geteuid() == 0:
                owner = path.parent.stat()
                os.fchown(file.fileno(), owner.st_uid, owner.st_gid)
        draft.replace(path)
    finally:
        if os.path.lexists(draft):
            draft.unlink()
