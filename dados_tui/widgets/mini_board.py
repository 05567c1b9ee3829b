"""A board small enough for many to share a screen: who has what, without the shapes."""

from collections.abc import Mapping, Sequence
from math import ceil

from textual.strip import Strip

from dados_server.rules.board import Board
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen


def mini_board_lines(
    board: Board,
    owners: Mapping[int, int],
    letters: Sequence[str],
    width: int,
    height: int,
    colour: bool = True,
) -> list[Strip]:
    """A free figure shows its number where there is room, and a taken one its owner's letter.

    `owners` gives the seat that has each taken number, and `letters` each seat's letter.
    """
    figures = board.figures
    across = max(1, min(board.columns, width), ceil(len(figures) / max(1, height)))
    cell = max(1, width // across)
    numbered = cell > len(str(figures[-1].number))
    left, top = max(0, width - across * cell) // 2, (height - ceil(len(figures) / across)) // 2
    drawing = Drawing(width, height, palette.FELT)
    for index, figure in enumerate(figures):
        if (seat := owners.get(figure.number)) is None:
            label = f"{figure.number:>2}" if numbered else "■" if colour else "."
            pen = Pen(palette.SHAPE_COLOURS[figure.shape])
        else:
            label = letters[seat]
            pen = Pen(palette.INK, palette.SEAT_COLOURS[seat], bold=True, reverse=not colour)
        row, column = divmod(index, across)
        drawing.write(left + column * cell, top + row, label.center(cell), pen)
    return drawing.strips()
