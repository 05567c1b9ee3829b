"""One TCP connection, held to its share of time and memory before SSH sees any of it."""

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
REFUSAL_SECONDS = 1.0

# A small read keeps one turn of the event loop short. It is copied out at once, so one will do.
_BUFFER = memoryview(bytearray(8192))


class ThrottledConnection(asyncio.BufferedProtocol):
    """`arrived` is called once the address is known, and calls `carry` or `refuse`."""

    def __init__(
        self, arrived: Callable[["ThrottledConnection"], None], turnstile: asyncio.Lock
    ) -> None:
        self._turnstile = turnstile
        self._arrived = arrived
        self._loop = asyncio.get_running_loop()
        self._ssh: Connection | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._queueing: asyncio.Task[None] | None = None
        self._credit = CPU_BURST_SECONDS
        self._resting = False
        self._credit_time = self._loop.time()
        self.closed: asyncio.Future[None] = self._loop.create_future()
        self.address = ""
        self.cause = ""
        """Why we hung up, if we did."""
        self.congested = False
        self.on_congestion: Callable[[], None] | None = None

    def carry(self, ssh: Connection) -> None:
        self._ssh = ssh
        ssh.connection_made(self._transport)

    def refuse(self, code: int, reason: str) -> None:
        """Say why, in a form that SSH clients show, without the cost of a key exchange."""
        self._transport.write(b"SSH-2.0-Dados\r\n" + _disconnect_packet(code, reason))
        # Closing at once would reset the connection before the client had read it.
        self.drop_in(REFUSAL_SECONDS, "refused")

    def drop(self, cause: str) -> None:
        self.cause = self.cause or cause
        self._transport.abort()

    def drop_in(self, seconds: float, cause: str) -> None:
        self.keep()
        if not self.closed.done():
            self._deadline = self._loop.call_later(seconds, self.drop, cause)

    def keep(self) -> None:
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
        self.keep()
        if self._ssh:
            self._ssh.connection_lost(error)
        self._ssh = self.on_congestion = None
        self.closed.set_result(None)
        self._transport.close()  # unlike `abort`, it lets go of the transport's own methods

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(_BUFFER[:nbytes])
        if self._ssh and not self._ssh.get_extra_info("send_cipher"):
            self._rest(True)
            self._queueing = asyncio.create_task(self._pass_on_in_turn(data))
        else:
            self._pass_on(data)

    async def _pass_on_in_turn(self, data: bytes) -> None:
        """A key exchange takes milliseconds, so a whole class must not do theirs in one turn."""
        async with self._turnstile:
            await asyncio.sleep(0)
        self._rest(False)
        self._pass_on(data)

    def _pass_on(self, data: bytes) -> None:
        started = time.thread_time()
        if self._ssh:
            self._ssh.data_received(data)
        self._charge(time.thread_time() - started)

    def _charge(self, seconds: float) -> None:
        """Whatever a client floods us with, it is not read again until it has paid for it."""
        now = self._loop.time()
        earned = (now - self._credit_time) * CPU_SHARE
        self._credit = min(self._credit + earned, CPU_BURST_SECONDS) - seconds
        self._credit_time = now
        if self._credit < 0:
            self._rest(True)
            self._loop.call_later(-self._credit / CPU_SHARE, self._rest, False)

    def _rest(self, resting: bool) -> None:
        self._resting = resting
        self._adjust_reading()

    def pause_writing(self) -> None:
        self._set_congested(True)

    def resume_writing(self) -> None:
        self._set_congested(False)

    def _set_congested(self, congested: bool) -> None:
        """A client that does not read is not heard either, or our replies would pile up."""
        self.congested = congested
        self._adjust_reading()
        if self.on_congestion:
            self.on_congestion()

    def _adjust_reading(self) -> None:
        if self._resting or self.congested:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()


def _disconnect_packet(code: int, reason: str) -> bytes:
    """RFC 4253, sections 6 and 11.1. In ASCII, because OpenSSH prints the rest as octal."""
    text = unicodedata.normalize("NFKD", reason).encode("ascii", "ignore")
    payload = struct.pack(">BII", 1, code, len(text)) + text + bytes(4)
    padding = 4 + -(len(payload) + 9) % 8
    return struct.pack(">IB", 1 + len(payload) + padding, padding) + payload + bytes(padding)
