"""Kills a command at a chosen step, as a power cut or `kill -9` would."""

import os
import signal
import sqlite3
import subprocess
import sys
from itertools import count

from tests.strace import strace


def killed_at(step, job, watch):
    """Runs `job` in a child process. Gives False if it ended before reaching the step.

    `watch` arranges for its argument to be called before each step.
    """
    if (child := os.fork()) == 0:
        status, steps = 1, count(1)
        try:
            watch(lambda: next(steps) == step and os.kill(os.getpid(), signal.SIGKILL))
            job()
            status = 0
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


def killed_in_system_call(call, number, script):
    """Runs Python code, and kills it as it makes that call for that time, even inside SQLite."""
    kill = strace(f"--trace={call}", f"--inject={call}:signal=KILL:when={number}")
    run = subprocess.run([*kill, sys.executable, "-c", script], capture_output=True, text=True)
    assert run.returncode in (0, -signal.SIGKILL), run.stderr
    return run.returncode != 0


def transaction_steps(step):
    """A step is the start or the end of a transaction, a change of a table, or a checkpoint."""
    connect, last = sqlite3.connect, [None]

    def trace(sql):
        kinds = ("BEGIN", "COMMIT", "DELETE", "INSERT", "UPDATE", "CREATE", "ALTER", "DROP")
        pragmas = ("PRAGMA wal_checkpoint", "PRAGMA user_version =")
        if sql.lstrip().startswith(kinds + pragmas) and sql != last[0]:  # A cascade repeats it.
            step()
        last[0] = sql

    def traced(*args, **kwargs):
        connection = connect(*args, **kwargs)
        connection.set_trace_callback(trace)
        return connection

    sqlite3.connect = traced


def file_steps(step):
    """A step is the opening, making, moving or removing of a file or a folder."""
    events = ("open", "os.rename", "os.mkdir", "os.rmdir", "os.remove", "sqlite3.connect")
    sys.addaudithook(lambda event, _: event in events and step())
