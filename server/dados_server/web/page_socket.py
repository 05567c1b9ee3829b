"""One WebSocket: it carries a conversation, within the limits, until something ends it."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from enum import IntEnum

from aiohttp import WSMsgType, web

from dados_server.connections import activity
from dados_server.connections.allowance import Allowance
from dados_server.connections.cpu_share import CpuShare, Timed
from dados_server.connections.eviction import ConnectionStage
from dados_server.web.arguments import Malformed
from dados_server.web.connection import WebConnection
from dados_server.web.conversation import Conversation, Message

log = logging.getLogger(__name__)

LARGEST_MESSAGE = 4096
PING_SECONDS = 4.0
"""A quiet page is pinged this often. Its script can thus tell a dead socket from a quiet one."""
SILENT_SECONDS = 28.0
GOODBYE_SECONDS = 1.0

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class CloseCode(IntEnum):
    """The values are WebSocket close codes. `connection.js` knows the last."""

    LEFT = 1000
    STOPPING = 1001
    MALFORMED = 1008
    CRASHED = 1011
    ELSEWHERE = 4000


def new_websocket() -> web.WebSocketResponse:
    """Pings are answered here, so that they count against the allowance."""
    return web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=LARGEST_MESSAGE, writer_limit=8192
    )


class PageSocket:
    def __init__(
        self,
        id: int,
        websocket: web.WebSocketResponse,
        tcp: WebConnection,
        messages_per_second: int,
        greeting: Message,
    ) -> None:
        self.id = id
        self.address = tcp.address
        self._websocket = websocket
        self._tcp = tcp
        self._loop = asyncio.get_running_loop()
        self._allowance = Allowance(messages_per_second, self._loop.time())
        self._ended: asyncio.Future[CloseCode] = self._loop.create_future()
        self._news = asyncio.Event()
        self._to_say = greeting  # It goes with the next view.
        tcp.reach(ConnectionStage.IN_SESSION)
        tcp.cancel_deadline()
        tcp.closed.add_done_callback(lambda _: self.end(CloseCode.LEFT))

    @property
    def ending(self) -> CloseCode | None:
        return self._ended.result() if self._ended.done() else None

    def end(self, why: CloseCode) -> None:
        if not self._ended.done():
            self._ended.set_result(why)

    async def run(
        self, conversation: Conversation, first: Callable[[], Awaitable[None]] | None
    ) -> None:
        """`first` runs before the first view is sent."""
        changed = conversation.page.session.changed
        changed.watch(self._news.set)
        self._pinging = self._loop.call_later(PING_SECONDS, self._ping)
        talking = asyncio.create_task(self._talk(conversation, first))
        try:
            await asyncio.wait([self._ended])
        finally:
            changed.unwatch(self._news.set)
            self._pinging.cancel()
            talking.cancel()
        await asyncio.wait([talking])
        await self.close(self._ended.result())

    async def close(self, why: CloseCode) -> None:
        self._tcp.drop_in(GOODBYE_SECONDS, "lingered")
        await self._websocket.close(code=why, drain=False)
        cause = self._tcp.cause or why.name.lower()
        log.info("closed id=%d address=%s cause=%s", self.id, self.address, cause)

    async def _talk(
        self, conversation: Conversation, first: Callable[[], Awaitable[None]] | None
    ) -> None:
        try:
            if first:
                await first()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._send_views(conversation))
                with (share := CpuShare()).counting():
                    await Timed(self._answer_messages(conversation, share), share)
        except* Malformed as malformed:
            self._tcp.cause = str(malformed.exceptions[0])
            self.end(CloseCode.MALFORMED)
        except* ConnectionError:
            self.end(CloseCode.LEFT)
        except* Exception as crash:
            log.error("crash id=%d", self.id, exc_info=crash.exceptions[0])
            self.end(CloseCode.CRASHED)

    async def _answer_messages(self, conversation: Conversation, share: CpuShare) -> None:
        async for frame in self._websocket:
            if frame.type in (WSMsgType.BINARY, WSMsgType.ERROR):
                raise Malformed("bad-frame")
            self._allowance.refill(self._loop.time())
            if not self._allowance.spend(len(frame.data)):
                continue
            share.note_input()
            if frame.type is WSMsgType.PING:
                await self._websocket.pong(frame.data)
            elif frame.type is WSMsgType.TEXT and frame.data != "{}":  # That answers our ping.
                activity.note_input()
                await self._send(conversation, await conversation.answer(frame.data))
            share.note_frame()
            await asyncio.sleep(share.seconds_to_wait)  # Even a wait of 0 lets others run.
        self.end(CloseCode.LEFT)

    async def _send_views(self, conversation: Conversation) -> None:
        """While a slow browser holds this up, changes gather into one view instead of a queue."""
        self._news.set()
        while True:
            await self._news.wait()
            if self._news.is_set():  # The answer to an intent may have taken the view along.
                await self._send(conversation, {})

    async def _send(self, conversation: Conversation, answer: Message) -> None:
        self._news.clear()
        message, self._to_say = self._to_say | answer | conversation.changes(), {}
        if message:
            await self._websocket.send_str(_encode(message))

    def _ping(self) -> None:
        silent = self._loop.time() - self._tcp.heard_at
        if silent > SILENT_SECONDS:
            self._tcp.drop("no-answer")
        elif silent > PING_SECONDS * 0.9:
            self._to_say = self._to_say | {"ping": True}
            self._news.set()
        self._pinging = self._loop.call_later(PING_SECONDS, self._ping)
