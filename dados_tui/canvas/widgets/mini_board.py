"""A board small enough for many to share a screen: who has what, without the shapes."""

from collections.abc import Sequence
from math import ceil

from dados_server.rules.game import Game
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import PAPER, seat_ink
from dados_tui.canvas.widgets.figure import SHAPE_INKS


def paint_mini_board(area: Canvas, game: Game, letters: Sequence[str]) -> None:
    """A free figure shows its number where there is room, and a taken one its owner's letter."""
    figures = game.board.figures
    across = max(min(game.board.columns, area.width), ceil(len(figures) / area.height))
    cell = max(1, area.width // across)
    numbered = cell > len(str(figures[-1].number))
    area.fill(PAPER)
    sheet = area.middle(across * cell, ceil(len(figures) / across))
    for index, figure in enumerate(figures):
        y, x = divmod(index, across)
        if (seat := game.owners.get(figure.number)) is not None:
            sheet.write(x * cell, y, letters[seat].center(cell), seat_ink(seat))
        else:
            label = str(figure.number).rjust(2) if numbered else "."
            sheet.write(x * cell, y, label.center(cell), SHAPE_INKS[figure.shape])
