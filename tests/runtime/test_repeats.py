from typing import ClassVar

import pytest
from textual.screen import Screen

from dados_tui.runtime import input_queue
from dados_tui.runtime.hosted import HostedApp
from tests.runtime.hosting import hosted


class Page(Screen):
    BINDINGS: ClassVar = [("2,space", "next")]

    def on_key(self, event):
        self.app.seen.append(event.key)

    def on_click(self):
        self.app.seen.append("click")
        self.action_next()

    def action_next(self):
        self.app.push_screen(Page())


class Pages(HostedApp):
    def get_default_screen(self):
        self.seen = []
        return Page()


def held(key, delay=0.5):
    return [(0, key), *((delay + 0.033 * count, key) for count in range(40))]


CLICK = b"\x1b[<0;5;5M\x1b[<0;5;5m"
CASES = {
    "a double enter": ([(0, b"\r"), (0.2, b"\r")], ["enter"]),
    "a double enter, each of two bytes": ([(0, b"\r\n"), (0.2, b"\r\n")], ["enter"]),
    "each dropped enter extends the wait": ([(0.3 * n, b"\r") for n in range(6)], ["enter"]),
    "a held enter": (held(b"\r"), ["enter"]),
    "a held enter that repeats early": (held(b"\r", 0.25), ["enter"]),
    "enter again after a pause": ([(0, b"\r"), (0.5, b"\r"), (1.5, b"\r")], ["enter"] * 3),
    "enter after a held one": ([*held(b"\r"), (2.5, b"\r")], ["enter"] * 2),
    "another key ends the run": ([(0, b"\ra\r")], ["enter", "a", "enter"]),
    "so does a byte with no meaning": ([(0, b"\r\0\r")], ["enter"] * 2),
    "a double digit that changes the screen": ([(0, b"2"), (0.2, b"2")], ["2"]),
    "a held space that changes the screen": (held(b" "), ["space"]),
    "that digit after a pause": ([(0, b"2"), (0.5, b"2")], ["2", "2"]),
    "a double digit on one screen": ([(0, b"211")], ["2", "1", "1"]),
    "a double click that changes the screen": ([(0, CLICK), (0.2, CLICK)], ["click"]),
    "two clicks": ([(0, CLICK), (0.5, CLICK)], ["click"] * 2),
    "arrows": ([(0, b"\x1b[B" * 5)], ["down"] * 5),
}


@pytest.mark.parametrize(("presses", "expected"), CASES.values(), ids=CASES)
async def test_only_deliberate_repeats_reach_the_app(monkeypatch, presses, expected):
    async with hosted(Pages()) as stream:
        start = input_queue.monotonic()
        for seconds, data in presses:
            monkeypatch.setattr(input_queue, "monotonic", lambda now=start + seconds: now)
            stream.driver.feed(data)
        await stream.driver.settled()
        assert stream.app.seen == expected


BEHIND = {
    "a held arrow": (b"\x1b[B", 0.04, 0.3, 3),
    "a held arrow whose repeats arrive together": (b"\x1b[B", 0, 0.3, 12),
    "a held letter": (b"a", 0.04, 0.3, 3),
    "pasted letters": (b"a", 0, 10, 30),
    "taps": (b"\x1b[B", 0.11, -2.5, 30),
    "taps that are long overdue": (b"\x1b[B", 0.2, 10, 12),
}


@pytest.mark.parametrize(("key", "gap", "late", "delivered"), BEHIND.values(), ids=BEHIND)
async def test_what_is_dropped_when_the_app_is_behind(monkeypatch, key, gap, late, delivered):
    """`late` is how long after the last of 30 presses the app gets to the first."""
    async with hosted(Pages()) as stream:
        start = input_queue.monotonic()
        for count in range(30):
            monkeypatch.setattr(input_queue, "monotonic", lambda now=start + count * gap: now)
            stream.driver.feed(key)
        monkeypatch.setattr(input_queue, "monotonic", lambda: start + 29 * gap + late)
        await stream.driver.settled()
        assert len(stream.app.seen) == delivered
