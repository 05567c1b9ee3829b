"""What each shape pays."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from textual.strip import Strip

from dados_server.rules.board import Board, Shape
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.figure import BRACKETS
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.shapes import sprite

Prices = tuple[tuple[Shape, int], ...]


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
    across = max(1, min(len(prices), width // 5))
    rows = max(1, min(3, height // ceil(len(prices) / across)))
    for index, (shape, euros) in enumerate(prices):
        x, y = index % across * (width // across), index // across * rows
        if colour:
            picture, fill = sprite(shape, width // across, rows), palette.SHAPE_COLOURS[shape]
            drawing.blocks(x, y, picture.lines, fill)
            left = x + (picture.width - 1) // 2
            drawing.write(left, y + picture.number_row, f"{euros}€", Pen(palette.INK, fill))
        else:
            drawing.write(x, y, BRACKETS[shape].format(f"{euros}€"), Pen())
    return drawing.strips()
