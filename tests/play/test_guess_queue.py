import asyncio
from types import SimpleNamespace

import pytest

from dados_server.play import guess_queue
from dados_server.play.guess_queue import FREE_MISSES, SECONDS_A_MISS
from dados_server.problem import Problem

LAB = "10.0.0.1"


@pytest.fixture(autouse=True)
def waiting_moves_the_clock(world, monkeypatch):
    async def sleep(seconds):
        world.now += seconds
        await asyncio.sleep(0)

    monkeypatch.setattr(guess_queue, "asyncio", SimpleNamespace(sleep=sleep))


async def guess(world, code, address=LAB):
    """From a new connection each time."""
    try:
        await world.enter(code, address)
    except Problem as problem:
        return problem.code
    return world.now


async def test_reconnecting_does_not_speed_up_guessing(world):
    await world.lesson("Ana")
    answers = await asyncio.gather(*(guess(world, "0000") for _ in range(FREE_MISSES + 300)))
    assert set(answers) == {"no_such_lesson"}
    assert world.now == 300 * SECONDS_A_MISS


async def test_a_class_that_mistypes_does_not_wait(world):
    lesson = await world.lesson("Ana")
    for code in ["0000", lesson.record.code] * 50:
        await guess(world, code)
    assert world.now == 0


async def test_a_guesser_delays_the_lab_but_cannot_lock_it_out(world):
    code = (await world.lesson("Ana")).record.code
    for _ in range(FREE_MISSES):
        await guess(world, "0000")
    assert await guess(world, code, address="10.0.0.2") == 0
    codes = ["0000"] * 5 + [code] * 25 + ["0000"] * 50
    answers = await asyncio.gather(*(guess(world, each) for each in codes))
    assert max(answers[5:30]) <= 7 * SECONDS_A_MISS


async def test_old_misses_are_forgotten(world):
    await guess(world, "0000")
    world.now += SECONDS_A_MISS
    await guess(world, "0000", address="10.0.0.2")
    assert list(world.school.guesses._addresses) == ["10.0.0.2"]
