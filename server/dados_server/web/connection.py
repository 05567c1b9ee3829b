"""The TCP connection under a browser's requests or its WebSocket."""

import asyncio
import ssl
from collections.abc import Callable, Iterable
from typing import Any

from dados_server.connections.eviction import ConnectionStage
from dados_server.connections.throttled_connection import ThrottledConnection

REQUEST_SECONDS = 10
"""How long a new connection may take to send its first request."""
UNSENT_BYTES = 32 * 1024


class WebConnection(ThrottledConnection):
    """`arrived` is called before any TLS handshake, and calls `serve` or `refuse`."""

    def __init__(
        self, arrived: Callable[["WebConnection"], None], tls: ssl.SSLContext | None
    ) -> None:
        super().__init__()
        self._on_arrival = arrived
        self._tls = tls
        self._handshake: asyncio.Task[None] | None = None
        self._early = b""
        self._stage = ConnectionStage.SILENT
        self.opened_at = self.heard_at = self._loop.time()

    @staticmethod
    def under(transport: asyncio.BaseTransport | None) -> "WebConnection":
        """The connection of a request, given `request.transport`."""
        if not isinstance(transport, _SharedTransport):
            raise ConnectionResetError
        return transport.connection

    @property
    def stage(self) -> ConnectionStage:
        if self._stage is ConnectionStage.SPARE and self.unsent_bytes:
            return ConnectionStage.PAST_HANDSHAKE
        return self._stage

    @property
    def unsent_bytes(self) -> int:
        return 0 if self._transport.is_closing() else self._transport.get_write_buffer_size()

    def reach(self, stage: ConnectionStage) -> None:
        self._stage = stage

    def set_waiting(self, waiting: bool) -> None:
        """While it waits for a place it is not read, and afterwards it counts as new."""
        self.opened_at = self.heard_at = self._loop.time()
        # Before Python 3.11.4, a transport that has just connected cannot be paused yet.
        self._loop.call_soon(self.hold_reading, "waiting", waiting)

    def serve(self, http: Callable[[], asyncio.Protocol]) -> None:
        self.drop_in(REQUEST_SECONDS, "no-request")
        if self._tls:
            self._handshake = asyncio.create_task(self._serve_over_tls(http, self._tls))
        else:
            self._serve(http())

    def refuse(self, status: str, reason: str) -> None:
        """With TLS there is no way to say why without the cost of a handshake."""
        if self._tls:
            self.drop("refused")
            return
        body = reason.encode()
        head = (
            f"HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\n"
            f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
        )
        self.send_refusal(head.encode() + body)

    def pause_writing(self) -> None:
        super().pause_writing()
        if self._inner:
            self._inner.pause_writing()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._inner:
            self._inner.resume_writing()

    def _arrived(self) -> None:
        self._on_arrival(self)

    def _received(self, data: bytes) -> None:
        self.heard_at = self._loop.time()
        if self._stage <= ConnectionStage.SILENT:
            self._stage = ConnectionStage.IN_HANDSHAKE
        if self._handshake:  # A request can come with the end of the TLS handshake.
            self._early += data
        else:
            super()._received(data)

    def _serve(self, http: asyncio.Protocol) -> None:
        self._transport.set_write_buffer_limits(UNSENT_BYTES)
        self._inner = http
        http.connection_made(_SharedTransport(self, self._transport))

    async def _serve_over_tls(
        self, http: Callable[[], asyncio.Protocol], tls: ssl.SSLContext
    ) -> None:
        secure = None
        try:
            if not self._transport.is_closing():
                secure = await self._loop.start_tls(self._transport, self, tls, server_side=True)
        except OSError:
            self.cause = "tls-failed"
        self._handshake = None
        if secure is None or self.closed.done():
            self.connection_lost(None)  # asyncio does not report an end during the handshake.
            return
        self._transport = secure
        self._serve(http())
        early, self._early = self._early, b""
        super()._received(early)


class _SharedTransport(asyncio.Transport):
    """aiohttp pauses reading when its queues are full, and our own resuming must not undo that."""

    def __init__(self, connection: WebConnection, transport: asyncio.Transport) -> None:
        super().__init__()
        self.connection = connection
        self._transport = transport

    def pause_reading(self) -> None:
        self.connection.hold_reading("unread", True)

    def resume_reading(self) -> None:
        self.connection.hold_reading("unread", False)

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self._transport.write(data)

    def writelines(self, list_of_data: Iterable[bytes | bytearray | memoryview]) -> None:
        self._transport.write(b"".join(list_of_data))

    def get_extra_info(self, name: str, default: Any = None) -> Any:
        return self._transport.get_extra_info(name, default)

    def is_closing(self) -> bool:
        return self._transport.is_closing()

    def close(self) -> None:
        if not self.is_closing():  # Closing a TLS transport twice would stop `abort` from working.
            self._transport.close()

    def abort(self) -> None:
        self._transport.abort()
