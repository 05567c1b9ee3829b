"""A hosted app on a stream, with an emulator at the other end and no SSH in between."""

import asyncio
from contextlib import asynccontextmanager

import pyte

from dados_server.settings import Settings


class Stream:
    def __init__(self, app, size):
        self.app = app
        self.raw = b""
        self.screen = pyte.Screen(*size)
        self._emulator = pyte.ByteStream(self.screen)
        self.driver = app.connect(self._receive, Settings())
        self.driver.resize(*size)

    def _receive(self, data):
        self.raw += data
        self._emulator.feed(data)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    async def send(self, data):
        self.driver.feed(data)
        await self.driver.settled()


@asynccontextmanager
async def hosted(app, size=(80, 24), typed_ahead=b""):
    stream = Stream(app, size)
    stream.driver.feed(typed_ahead)
    running = asyncio.create_task(app.run_async())
    try:
        await stream.driver.settled()
        yield stream
    finally:
        app.exit()
        await running
    assert app.crash is None
