import asyncio

import pytest

from dados_server.problem import Problem
from dados_server.tasks import in_background, to_its_end


async def fail(error, when=None):
    if when:
        await when.wait()
    raise error


def logged(caplog):
    return [type(each.exc_info[1]) for each in caplog.records]


@pytest.mark.parametrize(("error", "in_log"), [(KeyError(), [KeyError]), (Problem("paused"), [])])
class TestWithNobodyWaiting:
    async def test_a_background_tasks_fault_is_logged_at_once(self, caplog, error, in_log):
        await asyncio.wait([in_background(fail(error))])
        assert logged(caplog) == in_log

    async def test_a_change_outlives_its_caller_and_its_fault_is_logged(
        self, caplog, error, in_log
    ):
        begun, go_on = asyncio.Queue(), asyncio.Event()

        async def change():
            begun.put_nowait(asyncio.current_task())
            await fail(error, go_on)

        caller = asyncio.create_task(to_its_end(change()))
        task = await begun.get()
        caller.cancel()
        await asyncio.wait([caller])
        go_on.set()
        await asyncio.wait([task])
        assert (task.exception(), logged(caplog)) == (error, in_log)
