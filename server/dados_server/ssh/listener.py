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
from dados_server.ssh.garbage import Sweeper
from dados_server.ssh.host_keys import host_keys
from dados_server.ssh.login import Login, RunCommand
from dados_server.ssh.password import PasswordChecker, TeacherPassword
from dados_server.ssh.protocol import Connection, server_options
from dados_server.ssh.terminal_app import TerminalApp
from dados_server.ssh.throttled_connection import ROUND_SECONDS, ThrottledConnection

log = logging.getLogger(__name__)

STOP_SECONDS = 1.5
LOITER_SECONDS = 3.0
"""When there is no room, a connection that has not logged in after this long gives up its own."""


class Listener:
    def __init__(
        self,
        settings: Settings,
        folder: DataFolder,
        make_app: Callable[[Login], TerminalApp],
        run_command: RunCommand,
        say: Callable[..., str],
    ) -> None:
        passwords = PasswordChecker(TeacherPassword(folder))
        self._context = ServerContext(settings, folder, make_app, run_command, say, passwords)
        self._settings = settings
        self._authenticators: dict[ThrottledConnection, Authenticator] = {}
        self._sweeper = Sweeper()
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
        turnstile = asyncio.Lock()
        self._server = await asyncio.get_running_loop().create_server(
            lambda: ThrottledConnection(self._arrived, turnstile),
            sock=listening,
            backlog=self._settings.connections,
        )
        self._rounds = asyncio.create_task(self._make_rounds())
        self._sweeper.start()

    async def stop(self) -> None:
        if not self._server:
            return
        self._server.close()
        self._server = None
        self._rounds.cancel()
        for wire, authenticator in self._authenticators.items():
            if authenticator.session and authenticator.is_inside:
                authenticator.session.end(self._context.say("ssh.stopping"), status=1)
            else:
                wire.drop("stopping")
        if winding_up := [*self._context.tasks, *(wire.closed for wire in self._authenticators)]:
            await asyncio.wait(winding_up, timeout=STOP_SECONDS)
        for wire in self._authenticators:
            wire.drop("stopping")
        for task in self._context.tasks:
            task.cancel()
        if winding_up:
            await asyncio.wait(winding_up, timeout=STOP_SECONDS / 4)
        self._context.passwords.close()
        self._sweeper.stop()

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            for wire, authenticator in self._authenticators.items():
                if authenticator.is_inside:  # the others have the time to log in
                    wire.check_pulse()

    def _arrived(self, wire: ThrottledConnection) -> None:
        address, settings = wire.address, self._settings
        neighbours = [
            each for each in self._authenticators.values() if each.wire.address == address
        ]
        if not self._server:
            wire.drop("stopping")
        elif not settings.allows(address):
            log.warning(
                "refused address=%s (to let it in: --allow %s, and the others in use)",
                address,
                address,
            )
            reason = self._context.say("ssh.not_allowed", address=address)
            wire.refuse(asyncssh.DISC_HOST_NOT_ALLOWED_TO_CONNECT, reason)
        elif not self._make_room(neighbours, settings.connections_per_address):
            self._turn_away(wire, "connections_per_address", settings.connections_per_address)
        elif not self._make_room(list(self._authenticators.values()), settings.connections):
            self._turn_away(wire, "connections", settings.connections)
        else:
            self._authenticators[wire] = Authenticator(self._context, wire, next(self._ids))
            wire.closed.add_done_callback(lambda _: self._left(wire))
            wire.carry(Connection(asyncio.get_running_loop(), self._options))

    def _left(self, wire: ThrottledConnection) -> None:
        authenticator = self._authenticators.pop(wire, None)
        if self._server and authenticator and authenticator.is_inside:
            self._sweeper.note_departure(remaining=len(self._authenticators))

    def _newest_authenticator(self) -> Authenticator:
        """asyncssh asks for it from inside `carry`."""
        return next(reversed(self._authenticators.values()))

    def _make_room(self, present: list[Authenticator], limit: int) -> bool:
        if len(present) < limit:
            return True
        overdue = asyncio.get_running_loop().time() - LOITER_SECONDS
        for authenticator in present:
            if not authenticator.is_inside and authenticator.wire.opened_at < overdue:
                self._authenticators.pop(authenticator.wire).wire.drop("made-room")
                return True
        return False

    def _turn_away(self, wire: ThrottledConnection, setting: str, limit: int) -> None:
        log.warning("refused address=%s (the limit is %s = %d)", wire.address, setting, limit)
        reason = self._context.say(f"ssh.too_many.{setting}", limit=limit)
        wire.refuse(asyncssh.DISC_TOO_MANY_CONNECTIONS, reason)


def _bind(host: str, port: int) -> socket.socket:
    """One socket, so that port 0 gives one port. With no host it takes IPv4 and IPv6."""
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
