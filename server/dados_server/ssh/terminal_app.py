"""All that the SSH server knows of the app that it shows: bytes in, bytes out, size and exit."""

from collections.abc import Callable
from typing import Protocol

from dados_server.settings import Settings


class Terminal(Protocol):
    """The app's end of a client's terminal."""

    def feed(self, data: bytes) -> None: ...

    def resize(self, columns: int, rows: int) -> None: ...

    def pause_output(self, paused: bool) -> None:
        """Nothing may be sent while the client is not reading."""

    def stop_application_mode(self) -> None:
        """Put the client's terminal back as it was, now, and send nothing more."""


class TerminalApp(Protocol):
    farewell: str
    """A line to print once the app has ended."""
    crash: Exception | None

    def connect(self, send: Callable[[bytes], object], limits: Settings) -> Terminal: ...

    async def run_async(self) -> None: ...

    def exit(self) -> None: ...
