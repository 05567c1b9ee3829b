"""A busy server cannot stop to collect cycles, so what a connection leaves must have none."""

import gc
import weakref

import pytest

from tests.ssh.lab import until


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


async def test_an_app_and_its_connection_go_without_the_collector(lab, no_collector):
    pupil = await lab.join()
    app, wire = lab.newest_app, lab.wires[0]
    parts = (app.stylesheet, app.animator, app.screen._update_timer, wire._ssh)
    gone = [weakref.ref(each) for each in parts]
    del app, wire, parts
    pupil.connection.close()
    await until(lambda: not any(each() for each in gone), lambda: [each() for each in gone])
