"""A real server whose workers freeze as they start, which makes a report as slow as one can be."""

import sys
from contextlib import suppress

import psutil

from dados_server.store import summaries
from dados_server.store.database import Database
from tests.stored_school import folder_with_a_lesson
from tests.terminal import wait_until

# A worker stops itself. If the test did it, a quick report could be over first.
_SERVER = """
from dados_server import workers
from dados_tui.cli import main

workers._START = {freeze!r} + workers._START
main()
"""
_FREEZE = "import os, signal; os.path.exists({switch!r}) and os.kill(os.getpid(), signal.SIGSTOP);"


class Freezer:
    """It puts a lesson in `folder`. Start the server there with `program`."""

    def __init__(self, folder):
        folder_with_a_lesson(folder)
        # Otherwise the server would start a worker of its own for this, which would freeze too.
        with Database.open(folder / "dados.db") as database, database.transaction() as db:
            summaries.save(db, summaries.make(db, summaries.games_without(db)))
        self._switch = folder / "freeze"
        self._switch.touch()
        freeze = _FREEZE.format(switch=str(self._switch))
        self.program = (sys.executable, "-c", _SERVER.format(freeze=freeze))
        self.frozen = []

    def wait_for_next(self, server):
        def newly_frozen():
            children = psutil.Process(server.process.pid).children()
            new = (each for each in children if each not in self.frozen)
            return next((each for each in new if each.status() == psutil.STATUS_STOPPED), None)

        self.frozen.append(wait_until(newly_frozen, lambda: server.log))
        return self.frozen[-1]

    def let_later_workers_run(self):
        self._switch.unlink()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for worker in self.frozen:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
