"""Shows one widget by itself, and reads strips back as text or as pixels."""

from contextlib import asynccontextmanager

from textual.app import App

from dados_server.i18n.translator import Language, Translator
from dados_server.rules import Board, Figure, Shape


class Easel(App):
    CSS = "Screen { background: #303030; } Screen > * { width: 100%; height: 100%; }"
    translator = Translator(Language.PT)

    def __init__(self, widget):
        super().__init__()
        self.widget = widget

    def compose(self):
        yield self.widget


@asynccontextmanager
async def shown(widget, size):
    async with Easel(widget).run_test(size=size) as pilot:
        yield pilot


def lines_of(widget):
    return widget.render_lines(widget.size.region)


def text_of(lines):
    return "\n".join("".join(segment.text for segment in line) for line in lines)


def pixels_of(lines):
    """The colour of each half cell, by (x, y). A cell of text counts as its background."""
    pixels = {}
    for row, line in enumerate(lines):
        cells = []
        for text, style, _ in line:
            front, back = (each and each.triplet.hex for each in (style.color, style.bgcolor))
            cells += [(glyph, front, back) for glyph in text]
        for x, (glyph, front, back) in enumerate(cells):
            pixels[x, 2 * row] = front if glyph in "█▀" else back
            pixels[x, 2 * row + 1] = front if glyph in "█▄" else back
    return pixels


def places_of(lines, *colours):
    return {place for place, colour in pixels_of(lines).items() if colour in colours}


def size_of(places):
    xs, ys = zip(*places, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def board_of(numbers, columns=10):
    """It takes the six shapes in turn, and each pays one euro more than the last."""
    shapes = list(Shape)
    figures = (Figure(number, shapes[number % 6], number % 6) for number in numbers)
    return Board("x", columns, tuple(figures))
