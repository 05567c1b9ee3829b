"""asyncssh's options, and the subclasses that guard what its options cannot.

They use two constructors that it does not document, and four of its private names:
`_deferred_packets`, `_inpbuf`, `_recv_handler` and `_process_pty_req_request`. That is why
pyproject.toml asks for one exact version. The reason for each name is given where it is used.
"""

import asyncio
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE, MSG_USERAUTH_REQUEST
from asyncssh.encryption import get_default_encryption_algs
from asyncssh.kex import get_default_kex_algs
from asyncssh.mac import get_default_mac_algs
from asyncssh.packet import SSHPacket, String

from dados_server.ssh.login import Role

MOST_LOGIN_REQUESTS = 30
MOST_UNREAD_BYTES = 512 * 1024
MOST_PACKETS_HELD = 256
WINDOW_BYTES = 64 * 1024
PACKET_BYTES = 16 * 1024

# A client is asked if it is there after this much silence, and dropped after as much again.
KEEPALIVE_SECONDS = 14.0

# We offer asyncssh's usual algorithms without these.
_UNWANTED_KEY_EXCHANGES = (
    # These would hold up the event loop for tens of milliseconds.
    *("*group1[5-8]*", "*group-exchange*", "rsa*"),
    # These are never offered without Kerberos, yet they would come first in the options' list.
    "gss-*",
    # This calls the system's liboqs through ctypes, where a changed signature crashes the process.
    "sntrup*",
)
_UNWANTED_MACS = "umac*"  # These call the system's Nettle through ctypes, with the same risk.
_UNWANTED_CIPHERS = (
    "chacha20*",  # asyncssh sets it up afresh three times for each packet.
    "*cbc*",  # These are not usual today, and `Connection.send_packet` relies on that.
)


def server_options(
    keys: list[asyncssh.SSHKey], authenticator: Callable[[], asyncssh.SSHServer]
) -> asyncssh.SSHServerConnectionOptions:
    return asyncssh.SSHServerConnectionOptions(
        config=None,
        server_factory=authenticator,
        server_host_keys=keys,
        server_version="Dados",
        kex_algs=_without(get_default_kex_algs(), *_UNWANTED_KEY_EXCHANGES),
        mac_algs=_without(get_default_mac_algs(), _UNWANTED_MACS),
        encryption_algs=_without(get_default_encryption_algs(), *_UNWANTED_CIPHERS),
        compression_algs=None,  # It would take 0.2 MB for each client.
        gss_host=None,
        kbdint_auth=False,
        agent_forwarding=False,
        x11_forwarding=False,
        login_timeout=0,  # Our own login timeout covers this, and also the wait for a channel.
        keepalive_interval=KEEPALIVE_SECONDS,
        keepalive_count_max=1,
    )


def _without(algorithms: list[bytes], *unwanted: str) -> list[str]:
    """asyncssh's own "-pattern" is an error on a machine that has no such algorithm."""
    names = map(bytes.decode, algorithms)
    return [name for name in names if not any(fnmatchcase(name, each) for each in unwanted)]


class Connection(asyncssh.SSHServerConnection):
    def __init__(self, options: asyncssh.SSHServerConnectionOptions) -> None:
        super().__init__(asyncio.get_running_loop(), options)
        self._login_requests = 0

    def data_received(self, data: bytes, datatype: int | None = None) -> None:
        super().data_received(data, datatype)
        # These two private buffers have no limit, and grow while a key exchange is left unfinished.
        held = len(self._deferred_packets)
        if held > MOST_PACKETS_HELD or len(self._inpbuf) > MOST_UNREAD_BYTES:
            self.abort()

    def connection_lost(self, exc: Exception | None = None) -> None:
        super().connection_lost(exc)
        # It holds one of its own methods here, and that cycle would keep it until a sweep.
        self._recv_handler = lambda: False

    def send_packet(self, pkttype: int, *args: bytes, **options: Any) -> None:
        """asyncssh sends an empty packet before each real one, which only CBC ciphers need."""
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, **options)

    def process_packet(self, pkttype: int, pktid: int, packet: SSHPacket) -> Any:
        if pkttype == MSG_USERAUTH_REQUEST:
            self._login_requests += 1
            if self._login_requests > MOST_LOGIN_REQUESTS:
                raise asyncssh.PermissionDenied("Too many attempts")
            packet = _with_plain_user_name(packet)
        return super().process_packet(pkttype, pktid, packet)


def _with_plain_user_name(request: SSHPacket) -> SSHPacket:
    """asyncssh turns away names that are empty, long or not UTF-8, but a pupil may have any."""
    rest = SSHPacket(request.get_remaining_payload())
    role = Role.of(rest.get_string().decode(errors="replace"))
    if role is Role.TEACHER:
        return request
    return SSHPacket(String(role.value) + rest.get_remaining_payload())


class Channel(asyncssh.SSHServerChannel[bytes]):
    """It carries plain bytes, because asyncssh's line editor would hold keys back until Enter."""

    def __init__(self, connection: asyncssh.SSHServerConnection) -> None:
        super().__init__(
            connection,
            asyncio.get_running_loop(),
            allow_pty=True,
            accept_env=(),  # It would keep every variable, however many.
            set_env={},
            line_editor=False,
            line_echo=False,
            line_history=0,
            max_line_length=0,
            encoding=None,
            errors="strict",
            window=WINDOW_BYTES,
            max_pktsize=PACKET_BYTES,
        )

    def _process_pty_req_request(self, packet: SSHPacket) -> bool:
        """asyncssh would hang up on a TERM that is not ASCII."""
        term = bytes(byte for byte in packet.get_string()[:40] if 0x20 < byte < 0x7F)
        request = SSHPacket(String(term) + packet.get_remaining_payload())
        return super()._process_pty_req_request(request)
