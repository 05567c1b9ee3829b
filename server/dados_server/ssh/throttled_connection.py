"""One TCP connection, with limits on its CPU time and memory that apply before SSH reads it."""

import asyncio
import struct
import time
import unicodedata
from collections.abc import Callable
from ipaddress import ip_address
from typing import cast

from dados_server.ssh.protocol import Connection

CPU_SHARE = 0.05
CPU_BURST_SECONDS = 0.1
"""These are for SSH's own work on what a client sends. An app counts its work itself."""
REFUSAL_SECONDS = 1.0

# Small reads keep each turn of the event loop short. Each is copied out at once, so all
# connections can share one buffer.
_BUFFER = memoryview(bytearray(8192))


class ThrottledConnection(asyncio.BufferedProtocol):
    """`arrived` is called once the address is known, and calls `hand_to` or `refuse`."""

    def __init__(
        self, arrived: Callable[["ThrottledConnection"], None], key_exchange_lock: asyncio.Lock
    ) -> None:
        self._key_exchange_lock = key_exchange_lock
        self._arrived = arrived
        self._loop = asyncio.get_running_loop()
        self._ssh: Connection | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._key_exchange: asyncio.Task[None] | None = None
        self._credit = CPU_BURST_SECONDS
        self._is_paused = False
        self._credit_time = self._loop.time()
        self.closed: asyncio.Future[None] = self._loop.create_future()
        self.address = ""
        self.cause = ""
        """Why we hung up, if we did."""
        self.congested = False
        self.on_congestion: Callable[[], None] | None = None

    def hand_to(self, ssh: Connection) -> None:
        self._ssh = ssh
        ssh.connection_made(self._transport)

    def refuse(self, code: int, reason: str) -> None:
        """This says why in a form that SSH clients show, without the cost of a key exchange."""
        self._transport.write(b"SSH-2.0-Dados\r\n" + _disconnect_packet(code, reason))
        # Closing at once would reset the connection before the client had read it.
        self.drop_in(REFUSAL_SECONDS, "refused")

    def drop(self, cause: str) -> None:
        self.cause = self.cause or cause
        self._transport.abort()

    def drop_in(self, seconds: float, cause: str) -> None:
        self.cancel_deadline()
        if not self.closed.done():
            self._deadline = self._loop.call_later(seconds, self.drop, cause)

    def cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if peer := transport.get_extra_info("peername"):
            address = ip_address(peer[0].partition("%")[0])
            self.address = str(getattr(address, "ipv4_mapped", None) or address)
            self._arrived(self)
        else:
            self.drop("gone")

    def connection_lost(self, error: Exception | None) -> None:
        self.cancel_deadline()
        if self._ssh:
            self._ssh.connection_lost(error)
        self._ssh = self.on_congestion = None
        self.closed.set_result(None)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(_BUFFER[:nbytes])
        if self._ssh and not self._ssh.get_extra_info("send_cipher"):
            self._set_paused(True)
            self._key_exchange = asyncio.create_task(self._pass_on_in_turn(data))
        else:
            self._pass_on(data)

    async def _pass_on_in_turn(self, data: bytes) -> None:
        """A key exchange takes milliseconds, so they queue, and let other work run in between."""
        async with self._key_exchange_lock:
            await asyncio.sleep(0)
        self._set_paused(False)
        self._pass_on(data)

    def _pass_on(self, data: bytes) -> None:
        started = time.thread_time()
        if self._ssh:
            self._ssh.data_received(data)
        self._charge(time.thread_time() - started)

    def _charge(self, seconds: float) -> None:
        """A client that is over its share of the CPU is not read until it is back within it."""
        now = self._loop.time()
        earned = (now - self._credit_time) * CPU_SHARE
        self._credit = min(self._credit + earned, CPU_BURST_SECONDS) - seconds
        self._credit_time = now
        if self._credit < 0:
            self._set_paused(True)
            self._loop.call_later(-self._credit / CPU_SHARE, self._set_paused, False)

    def _set_paused(self, paused: bool) -> None:
        self._is_paused = paused
        self._adjust_reading()

    def pause_writing(self) -> None:
        self._set_congested(True)

    def resume_writing(self) -> None:
        self._set_congested(False)

    def _set_congested(self, congested: bool) -> None:
        """We stop reading from a client that does not read, or our replies would pile up."""
        self.congested = congested
        self._adjust_reading()
        if self.on_congestion:
            self.on_congestion()

    def _adjust_reading(self) -> None:
        if self._is_paused or self.congested:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()


def _disconnect_packet(code: int, reason: str) -> bytes:
    """See RFC 4253, sections 6 and 11.1. OpenSSH would print anything but ASCII as octal."""
    text = unicodedata.normalize("NFKD", reason).encode("ascii", "ignore")
    payload = struct.pack(">BII", 1, code, len(text)) + text + bytes(4)
    padding = 4 + -(len(payload) + 9) % 8
    return struct.pack(">IB", 1 + len(payload) + padding, padding) + payload + bytes(padding)
