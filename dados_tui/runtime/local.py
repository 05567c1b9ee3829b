"""The same driver on this process's own terminal, so that local play reads keys the same way."""

import asyncio
import os
import signal
import termios
import tty
from contextlib import suppress
from typing import Any

from textual.app import App

from dados_server.settings import Settings
from dados_tui.runtime.driver import StreamDriver

STDIN, STDOUT = 0, 1
_ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


class LocalDriver(StreamDriver):
    def __init__(self, app: App[Any], **_options: object) -> None:
        super().__init__(app, _write, Settings())
        self._modes: list[Any] | None = None
        self._measure()

    def start_application_mode(self) -> None:
        loop = asyncio.get_running_loop()
        self._modes = termios.tcgetattr(STDIN)
        tty.setraw(STDIN, termios.TCSANOW)
        loop.add_reader(STDIN, self._read)
        loop.add_signal_handler(signal.SIGWINCH, self._measure)
        for number in _ENDING_SIGNALS:
            loop.add_signal_handler(number, self.app.exit)
        super().start_application_mode()

    def stop_application_mode(self) -> None:
        super().stop_application_mode()
        loop = asyncio.get_running_loop()
        loop.remove_reader(STDIN)
        for number in (signal.SIGWINCH, *_ENDING_SIGNALS):
            loop.remove_signal_handler(number)
        if self._modes:
            with suppress(termios.error):  # the window may be gone
                termios.tcsetattr(STDIN, termios.TCSAFLUSH, self._modes)

    def _measure(self) -> None:
        with suppress(OSError):
            self.resize(*os.get_terminal_size(STDIN))

    def _read(self) -> None:
        with suppress(OSError):
            if data := os.read(STDIN, 4096):
                self.feed(data)
                return
        asyncio.get_running_loop().remove_reader(STDIN)
        self.app.exit()


def _write(data: bytes) -> None:
    with suppress(OSError):  # the window may be gone
        while data:
            data = data[os.write(STDOUT, data) :]
