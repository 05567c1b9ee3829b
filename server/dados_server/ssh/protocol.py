"""asyncssh as Dados needs it: its options, and the few places where a subclass mends it."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import asyncssh
from asyncssh.constants import MSG_IGNORE, MSG_KEXINIT, MSG_USERAUTH_REQUEST
from asyncssh.packet import SSHPacket, String

from dados_server.ssh.login import Role

MOST_LOGIN_REQUESTS = 30
MOST_UNREAD_BYTES = 512 * 1024
MOST_PACKETS_HELD = 256
WINDOW_BYTES = 64 * 1024
PACKET_BYTES = 16 * 1024
SMALLEST_PACKET_BYTES = 1024

# The usual ones, less those that would hold the event loop for tens of milliseconds.
_SLOW_KEY_EXCHANGES = "-*group15*,*group16*,*group17*,*group18*,*group-exchange*,rsa*"


def server_options(
    keys: list[asyncssh.SSHKey], authenticator: Callable[[], asyncssh.SSHServer]
) -> asyncssh.SSHServerConnectionOptions:
    return asyncssh.SSHServerConnectionOptions(
        config=None,
        server_factory=authenticator,
        server_host_keys=keys,
        server_version="Dados",
        kex_algs=_SLOW_KEY_EXCHANGES,
        encryption_algs="-chacha20*",  # asyncssh sets it up afresh three times for each packet
        compression_algs=None,  # 0.2 MB a client
        gss_host=None,
        kbdint_auth=False,
        agent_forwarding=False,
        x11_forwarding=False,
        login_timeout=0,  # the wire keeps the time, up to the start of the session
    )


class Connection(asyncssh.SSHServerConnection):
    _login_requests = 0
    _guessed_wrong = False

    async def reload_config(self) -> None:
        """There is no file to reload, and asyncssh would rebuild its options at each login."""

    def ask_if_alive(self) -> None:
        self.create_task(self._make_keepalive_request())

    def send_packet(self, pkttype: int, *args: bytes, handler: Any = None) -> None:
        """asyncssh sends an empty packet before each real one, which doubles the cost of a frame.

        That guards CBC ciphers (RFC 4251, section 9.3.1), and we offer none.
        """
        if pkttype != MSG_IGNORE:
            super().send_packet(pkttype, *args, handler=handler)

    def _cleanup(self, exc: Exception | None) -> None:
        super()._cleanup(exc)
        self._recv_handler = lambda: False  # its own method would keep it alive until a sweep

    def data_received(self, data: bytes, datatype: int | None = None) -> None:
        super().data_received(data, datatype)
        # Both would grow for as long as a client cared to keep a key exchange unfinished.
        held = len(self._deferred_packets)
        if held > MOST_PACKETS_HELD or len(self._inpbuf) > MOST_UNREAD_BYTES:
            self.abort()

    def process_packet(self, pkttype: int, pktid: int, packet: SSHPacket) -> Any:
        if pkttype == MSG_KEXINIT:
            self._guessed_wrong = self._is_wrong_guess(SSHPacket(packet.get_remaining_payload()))
        elif pkttype == MSG_USERAUTH_REQUEST:
            self._login_requests += 1
            if self._login_requests > MOST_LOGIN_REQUESTS:
                raise asyncssh.PermissionDenied("Too many attempts")
            packet = _with_plain_user_name(packet)
        return super().process_packet(pkttype, pktid, packet)

    def _is_wrong_guess(self, offer: SSHPacket) -> bool:
        """Dropbear starts a key exchange on a guess, and again if our first choices differ.

        That is RFC 4253, section 7. asyncssh judges the guess otherwise, and would hang up.
        """
        offer.get_bytes(16)
        exchanges, host_keys, *_ = (offer.get_namelist() for _ in range(10))
        ours = self._kex_algs[:1], list(self._server_host_key_algs or ())[:1]
        return offer.get_boolean() and (exchanges[:1], host_keys[:1]) != ours

    def choose_server_host_key(self, peer_host_key_algs: Sequence[bytes]) -> bool:
        self._ignore_first_kex = self._guessed_wrong  # asyncssh has just set its own verdict
        return super().choose_server_host_key(peer_host_key_algs)


def _with_plain_user_name(request: SSHPacket) -> SSHPacket:
    """asyncssh turns away names that are empty, long or not UTF-8, but a pupil may have any."""
    rest = SSHPacket(request.get_remaining_payload())
    role = Role.of(rest.get_string().decode(errors="replace"))
    if role is Role.TEACHER:
        return request
    return SSHPacket(String(role.value) + rest.get_remaining_payload())


class Channel(asyncssh.SSHServerChannel[bytes]):
    """Plain bytes: asyncssh's line editor would hold keys back until Enter."""

    def __init__(self, connection: asyncssh.SSHServerConnection) -> None:
        super().__init__(
            connection,
            asyncio.get_running_loop(),
            allow_pty=True,
            line_editor=False,
            line_echo=False,
            line_history=0,
            max_line_length=0,
            encoding=None,
            errors="strict",
            window=WINDOW_BYTES,
            max_pktsize=PACKET_BYTES,
        )

    def process_open(
        self, send_chan: int, send_window: int, send_pktsize: int, session: Any
    ) -> None:
        if send_pktsize < SMALLEST_PACKET_BYTES:  # a frame would take thousands of packets
            raise asyncssh.ProtocolError("Packet size too small")
        super().process_open(send_chan, send_window, send_pktsize, session)

    def _process_env_request(self, packet: SSHPacket) -> bool:
        """asyncssh would keep every variable, however many."""
        return True

    def _process_pty_req_request(self, packet: SSHPacket) -> bool:
        """asyncssh would hang up on a TERM that is not ASCII."""
        term = bytes(byte for byte in packet.get_string()[:40] if 0x20 < byte < 0x7F)
        request = SSHPacket(String(term) + packet.get_remaining_payload())
        return super()._process_pty_req_request(request)
