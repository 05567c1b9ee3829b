"""Lets a crowd of tablets load the page together, though each opens six connections to do it.

At a limit, a new connection would take the place of one that is fetching a file, and that page
would stay blank. So it waits, unread, while the others close as soon as they have their answers.
"""

import asyncio
from collections.abc import Callable, Collection

from aiohttp import web

from dados_server.connections.admission import Admission
from dados_server.connections.eviction import ConnectionStage
from dados_server.web.connection import WebConnection

LONGEST_WAIT_SECONDS = 8.0
QUIET_SECONDS = 1.0
"""A connection that has been quiet for this long is not loading a page."""


class WaitingLine:
    """`go_on` is called once for each connection, and admits or refuses it."""

    def __init__(
        self,
        admission: Admission,
        served: Collection[WebConnection],
        length: int,
        go_on: Callable[[WebConnection], None],
    ) -> None:
        self._admission = admission
        self._served = served
        self._length = length
        self._go_on = go_on
        self._loop = asyncio.get_running_loop()
        self._waiting: list[WebConnection] = []
        self._timer: asyncio.TimerHandle | None = None

    def join(self, connection: WebConnection) -> None:
        has_to_wait = self._admission.is_full_for(connection.address) and self._others_are_loading()
        if not has_to_wait or len(self._waiting) >= self._length:
            self._go_on(connection)
            return
        self._waiting.append(connection)
        connection.set_waiting(True)
        self._timer = self._timer or self._loop.call_later(
            QUIET_SECONDS, self._stop_waiting_in_vain
        )

    def move_up(self) -> None:
        """A place has become free."""
        full: set[str] = set()
        for connection in list(self._waiting):
            if connection.address in full or self._admission.is_full_for(connection.address):
                full.add(connection.address)
            else:
                self._let_go(connection)

    def end(self) -> None:
        while self._waiting:
            self._let_go(self._waiting[0])

    async def close_if_wanted(self, _: web.Request, response: web.StreamResponse) -> None:
        if self._waiting and not isinstance(response, web.WebSocketResponse):
            response.headers["Connection"] = "close"
            response.force_close()

    def _others_are_loading(self) -> bool:
        since = self._loop.time() - QUIET_SECONDS
        return any(
            each.stage < ConnectionStage.IN_SESSION and each.heard_at > since
            for each in self._served
        )

    def _stop_waiting_in_vain(self) -> None:
        """The usual rules then find it a place, or refuse it."""
        too_long_ago = self._loop.time() - LONGEST_WAIT_SECONDS
        for connection in list(self._waiting):
            if connection.opened_at > too_long_ago and self._others_are_loading():
                break
            self._let_go(connection)
        again = QUIET_SECONDS, self._stop_waiting_in_vain
        self._timer = self._loop.call_later(*again) if self._waiting else None

    def _let_go(self, connection: WebConnection) -> None:
        self._waiting.remove(connection)
        connection.set_waiting(False)
        self._go_on(connection)
