"""Textual's side of a terminal that is only a stream of bytes."""

import asyncio
from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from dados_server.connections.cpu_share import CpuShare
from dados_server.settings import Settings
from dados_tui.runtime.idle import is_idle, until
from dados_tui.runtime.input_queue import InputQueue
from dados_tui.runtime.keyboard import Keyboard
from dados_tui.runtime.plain_page import LEAVE_PLAIN_PAGE, PlainPage

USUAL_SIZE = Size(80, 24)
LARGEST_SIZE = Size(300, 100)
REDRAW_INTERVAL = 0.1

# Alternate screen, no cursor, no wrapping, clicks (not motion), marked pastes, numeric keypad.
TAKE_TERMINAL = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>"
RESTORE_TERMINAL = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?1049l\x1b[?25h"
# These set the pointer's shape or the clipboard. A terminal that does not know one prints it.
_SYSTEM_COMMAND = "\x1b]"


class StreamDriver(Driver):
    """Its owner calls `feed` and `resize`, and gets the app's output through `send`."""

    def __init__(self, app: App[Any], send: Callable[[bytes], object], limits: Settings) -> None:
        super().__init__(app)
        self.app = app
        self._send = send
        self._keyboard = Keyboard(limits.paste_kb * 1024)
        self.share = CpuShare()
        self._inputs = InputQueue(app, self.share, limits.keys_per_second)
        self._pending: dict[Callable[[], None], asyncio.TimerHandle] = {}
        self._wanted_size = app.console.size = USUAL_SIZE
        self._in_use = False
        self._has_ended = False
        self._last_frame = ""
        self._missed_frames = False
        self._paused = False
        self._on_plain_page = False

    # What Textual asks for.

    def start_application_mode(self) -> None:
        if not self._has_ended:
            self._in_use = True
            self._send(TAKE_TERMINAL.encode())

    def disable_input(self) -> None:
        self._has_ended = True
        self._inputs.close()
        while self._pending:
            self._pending.popitem()[1].cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        if self._in_use:
            self._in_use = False
            self._send(RESTORE_TERMINAL.encode())

    def write(self, data: str) -> None:
        if not self._in_use or data.startswith(_SYSTEM_COMMAND):
            return
        self.share.note_frame()
        if self._paused:
            self._missed_frames = True
            return
        page = next(reversed(self.app.screen_stack), None)
        if isinstance(page, PlainPage):
            data, self._on_plain_page = page.as_terminal_output(self.app.get_line_filters()), True
        elif self._on_plain_page:
            data, self._on_plain_page = LEAVE_PLAIN_PAGE + data, False
        if data != self._last_frame:  # Textual draws a new screen up to three times
            self._last_frame = data if data.startswith("\x1b") else ""
            self._send(data.encode(errors="replace"))

    # What the owner asks for.

    def feed(self, data: bytes) -> None:
        if timer := self._pending.pop(self._give_up, None):
            timer.cancel()
        self._inputs.add(self._keyboard.feed(data))
        if patience := self._keyboard.patience:
            self._after(patience, self._give_up)

    def resize(self, columns: int, rows: int) -> None:
        self._wanted_size = Size(
            min(columns, LARGEST_SIZE.width) or USUAL_SIZE.width,
            min(rows, LARGEST_SIZE.height) or USUAL_SIZE.height,
        )
        if not self._in_use:
            self.app.console.size = self._wanted_size  # where an app looks for its first size
        else:
            self._redraw_soon()

    def pause_output(self, paused: bool) -> None:
        """Frames for a client that is not reading are dropped. It gets a whole one afterwards."""
        self._paused = paused
        if self._missed_frames and self._in_use and not paused:
            self._missed_frames = False
            self._redraw_soon()

    async def settled(self) -> None:
        """Returns when all that was fed has been handled and drawn, or the app has ended."""
        await until(self._is_at_rest)
        while not self._has_ended and not await self._was_drawn():
            await until(self._is_at_rest)

    def _is_at_rest(self) -> bool:
        if self._has_ended:
            return True
        nothing_waits = self._inputs.is_empty and not self._pending
        # The app tells its screen of a new size a moment later, from a timer.
        return nothing_waits and is_idle(self.app) and self.app.screen.outer_size == self.app.size

    async def _was_drawn(self) -> bool:
        """False if another screen took over first."""
        screen, drawn = self.app.screen, asyncio.Event()
        self.app.call_later(screen.call_after_refresh, drawn.set)
        await until(lambda: self._has_ended or drawn.is_set() or self.app.screen is not screen)
        await until(self._is_at_rest)
        return not self._has_ended and self.app.screen is screen

    def _give_up(self) -> None:
        self._inputs.add(self._keyboard.give_up())

    def _redraw_soon(self) -> None:
        if self._redraw not in self._pending:
            self._after(REDRAW_INTERVAL, self._redraw)

    def _redraw(self) -> None:
        if self.share.is_low:
            self._redraw_soon()
            return
        self.share.note_input()
        self._last_frame = ""
        size = self._wanted_size
        if size == self.app.size:
            # Even if it was dragged back to where it was, the window may have lost its contents.
            self.app.call_later(self.app.refresh)
        else:
            self.app.post_message(events.Resize(size, size).set_sender(self.app))

    def _after(self, delay: float, action: Callable[[], None]) -> None:
        def run() -> None:
            del self._pending[action]
            action()

        if not self._has_ended:
            self._pending[action] = asyncio.get_running_loop().call_later(delay, run)
