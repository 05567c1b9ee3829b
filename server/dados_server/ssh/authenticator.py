"""Lets one connection in: anyone as a pupil, and the teacher with a password or a key."""

import asyncio
import logging

import asyncssh

from dados_server.problem import Problem
from dados_server.ssh.channel_handler import ServerContext, Session
from dados_server.ssh.login import Login, Role
from dados_server.ssh.protocol import Channel
from dados_server.ssh.secret_files import read_secret
from dados_server.ssh.throttled_connection import ThrottledConnection
from dados_server.text_files import decode

log = logging.getLogger(__name__)

PASSWORDS_A_CONNECTION = 3


class Authenticator(asyncssh.SSHServer):
    """What is not allowed here, asyncssh refuses: every kind of forwarding."""

    def __init__(self, context: ServerContext, wire: ThrottledConnection, id: int) -> None:
        self._context = context
        self.wire = wire
        self.id = id
        self.session: Session | None = None
        self._role = Role.PUPIL
        self._has_password = False
        self._passwords_tried = 0

    @property
    def is_inside(self) -> bool:
        return bool(self.session and self.session.started)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.wire.drop_in(self._context.settings.login_seconds, "login-timeout")

    def connection_lost(self, exc: Exception | None) -> None:
        # Only the error's type: its text may be the client's own words.
        cause = self.wire.cause or (type(exc).__name__ if exc else "left")
        log.info("closed id=%d address=%s cause=%s", self.id, self.wire.address, cause)

    async def begin_auth(self, username: str) -> bool:
        self._role = Role.of(username)
        if self._role is not Role.TEACHER:
            return False
        self._has_password, keys = await asyncio.to_thread(self._teacher_credentials)
        self._connection.set_authorized_keys(keys)
        if not self._has_password and not keys:
            self._connection.send_auth_banner(self._context.say("ssh.no_password") + "\r\n")
        return True

    def _teacher_credentials(self) -> tuple[bool, asyncssh.SSHAuthorizedKeys | None]:
        path = self._context.folder.path / "teacher_keys"
        keys = None
        try:
            if data := read_secret(path):
                keys = asyncssh.import_authorized_keys(decode(data))
        except (Problem, ValueError):
            log.warning("teacher-keys-unusable file=%s (one OpenSSH public key a line)", path)
        return self._context.passwords.password.is_set(), keys

    def public_key_auth_supported(self) -> bool:
        """Even with no key listed: some clients cannot read an empty list of methods."""
        return True

    def password_auth_supported(self) -> bool:
        return self._has_password

    async def validate_password(self, username: str, password: str) -> bool:
        self._passwords_tried += 1
        if self._passwords_tried > PASSWORDS_A_CONNECTION:
            raise asyncssh.PermissionDenied("Too many attempts")
        right = await self._context.passwords.check(self.wire.address, password)
        if not right:
            log.warning("wrong-password id=%d address=%s", self.id, self.wire.address)
        return right

    def session_requested(self) -> tuple[Channel, Session]:
        if self.session:
            raise asyncssh.ChannelOpenError(
                asyncssh.OPEN_RESOURCE_SHORTAGE, self._context.say("ssh.one_session")
            )
        self.session = Session(
            self._context, self.wire, Login(self.id, self._role, self.wire.address, "")
        )
        return Channel(self._connection), self.session
