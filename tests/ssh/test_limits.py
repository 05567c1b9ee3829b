import asyncio
from ipaddress import ip_network

import asyncssh
import pytest

from dados_server.connections import eviction
from dados_server.problem import Problem
from dados_server.settings import Settings
from dados_server.ssh import channel_handler, listener, protocol
from dados_tui.runtime.driver import RESTORE_TERMINAL
from tests.ssh.lab import Lab, say, until
from tests.world import a_while


async def test_connections_from_one_address(lab, caplog):
    await lab.start(connections_per_address=2)
    first, _ = await lab.join(), await lab.join()
    with pytest.raises(asyncssh.DisconnectError, match="already 2 connections from your address"):
        await lab.join()
    assert "connections_per_address = 2" in caplog.text
    await lab.join(local_addr=("127.0.0.2", 0))
    first.connection.close()
    await until(lambda: len(lab.connections) == 2)
    await lab.join()


async def test_connections_in_all(lab):
    await lab.start(connections=1)
    pupil = await lab.join()
    with pytest.raises(asyncssh.DisconnectError, match="Dados is full"):
        await lab.join(local_addr=("127.0.0.2", 0))
    await pupil.is_served()


async def test_connections_that_do_not_log_in_cannot_keep_a_pupil_out(lab, monkeypatch):
    monkeypatch.setattr(eviction, "TYPING_SECONDS", 0)
    await lab.start(connections_per_address=2)
    first = await lab.join()
    without_session = await lab.connect()
    await lab.join()
    await without_session.wait_closed()
    await first.is_served()


async def test_the_time_to_log_in_runs_until_a_session_starts(lab, monkeypatch, fast_forward):
    monkeypatch.setattr(protocol, "KEEPALIVE_SECONDS", 1000)
    await lab.start(login_seconds=100)
    pupil = await lab.join()
    reader, writer = await asyncio.open_connection("127.0.0.1", lab.listener.port)
    without_session = await lab.connect()
    fast_forward(100)
    await reader.read()
    writer.close()
    await without_session.wait_closed()
    await pupil.is_served()


async def test_a_client_that_lingers_after_its_session_is_dropped(lab, monkeypatch):
    monkeypatch.setattr(channel_handler, "GOODBYE_SECONDS", 0.1)
    pupil = await lab.join()
    pupil.send(b"\x04")
    await pupil.connection.wait_closed()
    await pupil.sees("Até à próxima!")


async def test_a_dead_connection_is_noticed_and_a_quiet_one_is_kept(lab, caplog, fast_forward):
    assert 2 * protocol.KEEPALIVE_SECONDS < 30
    caplog.set_level("INFO", "dados_server")
    quiet, dead = await lab.join(), await lab.join()
    dead.socket.pause_reading()
    for _ in range(2):
        await quiet.is_served()
        fast_forward(protocol.KEEPALIVE_SECONDS)
        await a_while()
    await until(lambda: "id=2 address=127.0.0.1 cause=no-answer" in caplog.text)
    await quiet.is_served()


async def test_allow_keeps_others_out_and_the_log_says_how_to_let_them_in(lab, caplog):
    await lab.start(allow=(ip_network("127.0.0.2/32"),))
    await lab.join(local_addr=("127.0.0.2", 0))
    with pytest.raises(asyncssh.DisconnectError, match=r"not accept connections from 127\.0\.0\.1"):
        await lab.join()
    assert "--allow 127.0.0.1" in caplog.text


async def test_a_busy_port_is_a_problem(lab, folder):
    await lab.start()
    settings = Settings(host="127.0.0.1", port=lab.listener.port)
    with pytest.raises(Problem, match="port_busy"):
        await listener.Listener(settings, folder, None, None, say, None).start()


async def test_a_damaged_host_key_is_a_problem_and_is_left_alone(folder):
    key = folder.path / "ssh_host_ed25519_key"
    key.write_text("half a key")
    with pytest.raises(Problem, match="host_key_damaged"):
        await Lab(folder).start()
    assert key.read_text() == "half a key"


@pytest.mark.slow
async def test_stopping_tells_everyone_and_waits_for_nobody(lab, monkeypatch):
    monkeypatch.setattr(listener, "STOP_SECONDS", 0.4)
    pupil, deaf, hung = [await lab.join() for _ in range(3)]
    await lab.connect()
    deaf.socket.pause_reading()
    hung.send(b"a\x1bOS")
    await until(lambda: lab.newest_app.seen)
    await lab.listener.stop()
    farewell = f"{RESTORE_TERMINAL}{say('ssh.stopping')}\r\n".encode()
    await until(lambda: pupil.raw.endswith(farewell) and hung.raw.endswith(farewell))
    await until(lambda: not lab.connections and not lab.listener._context.tasks)


@pytest.mark.slow
async def test_a_class_arriving_is_let_in_one_to_a_turn_of_the_loop(lab):
    await lab.start()
    arrivals = asyncio.gather(*(lab.join() for _ in range(10)))
    before = (0, 0)
    while not arrivals.done():
        encrypted = sum(bool(each._inner.get_extra_info("send_cipher")) for each in lab.connections)
        assert encrypted <= before[0] + 1 and len(lab.apps) <= before[1] + 1
        before = (encrypted, len(lab.apps))
        await asyncio.sleep(0)
    assert len(await arrivals) == 10
