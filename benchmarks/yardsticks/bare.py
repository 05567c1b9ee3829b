"""Bare asyncssh, which sends a ready-made first frame."""

import asyncio
import sys

import asyncssh

_FIRST_FRAME = "".join(f"\x1b[{row};1H{'.' * 80}" for row in range(1, 24)) + "\x1b[24;1Hready"


class Session(asyncssh.SSHServerSession[bytes]):
    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._channel.write(_FIRST_FRAME.encode())


class Server(asyncssh.SSHServer):
    def begin_auth(self, username: str) -> bool:
        return False

    def session_requested(self) -> Session:
        return Session()


async def serve(port: int) -> None:
    key = asyncssh.generate_private_key("ssh-ed25519")
    server = await asyncssh.create_server(
        Server, "127.0.0.1", port, server_host_keys=[key], encoding=None, config=None
    )
    await server.wait_closed()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
