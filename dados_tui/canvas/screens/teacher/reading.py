"""A page to read, which scrolls when it is longer than the window."""

from collections.abc import Callable, Iterable
from functools import partial
from sys import maxsize
from typing import NamedTuple

from dados_server.i18n.translator import Phrase, Translator
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, TEXT, Ink
from dados_tui.canvas.drawing.text import width, wrap
from dados_tui.canvas.screens.base import Screen
from dados_tui.canvas.visit import Visit
from dados_tui.canvas.widgets.key_bar import Command

_WIDEST = 100
_SCROLLS = {"up": -1, "pageup": -15, "pagedown": 15, "home": -maxsize, "end": maxsize}


class Line(NamedTuple):
    text: str = ""
    ink: Ink = TEXT


def wrapped(lines: Iterable[Line], room: int) -> list[Line]:
    """A line that fits keeps its indent."""
    return [
        Line(part, ink)
        for text, ink in lines
        for paragraph in text.split("\n")
        for part in ([paragraph] if width(paragraph) <= room else wrap(paragraph, room))
    ]


class ReadingScreen(Screen[Visit]):
    def __init__(
        self, visit: Visit, title: Phrase, lines: Callable[[Translator], Iterable[Line]]
    ) -> None:
        super().__init__(visit)
        self.title, self.lines = title, lines
        self._top = self._hidden = 0

    def commands(self) -> list[Command]:
        label = self.translator("teacher.key.scroll") if self._hidden else ""
        return [
            Command("down", label, partial(self.scroll, 1)),
            *(Command(key, "", partial(self.scroll, rows)) for key, rows in _SCROLLS.items()),
        ]

    def scroll(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, self._hidden))

    def paint(self, canvas: Canvas) -> None:
        room = min(canvas.width - 2, _WIDEST)
        lines = wrapped(self.lines(self.translator), room)
        rows = canvas.height - (5 if self.problem else 4)
        self._hidden = max(0, len(lines) - rows)
        self.scroll(0)
        self.paint_page(canvas, self.title(self.translator), wide=True)
        page = canvas.area((canvas.width - room) // 2, 2, room, rows + 1)
        for y, line in enumerate(lines[self._top : self._top + rows]):
            page.write(0, y, *line)
        if self._top < self._hidden and not self.problem:
            page.right(rows, self.translator("teacher.more_below"), FAINT)
