"""What each shape pays, drawn with the board's own shapes and colours."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from textual.strip import Strip

from dados_server.rules.board import Board, Shape
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.figure import BRACKETS, CRAMPED_OVAL
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.shapes import sprite

Prices = tuple[tuple[Shape, int], ...]

_NARROWEST, _WIDEST = 5, 14  # columns for one price


class PriceList(Picture):
    DEFAULT_CSS = "PriceList { height: 2; }"

    _prices: Prices = ()

    def show(self, board: Board) -> None:
        if (prices := tuple(board.prices.items())) != self._prices:
            self._prices = prices
            self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        return price_lines(self._prices, width, height, colour) if self._prices else ()


@lru_cache(maxsize=64)
def price_lines(prices: Prices, width: int, height: int, colour: bool) -> list[Strip]:
    drawing = Drawing(width, height)
    most_across = max(1, width // _NARROWEST)
    has_shapes = colour and ceil(len(prices) / most_across) <= height // 2
    if not has_shapes and height > 1:
        most_across = max(1, width // 10, ceil(len(prices) / height))
    down = ceil(len(prices) / most_across)
    across = ceil(len(prices) / down)
    columns = min(_WIDEST, width // across)
    rows = min(3 if columns >= 9 else 2, height // down) if has_shapes else 1
    left, top = (width - across * columns) // 2, max(0, height - down * rows) // 2
    for index, (shape, euros) in enumerate(prices):
        x, y = left + index % across * columns, top + index // across * rows
        if has_shapes:
            _draw_shape(drawing, x, y, columns, rows, shape, euros)
        else:
            _draw_brackets(drawing, x, y, columns, shape, euros, colour)
    return drawing.strips()


def _draw_shape(
    drawing: Drawing, x: int, y: int, columns: int, rows: int, shape: Shape, euros: int
) -> None:
    picture, fill = sprite(shape, columns, rows), palette.SHAPE_COLOURS[shape]
    x += (columns - picture.width) // 2
    drawing.pixels(x, 2 * y, picture.pixels, {"#": fill, "+": palette.EDGE_COLOURS[fill]})
    text = f"{euros}€"
    x += (picture.width - len(text)) // 2
    drawing.write(x, y + picture.number_row, text, Pen(palette.INK, fill, bold=True))


def _draw_brackets(
    drawing: Drawing, x: int, y: int, columns: int, shape: Shape, euros: int, colour: bool
) -> None:
    text = BRACKETS[shape].format(f"{euros} €" if columns >= 9 else f"{euros}€")
    if shape is Shape.OVAL and len(text) > columns:
        text = CRAMPED_OVAL.format(f"{euros}€")
    pen = Pen(palette.INK, palette.SHAPE_COLOURS[shape], bold=True) if colour else Pen()
    drawing.write(x + (columns - len(text)) // 2, y, text, pen)
