"""The board, as large as its widget allows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from dados_server.rules.board import Board, Shape
from dados_tui.widgets import palette
from dados_tui.widgets.figure import UNMARKED, FigureMark, figure_lines
from dados_tui.widgets.picture import Picture

__all__ = ["NO_BOARD", "BoardWidget", "FigureMark"]

NO_BOARD = Board("", 1, ())
_TALLEST_CELL = 10


class Grid(NamedTuple):
    """Where the figures' cells are in the widget."""

    columns: int
    rows: int
    cell_width: int
    cell_height: int
    left: int
    top: int

    def cell(self, index: int) -> Region:
        row, column = divmod(index, self.columns)
        x, y = self.left + column * self.cell_width, self.top + row * self.cell_height
        return Region(x, y, self.cell_width, self.cell_height)


@lru_cache(maxsize=256)
def fit(figures: int, columns: int, width: int, height: int) -> Grid:
    """Keeps the board's own columns if they fit, and otherwise takes as many as do."""
    for across, narrowest in ((columns, 6), (width // 6, 6), (width // 5, 5)):
        across = max(1, across)
        rows = max(1, ceil(figures / across))
        if width // across >= narrowest and rows <= height:
            break
    rows = min(rows, max(1, height))  # a small preview loses its last rows
    cell_width = max(1, width // across)
    cell_height = max(1, min(height // rows, max(2, (cell_width - 2) // 2), _TALLEST_CELL))
    cell_width = min(cell_width, max(8, 3 * cell_height + 2))
    left, top = (width - across * cell_width) // 2, (height - rows * cell_height) // 2
    return Grid(across, rows, cell_width, cell_height, left, top)


class BoardWidget(Picture):
    DEFAULT_CSS = f"BoardWidget {{ background: {palette.FELT}; }}"

    class FigureClicked(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    _board = NO_BOARD
    _marks: Mapping[int, FigureMark] = {}

    @property
    def columns(self) -> int:
        """How many figures a row has on the screen, which may not be what the board asks for."""
        return self._grid.columns if self.size else self._board.columns

    @property
    def is_cut_short(self) -> bool:
        """Whether the board's last rows do not fit."""
        return bool(self.size) and self._grid.rows * self._grid.columns < len(self._board.figures)

    @property
    def _grid(self) -> Grid:
        return fit(len(self._board.figures), self._board.columns, *self.size)

    def show(self, board: Board, marks: Mapping[int, FigureMark]) -> None:
        if board is not self._board and board != self._board:
            self._board, self._marks = board, dict(marks)
            self.refresh()
        elif marks != self._marks:
            changed = {number for number, _ in marks.items() ^ self._marks.items()}
            self._marks, grid = dict(marks), self._grid
            figures = enumerate(board.figures)
            self.refresh(*(grid.cell(index) for index, each in figures if each.number in changed))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        grid = self._grid
        for index, figure in enumerate(self._board.figures):
            if grid.cell(index).contains_point(offset):
                self.post_message(self.FigureClicked(figure.number))

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        grid, marks = self._grid, self._marks
        cells = [(f.shape, f.number, marks.get(f.number, UNMARKED)) for f in self._board.figures]
        lines = [Strip.blank(width)] * grid.top
        for start in range(0, grid.rows * grid.columns, grid.columns):
            lines += _row_lines(tuple(cells[start : start + grid.columns]), grid, colour)
        return lines


@lru_cache(maxsize=1024)
def _row_lines(
    cells: tuple[tuple[Shape, int, FigureMark], ...], grid: Grid, colour: bool
) -> list[Strip]:
    figures = [figure_lines(*cell, grid.cell_width, grid.cell_height, colour) for cell in cells]
    margin = [Segment(" " * grid.left)] if grid.left else []
    return [Strip(chain(margin, *pieces)) for pieces in zip(*figures, strict=True)]
