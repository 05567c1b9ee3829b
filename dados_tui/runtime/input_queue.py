"""Hands an app its input one piece at a time, each when the one before is wholly done.

Textual runs a binding later than it types a character, so keys that were posted together would
act out of order, or on a screen that is closing.
"""

import asyncio
import unicodedata
import weakref
from collections import deque
from collections.abc import Iterable
from itertools import takewhile
from time import monotonic
from typing import Any

from textual import events
from textual.app import App
from textual.keys import KEY_NAME_REPLACEMENTS
from textual.screen import Screen
from textual.widgets import TextArea

from dados_server.connections import activity
from dados_server.connections.allowance import Allowance
from dados_server.connections.cpu_share import CpuShare
from dados_tui.runtime.idle import is_idle, until
from dados_tui.runtime.keyboard import Input, Mouse, Pasted, Press
from dados_tui.runtime.repeats import NEXT_REPEAT_SECONDS, Arrival, Verdict, judge

SHORTEST_UNMARKED_PASTE = 16
"""Nobody types this many characters while one is being handled."""
LONGEST_BACKLOG = 100
"""An app that has spent its share would need minutes for a flood of keys, so it drops them."""

_MOUSE_EVENTS = {
    "down": events.MouseDown,
    "up": events.MouseUp,
    "scroll_up": events.MouseScrollUp,
    "scroll_down": events.MouseScrollDown,
}
_KEY_CHARACTERS = {"enter": "\r", "tab": "\t", "backspace": "\x7f", "escape": "\x1b"}


class UnmarkedPaste(events.Paste):
    """Text that came as keys. It may be only one piece of what was pasted."""


UnmarkedPaste.handler_name = events.Paste.handler_name  # Widgets handle it as any other paste.


class InputQueue:
    def __init__(self, app: App[Any], share: CpuShare, keys_per_second: int) -> None:
        self._app = weakref.ref(app)
        self._share = share
        self._allowance = Allowance(keys_per_second, monotonic())
        self._latest = Arrival(None, monotonic())
        self._waiting: deque[Arrival] = deque()
        self._delivery: asyncio.Task[None] | None = None
        self._last_screen: weakref.ref[Screen[Any]] | None = None
        self._is_open = True

    @property
    def app(self) -> App[Any]:
        app = self._app()
        assert app, "an app closes its queue as it ends"
        return app

    @property
    def is_empty(self) -> bool:
        return self._delivery is None

    def add(self, inputs: Iterable[Input]) -> None:
        """Queue what the allowance has room for, and drop the rest."""
        now = monotonic()
        self._allowance.refill(now, len(self._waiting))
        for item in inputs:
            characters = len(item.text) if isinstance(item, Pasted) else 0
            if not self._is_open or not self._allowance.spend(characters):
                break
            arrival = self._latest.followed_by(item, now)
            if not _is_release(item):
                self._latest = arrival
            if item:
                self._waiting.append(arrival)
        if self._waiting and not self._delivery:
            self._delivery = asyncio.create_task(self._deliver_all())

    def close(self) -> None:
        self._is_open = False
        self._waiting.clear()
        if self._delivery:
            self._delivery.cancel()
            self._delivery = None

    async def _deliver_all(self) -> None:
        app = self.app
        while self._waiting:
            if seconds := self._share.seconds_to_wait:
                if len(self._waiting) > LONGEST_BACKLOG and not self._in_text_area():
                    self._waiting.clear()
                    break
                await asyncio.sleep(seconds)
            await until(lambda: is_idle(app))
            item = self._take_unmarked_paste() or await self._take_unless_accident()
            if item:
                if not _is_release(item):
                    self._last_screen = weakref.ref(app.screen)
                self._share.note_input()
                activity.note_input()
                app.post_message(_event(item).set_sender(app))
        self._delivery = None

    def _take_unmarked_paste(self) -> Pasted | None:
        """A text area would take seconds over a class list that came a key at a time."""
        if len(self._waiting) < SHORTEST_UNMARKED_PASTE or not self._in_text_area():
            return None
        characters = list(takewhile(bool, (each.text for each in self._waiting)))
        if len(characters) < SHORTEST_UNMARKED_PASTE:
            return None
        for _ in characters:
            self._waiting.popleft()
        return Pasted("".join(characters), marked=False)

    async def _take_unless_accident(self) -> Input:
        arrival = self._waiting.popleft()
        if arrival.is_stale(monotonic()) or (arrival.is_held and self._share.is_low):
            return None
        same_screen = self._last_screen and self._last_screen() is self.app.screen
        verdict = judge(arrival, screen_changed=not same_screen, in_text_area=self._in_text_area())
        if verdict is Verdict.DROP_IF_REPEATED:
            await asyncio.sleep(arrival.time + NEXT_REPEAT_SECONDS - monotonic())
            await until(lambda: is_idle(self.app))
            if self._waiting and self._waiting[0].quick_repeats:
                return None
        return None if verdict is Verdict.DROP else arrival.input

    def _in_text_area(self) -> bool:
        return isinstance(self.app.focused, TextArea)


def _is_release(item: Input) -> bool:
    """A button's release comes between the two presses of a double click."""
    return isinstance(item, Mouse) and item.action == "up"


def _event(item: Press | Mouse | Pasted) -> events.Event:
    match item:
        case Pasted(text, marked):
            return events.Paste(text) if marked else UnmarkedPaste(text)
        case Mouse(action, x, y, button):
            return _MOUSE_EVENTS[action](None, x, y, 0, 0, button, False, False, False)
        case Press(key) if len(key) == 1:
            return events.Key(_key_name(key), key)
    return events.Key(item.key, _KEY_CHARACTERS.get(item.key))


def _key_name(character: str) -> str:
    """Textual names a sign after its Unicode name, as in `question_mark`."""
    if character.isalnum():
        return character
    name = unicodedata.name(character, character).lower().replace("-", "_").replace(" ", "_")
    return KEY_NAME_REPLACEMENTS.get(name, name)
