"""One person's time in the app: their language, their look, and the screens that they are on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from dados_server.i18n.translator import Language, Translator
from dados_server.play.players import Client
from dados_server.play.signal import Signal
from dados_server.problem import Problem
from dados_server.school import School
from dados_tui.canvas.drawing.canvas import Action, Canvas, carry_out
from dados_tui.canvas.drawing.ink import ACCENT
from dados_tui.canvas.drawing.look import Look
from dados_tui.canvas.screens.base import SMALLEST, Screen

Route = tuple[Callable[..., Screen[Any]], *tuple[object, ...]]
"""A screen's class, and what it takes after the visit."""


class Visit(ABC):
    """The state of the school decides the bottom screen, so a teacher can move anyone anywhere.

    On top of it come the screens that the person opened, and then any interruption.
    """

    def __init__(
        self, school: School, client: Client, language: Language, look: Look = Look.COLOUR
    ) -> None:
        self.school = school
        self.client = client
        self.translator = Translator(language)
        self.look = look
        self.over = False
        self.animated = True  # a busy server does without
        self.pace = 0.0  # of the screen last painted
        self._route: Route | None = None
        self._stack: list[Screen[Any]] = []
        self._interruption: tuple[Route, Screen[Any]] | None = None
        self._help: Screen[Any] | None = None
        self._too_small = False

    @abstractmethod
    def where(self) -> Route:
        """The screen that this visit belongs on now."""

    @abstractmethod
    def help_screen(self) -> Screen[Any]: ...

    def interruption(self, below: Screen[Any]) -> Route | None:
        return None

    @property
    def farewell(self) -> str:
        return self.translator("app.goodbye")

    @property
    def screens(self) -> list[Screen[Any]]:
        """From the bottom up."""
        self._follow_route()
        if (wanted := self.interruption(self._stack[-1])) is None:
            self._interruption = None
        elif self._interruption is None or self._interruption[0] != wanted:
            self._interruption = (wanted, self._make(wanted))
        above = (self._interruption and self._interruption[1], self._help)
        return self._stack + [screen for screen in above if screen]

    @property
    def screen(self) -> Screen[Any]:
        return self.screens[-1]

    def signals(self) -> list[Signal]:
        return [signal for screen in self._visible() for signal in screen.signals()]

    def open(self, screen: Screen[Any]) -> None:
        self._follow_route()  # or the next paint would, and drop this screen
        self._stack.append(screen)

    def close(self, screen: Screen[Any]) -> None:
        if screen is self._help:
            self._help = None
        elif screen in self._stack[1:]:
            self._stack.remove(screen)

    def quit(self) -> None:
        self.over = True

    async def end(self) -> None:
        """Its screens point back at it, and would keep it in memory."""
        self._route, self._stack, self._interruption, self._help = None, [], None, None
        await self.school.disconnect(self.client)

    def toggle_help(self) -> None:
        self._help = None if self._help else self.help_screen()

    def switch_language(self) -> None:
        self.translator = Translator(self.translator.language.other)

    def switch_look(self) -> None:
        self.look = self.look.next

    async def press(self, key: str) -> None:
        """`key` is a character, or a name such as "enter"."""
        anywhere: dict[str, Action] = {
            "f1": self.toggle_help,
            "?": self.toggle_help,
            "f2": self.switch_language,
            "f3": self.switch_look,
            "ctrl+c": self.quit if self._too_small else self.screen.interrupt,
        }
        if key in anywhere:
            await self._attempt(anywhere[key])
        elif not self._too_small:
            await self._attempt(partial(self.screen.press, key))

    async def paste(self, text: str) -> None:
        await self.click(partial(self.screen.paste, text))

    async def click(self, action: Action | None) -> None:
        if action and not self._too_small:
            await self._attempt(action)

    def paint(self, canvas: Canvas) -> None:
        self._too_small = canvas.width < SMALLEST.columns or canvas.height < SMALLEST.rows
        if self._too_small:
            sizes = {"columns": canvas.width, "rows": canvas.height}
            canvas.paragraph(0, self.translator("app.too_small", **sizes), ACCENT)
            return
        for screen in self._visible():
            canvas.hotspots.clear()  # only the top screen answers the mouse
            screen.paint(canvas)
            self.pace = screen.pace

    def _follow_route(self) -> None:
        if (route := self.where()) != self._route:
            self._route, self._stack, self._help = route, [self._make(route)], None

    def _visible(self) -> list[Screen[Any]]:
        screens = self.screens
        lowest = max(index for index, each in enumerate(screens) if not (index and each.floats))
        return screens[lowest:]

    def _make(self, route: Route) -> Screen[Any]:
        return route[0](self, *route[1:])

    async def _attempt(self, action: Action) -> None:
        if self.over:
            return
        if action not in (self.switch_language, self.switch_look):  # perhaps to read it better
            self.screen.problem = None
        try:
            await carry_out(action)
        except Problem as problem:
            self.screen.problem = problem
