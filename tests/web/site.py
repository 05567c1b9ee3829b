"""The web listener on the test's own event loop, and clients that speak as the page does."""

import asyncio
import secrets

import aiohttp

from dados_server.connections.admission import Admission
from dados_server.settings import Settings
from dados_server.web.listener import WebListener
from tests.terminal import TIMEOUT


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.view, self.seen, self.last_id = {}, 0, 0

    async def receive(self):
        message = await self.socket.receive_json(timeout=TIMEOUT)
        if "view" in message:
            kept = {name: part for name, part in self.view.items() if name not in message["gone"]}
            self.view, self.seen = kept | message["parts"], message["view"]
        return message

    def message(self, intent, **args):
        self.last_id += 1
        return {"id": self.last_id, "intent": intent, "args": args, "seen": self.seen}

    async def send(self, message):
        """Gives the answer."""
        await self.socket.send_json(message)
        while (answer := await self.receive()).get("id") != message["id"]:
            pass
        return answer

    async def ask(self, intent, **args):
        return await self.send(self.message(intent, **args))

    async def is_served(self):
        assert "problem" in await self.ask("roll")

    async def close_code(self):
        async with asyncio.timeout(TIMEOUT):
            async for _ in self.socket:
                pass
        return self.socket.close_code


def new_browser():
    return secrets.token_hex(16)


class Site:
    def __init__(self, world):
        self.world = world
        self.listener = None
        self.http = aiohttp.ClientSession(
            cookie_jar=aiohttp.DummyCookieJar(), connector=aiohttp.TCPConnector(force_close=True)
        )
        self._writers = []

    async def start(self, admission=None, **settings):
        settings = Settings(host="127.0.0.1", web_port=0, lang="en", **settings)
        self.admission = Admission(settings) if admission is None else admission
        self.listener = WebListener(settings, self.world.folder, self.world.school, self.admission)
        await self.listener.start()
        self.url = (
            f"{'https' if self.listener.is_secure else 'http'}://127.0.0.1:{self.listener.port}"
        )

    async def get(self, path="/", **options):
        if not self.listener:
            await self.start()
        async with self.http.get(self.url + path, **options) as response:
            response.body = await response.text()
            return response

    async def socket(self, browser=None, headers=None, ssl=True, compress=0, **query):
        if not self.listener:
            await self.start()
        usual = {"Origin": self.url, "Cookie": f"dados={browser or new_browser()}"}
        headers = {name: value for name, value in (usual | (headers or {})).items() if value}
        return await self.http.ws_connect(
            self.url + "/ws", params=query, headers=headers, ssl=ssl, compress=compress
        )

    async def tab(self, browser=None, name=None, **options):
        tab = Tab(await self.socket(browser, **options))
        await tab.receive()
        if name:
            assert "result" in await tab.ask("enter", name_or_code=name)
        return tab

    async def tcp(self, data=b"", **options):
        if not self.listener:
            await self.start()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.listener.port, **options)
        self._writers.append(writer)
        writer.write(data)
        return reader, writer

    def person(self, name):
        return self.world.lobby.named(name)

    async def close(self):
        if self.listener:
            await self.listener.stop()
        for writer in self._writers:
            writer.close()
        await self.http.close()
