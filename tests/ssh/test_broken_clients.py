"""Whatever one client does, the `neighbour` is still served."""

import asyncio
import random
import socket

import asyncssh
import pytest
from asyncssh.packet import String, UInt32

from dados_server.connections.allowance import KEY_BURST
from dados_server.ssh import protocol
from tests.ssh.lab import Client, until

pytestmark = pytest.mark.usefixtures("neighbour")

NOISY = b"\x1bOR"


async def recovers(pupil):
    """Keys typed in the middle of a flood are dropped with it, so type until one gets through."""
    await until(lambda: pupil.send(b"!") or "!>" in pupil.text, lambda: pupil.text)


async def test_keys_in_one_packet_keep_their_order(lab):
    pupil = await lab.join()
    pupil.send(b"ab\x7fc\r1\x1b[<0;2;3M\x1b[200~xy\x1b[201~2")
    await pupil.sees("<ab[backspace]c[enter]1[MouseDown 1,2][paste 2]2>")


async def test_keys_typed_before_the_first_frame_are_kept(lab):
    channel, pupil = await (await lab.connect()).create_session(
        Client, term_type="xterm", encoding=None
    )
    channel.write(b"Ana")
    await pupil.sees("<Ana>")


@pytest.mark.slow
async def test_letters_and_sequences_split_across_packets(lab):
    pupil = await lab.join()
    for packet in [b"In\xc3", b"\xaas\x1b[", b"A\x80", b" Jos\xe9"]:
        pupil.send(packet)
    await pupil.sees("<Inês[up] José>")


@pytest.mark.slow
async def test_a_lone_escape_arrives_and_swallows_nothing(lab):
    pupil = await lab.join()
    pupil.send(b"\x1b")
    await pupil.sees("<[escape]>")
    pupil.send(b"[A")
    await pupil.sees("<[escape][A>")


@pytest.mark.slow
async def test_random_bytes(lab):
    pupil = await lab.join()
    dice = random.Random(1)
    alphabet = [*range(5, 256), *b"\x1b[<;0123456789M~" * 20]
    for _ in range(100):
        packet = bytes(dice.choices(alphabet, k=dice.randrange(1, 30)))
        pupil.send(packet.translate(None, b"QS"))  # the toy's keys for crashing and hanging
    await recovers(pupil)


@pytest.mark.slow
async def test_a_class_list_pasted_without_brackets_arrives_whole(lab):
    pupil = await lab.join()
    pupil.send("Ana Sofia da Conceição Lopes\r".encode() * 30)
    await pupil.sees("count 870.")


@pytest.mark.slow
@pytest.mark.parametrize("key", [b"x", b"\x1b[B", b"\x1b", b"\x1b[99~"])
async def test_a_flood_of_keys_is_dropped_and_handed_over_one_at_a_time(lab, neighbour, key):
    pupil = await lab.join()
    app = lab.newest_app
    pupil.send(key * 100_000)
    for _ in range(200):
        before = len(app.seen)
        await asyncio.sleep(0)
        assert len(app.seen) - before <= 1
    await neighbour.is_served()
    await recovers(pupil)
    assert len(app.seen) < 3 * KEY_BURST


async def test_a_huge_paste_is_cut_at_the_limit(lab):
    pupil = await lab.join()
    pupil.send(b"\x1b[200~" + b"x" * 2_000_000 + b"\x1b[201~!")
    await pupil.sees("<[paste 65536]!>")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "used"), [((0, 0), (80, 24)), ((10_000, 2**32 - 1), (300, 100)), ((3, 1), (3, 1))]
)
async def test_odd_windows(lab, size, used):
    pupil = await lab.join(size=size)
    assert lab.newest_app.size == used
    pupil.channel.change_terminal_size(90, 30)
    await pupil.sees("90x30")
    pupil.channel.change_terminal_size(*size)
    await until(lambda: lab.newest_app.size == used)


@pytest.mark.slow
async def test_a_storm_of_resizes_ends_at_the_last_size(lab):
    pupil = await lab.join()
    for step in range(1000):
        pupil.channel.change_terminal_size(60 + step % 50, 20 + step % 15)
        await asyncio.sleep(0)
    pupil.channel.change_terminal_size(111, 39)
    await pupil.sees("111x39")
    assert pupil.raw.count(b"toy pupil") < 200


