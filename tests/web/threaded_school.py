"""A school and its web listener in a thread, so that a test can steer both them and Chromium."""

import asyncio
import threading

from dados_server.connections.admission import Admission
from dados_server.settings import Settings
from dados_server.web.listener import WebListener
from tests.terminal import TIMEOUT
from tests.world import World


class ThreadedSchool:
    def __init__(self, folder):
        self._folder, self._port = folder, 0
        self._started = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._host()), daemon=True)

    def __enter__(self):
        self._thread.start()
        assert self._started.wait(TIMEOUT)
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._finished.set)
        self._thread.join(TIMEOUT)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(TIMEOUT)

    async def listen(self):
        settings = Settings(host="127.0.0.1", web_port=self._port)
        school = self.world.school
        self.listener = WebListener(settings, self._folder, school, Admission(settings))
        await self.listener.start()
        self._port = self.listener.port
        self.url = school.web_address = f"http://127.0.0.1:{self._port}"

    async def _host(self):
        self._loop, self._finished = asyncio.get_running_loop(), asyncio.Event()
        with World(self._folder) as self.world:
            await self.listen()
            self._started.set()
            await self._finished.wait()
            await self.listener.stop()
