import gc
import weakref
from types import SimpleNamespace

import pytest

from dados_server.connections import activity
from dados_server.ssh import garbage_collector
from dados_server.ssh.garbage_collector import (
    BLOCKS_A_CONNECTION,
    GARBAGE_WHEN_BUSY,
    GARBAGE_WHEN_QUIET,
    QUIET_SECONDS,
    GarbageCollector,
)
from tests.ssh.lab import until

pytestmark = pytest.mark.slow


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def server(monkeypatch):
    """It has 30 connections, and one piece of frozen garbage. Its count of blocks is made up."""
    server = SimpleNamespace(blocks=400_000, connections=30)
    monkeypatch.setattr("sys.getallocatedblocks", lambda: server.blocks)
    monkeypatch.setattr(garbage_collector, "CHECK_SECONDS", 0.01)
    server.collector = GarbageCollector(lambda: server.connections)
    server.collector.start()
    cycle = Cycle()
    gc.freeze()
    server.garbage = weakref.ref(cycle)
    del cycle
    gc.collect()
    assert server.garbage()
    yield server
    server.collector.stop()


@pytest.mark.parametrize(
    ("growth", "arrivals", "is_quiet", "is_swept"),
    [
        (GARBAGE_WHEN_QUIET, 0, True, False),
        (GARBAGE_WHEN_QUIET + 1, 0, True, True),
        (GARBAGE_WHEN_BUSY, 0, False, False),
        (GARBAGE_WHEN_BUSY + 1, 0, False, True),
        (100 * BLOCKS_A_CONNECTION, 100, True, False),
        (0, -30, True, True),
    ],
)
async def test_a_sweep_waits_for_quiet_or_much_garbage(
    server, growth, arrivals, is_quiet, is_swept
):
    server.blocks += growth
    server.connections += arrivals
    server.collector.sweep_if_due(is_quiet)
    assert (server.garbage() is None) == is_swept


async def test_it_sweeps_by_itself_once_nobody_has_pressed_a_key_for_a_while(server, monkeypatch):
    checks, server.idle = [], QUIET_SECONDS - 1
    monkeypatch.setattr(activity, "seconds_without_input", lambda: checks.append(1) or server.idle)
    server.blocks += 2 * GARBAGE_WHEN_QUIET
    await until(lambda: checks)
    assert server.garbage()
    server.idle = QUIET_SECONDS
    await until(lambda: server.garbage() is None)


async def test_what_lives_through_a_collection_is_frozen_and_the_rest_is_freed(server):
    kept, dropped = Cycle(), weakref.ref(Cycle())
    await until(lambda: dropped() is None)
    frozen = weakref.ref(kept)
    del kept
    gc.collect()
    assert frozen()


async def test_a_cycle_that_lasts_for_one_call_is_never_frozen(server):
    passing = [Cycle() for _ in range(100_000)]
    first = weakref.ref(passing[0])
    del passing
    await until(lambda: first() is None)


async def test_a_closed_connection_is_freed_without_a_sweep(lab):
    pupil = await lab.join()
    connection = weakref.ref(lab.connections[-1]._inner)
    gc.freeze()
    pupil.connection.close()
    await until(lambda: connection() is None)
