"""The SSH server: it listens, keeps to the limits, and stops in good order."""

import asyncio
from collections.abc import Callable

import asyncssh

from dados_server.connections.admission import Admission
from dados_server.connections.binding import bind
from dados_server.connections.eviction import ConnectionStage
from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.settings import Settings
from dados_server.ssh.authenticator import Authenticator
from dados_server.ssh.channel_handler import ServerContext
from dados_server.ssh.connection import SshConnection
from dados_server.ssh.credentials import ReadAccounts
from dados_server.ssh.garbage_collector import GarbageCollector
from dados_server.ssh.host_keys import host_keys
from dados_server.ssh.login import Login, RunCommand
from dados_server.ssh.protocol import Connection, server_options
from dados_server.ssh.terminal_app import TerminalApp

STOP_SECONDS = 1.5
_TOO_MANY = asyncssh.DISC_TOO_MANY_CONNECTIONS
_NOT_ALLOWED = asyncssh.DISC_HOST_NOT_ALLOWED_TO_CONNECT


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
        self._authenticators: dict[SshConnection, Authenticator] = {}
        self._collector = GarbageCollector(lambda: len(self._authenticators))
        self.admission = Admission(settings)  # The web listener shares it.
        self._server: asyncio.Server | None = None
        self.port = settings.port

    async def start(self) -> None:
        listening = bind(self._settings.host, self._settings.port, "--port")
        try:
            keys = await asyncio.to_thread(host_keys, self._context.folder.create())
        except Problem:
            listening.close()
            raise
        self.port = listening.getsockname()[1]
        self._options = server_options(keys, self._newest_authenticator)
        key_exchange_lock = asyncio.Lock()
        self._server = await asyncio.get_running_loop().create_server(
            lambda: SshConnection(self._arrived, key_exchange_lock),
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
            if authenticator.session and authenticator.stage is ConnectionStage.IN_SESSION:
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

    def _arrived(self, tcp: SshConnection) -> None:
        if not self._server:
            tcp.drop("stopping")
            return
        authenticator = Authenticator(self._context, tcp, next(self.admission.ids))
        if refusal := self.admission.admit(authenticator):
            code = _TOO_MANY if refusal.is_full else _NOT_ALLOWED
            tcp.refuse(code, self._context.say(refusal.key, **refusal.values))
        else:
            self._authenticators[tcp] = authenticator
            tcp.closed.add_done_callback(lambda _: self._release(tcp))
            tcp.hand_to(Connection(self._options))

    def _release(self, tcp: SshConnection) -> None:
        self.admission.release(self._authenticators.pop(tcp))

    def _newest_authenticator(self) -> Authenticator:
        """asyncssh asks for it as soon as `_arrived` hands it the connection."""
        return next(reversed(self._authenticators.values()))
