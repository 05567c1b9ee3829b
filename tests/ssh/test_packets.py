import asyncssh
from asyncssh.constants import MSG_IGNORE


async def test_no_empty_packet_goes_before_a_frame_and_no_cipher_needs_one(lab, monkeypatch):
    ignored = []
    handlers = asyncssh.SSHClientConnection._packet_handlers
    monkeypatch.setitem(handlers, MSG_IGNORE, lambda to, *_: ignored.append(to))
    pupil = await lab.join()
    await pupil.is_served()
    assert ignored, "our own client does send them"
    assert pupil.connection not in ignored
    assert not any(b"cbc" in name for name in lab.listener._options.encryption_algs)


async def test_a_client_that_prefers_chacha_gets_the_cheaper_aes(lab):
    connection = await lab.connect(encryption_algs=["chacha20-poly1305@openssh.com", "aes128-ctr"])
    assert connection.get_extra_info("send_cipher") == "aes128-ctr"
