import asyncio
from types import SimpleNamespace

import asyncssh
import pytest

from dados_server.connections import eviction
from dados_server.connections.eviction import ConnectionStage, choose_to_evict
from tests.ssh.lab import PASSWORD, until

SPARE, SILENT, BANNER, KEYS, PLAYING = ConnectionStage


@pytest.mark.parametrize(
    ("stages_and_ages", "evicted"),
    [
        ([(KEYS, 100), (BANNER, 50), (SILENT, 4), (SILENT, 5)], 3),
        ([(KEYS, 100), (BANNER, 4), (SILENT, 1), (PLAYING, 500)], 1),
        ([(KEYS, 5), (SILENT, 0), (BANNER, 2), (SILENT, 1)], 2),
        ([(KEYS, 5), (SILENT, 1), (PLAYING, 500), (PLAYING, 500)], None),
        ([(KEYS, 61), (SILENT, 1), (PLAYING, 500), (PLAYING, 500)], 0),
        ([(KEYS, 4), (KEYS, 5), (KEYS, 1), (PLAYING, 500)], 1),
        ([(SILENT, 50), (SPARE, 0), (SPARE, 1), (PLAYING, 500)], 2),
        ([(PLAYING, 500)] * 4, None),
    ],
)
def test_who_gives_up_their_place(stages_and_ages, evicted):
    present = [SimpleNamespace(stage=stage, opened_at=-age) for stage, age in stages_and_ages]
    expected = None if evicted is None else present[evicted]
    assert choose_to_evict(present, limit=4, now=0) is expected


@pytest.mark.slow
@pytest.mark.parametrize("handshake_seconds", [0, 1000], ids=["stalled", "fresh"])
@pytest.mark.parametrize("opening", [b"", b"SSH-2.0-x\r\n"], ids=["silent", "banner"])
async def test_a_teacher_typing_her_password_keeps_her_place_among_220(
    lab, monkeypatch, caplog, opening, handshake_seconds
):
    caplog.set_level("INFO", "dados_server")
    monkeypatch.setattr(eviction, "HANDSHAKE_SECONDS", handshake_seconds)
    asked, typed = asyncio.Event(), asyncio.Event()

    class Teacher(asyncssh.SSHClient):
        async def password_auth_requested(self):
            asked.set()
            await typed.wait()
            return PASSWORD

    login = asyncio.create_task(lab.join("professor", client_factory=Teacher))
    await until(asked.is_set)
    writers = []
    for _ in range(220):
        reader, writer = await asyncio.open_connection("127.0.0.1", lab.listener.port)
        writers.append(writer)
        writer.write(opening)
        await reader.readline()
    await until(lambda: caplog.text.count("made-room") == 21)
    await lab.join()
    typed.set()
    await (await login).sees("toy teacher")
    for writer in writers:
        writer.close()
