import asyncio
from itertools import pairwise

from dados_server.connections.pacing import LOOP_TURNS, wait_for_turn


async def test_a_class_goes_on_one_by_one_and_in_order_while_others_run():
    turns, went = 0, {}

    async def go(pupil):
        await wait_for_turn()
        went[pupil] = turns

    tasks = [asyncio.create_task(go(pupil)) for pupil in range(5)]
    tasks[2].cancel()
    while not all(task.done() for task in tasks):
        turns += 1
        await asyncio.sleep(0)
    assert list(went) == [0, 1, 3, 4]
    assert all(later - earlier >= LOOP_TURNS for earlier, later in pairwise(went.values()))
