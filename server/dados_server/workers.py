"""Runs heavy work in a short-lived process of low priority.

In a thread it would share the interpreter's lock with every player's keys, and openpyxl and fpdf
would stay in the server's memory for good. The function, its arguments and its result are pickled.
"""

import asyncio
import logging
import pickle
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from dados_server.problem import Problem
from dados_server.store.database import Database
from dados_server.store.threaded import Store

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_SECONDS = 300
_CRASHED = 70
_START = f"import os; os.nice(10); from {__name__} import _work; _work()"


async def run_apart(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", _START),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,  # a library's warning may quote a name
    )
    try:
        async with asyncio.timeout(_LONGEST_SECONDS):
            answer, _ = await process.communicate(pickle.dumps(partial(function, *args, **kwargs)))
    except TimeoutError:
        answer = b""
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode != 0:
        cause = answer.decode(errors="replace") if process.returncode == _CRASHED else "stopped"
        log.error("an export failed with status %s: %s", process.returncode, cause)
        raise Problem("remote_failed")
    result: T | Problem = pickle.loads(answer)
    if isinstance(result, Problem):
        raise result
    return result


async def read_apart(
    store: Store, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
) -> T:
    """Like `Store.read`."""
    return await run_apart(_read, store.path, query, *args, **kwargs)


def _read(
    path: Path, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    with Database(path) as database, database.transaction(write=False) as db:
        return query(db, *args, **kwargs)


def _work() -> None:
    try:
        result = pickle.load(sys.stdin.buffer)()
    except Problem as problem:
        result = problem
    except Exception as error:
        # Where it failed, without the error's text: that may hold a name, and this gets logged.
        place = traceback.extract_tb(error.__traceback__)[-1]
        print(f"{type(error).__name__} at {place.filename}:{place.lineno}", end="")
        sys.exit(_CRASHED)
    pickle.dump(result, sys.stdout.buffer)
