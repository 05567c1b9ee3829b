"""A report asked for through the real `ssh`, of a real `dados serve`."""

import subprocess

import asyncssh
import psutil
import pytest

from dados_server.store import summaries
from dados_server.store.database import Database
from tests.stored_school import folder_with_a_lesson
from tests.terminal import TIMEOUT, Server, ssh_command, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    key = asyncssh.generate_private_key("ssh-ed25519")
    (tmp_path / "key").touch(mode=0o600)
    key.write_private_key(tmp_path / "key")
    key.write_public_key(tmp_path / "teacher_keys")
    folder = folder_with_a_lesson(tmp_path)
    # Otherwise the server would start a worker of its own for this, and a test could catch it.
    with Database.open(folder / "dados.db") as database, database.transaction() as db:
        summaries.save(db, summaries.make(db, summaries.games_without(db)))
    with Server(folder) as server:
        yield server


def report_command(server):
    return [*ssh_command(server.port, "teacher", "-i", server.data_dir / "key"), "report 4B pdf"]


@pytest.fixture
def stuck_report(server):
    """The ssh client and its worker, which is frozen so that it cannot end by finishing."""

    def workers():
        children = psutil.Process(server.process.pid).children()
        return [each for each in children if "worker_process" in " ".join(each.cmdline())]

    with subprocess.Popen(report_command(server), stdin=subprocess.DEVNULL) as client:
        [worker] = wait_until(workers, lambda: server.log)
        worker.suspend()
        yield client, worker
        client.kill()
    if worker.is_running():
        worker.kill()


def test_hanging_up_stops_the_work(server, stuck_report):
    client, worker = stuck_report
    client.kill()
    wait_until(lambda: not worker.is_running(), lambda: server.log)
    assert subprocess.check_output(report_command(server), timeout=TIMEOUT).startswith(b"%PDF")


def test_stopping_the_server_stops_the_work(server, stuck_report):
    _, worker = stuck_report
    assert server.stop() == 0
    assert not worker.is_running()
    assert "error" not in server.log and "Traceback" not in server.log
