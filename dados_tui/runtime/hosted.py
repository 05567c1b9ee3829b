"""The base of an app that shares its process with hundreds of others.

Textual expects one app in a process. Each cure for that is here, beside its reason.
"""

import asyncio
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from textual import constants, events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.query import NoMatches
from textual.driver import Driver
from textual.filter import LineFilter
from textual.screen import Screen

from dados_server.connections.cpu_share import Timed, timed_task
from dados_server.connections.pacing import wait_for_turn
from dados_server.settings import Settings
from dados_tui.runtime.bare_screen import BareScreen
from dados_tui.runtime.cycles import detach_helpers
from dados_tui.runtime.driver import StreamDriver
from dados_tui.runtime.load import LoadMonitor
from dados_tui.runtime.look import Look, filter_for
from dados_tui.runtime.stylesheet import SharedStylesheet

# Private: this cache is keyed on `self`, so it would keep the lines of 1,024 departed widgets.
_inner_outer = StylesCache.get_inner_outer.__wrapped__
StylesCache.get_inner_outer = staticmethod(  # type: ignore[assignment]
    lru_cache(1024)(lambda *colours: _inner_outer(None, *colours))
)

# The server's own TERM and COLORTERM say nothing about a client's terminal.
constants.COLOR_SYSTEM = "256"  # type: ignore[misc]
# Under the kitty protocol, the keypad's + and * may carry no character. Only Textual's own
# driver, which local play uses on Windows, would ask for it.
constants.DISABLE_KITTY_KEY = True  # type: ignore[misc]

_css_variables: dict[tuple[type, str], dict[str, str]] = {}
_load = LoadMonitor()


class HostedApp(App[None]):
    """Runs on a stream after `connect`; otherwise on this terminal, or under `run_test`."""

    ENABLE_COMMAND_PALETTE = False  # it saves screenshots on the server
    ALLOW_SELECT = False  # the driver does not ask for the mouse's motion

    farewell = ""
    """A line to print once the terminal is restored."""

    def __init__(self, look: Look = Look.COLOUR) -> None:
        super().__init__()
        self.crash: Exception | None = None
        self.no_color = False  # the look decides, not the server's NO_COLOR
        self.stylesheet = SharedStylesheet(self.get_css_variables())
        self._stream: StreamDriver | None = None
        self._styled_theme = ""
        self._look = look
        self.set_class(look is not Look.COLOUR, "-no-colour", update=False)

    @property
    def look(self) -> Look:
        return self._look

    @look.setter
    def look(self, look: Look) -> None:
        self._look = look
        self.set_class(look is not Look.COLOUR, "-no-colour", update=self.is_running)
        self.refresh()

    @property
    def is_busy(self) -> bool:
        """Whether the process is too loaded for animations."""
        return _load.is_high()

    def connect(self, send: Callable[[bytes], object], limits: Settings) -> StreamDriver:
        """Make `run_async` use a client's terminal."""
        driver = self._stream = StreamDriver(self, send, limits)
        self.driver_class = lambda *_, **__: driver  # type: ignore[assignment]
        return driver

    async def run_async(self, **options: Any) -> None:
        if self._stream:
            with self._stream.share.counting():
                await Timed(super().run_async(**options), self._stream.share)
            detach_helpers(self)
        else:
            await super().run_async(**options)
            if self.farewell and not self.is_headless:
                print(self.farewell)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Load):
            # On Python 3.12+, `run_async` has just made the loop's tasks eager, under which
            # asyncssh never answers a password or a key. Ours are not eager.
            asyncio.get_running_loop().set_task_factory(timed_task)
            # A subclass may have chosen its theme since the stylesheet was made.
            self.stylesheet.set_variables(self.get_css_variables())
            self._styled_theme = self.theme
            self._process_output = sys.stdout, sys.stderr
        elif isinstance(event, events.Compose) and self._stream:
            # Textual has just redirected these. Apps end in any order, so it would stay that way.
            sys.stdout, sys.stderr = self._process_output
        await super().on_event(event)

    async def on_exit_app(self) -> None:
        await wait_for_turn()

    def get_default_screen(self) -> Screen[None]:
        return BareScreen(id="_default")

    def refresh_css(self, animate: bool = True) -> None:
        """Textual restyles everything just after the start, though the theme is as it was."""
        if self.theme != self._styled_theme:
            self._styled_theme = self.theme
            super().refresh_css(animate)

    def get_css_variables(self) -> dict[str, str]:
        """Worked out once for all apps."""
        key = (type(self), self.current_theme.name)
        if key not in _css_variables:
            _css_variables[key] = super().get_css_variables()
        self.theme_variables = _css_variables[key]
        return self.theme_variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        """A widget that overrides `render_lines` has to apply these itself."""
        return (filter_for(self._look),)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from dados_tui.runtime.local import LocalDriver

        return LocalDriver

    def _handle_exception(self, error: Exception) -> None:
        # Private: there is no public hook for a crash. Textual's own report is slow to draw, and
        # would put local variables, pupils' names among them, in the server's log.
        if isinstance(error, NoMatches) and self.return_code is not None:
            return  # Textual mounts nothing after `exit`, so a screen that was opening is empty.
        self.crash = self.crash or error
        if self._stream:
            self.exit(return_code=1)
        else:
            super()._handle_exception(error)

    def deliver_screenshot(self, *args: Any, **options: Any) -> None:
        """Nothing that is pressed may write a file."""
