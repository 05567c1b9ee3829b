"""The SSH server: it listens, keeps to the limits, and stops in good order."""

import asyncio
import errno
import itertools
import logging
import socket
from collections.abc import Callable

import asyncssh

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.settings import Settings
from dados_server.ssh.authenticator import Authenticator
from dados_server.ssh.channel_handler import ServerContext
from dados_server.ssh.credentials import ReadAccounts
from dados_server.ssh.eviction import Stage, choose_to_evict
from dados_server.ssh.garbage_collector import GarbageCollector
from dados_server.ssh.host_keys import host_keys
from dados_server.ssh.login import Login, RunCommand
from dados_server.ssh.protocol import Connection, server_options
from dados_server.ssh.terminal_app import TerminalApp
from dados_server.ssh.throttled_connection import ThrottledConnection

log = logging.getLogger(__name__)

STOP_SECONDS = 1.5


class Listener:
    def __init__(
        self,
        settings: Settings,
        folder: DataFolder,
        make_app: Callable[[Login], TerminalApp],
        run_command: RunCommand,
        say: Callable[..., str],
        read_accounts: ReadAccounts,
    ) -> None:
        self._context = ServerContext(settings, folder, make_app, run_command, say, read_accounts)
        self._settings = settings
        self._authenticators: dict[ThrottledConnection, Authenticator] = {}
        self._collector = GarbageCollector(lambda: len(self._authenticators))
        self._ids = itertools.count(1)
        self._server: asyncio.Server | None = None
        self.port = settings.port

    async def start(self) -> None:
        listening = _bind(self._settings.host, self._settings.port)
        try:
            keys = await asyncio.to_thread(host_keys, self._context.folder.create())
        except Problem:
            listening.close()
            raise
        self.port = listening.getsockname()[1]
        self._options = server_options(keys, self._newest_authenticator)
        key_exchange_lock = asyncio.Lock()
        self._server = await asyncio.get_running_loop().create_server(
            lambda: ThrottledConnection(self._arrived, key_exchange_lock),
            sock=listening,
            backlog=self._settings.connections,
        )
        self._collector.start()

    async def stop(self) -> None:
        if not self._server:
            return
        self._server.close()
        self._server = None
        for tcp, authenticator in self._authenticators.items():
            if authenticator.session and authenticator.stage is Stage.IN_SESSION:
                authenticator.session.end(self._context.say("ssh.stopping"), status=1)
            else:
                tcp.drop("stopping")
        if unfinished := [*self._context.tasks, *(tcp.closed for tcp in self._authenticators)]:
            await asyncio.wait(unfinished, timeout=STOP_SECONDS)
        for tcp in self._authenticators:
            tcp.drop("stopping")
        for task in self._context.tasks:
            task.cancel()
        if unfinished:
            await asyncio.wait(unfinished, timeout=STOP_SECONDS / 4)
        self._context.passwords.close()
        self._collector.stop()

    def _arrived(self, tcp: ThrottledConnection) -> None:
        address, settings = tcp.address, self._settings
        same_address = [
            each for each in self._authenticators.values() if each.tcp.address == address
        ]
        if not self._server:
            tcp.drop("stopping")
        elif not settings.allows(address):
            log.warning(
                "refused address=%s (to let it in: --allow %s, and the others in use)",
                address,
                address,
            )
            reason = self._context.say("ssh.not_allowed", address=address)
            tcp.refuse(asyncssh.DISC_HOST_NOT_ALLOWED_TO_CONNECT, reason)
        elif not self._make_room(same_address, settings.connections_per_address):
            self._turn_away(tcp, "connections_per_address", settings.connections_per_address)
        elif not self._make_room(list(self._authenticators.values()), settings.connections):
            self._turn_away(tcp, "connections", settings.connections)
        else:
            self._authenticators[tcp] = Authenticator(self._context, tcp, next(self._ids))
            tcp.closed.add_done_callback(lambda _: self._authenticators.pop(tcp, None))
            tcp.hand_to(Connection(self._options))

    def _newest_authenticator(self) -> Authenticator:
        """asyncssh asks for it as soon as `_arrived` hands it the connection."""
        return next(reversed(self._authenticators.values()))

    def _make_room(self, present: list[Authenticator], limit: int) -> bool:
        if len(present) < limit:
            return True
        evicted = choose_to_evict(present, limit, asyncio.get_running_loop().time())
        if evicted:
            del self._authenticators[evicted.tcp]
            evicted.tcp.drop("made-room")
        return evicted is not None

    def _turn_away(self, tcp: ThrottledConnection, setting: str, limit: int) -> None:
        log.warning("refused address=%s (the limit is %s = %d)", tcp.address, setting, limit)
        reason = self._context.say(f"ssh.too_many.{setting}", limit=limit)
        tcp.refuse(asyncssh.DISC_TOO_MANY_CONNECTIONS, reason)


def _bind(host: str, port: int) -> socket.socket:
    """There is one socket, so that port 0 gives one port. With no host it takes IPv4 and IPv6."""
    try:
        if not host and socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        found = socket.getaddrinfo(host or "0.0.0.0", port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                raise Problem("port_busy", port=port) from error
            case errno.EACCES:
                raise Problem("port_privileged", port=port) from error
        raise Problem("cannot_listen", host=host, port=port, cause=error) from error
