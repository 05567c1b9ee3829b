import asyncio
import shutil

import pytest
from asyncssh.packet import SSHPacket

from dados_server.ssh import protocol


async def offer(lab):
    """The lists of key exchanges, host keys, ciphers and MACs that the server really sends."""
    await lab.start()
    reader, writer = await asyncio.open_connection("127.0.0.1", lab.listener.port)
    writer.write(b"SSH-2.0-test\r\n")
    await reader.readline()
    packet = SSHPacket(await reader.readexactly(int.from_bytes(await reader.readexactly(4))))
    writer.close()
    packet.get_bytes(2 + 16)
    exchanges, host_keys, ciphers, _, macs = (packet.get_namelist() for _ in range(5))
    return exchanges, host_keys, ciphers, macs


async def test_nothing_that_calls_a_system_library_is_offered(lab, monkeypatch):
    # These are the defaults of a machine that has Nettle and liboqs.
    macs = [b"umac-64@openssh.com", b"umac-128-etm@openssh.com", b"hmac-sha2-256"]
    exchanges = [b"sntrup761x25519-sha512", b"curve25519-sha256"]
    monkeypatch.setattr(protocol, "get_default_mac_algs", lambda: macs)
    monkeypatch.setattr(protocol, "get_default_kex_algs", lambda: exchanges)
    exchanges, _, _, macs = await offer(lab)
    assert macs == [b"hmac-sha2-256"]
    assert not [name for name in exchanges if name.startswith(b"sntrup")]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("dbclient"), reason="Dropbear is not installed")
@pytest.mark.parametrize("without", [[], ["mlkem*"], ["mlkem*", "curve25519-sha256"]])
async def test_dropbear_gets_in_whether_its_guess_is_right_or_wrong(
    lab, monkeypatch, tmp_path, without
):
    unwanted = (*protocol._UNWANTED_KEY_EXCHANGES, *without)
    monkeypatch.setattr(protocol, "_UNWANTED_KEY_EXCHANGES", unwanted)
    await lab.start(login_seconds=10)
    client = await asyncio.create_subprocess_exec(
        *(shutil.which("dbclient"), "-y", "-y", "-p", str(lab.listener.port), "a@127.0.0.1", "ls"),
        stdin=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        env={"HOME": str(tmp_path)},
    )
    assert b"There are no commands here" in (await client.communicate())[1]


async def test_a_client_that_prefers_chacha_gets_the_cheaper_aes(lab):
    connection = await lab.connect(encryption_algs=["chacha20-poly1305@openssh.com", "aes128-ctr"])
    assert connection.get_extra_info("send_cipher") == "aes128-ctr"
