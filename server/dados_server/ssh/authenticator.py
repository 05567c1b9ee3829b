"""Lets one connection in: anyone as a pupil, and a teacher with a password or a key."""

import asyncio
import logging

import asyncssh

from dados_server.connections.eviction import ConnectionStage
from dados_server.problem import Problem
from dados_server.ssh.channel_handler import ChannelHandler, ServerContext
from dados_server.ssh.connection import SshConnection
from dados_server.ssh.credentials import Credentials, credentials_of, missing_account
from dados_server.ssh.login import Login, Role
from dados_server.ssh.protocol import Channel

log = logging.getLogger(__name__)

PASSWORDS_A_CONNECTION = 3


class Authenticator(asyncssh.SSHServer):
    """asyncssh refuses whatever this class does not allow, such as every kind of forwarding."""

    def __init__(self, context: ServerContext, tcp: SshConnection, id: int) -> None:
        self._context = context
        self.tcp = tcp
        self.id = id
        self.opened_at = asyncio.get_running_loop().time()
        self.session: ChannelHandler | None = None
        self._role = Role.PUPIL
        self._credentials: Credentials | None = None
        self._notice: Problem | None = None
        self._passwords_tried = 0

    @property
    def stage(self) -> ConnectionStage:
        if self.session and self.session.started:
            return ConnectionStage.IN_SESSION
        if self._connection.get_extra_info("send_cipher"):
            return ConnectionStage.PAST_HANDSHAKE
        if self._connection.get_extra_info("client_version"):
            return ConnectionStage.IN_HANDSHAKE
        return ConnectionStage.SILENT

    @property
    def address(self) -> str:
        return self.tcp.address

    def drop(self, cause: str) -> None:
        self.tcp.drop(cause)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.tcp.drop_in(self._context.settings.login_seconds, "login-timeout")

    def connection_lost(self, exc: Exception | None) -> None:
        cause = self.tcp.cause or _cause_for_the_log(exc)
        log.info("closed id=%d address=%s cause=%s", self.id, self.tcp.address, cause)

    async def begin_auth(self, username: str) -> bool:
        """It is called again if the client changes its name, and forgets the earlier one."""
        found = self._credentials = await self._credentials_of(username)
        if found is None:
            self._role = Role.PROJECTOR if Role.of(username) is Role.PROJECTOR else Role.PUPIL
            self._notice = await missing_account(username, self._context.read_accounts)
            return False
        self._role = Role.TEACHER
        self._connection.set_authorized_keys(found.keys)
        if not found.has_password and not found.keys:
            self._connection.send_auth_banner(self._context.say("ssh.no_password") + "\r\n")
        return True

    async def _credentials_of(self, username: str) -> Credentials | None:
        context = self._context
        return await credentials_of(
            username, self.tcp.address, context.folder, context.read_accounts
        )

    def public_key_auth_supported(self) -> bool:
        """Some clients cannot read an empty list of methods, so keys are always offered."""
        return True

    def password_auth_supported(self) -> bool:
        return bool(self._credentials and self._credentials.has_password)

    async def validate_password(self, username: str, password: str) -> bool:
        self._passwords_tried += 1
        if self._passwords_tried > PASSWORDS_A_CONNECTION:
            raise asyncssh.PermissionDenied("Too many attempts")
        # It is read again, since the password may have been reset while she was at the prompt.
        if found := await self._credentials_of(username):
            check = self._context.passwords.check
            if await check(self.tcp.address, password, found.teacher.id, found.password_hash):
                self._credentials = found
                return True
        log.warning("wrong-password id=%d address=%s", self.id, self.tcp.address)
        return False

    def session_requested(self) -> tuple[Channel, ChannelHandler]:
        if self.session:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE, self._context.say("ssh.one_session")
            )
        teacher = self._credentials.teacher if self._credentials else None
        login = Login(self.id, self._role, self.tcp.address, "", teacher, self._notice)
        self.session = ChannelHandler(self._context, self.tcp, login)
        return Channel(self._connection), self.session


def _cause_for_the_log(error: Exception | None) -> str:
    """The error's own text is left out, because it may be the client's words."""
    if isinstance(error, asyncssh.ConnectionLost) and "keepalive" in error.reason:
        return "no-answer"
    return type(error).__name__ if error else "left"
