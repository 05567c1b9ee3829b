"""The server freezes whatever has lived for a moment, and cannot sweep while a lesson is on."""

import gc
import weakref

import pytest

from dados_server.connections import activity
from tests.screens.stage import until

pytestmark = pytest.mark.slow


@pytest.fixture
def frozen():
    """Gives a function that freezes an app's nodes, and then another that lists those left."""

    def freeze(*roots):
        nodes = [weakref.ref(node) for root in roots for node in root.walk_children(with_self=True)]
        gc.collect()
        gc.freeze()

        def left():
            gc.collect()
            return [type(node()).__name__ for node in nodes if node() is not None]

        return left

    yield freeze
    gc.unfreeze()


async def test_the_screens_on_the_way_to_a_game_are_freed(stage, frozen):
    ana = await stage.connect()
    for keys in ("Ana\n", "m", "\n"):
        left = frozen(ana.app.screen)
        await ana.type(keys)
        if keys != "m":  # The lobby stays under the form.
            await until(lambda left=left: not left(), left)


async def test_an_app_that_ends_in_a_game_is_freed(stage, frozen):
    ana, rui = await stage.game((2, 3, 5), (3, 4, 6))
    await ana.type(" 10\n")
    await rui.type(" 9\n")
    await ana.click(5, 5)
    left = frozen(ana.app, *ana.app.screen_stack)
    await ana.drop()
    stage.viewers.remove(ana)
    del ana
    await until(lambda: not left(), left)


async def test_a_key_puts_the_sweep_off(stage, monkeypatch):
    ana = await stage.connect()
    monkeypatch.setattr(activity, "monotonic", lambda: 1e12)
    monkeypatch.setattr(activity, "_last_input", 0)
    await ana.press("a")
    assert activity.seconds_without_input() == 0
