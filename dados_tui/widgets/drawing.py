"""A small grid of cells to draw a picture on, with text or with square pixels.

A cell is twice as tall as it is wide, so it holds two pixels, one above the other.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip


class Pen(NamedTuple):
    colour: str | None = None
    ground: str | None = None  # None keeps the ground that is already there
    bold: bool = False
    reverse: bool = False


@lru_cache(maxsize=1024)
def _style(pen: Pen) -> Style:
    return Style(
        color=pen.colour, bgcolor=pen.ground, bold=pen.bold or None, reverse=pen.reverse or None
    )


def pixel_rows(picture: str) -> list[str]:
    """Reads a picture that is written out in the source, one character for each pixel."""
    return picture.split()


class Drawing:
    """Whatever falls outside it is left out. With no `ground`, the widget's background shows."""

    def __init__(self, width: int, height: int, ground: str | None = None) -> None:
        self.width, self.height = width, height
        self._blank = (" ", Pen(ground=ground))
        # A coloured space is cheaper to send than a block, but would vanish with no colour.
        self._solid = " " if ground else "█"
        self._cells = [[self._blank] * width for _ in range(height)]

    def write(self, x: int, y: int, text: str, pen: Pen) -> None:
        for column, glyph in enumerate(text, x):
            if self._holds(column, y):
                ground = pen.ground or self._cells[y][column][1].ground
                self._cells[y][column] = (glyph, pen._replace(ground=ground))

    def centre(self, y: int, text: str, pen: Pen) -> None:
        self.write((self.width - len(text)) // 2, y, text, pen)

    def is_blank(self, x: int, y: int) -> bool:
        return self._holds(x, y) and self._cells[y][x] == self._blank

    def pixels(
        self, x: int, y: int, rows: Sequence[str], colours: Mapping[str, str], scale: int = 1
    ) -> None:
        """Draws a pixel for each character that `colours` has. Here `y` counts half cells."""
        for down in range(len(rows) * scale):
            row = rows[down // scale]
            for across in range(len(row) * scale):
                if colour := colours.get(row[across // scale]):
                    self.pixel(x + across, y + down, colour)

    def pixel(self, x: int, y: int, colour: str) -> None:
        row, is_lower = divmod(y, 2)
        if not self._holds(x, row):
            return
        glyph, pen = self._cells[row][x]
        other_half = pen.colour if glyph in ("█▀" if is_lower else "█▄") else pen.ground
        glyph = self._solid if other_half == colour else "▄" if is_lower else "▀"
        self._cells[row][x] = (glyph, Pen(colour, other_half))

    def segments(self, y: int) -> tuple[Segment, ...]:
        """One row, in as few segments as can be, since each costs time and bytes to send."""
        runs: list[tuple[str, Pen]] = []
        for glyph, pen in self._cells[y]:
            if runs and (shared := _shared_pen(*runs[-1], glyph, pen)):
                runs[-1] = (runs[-1][0] + glyph, shared)
            else:
                runs.append((glyph, pen))
        return tuple(Segment(text, _style(pen)) for text, pen in runs)

    def strips(self) -> list[Strip]:
        return [Strip(self.segments(y), self.width) for y in range(self.height)]

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height


def _shared_pen(text: str, pen: Pen, glyph: str, next_pen: Pen) -> Pen | None:
    """A pen that can write both, if there is one. A space looks the same in any colour."""
    if (pen.ground, pen.reverse) != (next_pen.ground, next_pen.reverse):
        return None
    if pen == next_pen or glyph == " ":
        return pen
    return next_pen if text.isspace() else None
