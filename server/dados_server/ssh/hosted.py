"""The base of an app that shares its process with hundreds of others.

Textual expects one app in a process. Each cure for that is here, beside its reason. They lean
on Textual's private parts, which is why its version is capped.
"""

import asyncio
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any, ClassVar

from rich.color import ColorSystem
from textual import constants
from textual._styles_cache import StylesCache
from textual.app import App
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.driver import Driver
from textual.filter import ANSIToTruecolor
from textual.screen import Screen

from dados_server.settings import Settings
from dados_server.ssh.driver import StreamDriver

# This cache is keyed on `self`, so it would keep the lines of widgets that are long gone.
_inner_outer = StylesCache.get_inner_outer.__wrapped__
StylesCache.get_inner_outer = staticmethod(  # type: ignore[assignment]
    lru_cache(1024)(lambda *colours: _inner_outer(None, *colours))
)

# Under the kitty protocol, the keypad's + and * may carry no character. Only Textual's own
# driver, which local play uses on Windows, would ask for it.
constants.DISABLE_KITTY_KEY = True  # type: ignore[misc]

_css_variables: dict[tuple[type, str], dict[str, str]] = {}


class SharedStylesheet(Stylesheet):
    """Parses each piece of CSS once for all apps."""

    _parsed: ClassVar[dict[object, list[RuleSet]]] = {}

    def _parse_rules(self, css: str, *args: Any, **options: Any) -> list[RuleSet]:
        key = (css, args, *options.items(), *self._variables.items())
        if key not in self._parsed:
            self._parsed[key] = super()._parse_rules(css, *args, **options)
        return self._parsed[key]

    def reparse(self) -> None:
        self.parse()


class HostedApp(App[None]):
    """Runs on a stream after `connect`; otherwise on this terminal, or under `run_test`."""

    ENABLE_COMMAND_PALETTE = False  # it saves screenshots on the server

    farewell = ""
    """A line to print once the terminal is restored."""

    def __init__(self) -> None:
        super().__init__()
        self.crash: Exception | None = None
        self._stream: StreamDriver | None = None
        self._screens_shown: list[Screen[Any]] = []
        self.stylesheet = SharedStylesheet(variables=self.stylesheet._variables)
        # Each would add a hidden widget to every screen, and widgets are what an app costs.
        self._disable_tooltips = self._disable_notifications = True
        # Rich caches a style's escape codes whatever the depth, so all apps must share one.
        self.console._color_system = ColorSystem.EIGHT_BIT
        # Colours go out as written. This filter would redo every line, with a cache for each app.
        self._filters = [each for each in self._filters if not isinstance(each, ANSIToTruecolor)]

    def connect(self, send: Callable[[bytes], object], limits: Settings) -> StreamDriver:
        """Make `run_async` use a client's terminal, on which our environment has no bearing."""
        self.no_color = False
        self._filters.clear()
        self._stream = StreamDriver(self, send, limits)
        return self._stream

    def call_soon(self, action: Callable[[], None]) -> None:
        """Like `call_later`, at a fraction of the cost, but it does not wait for the queue."""

        def run() -> None:
            if self.is_running and not self._exit:
                try:
                    with self._context():
                        action()
                except Exception as error:
                    self._handle_exception(error)

        asyncio.get_running_loop().call_soon(run)

    def dismantle(self) -> None:
        """Once it has run. An app and its screen are full of cycles, which only a sweep frees."""
        for part in (*self._screens_shown, self.animator, self):
            vars(part).clear()

    def __repr__(self) -> str:
        """Textual's own would fail on a dismantled app."""
        return f"{type(self).__name__}()"

    def get_css_variables(self) -> dict[str, str]:
        """Worked out once for all apps."""
        key = (type(self), self.theme)
        if key not in _css_variables:
            _css_variables[key] = super().get_css_variables()
        self.theme_variables = _css_variables[key]
        return self.theme_variables

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from dados_server.ssh.local import LocalDriver

        return LocalDriver

    def _build_driver(self, *args: Any, **options: Any) -> Driver:
        return self._stream or super()._build_driver(*args, **options)

    async def _process_messages(self, *args: Any, **options: Any) -> None:
        # On Python 3.12+, `run_async` has just made the loop's tasks eager, under which
        # asyncssh never answers a password or a key.
        asyncio.get_running_loop().set_task_factory(None)
        # Apps end in any order, so redirecting the process's output would leave it redirected.
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]
        await super()._process_messages(*args, **options)

    async def _shutdown(self) -> None:
        self._screens_shown = self.screen_stack
        await super()._shutdown()
        if self.farewell and not self._stream and not self.is_headless:
            print(self.farewell)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's report is slow to draw and shows local variables, pupils' names among them."""
        self.crash = self.crash or error
        if self._stream:
            self._return_code = 1
            self._close_messages_no_wait()
        else:
            super()._handle_exception(error)

    def _set_pointer_shape(self, shape: str) -> None:
        """Terminals that do not know this sequence print it."""

    def deliver_screenshot(self, *args: Any, **options: Any) -> None:
        """Nothing that is pressed may write a file."""
