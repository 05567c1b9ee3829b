import asyncio
import os
import subprocess
import sys
import time

import psutil
import pytest

from dados_server import worker_process
from dados_server.problem import Problem
from dados_server.progress import Progress
from dados_server.reports import ALWAYS, class_report
from dados_server.store.threaded import Store
from dados_server.workers import Workers, send_progress
from tests.stored_school import OPENING, enrol, teach

pytestmark = pytest.mark.slow

# A job that gives its process id as its progress, and then never ends.
ENDLESS = """
import os
from dados_server.workers import Progress, send_progress
send_progress(Progress(done=os.getpid()))
while True: pass
"""


class Job:
    def __init__(self, workers):
        self.updates = asyncio.Queue()
        self.task = asyncio.create_task(
            workers.run(exec, ENDLESS, {}, on_progress=self.updates.put_nowait)
        )

    async def place(self):
        return (await self.updates.get()).place_in_queue

    async def pid(self):
        while not (done := (await self.updates.get()).done):
            pass
        return done

    async def cancel(self):
        self.task.cancel()
        await asyncio.wait([self.task])


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_the_work_is_done_in_another_process():
    assert await Workers().run(os.getppid) == os.getpid()


async def test_large_arguments_and_results_pass_whole():
    assert await Workers().run(bytes.upper, b"a" * 5_000_000) == b"A" * 5_000_000


async def test_what_a_job_prints_does_not_spoil_its_result():
    assert await Workers().run(os.write, 1, b"noise") == 5


async def test_a_class_report_tells_of_the_games_it_has_read(database, db):
    school_class, pupils = enrol(db)
    for _ in range(3):
        teach(db, school_class, (pupils[:2], OPENING))
    seen = []
    report = await Workers().read(
        Store(database),
        class_report,
        school_class.id,
        ALWAYS,
        send_progress,
        on_progress=seen.append,
    )
    assert report == class_report(db, school_class.id)
    assert seen[:2] == [Progress(), Progress(done=1, total=3)]
    assert seen[-1] == Progress(done=3, total=3)


async def test_jobs_wait_in_order_and_one_too_many_is_refused():
    workers = Workers(at_once=1, most_waiting=3)
    running, first, second, third = jobs = [Job(workers) for _ in range(4)]
    assert [await job.place() for job in jobs] == [0, 1, 2, 3]
    with pytest.raises(Problem, match="workers_busy"):
        await workers.run(int)
    await second.cancel()
    assert await third.place() == 2
    await running.cancel()
    assert (await first.place(), await third.place()) == (0, 1)
    await third.cancel()
    await first.cancel()
    assert await workers.run(int, "7") == 7


async def test_cancelling_kills_the_work():
    job = Job(Workers())
    pid = await job.pid()
    await job.cancel()
    assert not psutil.pid_exists(pid)


async def test_work_that_takes_too_long_is_stopped(monkeypatch, caplog):
    monkeypatch.setattr("dados_server.workers.LONGEST_SECONDS", 0.1)
    with pytest.raises(Problem, match="remote_failed"):
        await Workers().run(time.sleep, 1000)
    assert "too long" in caplog.text


@pytest.mark.parametrize("ending", ["kill", "terminate"])
def test_no_worker_outlives_its_server(ending):
    script = f"""
import asyncio
from dados_server.workers import Workers
tell = lambda progress: progress.done and print(progress.done, flush=True)
asyncio.run(Workers().run(exec, {ENDLESS!r}, {{}}, on_progress=tell))
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as server:
        pid = int(server.stdout.readline())
        assert not has_ended(pid)
        getattr(server, ending)()
    while not has_ended(pid):
        time.sleep(0.02)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
async def test_a_job_cannot_take_all_the_memory():
    with pytest.raises(Problem, match="workers_out_of_memory"):
        await Workers().run(bytes, worker_process.MOST_MEMORY_BYTES)


async def test_a_worker_starts_without_what_windows_lacks(monkeypatch):
    start = (
        "import os, signal, sys; from dados_server.worker_process import main;"
        "del os.nice, signal.alarm; sys.modules['resource'] = None; sys.platform = 'win32'; main()"
    )
    monkeypatch.setattr("dados_server.workers._START", start)
    assert await Workers().run(int, "7") == 7


async def test_a_crash_is_logged_without_its_text(caplog):
    with pytest.raises(Problem, match="remote_failed"):
        await Workers().run(int, "Beatriz")
    assert "ValueError" in caplog.text and "Beatriz" not in caplog.text


async def test_a_worker_that_dies_is_logged_with_its_status(caplog):
    with pytest.raises(Problem, match="remote_failed"):
        await Workers().run(os._exit, 9)
    assert "status 9" in caplog.text