@pytest.mark.parametrize(
    ("term", "known_as"), [(b"", ""), (b"vt100", "vt100"), (b"x\xe9\x1b\n" * 99, "x" * 10)]
)
async def test_odd_terminal_types(lab, monkeypatch, term, known_as):
    request = asyncssh.SSHClientChannel._make_request

    def with_term(channel, name, *fields):
        return request(channel, name, *((String(term), *fields[1:]) if fields else ()))

    monkeypatch.setattr(asyncssh.SSHClientChannel, "_make_request", with_term)
    await (await lab.join()).sees(f"term=<{known_as}>")


async def draw_many_frames(app, until_that):
    while not until_that():
        app.note("", "")
        await asyncio.sleep(0.02)
    for _ in range(10):
        app.note("", "")
        await asyncio.sleep(0.02)


@pytest.mark.slow
@pytest.mark.parametrize("layer", ["ssh", "tcp"])
async def test_a_client_that_stops_reading_costs_little_and_is_repainted(lab, layer):
    pupil = await lab.join(size=(300, 100), window=2**15 if layer == "ssh" else 2**31)
    app, transport = lab.newest_app, lab.connections[-1]._transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    channel = lab.listener._authenticators[lab.connections[-1]].session._channel
    reader = pupil.channel if layer == "ssh" else pupil.socket
    app.noisy = True
    reader.pause_reading()
    await draw_many_frames(app, lambda: app._driver._paused)
    assert channel.get_write_buffer_size() + transport.get_write_buffer_size() < 150_000
    reader.resume_reading()
    await until(lambda: f"count {len(app.seen)}.".encode() in pupil.raw)


async def test_a_client_that_vanishes_mid_frame(lab, caplog):
    pupil = await lab.join(size=(300, 100))
    pupil.send(NOISY + b"x" * 500)
    await until(lambda: lab.newest_app.seen)
    pupil.connection.abort()
    await until(lambda: len(lab.connections) == len(lab.listener._context.tasks) == 1)
    assert not [record for record in caplog.records if record.levelname != "INFO"]


async def test_one_session_for_each_connection(lab):
    pupil = await lab.join()
    for _ in range(50):
        with pytest.raises(asyncssh.ChannelOpenError, match="One session"):
            await pupil.connection.create_session(Client, term_type="xterm")
    await pupil.is_served()


@pytest.mark.slow
async def test_a_flood_of_packets_is_read_slowly(lab, neighbour):
    pupil = await lab.join()
    flooded = lab.connections[-1]
    for _ in range(50):
        for _ in range(500):
            pupil.channel._send_request(b"window-change", *[UInt32(50)] * 4)
        await asyncio.sleep(0)
        if flooded._reasons_to_wait:
            break
    await until(lambda: not flooded._transport.is_reading())
    await neighbour.is_served()


async def test_variables_are_not_kept(lab):
    connection = await lab.connect()
    await connection.create_session(Client, term_type="xterm", encoding=None, env={"A": "b"})
    assert (
        lab.listener._authenticators[lab.connections[-1]].session._channel.get_environment() == {}
    )


async def test_tiny_packets_are_refused(lab):
    connection = await lab.connect()
    with pytest.raises(asyncssh.ChannelOpenError):
        await connection.create_session(Client, term_type="xterm", max_pktsize=1)


async def test_a_key_exchange_that_never_ends_is_dropped(lab, monkeypatch):
    monkeypatch.setattr(protocol, "MOST_PACKETS_HELD", 3)
    pupil = await lab.join()
    stuck = lab.connections[-1]
    pupil.socket.pause_reading()
    stuck._inner._send_kexinit()
    await until(lambda: pupil.ended or pupil.send(b"x") or stuck.closed.done())


@pytest.mark.parametrize("opening", [b"GET / HTTP/1.1\r\n\r\n", b"SSH-2.0-x\r\n" + b"\xff" * 99])
async def test_what_is_not_ssh_is_hung_up_on(lab, opening):
    reader, writer = await asyncio.open_connection("127.0.0.1", lab.listener.port)
    writer.write(opening)
    assert (await reader.read()).startswith(b"SSH-2.0-Dados")
    writer.close()
