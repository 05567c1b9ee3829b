"""One TCP connection, with limits on its CPU time and memory that apply before it is parsed."""

import asyncio
import time
from ipaddress import ip_address
from typing import cast

CPU_SHARE = 0.05
CPU_BURST_SECONDS = 0.1
"""These are for the protocol's own work on what a client sends. `cpu_share` counts the rest."""
REFUSAL_SECONDS = 1.0

# Small reads keep each turn of the event loop short. Each is copied out at once, so all
# connections can share one buffer.
_BUFFER = memoryview(bytearray(8192))


class ThrottledConnection(asyncio.BufferedProtocol):
    """A subclass takes it up in `_arrived`, with `hand_to` or `send_refusal`."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._inner: asyncio.Protocol | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._credit = CPU_BURST_SECONDS
        self._credit_time = self._loop.time()
        self._reasons_to_wait: set[str] = set()
        self.closed: asyncio.Future[None] = self._loop.create_future()
        self.address = ""
        self.cause = ""
        """Why we hung up, if we did."""

    @property
    def congested(self) -> bool:
        return "congested" in self._reasons_to_wait

    def hand_to(self, inner: asyncio.Protocol) -> None:
        self._inner = inner
        inner.connection_made(self._transport)

    def send_refusal(self, data: bytes) -> None:
        self._transport.write(data)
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

    def hold_reading(self, reason: str, hold: bool) -> None:
        """The client is read only while there is no reason to wait."""
        (self._reasons_to_wait.add if hold else self._reasons_to_wait.discard)(reason)
        if self.closed.done():
            return
        if self._reasons_to_wait:
            self._transport.pause_reading()
        else:
            self._transport.resume_reading()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        if peer := transport.get_extra_info("peername"):
            address = ip_address(peer[0].partition("%")[0])
            self.address = str(getattr(address, "ipv4_mapped", None) or address)
            self._arrived()
        else:
            self.drop("gone")

    def connection_lost(self, error: Exception | None) -> None:
        self.cancel_deadline()
        if self._inner:
            self._inner.connection_lost(error)
        self._inner = None
        if not self.closed.done():
            self.closed.set_result(None)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        self._received(bytes(_BUFFER[:nbytes]))

    def pause_writing(self) -> None:
        """We stop reading from a client that does not read, or our replies would pile up."""
        self.hold_reading("congested", True)

    def resume_writing(self) -> None:
        self.hold_reading("congested", False)

    def _arrived(self) -> None:
        """The address is known."""
        raise NotImplementedError

    def _received(self, data: bytes) -> None:
        started = time.thread_time()
        if self._inner:
            self._inner.data_received(data)
        self._charge(time.thread_time() - started)

    def _charge(self, seconds: float) -> None:
        """A client that is over its share of the CPU is not read until it is back within it."""
        now = self._loop.time()
        earned = (now - self._credit_time) * CPU_SHARE
        self._credit = min(self._credit + earned, CPU_BURST_SECONDS) - seconds
        self._credit_time = now
        if self._credit < 0:
            self.hold_reading("cpu", True)
            self._loop.call_later(-self._credit / CPU_SHARE, self.hold_reading, "cpu", False)
