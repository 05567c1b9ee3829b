"""The Textual app: it hands a visit its keys, in order, and shows what the visit paints."""

import asyncio
from collections.abc import Callable
from time import monotonic

from textual import events

from dados_server.play.signal import Signal
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.display import Display
from dados_tui.canvas.strain import Strain
from dados_tui.canvas.visit import Visit
from dados_tui.runtime.hosted import HostedApp

_LEFT_BUTTON = 1
_KEY_NAMES = {"ctrl+j": "enter", "ctrl+h": "backspace", "ctrl+q": "ctrl+c"}

_strain = Strain()  # all the apps of a process share its one event loop


class DadosApp(HostedApp):
    """Input never goes through Textual's bindings, which would run it out of order.

    Each key is dealt with to its end, the commit included, before the next is looked at.
    """

    TITLE = "Dados"

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self._sheet = Display()
        self._signals: list[Signal] = []
        self._alarm: asyncio.TimerHandle | None = None
        self._redraw_due = False
        self._busy = False  # with an input, which draws when it is done
        self._drawn_at = 0.0

    def call_soon(self, action: Callable[[], None]) -> None:
        def run() -> None:
            if self.is_running and not self._exit:
                try:
                    with self._context():
                        action()
                except Exception as error:
                    self._handle_exception(error)

        asyncio.get_running_loop().call_soon(run)

    def get_default_screen(self) -> Display:
        return self._sheet

    def on_mount(self) -> None:
        self.visit.client.changed.watch(self._redraw_soon)
        self._draw()

    async def on_unmount(self) -> None:
        self.visit.client.changed.unwatch(self._redraw_soon)
        self._watch([])
        self._set_alarm(None)
        await self.visit.end()

    def on_resize(self) -> None:
        self._redraw_soon()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
            return
        self._busy = True
        await self._hand_over(event)
        self._busy = False
        if self.visit.over:
            self.farewell = self.visit.farewell
            self.exit()
        elif self.message_queue_size:
            self._redraw_soon()
        else:
            self._draw()

    async def _hand_over(self, event: events.Event) -> None:
        match event:
            case events.Key(is_printable=True, character=str(character)):
                await self.visit.press(character)
            case events.Key():
                await self.visit.press(_KEY_NAMES.get(event.key, event.key))
            case events.Paste():
                await self.visit.paste(event.text)
            case events.MouseScrollUp():
                await self.visit.press("up")
            case events.MouseScrollDown():
                await self.visit.press("down")
            case events.MouseDown() if event.button == _LEFT_BUTTON:
                # What is clicked must be what is there now.
                await self.visit.click(self._draw().action_at(event.x, event.y))

    def _draw(self) -> Canvas:
        self._redraw_due = False
        self.visit.animated = not _strain.is_high()
        canvas = Canvas(*self.size)
        self.visit.paint(canvas)
        self._sheet.show(canvas, self.visit.look)
        self._drawn_at = monotonic()
        self._watch(self.visit.signals())
        seconds = self.visit.screen.redraw_in()
        self._set_alarm(None if seconds is None else max(seconds, self.visit.pace))
        return canvas

    def _redraw_soon(self) -> None:
        """However often it is asked for, one redraw follows the keys that are waiting."""
        self._redraw_due = True
        self.call_soon(self._redraw_if_due)

    def _redraw_if_due(self) -> None:
        if self._redraw_due and not self._busy and not self.visit.over:
            self._draw()

    def _something_changed(self) -> None:
        wait = self._drawn_at + self.visit.pace - monotonic()
        if wait <= 0:
            self._redraw_soon()
        elif not self._alarm or self._alarm.when() > asyncio.get_running_loop().time() + wait:
            self._set_alarm(wait)

    def _watch(self, signals: list[Signal]) -> None:
        if signals != self._signals:
            for signal in self._signals:
                signal.unwatch(self._something_changed)
            for signal in signals:
                signal.watch(self._something_changed)
            self._signals = signals

    def _set_alarm(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        loop = asyncio.get_running_loop()
        self._alarm = None if seconds is None else loop.call_later(seconds, self._redraw_soon)
