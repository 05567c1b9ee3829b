"""The clocks are made up: painting takes as long as the test says, and time passes when it says."""

import asyncio
from types import SimpleNamespace

import pytest
from textual.widget import Widget

from dados_server.connections import cpu_share
from dados_server.connections.cpu_share import BURST_SECONDS, LEAST_SHARE, RESERVE_SECONDS
from dados_tui.runtime import input_queue
from dados_tui.runtime.hosted import HostedApp
from tests.runtime.hosting import hosted
from tests.ssh.lab import until

pytestmark = pytest.mark.slow

F3 = b"\x1bOR"


@pytest.fixture
def clock(monkeypatch):
    """An app's share is what it would be in a full class."""
    clock = SimpleNamespace(now=1000.0, cpu=0.0)
    monkeypatch.setattr(cpu_share, "SHARE_OF_ALL", 0)
    monkeypatch.setattr(cpu_share, "thread_time", lambda: clock.cpu)
    for module in (cpu_share, input_queue):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    return clock


class Picture(Widget):
    def render(self):
        self.app.clock.cpu += self.app.cost
        return f"{self.app.keys} keys"


class Gallery(HostedApp):
    def __init__(self, clock, cost):
        super().__init__()
        self.clock, self.cost, self.keys = clock, cost, 0

    def compose(self):
        yield Picture()

    def on_key(self):
        self.keys += 1
        self.query_one(Picture).refresh()


async def press(stream, keys, gap):
    for key in keys:
        stream.app.clock.now += gap
        await stream.send(key)


async def test_a_held_key_keeps_to_the_share_and_the_next_key_does_not_wait(clock):
    async with hosted(Gallery(clock, 0.05)) as holder, hosted(Gallery(clock, 0)) as neighbour:
        before = clock.cpu
        await press(holder, [F3] * 100, gap=0.04)
        allowed = BURST_SECONDS - RESERVE_SECONDS + 4 * LEAST_SHARE
        assert clock.cpu - before == pytest.approx(allowed, abs=0.06)
        assert not neighbour.driver.share.is_low
        keys = holder.app.keys
        await holder.send(b"a")
        assert holder.app.keys == keys + 1


async def test_fast_typing_and_changes_of_screen_never_wait(clock):
    async with hosted(Gallery(clock, 0.005)) as pupil:
        await press(pupil, [b"1", b"2"] * 10, gap=0.1)
        pupil.app.cost = 0.08
        await press(pupil, [b"a", b"b"] * 5, gap=0.5)
        assert (pupil.app.keys, pupil.driver.share.seconds_to_wait) == (30, 0)


async def test_other_keys_wait_once_the_whole_burst_is_spent(clock):
    async with hosted(Gallery(clock, BURST_SECONDS + 0.005)) as pupil:
        await pupil.send(b"a")
        assert pupil.driver.share.seconds_to_wait == pytest.approx(0.005 / LEAST_SHARE)
        pupil.driver.feed(b"b")
        for _ in range(50):
            await asyncio.sleep(0)
        assert pupil.app.keys == 1
        await pupil.driver.settled()
        assert pupil.app.keys == 2


async def test_a_flood_of_keys_is_dropped_once_the_whole_burst_is_spent(clock):
    async with hosted(Gallery(clock, BURST_SECONDS + 0.005)) as pupil:
        await pupil.send(b"a")
        pupil.app.cost = 0
        await pupil.send(b"bc" * 500)
        await pupil.send(b"d")
        assert pupil.app.keys == 2


async def test_a_resize_is_charged_and_the_next_waits_for_the_share(clock):
    async with hosted(Gallery(clock, 0.5)) as pupil:
        pupil.driver.resize(100, 30)
        await pupil.driver.settled()
        assert pupil.driver.share.is_low
        pupil.driver.resize(90, 30)
        await asyncio.sleep(0.15)
        assert pupil.app.size == (100, 30)
        clock.now += 60
        await until(lambda: pupil.app.size == (90, 30))


async def test_what_no_input_caused_is_free(clock):
    async with hosted(Gallery(clock, 5)) as projector:
        projector.app.cost = 0
        await projector.send(b"a")
        clock.now += 1
        projector.app.cost = 5
        projector.app.call_later(projector.app.on_key)
        await projector.driver.settled()
        assert "2 keys" in projector.text
        assert not projector.driver.share.is_low
