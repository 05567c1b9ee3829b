"""The app's one Textual widget: it shows a canvas, and sends only the cells that changed."""

from functools import cache
from itertools import groupby
from operator import ne

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import Ink
from dados_tui.drawing.look import Look, in_ascii


class Display(Screen[None]):
    """Widgets are what a Textual app costs, in time and in memory, so there are no others."""

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._look = Look.COLOUR

    def show(self, canvas: Canvas, look: Look) -> None:
        before, self.canvas = self.canvas, canvas
        if (before.width, before.height, self._look) != (canvas.width, canvas.height, look):
            self._look = look
            self.refresh()
        elif changes := _changes(before, canvas):
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip([])
        characters = self.canvas.characters[y]
        if self._look is Look.ASCII:
            characters = [in_ascii(cell) for cell in characters]
        segments: list[Segment] = []
        start, last = 0, None
        for ink, run in groupby(self.canvas.inks[y]):
            end = start + len(list(run))
            text, style = "".join(characters[start:end]), _style(ink, self._look)
            if last and (
                style is segments[-1].style or (text.isspace() and _same_ground(ink, last))
            ):
                segments[-1] = Segment(segments[-1].text + text, segments[-1].style)
            else:
                segments.append(Segment(text, style))
                last = ink
            start = end
        return Strip(segments, self.canvas.width)


def _changes(before: Canvas, after: Canvas) -> list[Region]:
    regions = []
    for y in range(after.height):
        old, new = (before.characters[y], before.inks[y]), (after.characters[y], after.inks[y])
        if old != new:
            differs = list(map(ne, zip(*old, strict=True), zip(*new, strict=True)))
            start, end = differs.index(True), after.width - differs[::-1].index(True)
            if end < after.width and new[0][end] == "":
                end += 1  # the second half of a wide character
            regions.append(Region(start, y, end - start, 1))
    return regions


def _same_ground(one: Ink, other: Ink) -> bool:
    return (one.ground, one.inverse) == (other.ground, other.inverse)


@cache
def _style(ink: Ink, look: Look) -> Style:
    if look is not Look.COLOUR:
        return _plain_style(ink.bold, ink.inverse)
    ground = None if ink.ground is None else Color.from_ansi(ink.ground)
    return Style(color=Color.from_ansi(ink.colour), bgcolor=ground, bold=ink.bold or None)


@cache
def _plain_style(bold: bool, inverse: bool) -> Style:
    return Style(bold=bold or None, reverse=inverse or None)
