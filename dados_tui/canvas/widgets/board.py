"""The board, as large as its area allows."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from dados_server.i18n.translator import Translator
from dados_server.rules.board import Board, Shape
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import PAPER, TEXT
from dados_tui.canvas.drawing.memory import remembered
from dados_tui.canvas.widgets.figure import (
    OUTLINE_COLUMNS,
    OUTLINE_ROWS,
    SHAPE_INKS,
    Marks,
    emblem,
    figure_picture,
)

_TALLEST_CELL = 6
_UNMARKED = Marks()


class Grid(NamedTuple):
    columns: int
    rows: int
    cell_width: int
    cell_height: int


@lru_cache(maxsize=64)
def fit(figures: int, columns: int, width: int, height: int) -> Grid:
    """The board's own columns if they fit, and otherwise as many as do."""
    for across, narrowest in ((columns, 6), (width // 6, 6), (width // 5, 5)):
        rows = ceil(figures / across)
        cell_width, cell_height = width // across, min(height // rows, _TALLEST_CELL)
        if cell_width >= OUTLINE_COLUMNS and cell_height >= OUTLINE_ROWS:
            cell_height = min(cell_height, (cell_width - 1) // 2)
            return Grid(across, rows, min(cell_width, 3 * cell_height + 1), cell_height)
        if cell_width >= narrowest and cell_height:
            return Grid(across, rows, min(cell_width, 8), min(cell_height, 2))
    return Grid(across, height, cell_width, 1)  # a preview too small for the last rows


class BoardView:
    """Keeps its picture between redraws, and repaints only the figures whose marks changed."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.grid = Grid(board.columns, 0, 0, 0)
        self._places = {figure.number: index for index, figure in enumerate(board.figures)}
        self._picture = Canvas(0, 0)
        self._marks: Mapping[int, Marks] = {}

    def paint(
        self,
        area: Canvas,
        marks: Mapping[int, Marks],
        on_click: Callable[[int], None] | None = None,
    ) -> None:
        figures = self.board.figures
        self.grid = grid = fit(len(figures), self.board.columns, area.width, area.height)
        size = (grid.columns * grid.cell_width, grid.rows * grid.cell_height)
        if (area.width, area.height) != (self._picture.width, self._picture.height):
            self._picture, stale = Canvas(area.width, area.height, PAPER), set(self._places)
        elif marks == self._marks:
            stale = set()
        else:
            stale = {number for number, _ in marks.items() ^ self._marks.items()}
        for number in stale:
            index, now = self._places[number], marks.get(number, _UNMARKED)
            picture = figure_picture(figures[index].shape, number, now, *grid[2:])
            self._cell(self._picture.middle(*size), index).stamp(0, 0, picture)
        if stale:
            self._marks = marks
        area.stamp(0, 0, self._picture)
        if on_click:
            sheet = area.middle(*size)
            for number, index in self._places.items():
                self._cell(sheet, index).on_click(partial(on_click, number))

    def _cell(self, sheet: Canvas, index: int) -> Canvas:
        row, column = divmod(index, self.grid.columns)
        _, _, width, height = self.grid
        return sheet.area(column * width, row * height, width, height)


def paint_prices(area: Canvas, translator: Translator, board: Board, grid: Grid) -> None:
    """The legend: what each shape pays, at the foot of the area."""

    def label(shape: Shape) -> str:
        if grid.cell_height >= OUTLINE_ROWS and area.width > 30:
            return translator(f"shape.{shape}").ljust(9)
        return emblem(shape, cramped=grid.cell_width < 6).ljust(4)

    foot = area.area(0, area.height - ceil(len(board.prices) / 2))
    _paint_legend(foot, tuple((each, label(each), euros) for each, euros in board.prices.items()))


@remembered
def _paint_legend(area: Canvas, prices: tuple[tuple[Shape, str, int], ...]) -> None:
    for index, (shape, label, euros) in enumerate(prices):
        x, y = index % 2 * area.width // 2 + 1, index // 2
        x = area.write(x, y, label, SHAPE_INKS[shape]._replace(ground=PAPER.ground))
        area.write(x, y, f"{euros:>2} €", TEXT)


def tell_prices(board: Board) -> str:
    return "   ".join(f"{emblem(shape)} {euros} €" for shape, euros in board.prices.items())
