"""Someone at a terminal: presses keys, and notes when the screen shows what they should do."""

import asyncio
from collections.abc import Callable
from time import perf_counter

import asyncssh

from benchmarks.screen import COLUMNS, ROWS, Screen

PATIENCE_SECONDS = 30
PASSWORD = "only-for-the-benchmark"
ENTER, DOWN, RIGHT = "\r", "\x1b[B", "\x1b[C"

Sight = Callable[[Screen], object]
"""True of a screen that shows what is being waited for."""


class Failure(Exception):
    """The program did not do what was being timed, so there is no figure."""


def showing(*texts: str) -> Sight:
    return lambda screen: all(text in screen for text in texts)


class Client(asyncssh.SSHClientSession[bytes]):
    connection: asyncssh.SSHClientConnection

    def __init__(self) -> None:
        self.screen = Screen()
        self.last_received = 0.0
        self._is_reading = True
        self._awaited: tuple[Sight, asyncio.Future[float]] | None = None

    @classmethod
    async def log_in(cls, port: int, first_words: str, user: str = "aluno") -> "Client":
        client = cls()
        client.connection = await connect(port, user)
        await client.connection.create_session(
            lambda: client, term_type="xterm-256color", term_size=(COLUMNS, ROWS), encoding=None
        )
        await client.see(showing(first_words))
        return client

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self._channel = chan

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self.last_received = perf_counter()
        if self._is_reading:
            self.screen.feed(data)
        if self._awaited and self._awaited[0](self.screen):
            self._awaited[1].set_result(self.last_received)
            self._awaited = None

    def expect(self, sight: Sight) -> asyncio.Future[float]:
        """When the bytes arrive that make `sight` true. It must be false now."""
        if sight(self.screen):
            raise Failure(f"The effect was there before its cause:\n{self.screen}")
        self._awaited = sight, asyncio.get_running_loop().create_future()
        return self._awaited[1]

    async def wait(self, expected: asyncio.Future[float]) -> float:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await expected
        except TimeoutError:
            raise Failure(f"The screen never showed what it should:\n{self.screen}") from None
        finally:
            self._awaited = None

    async def see(self, sight: Sight) -> None:
        if not sight(self.screen):
            await self.wait(self.expect(sight))

    def send(self, keys: str) -> None:
        self._channel.write(keys.encode())

    async def press(self, keys: str, effect: Sight) -> float:
        """Gives the seconds until the effect came."""
        expected = self.expect(effect)
        sent = perf_counter()
        self.send(f"\0{keys}")  # with the NUL, no key is taken for an accidental repeat
        return await self.wait(expected) - sent

    def resize(self, columns: int, rows: int) -> None:
        """From here on, `screen` is not kept up to date."""
        self._is_reading = False
        self._channel.change_terminal_size(columns, rows)

    async def hang_up(self) -> None:
        self.connection.close()
        await self.connection.wait_closed()


async def connect(port: int, user: str = "aluno") -> asyncssh.SSHClientConnection:
    """With the same cipher for every server, and none of this machine's settings or keys."""
    return await asyncssh.connect(
        "127.0.0.1",
        port,
        username=user,
        password=PASSWORD,
        config=None,
        known_hosts=None,
        client_keys=None,
        agent_path=None,
        gss_host=None,
        x509_trusted_certs=None,
        server_host_key_algs=["ssh-ed25519"],
        encryption_algs=["aes128-ctr"],
        mac_algs=["hmac-sha2-256-etm@openssh.com"],
        compression_algs=["none"],
    )
