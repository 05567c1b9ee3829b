"""A client that speaks to the web server as the page does, with no browser."""

import asyncio
import json
import re
from collections.abc import Callable
from time import perf_counter
from typing import Any
from urllib.parse import urljoin

import aiohttp

from benchmarks.client import PATIENCE_SECONDS, Failure

View = dict[str, Any]

_REFERENCE = re.compile(r"""["'(]((?:\.{1,2}|/static)/[\w./-]+\.\w+)["')]""")


class Browser:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.view: View = {}
        self.bytes_received = 0
        self._socket = socket
        self._seen = self._last_id = 0
        self._answer: asyncio.Future[tuple[View, float]] | None = None
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, port: int) -> "Browser":
        origin = f"http://127.0.0.1:{port}"
        return cls(await http.ws_connect(f"{origin}/ws", origin=origin))

    async def ask(self, intent: str, **args: object) -> float:
        """Gives the seconds until the answer came, with its view."""
        self._last_id += 1
        self._answer = asyncio.get_running_loop().create_future()
        text = json.dumps({"id": self._last_id, "intent": intent, "args": args, "seen": self._seen})
        started = perf_counter()
        await self._socket.send_str(text)
        await asyncio.wait([self._answer], timeout=PATIENCE_SECONDS)
        if not self._answer.done():
            raise Failure(f"{text} had no answer")
        answer, came_at = self._answer.result()
        if "problem" in answer or "ignored" in answer:
            raise Failure(f"{text} was answered with {answer}")
        return came_at - started

    async def see(self, sight: Callable[[View], object]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not (self.view and sight(self.view)):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise Failure(f"The view that was expected never came. It is {self.view}") from None

    async def _read(self) -> None:
        async for frame in self._socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                return
            came_at, message = perf_counter(), json.loads(frame.data)
            self.bytes_received += len(frame.data.encode())
            if "view" in message:
                self._seen = message["view"]
                self.view |= message["parts"]
                for name in message["gone"]:
                    del self.view[name]
                self._changed.set()
            if "id" in message and self._answer:
                self._answer.set_result((message, came_at))
            if "ping" in message:
                await self._socket.send_str("{}")


async def first_load_bytes(http: aiohttp.ClientSession, port: int) -> int:
    """The page, every file that it names or imports, their headers, and the first view."""
    urls, total = [f"http://127.0.0.1:{port}/"], 0
    for url in urls:
        async with http.get(url, raise_for_status=True) as response:
            body = await response.read()
            total += len(body) + sum(len(a) + len(b) + 4 for a, b in response.raw_headers)
        code = re.sub(r"(?s)/\*.*?\*/", "", body.decode(errors="replace"))
        named = dict.fromkeys(urljoin(url, each) for each in _REFERENCE.findall(code))
        urls += [each for each in named if each not in urls]
    if not any(url.endswith("/connection.js") for url in urls):
        raise Failure(f"The page's scripts were not found, only {urls}")
    browser = await Browser.open(http, port)
    await browser.see(bool)
    return total + browser.bytes_received
