"""Textual's side of a terminal that is only a stream of bytes."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import KEY_NAME_REPLACEMENTS, _character_to_key

from dados_server.settings import Settings
from dados_server.ssh.frames import SoleScreen
from dados_server.ssh.keyboard import Input, Keyboard, Mouse, Pasted, Press

USUAL_SIZE = Size(80, 24)
LARGEST_SIZE = Size(300, 100)
RESIZE_INTERVAL = 0.1

KEY_BURST = 2000
"""Keys accepted at once: a class list, pasted by a terminal that does not mark pastes."""
KEYS_A_TURN = 8
TURN_INTERVAL = 0.004

# Alternate screen, no cursor, no wrapping, clicks (not motion), marked pastes, numeric keypad.
TAKE_TERMINAL = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b>"
RESTORE_TERMINAL = "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?1049l\x1b[?25h"

_MOUSE_EVENTS = {
    "down": events.MouseDown,
    "up": events.MouseUp,
    "scroll_up": events.MouseScrollUp,
    "scroll_down": events.MouseScrollDown,
}
_KEY_CHARACTERS = {"enter": "\r", "tab": "\t", "backspace": "\x7f", "escape": "\x1b"}


class StreamDriver(Driver):
    """Its owner calls `feed` and `resize`, and gets the app's output through `send`."""

    def __init__(self, app: App[Any], send: Callable[[bytes], object], limits: Settings) -> None:
        super().__init__(app, size=USUAL_SIZE)
        self._send = send
        self._keyboard = Keyboard(limits.paste_kb * 1024)
        self._keys_per_second = limits.keys_per_second
        self._allowance = float(KEY_BURST)
        self._allowance_time = self._loop.time()
        self._waiting: deque[Press | Mouse | Pasted] = deque()
        self._timers: dict[Callable[[], None], asyncio.TimerHandle] = {}
        self._wanted_size = USUAL_SIZE
        self._in_use = False
        self._last_frame = ""
        self._stale = False
        self._paused = False

    def start_application_mode(self) -> None:
        self._in_use = True
        self._send(TAKE_TERMINAL.encode())
        self._deliver()

    def disable_input(self) -> None:
        self._waiting.clear()
        while self._timers:
            self._timers.popitem()[1].cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        if self._in_use:
            self._in_use = False
            self._send(RESTORE_TERMINAL.encode())

    def write(self, data: str) -> None:
        if self._paused:
            self._stale = True
        elif self._in_use and data != self._last_frame:  # a new screen is drawn three times over
            self._last_frame = data if data.startswith("\x1b") else ""
            self._send(data.encode(errors="replace"))

    def pause_output(self, paused: bool) -> None:
        """Frames for a client that is not reading are dropped. It gets a whole one afterwards."""
        self._paused = paused
        if self._stale and self._in_use and not paused:
            self._stale = False
            self._repaint()

    def _repaint(self) -> None:
        self._last_frame = ""
        for screen in self._app.screen_stack:
            if isinstance(screen, SoleScreen):
                screen.sent_at = None
        self._app.call_later(self._app.refresh)

    def resize(self, columns: int, rows: int) -> None:
        self._wanted_size = Size(
            min(columns, LARGEST_SIZE.width) or USUAL_SIZE.width,
            min(rows, LARGEST_SIZE.height) or USUAL_SIZE.height,
        )
        if not self._in_use:
            self._size = self._wanted_size
        elif self._apply_size not in self._timers:
            self._after(RESIZE_INTERVAL, self._apply_size)

    def _apply_size(self) -> None:
        if self._wanted_size == self._size:
            # Dragged back to where it was, the window may still have lost its contents.
            self._repaint()
        else:
            size = self._size = self._wanted_size
            self._post(events.Resize(size, size))

    def feed(self, data: bytes) -> None:
        if timer := self._timers.pop(self._give_up, None):
            timer.cancel()
        self._accept(self._keyboard.feed(data))
        if patience := self._keyboard.patience:
            self._after(patience, self._give_up)

    def _give_up(self) -> None:
        self._accept(self._keyboard.give_up())

    def _accept(self, inputs: Iterable[Input]) -> None:
        """Queue what the allowance has room for, and drop the rest."""
        now = self._loop.time()
        earned = (now - self._allowance_time) * self._keys_per_second
        self._allowance = min(self._allowance + earned, KEY_BURST - len(self._waiting))
        self._allowance_time = now
        for item in inputs:
            if self._allowance < 1:
                break
            self._allowance -= 1 + (len(item.text) // 64 if isinstance(item, Pasted) else 0)
            if item:
                self._waiting.append(item)
        if self._in_use and self._deliver not in self._timers:
            self._deliver()

    def _deliver(self) -> None:
        """An app empties its queue without yielding, so it is handed a few keys at a time."""
        room = KEYS_A_TURN - self._app.message_queue_size
        for _ in range(min(room, len(self._waiting))):
            self._post(_event(self._waiting.popleft()))
        if self._waiting:
            self._after(TURN_INTERVAL, self._deliver)

    def _post(self, event: events.Event) -> None:
        self._app.post_message(event.set_sender(self._app))

    def _after(self, delay: float, action: Callable[[], None]) -> None:
        def run() -> None:
            del self._timers[action]
            action()

        self._timers[action] = self._loop.call_later(delay, run)


def _event(item: Press | Mouse | Pasted) -> events.Event:
    match item:
        case Pasted(text):
            return events.Paste(text)
        case Mouse(action, x, y, button):
            return _MOUSE_EVENTS[action](None, x, y, 0, 0, button, False, False, False)
        case Press(key) if len(key) == 1:
            name = _character_to_key(key)
            return events.Key(KEY_NAME_REPLACEMENTS.get(name, name), key)
    return events.Key(item.key, _KEY_CHARACTERS.get(item.key))
