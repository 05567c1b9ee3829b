"""What each shape pays, drawn with the board's own shapes and colours."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from textual.strip import Strip

from dados_server.rules.board import Board, Shape
from dados_tui.widgets import palette
from dados_tui.widgets.brackets import BRACKETS, CRAMPED_OVAL
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.shapes import Sprite, sprite

Prices = tuple[tuple[Shape, int], ...]

_CELLS = ((10, 4), (9, 3), (6, 2), (5, 2))  # sizes of a board's cells, largest first
_WIDEST_GAP = 4
_ROOMY = 9  # columns for a price in brackets, with its spaces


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
    """The largest shapes that fit side by side, or else the brackets that stand for them."""
    drawing = Drawing(width, height)
    for columns, rows in _CELLS if colour else ():
        sprites = [sprite(shape, columns, rows) for shape, _ in prices]
        spare = width - sum(each.width for each in sprites)
        if rows <= height and spare >= len(prices) - 1:
            _draw_shapes(drawing, prices, sprites, spare, (height - rows) // 2)
            break
    else:
        _draw_brackets(drawing, prices, colour)
    return drawing.strips()


def _draw_shapes(
    drawing: Drawing, prices: Prices, sprites: Sequence[Sprite], spare: int, y: int
) -> None:
    gap = max(1, min(_WIDEST_GAP, spare // len(prices)))
    x = (spare - gap * (len(prices) - 1)) // 2
    for (shape, euros), picture in zip(prices, sprites, strict=True):
        fill, text = palette.SHAPE_COLOURS[shape], f"{euros}€"
        drawing.pixels(x, 2 * y, picture.pixels, {"#": fill, "+": palette.EDGE_COLOURS[fill]})
        left = x + (picture.width - len(text)) // 2
        drawing.write(left, y + picture.number_row, text, Pen(palette.INK, fill, bold=True))
        x += picture.width + gap


def _draw_brackets(drawing: Drawing, prices: Prices, colour: bool) -> None:
    down = min(max(1, drawing.height), ceil(len(prices) / max(1, drawing.width // _ROOMY)))
    across = ceil(len(prices) / down)
    columns = min(_ROOMY + _WIDEST_GAP, drawing.width // across)
    left, top = (drawing.width - across * columns) // 2, (drawing.height - down) // 2
    for index, (shape, euros) in enumerate(prices):
        text = BRACKETS[shape].format(f"{euros} €" if columns >= _ROOMY else f"{euros}€")
        if shape is Shape.OVAL and len(text) > columns:
            text = CRAMPED_OVAL.format(f"{euros}€")
        row, column = divmod(index, across)
        pen = Pen(palette.INK, palette.SHAPE_COLOURS[shape], bold=True) if colour else Pen()
        drawing.write(left + column * columns + (columns - len(text)) // 2, top + row, text, pen)
