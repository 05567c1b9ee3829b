"""A report is made by a worker, holds only figures, and stops when nobody wants it."""

import asyncio
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime

import psutil
import pytest

from dados_server.accounts.teacher import Teacher
from dados_server.coach import Tally
from dados_server.progress import Progress
from dados_server.sessions.teacher.session import TeacherSession
from tests.stored_school import OPENING, enrol, teach
from tests.world import refused, until

pytestmark = pytest.mark.slow


@pytest.fixture
async def teacher(world):
    def fill(db):
        school_class, pupils = enrol(db)
        teach(db, school_class, (pupils[:2], OPENING), (pupils[1:], OPENING))

    await world.disk.write(fill)
    session = TeacherSession(world.school, world.connect(), Teacher())
    await session.open()
    yield session
    await session.close()


def types_in(value):
    if is_dataclass(value):
        assert value.__dataclass_params__.frozen
        inside = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, Mapping):
        inside = [*value, *value.values()]
    elif isinstance(value, tuple):
        inside = value
    else:
        assert isinstance(value, int | str | datetime | None)
        inside = []
    return {type(value).__name__}.union(*map(types_in, inside))


def workers():
    return [each for each in psutil.Process().children() if "worker" in " ".join(each.cmdline())]


async def test_a_report_tells_its_progress_and_holds_only_figures(teacher):
    heard = []
    report = await teacher.reports.make(1, heard.append)
    assert (heard[0], heard[-1]) == (Progress(), Progress(done=2, total=2))
    assert report.pupils[1].results.counts.right_first_time == Tally(1, 2)
    assert "Tally" in types_in(report)
    assert "Turn" not in types_in(report)


@pytest.mark.parametrize("how", ["cancel", "hang up"])
async def test_the_worker_ends_when_nobody_waits_for_it(teacher, how):
    asking = asyncio.create_task(teacher.reports.make(1))
    await until(workers)
    (worker,) = workers()
    if how == "cancel":
        asking.cancel()
    else:
        await teacher.close()
    await asyncio.wait([asking])
    assert asking.cancelled()
    await until(lambda: not worker.is_running())


async def test_a_teacher_has_one_place_in_the_queue(teacher):
    first = asyncio.create_task(teacher.reports.make(1))
    await until(workers)
    assert (await teacher.reports.make(1)).school_class.name == "4B"
    assert first.cancelled()


async def test_there_is_no_report_on_an_erased_class(teacher):
    with refused("changed_elsewhere"):
        await teacher.reports.make(2)
