"""The TCP connection under one SSH client."""

import asyncio
import struct
import unicodedata
from collections.abc import Callable

from dados_server.connections.throttled_connection import ThrottledConnection
from dados_server.ssh.protocol import Connection


class SshConnection(ThrottledConnection):
    """`arrived` is called once the address is known, and calls `hand_to` or `refuse`."""

    _inner: Connection | None

    def __init__(
        self, arrived: Callable[["SshConnection"], None], key_exchange_lock: asyncio.Lock
    ) -> None:
        super().__init__()
        self._on_arrival = arrived
        self._key_exchange_lock = key_exchange_lock
        self._key_exchange: asyncio.Task[None] | None = None
        self.on_congestion: Callable[[], None] | None = None

    def refuse(self, code: int, reason: str) -> None:
        """This says why in a form that SSH clients show, without the cost of a key exchange."""
        self.send_refusal(b"SSH-2.0-Dados\r\n" + _disconnect_packet(code, reason))

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self.on_congestion = None

    def pause_writing(self) -> None:
        super().pause_writing()
        if self.on_congestion:
            self.on_congestion()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_congestion:
            self.on_congestion()

    def _arrived(self) -> None:
        self._on_arrival(self)

    def _received(self, data: bytes) -> None:
        if self._inner and not self._inner.get_extra_info("send_cipher"):
            self.hold_reading("key-exchange", True)
            self._key_exchange = asyncio.create_task(self._pass_on_in_turn(data))
        else:
            super()._received(data)

    async def _pass_on_in_turn(self, data: bytes) -> None:
        """A key exchange takes milliseconds, so they queue, and let other work run in between."""
        async with self._key_exchange_lock:
            await asyncio.sleep(0)
        self.hold_reading("key-exchange", False)
        super()._received(data)


def _disconnect_packet(code: int, reason: str) -> bytes:
    """See RFC 4253, sections 6 and 11.1. OpenSSH would print anything but ASCII as octal."""
    text = unicodedata.normalize("NFKD", reason).encode("ascii", "ignore")
    payload = struct.pack(">BII", 1, code, len(text)) + text + bytes(4)
    padding = 4 + -(len(payload) + 9) % 8
    return struct.pack(">IB", 1 + len(payload) + padding, padding) + payload + bytes(padding)
