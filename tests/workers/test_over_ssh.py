"""A report asked for through the real `ssh`, of a real `dados serve`."""

import subprocess

import asyncssh
import pytest

from tests.terminal import TIMEOUT, Server, ssh_command, wait_until
from tests.workers.freezer import Freezer

pytestmark = pytest.mark.slow


@pytest.fixture
def freezer(tmp_path):
    with Freezer(tmp_path) as freezer:
        yield freezer


@pytest.fixture
def server(tmp_path, freezer):
    key = asyncssh.generate_private_key("ssh-ed25519")
    (tmp_path / "key").touch(mode=0o600)
    key.write_private_key(tmp_path / "key")
    key.write_public_key(tmp_path / "teacher_keys")
    with Server(tmp_path, program=freezer.program) as server:
        yield server


def report_command(server):
    return [*ssh_command(server.port, "teacher", "-i", server.data_dir / "key"), "report 4B pdf"]


@pytest.fixture
def stuck_report(server, freezer):
    """The ssh client and its worker, which is frozen so that it cannot end by finishing."""
    with subprocess.Popen(report_command(server), stdin=subprocess.DEVNULL) as client:
        worker = freezer.wait_for_next(server)
        freezer.let_later_workers_run()
        yield client, worker
        client.kill()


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
