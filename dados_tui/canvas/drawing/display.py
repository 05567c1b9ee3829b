"""The app's one Textual widget: it shows a canvas, and sends only the cells that changed."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import is_not, itemgetter

from rich.color import Color
from rich.style import Style

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.frames import Run, SoleScreen, Span
from dados_tui.canvas.drawing.ink import Ink
from dados_tui.canvas.drawing.look import Look, in_ascii

# In a row of one byte a cell, 1 where it changed. A short gap costs less to resend than to skip.
_CHANGED_STRETCH = re.compile(rb"\x01+(?:\x00{1,5}\x01+)*")
_CHARACTER, _INK = itemgetter(0), itemgetter(1)


class Display(SoleScreen):
    """Widgets are what a Textual app costs, in time and in memory, so there are no others."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._look = Look.COLOUR

    def show(self, canvas: Canvas, look: Look) -> None:
        """Changes are copied in: a new canvas kept for each player would stall the collector."""
        shown = self.canvas
        if (shown.width, shown.height, self._look) != (canvas.width, canvas.height, look):
            self.canvas, self._look = Canvas(canvas.width, canvas.height), look
            self.canvas.stamp(0, 0, canvas)
            self.send_all()
        else:
            self.send(list(_catch_up(shown, canvas)))

    def runs(self, span: Span) -> list[Run]:
        y, start, end = span
        if y >= self.canvas.height:
            return []
        runs: list[Run] = []
        last, only_ascii = None, self._look is Look.ASCII
        for ink, cells in groupby(self.canvas.grid[y][start:end], _INK):
            characters = map(_CHARACTER, cells)
            text = "".join(map(in_ascii, characters) if only_ascii else characters)
            if last is None or not (text.isspace() and _same_ground(ink, last)):
                last, style = ink, _style(ink, self._look)  # spaces keep the style before them
            runs.append((text, style))
        return runs


def _catch_up(shown: Canvas, wanted: Canvas) -> Iterator[Span]:
    """Make `shown` equal to `wanted`, and give what changed."""
    for y, (row, new) in enumerate(zip(shown.grid, wanted.grid, strict=True)):
        if row != new:
            for stretch in _CHANGED_STRETCH.finditer(bytes(map(is_not, row, new))):
                start, end = stretch.span()
                yield Span(y, start if new[start][0] else start - 1, end)  # a whole wide character
            row[:] = new


def _same_ground(one: Ink, other: Ink) -> bool:
    return one.ground == other.ground and one.inverse == other.inverse


@cache
def _style(ink: Ink, look: Look) -> Style:
    if look is not Look.COLOUR:
        return _plain_style(ink.bold, ink.inverse)
    ground = None if ink.ground is None else Color.from_ansi(ink.ground)
    return Style(color=Color.from_ansi(ink.colour), bgcolor=ground, bold=ink.bold or None)


@cache
def _plain_style(bold: bool, inverse: bool) -> Style:
    return Style(bold=bold or None, reverse=inverse or None)
