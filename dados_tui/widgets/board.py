"""The board, as large as its area allows."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from dados_server.rules.board import Board
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import PAPER, TEXT
from dados_tui.widgets.figure import (
    OUTLINE_COLUMNS,
    OUTLINE_ROWS,
    SHAPE_INKS,
    Marks,
    emblem,
    figure_picture,
)
from dados_tui.words import Words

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
        self._picture = Canvas(0, 0)
        self._marks: Mapping[int, Marks] = {}

    @property
    def has_outlines(self) -> bool:
        return self.grid.cell_height >= OUTLINE_ROWS

    def paint(
        self,
        area: Canvas,
        marks: Mapping[int, Marks],
        on_click: Callable[[int], None] | None = None,
    ) -> None:
        figures = self.board.figures
        grid = fit(len(figures), self.board.columns, area.width, area.height)
        blank = grid != self.grid
        if blank:
            size = (grid.columns * grid.cell_width, grid.rows * grid.cell_height)
            self.grid, self._picture = grid, Canvas(*size, PAPER)
        if blank or marks != self._marks:
            for index, figure in enumerate(figures):
                now = marks.get(figure.number, _UNMARKED)
                if blank or now != self._marks.get(figure.number, _UNMARKED):
                    picture = figure_picture(figure.shape, figure.number, now, *grid[2:])
                    self._cell(self._picture, index).stamp(0, 0, picture)
            self._marks = marks
        area.fill(PAPER)
        sheet = area.middle(self._picture.width, self._picture.height)
        sheet.stamp(0, 0, self._picture)
        if on_click:
            for index, figure in enumerate(figures):
                self._cell(sheet, index).on_click(partial(on_click, figure.number))

    def _cell(self, sheet: Canvas, index: int) -> Canvas:
        row, column = divmod(index, self.grid.columns)
        _, _, width, height = self.grid
        return sheet.area(column * width, row * height, width, height)


def paint_prices(area: Canvas, words: Words, board: Board, *, by_name: bool) -> None:
    """The legend: what each shape pays, at the foot of the area."""
    top = area.height - ceil(len(board.prices) / 2)
    for index, (shape, euros) in enumerate(board.prices.items()):
        label = words(f"shape.{shape}").ljust(9) if by_name else emblem(shape).ljust(4)
        x, y = index % 2 * area.width // 2 + 1, top + index // 2
        x = area.write(x, y, label, SHAPE_INKS[shape]._replace(ground=PAPER.ground))
        area.write(x, y, f"{euros:>2} €", TEXT)


def tell_prices(board: Board) -> str:
    return "   ".join(f"{emblem(shape)} {euros} €" for shape, euros in board.prices.items())
