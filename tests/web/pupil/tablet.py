"""A child's hands on the page. They find things as a screen reader would, by role and name."""

import math
import re
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.terminal import TIMEOUT

_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_PIXELS = 0.45, 30
_FIND_SPOT = """async element => {
    while (document.body.matches(".holding-taps")) await new Promise(requestAnimationFrame);
    element.scrollIntoView({block: "nearest"});
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!element.contains(document.elementFromPoint(x, y))) throw new Error("it is covered");
    return [x, y, element.hasAttribute("data-repeats")];
}"""
_HOLD = """() => {
    const [send, held] = [WebSocket.prototype.send, []];
    WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
    window.letThrough = () => {
        WebSocket.prototype.send = send;
        for (const each of held) each();
    };
}"""


def value_of(calculation):
    """Of a calculation as the page writes it, up to any equals sign."""
    python = calculation.partition("=")[0].translate(str.maketrans("×:−", "*/-"))
    assert re.fullmatch(r"[-+*/()\d\s]+", python), calculation
    return int(eval(python.strip()))


class Tablet:
    def __init__(self, page):
        self.page = page
        self.top = page.locator("#layers > :last-child")
        self._last_tap = (0, 0), 0

    def button(self, name):
        return self.top.get_by_role("button", name=name, exact=True)

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def touch(self, target):
        """A tap on the spot of the last one waits, or the page would take it for a double tap."""
        *spot, repeats = target.evaluate(_FIND_SPOT)
        before, then = self._last_tap
        if math.dist(spot, before) <= _DOUBLE_TAP_PIXELS:
            time.sleep(max(0, then + _DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(*spot)
        self.settle()
        self._last_tap = spot, 0 if repeats else time.monotonic()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    @contextmanager
    def stalled(self):
        """Nothing reaches the server until the block ends."""
        self.page.evaluate(_HOLD)
        yield self.page
        self.page.evaluate("letThrough()")
        self.settle()

    def settle(self):
        self.page.locator("body:not([data-busy])").wait_for(state="attached")

    def sees(self, text):
        expect(self.top).to_contain_text(text, timeout=TIMEOUT * 1000)
        return self

    def shows(self, selector):
        return self.top.locator(selector).count() > 0

    def enter(self, name):
        self.top.get_by_role("textbox").fill(name)
        self.tap("Entrar")
        return self.sees(f"Olá, {name}!")

    def enter_lesson(self, code, *names):
        self.tap(*code, "Entrar")
        if len(names) > 1:
            self.tap("Somos dois")
        for name in names:
            self.tap(re.compile(rf"^\d+ {name}"), f"Sim, {name}")
        return self

    def answer(self, text):
        """On the page's own keypad."""
        for character in text:
            self.touch(
                self.top.locator(".keypad").get_by_role("button", name=character, exact=True)
            )
        self.tap("OK")

    def figure(self, number):
        return self.top.locator(f'[data-number="{number}"]')

    def dice(self):
        label = self.top.get_by_role("img", name="Saíram").get_attribute("aria-label")
        return tuple(map(int, re.findall(r"\d+", label)))
