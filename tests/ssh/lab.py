"""A listener with the toy app, and clients for it, all on the test's own event loop."""

import asyncio
import weakref

import asyncssh
import pyte

from dados_server.i18n.translator import Language, Translator
from dados_server.settings import Settings
from dados_server.ssh.listener import Listener
from tests.ssh.toy import Toy, read_accounts, run_command
from tests.terminal import TIMEOUT

PASSWORD = "três dados"
say = Translator(Language.EN)


async def until(condition, describe=lambda: "It never happened."):
    deadline = asyncio.get_running_loop().time() + TIMEOUT
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, describe()
        await asyncio.sleep(0.005)


class Client(asyncssh.SSHClientSession):
    def __init__(self):
        self.raw = b""
        self.screen = pyte.Screen(120, 40)
        self._stream = pyte.ByteStream(self.screen)
        self._shown = 0
        self.ended = False

    def connection_made(self, channel):
        self.channel = channel
        self.connection = channel.get_connection()
        self.send = channel.write

    def data_received(self, data, datatype):
        self.raw += data

    def connection_lost(self, error):
        self.ended = True

    @property
    def socket(self):
        return self.connection._transport

    @property
    def text(self):
        self._stream.feed(self.raw[self._shown :])
        self._shown = len(self.raw)
        return "\n".join(self.screen.display)

    async def sees(self, wanted):
        await until(lambda: wanted in self.text, lambda: f"No {wanted!r} in:\n{self.text}")

    async def is_served(self):
        mark = f"<{len(self.raw)}>"
        self.send(mark.encode())
        await self.sees(mark)


class Lab:
    def __init__(self, folder):
        self.folder = folder
        self.listener = None
        self.apps = weakref.WeakValueDictionary()
        self._clients = []

    async def start(self, **settings):
        settings = Settings(host="127.0.0.1", port=0, **settings)
        self.listener = Listener(
            settings, self.folder, self.make_app, run_command, say, read_accounts
        )
        await self.listener.start()

    def make_app(self, login):
        app = self.apps[login.id] = Toy(login)
        return app

    @property
    def newest_app(self):
        return self.apps[max(self.apps)]

    @property
    def connections(self):
        return list(self.listener._authenticators)

    async def connect(self, user="aluno", **options):
        if not self.listener:
            await self.start()
        alone = {"known_hosts": None, "config": None, "agent_path": None, "client_keys": None}
        connection = await asyncssh.connect(
            "127.0.0.1", self.listener.port, username=user, **alone | options
        )
        self._clients.append(connection)
        return connection

    async def join(self, user="aluno", term="xterm", size=(80, 24), window=2**21, **options):
        connection = await self.connect(user, **options)
        _, client = await connection.create_session(
            Client, term_type=term, term_size=size, encoding=None, window=window
        )
        await until(lambda: b"toy" in client.raw)
        return client

    async def close(self):
        for connection in self._clients:
            connection.abort()
        if self.listener:
            await self.listener.stop()
