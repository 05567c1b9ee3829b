"""The inside of a worker: it reads one job from a pipe, and sends back progress and a result."""

import gc
import os
import pickle
import signal
import struct
import sys
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from typing import BinaryIO

from dados_server.problem import Problem
from dados_server.progress import Progress

LENGTH = struct.Struct("!Q")  # Each message to the server starts with its length.
LONGEST_SECONDS = 300
MOST_MEMORY_BYTES = 1024**3
_SECONDS_BETWEEN_UPDATES = 0.2

_to_server: BinaryIO
_next_update = 0.0


@dataclass(frozen=True)
class Crash:
    cause: str  # It goes to the log, so it never holds a name.


def send_progress(progress: Progress) -> None:
    """Only a worker can call this. It may call it often: a few updates a second are sent."""
    global _next_update
    if time.monotonic() >= _next_update or progress.done == progress.total:
        _next_update = time.monotonic() + _SECONDS_BETWEEN_UPDATES
        _send(progress)


def main() -> None:
    global _to_server
    from_server = os.fdopen(_take_over(sys.stdin.fileno()), "rb")
    _to_server = os.fdopen(_take_over(sys.stdout.fileno()), "wb")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops us.
    _limit_resources()
    gc.set_threshold(250_000)  # A job is short, and looking for garbage often would slow it.
    _send(_outcome(from_server))
    threading.Event().wait()  # The server ends us once it has read the result.


def _outcome(from_server: BinaryIO) -> object:
    try:
        try:
            job = pickle.load(from_server)
        finally:
            threading.Thread(target=_exit_when_closed, args=(from_server,), daemon=True).start()
        return job()
    except Problem as problem:
        return problem
    except MemoryError:
        return Problem("workers_out_of_memory")
    except Exception as error:
        # The error's own text is left out, because it may hold a name.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return Crash(f"{type(error).__name__} at {place.filename}:{place.lineno}")


def _send(message: object) -> None:
    data = pickle.dumps(message)
    _to_server.writelines([LENGTH.pack(len(data)), data])
    _to_server.flush()


def _take_over(descriptor: int) -> int:
    """Move a standard stream out of the way, so that a library's `print` cannot write into it."""
    private = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return private


def _exit_when_closed(from_server: BinaryIO) -> None:
    """The system closes the pipe when the server ends, even if the server was killed."""
    try:
        while os.read(from_server.fileno(), 4096):
            pass
    finally:
        os._exit(0)


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(10)
        # A library that is stuck in C code would keep `_exit_when_closed` from running.
        signal.alarm(LONGEST_SECONDS)
        with suppress(ValueError, OSError):  # There is a lower limit already, or this is a Mac.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
