"""The last capture, held up for everyone to see until the next roll."""

from dados_server.i18n.translator import Translator
from dados_server.rules.board import Board
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import PAPER, PENCIL
from dados_tui.canvas.widgets.figure import Marks, figure_picture

_CARD_COLUMNS, _FIGURE_COLUMNS, _FIGURE_ROWS = 18, 12, 4


def paint_prize(
    area: Canvas, translator: Translator, board: Board, turn: Turn, letter: str
) -> None:
    if not (numbers := turn.capture.numbers):
        return
    card = area.area((area.width - _CARD_COLUMNS) // 2, 0, _CARD_COLUMNS, _FIGURE_ROWS + 3)
    card.fill(PAPER)
    figure = board.by_number[max(numbers)]
    marks = Marks(turn.seat, letter)
    picture = figure_picture(figure.shape, figure.number, marks, _FIGURE_COLUMNS, _FIGURE_ROWS)
    card.stamp((_CARD_COLUMNS - _FIGURE_COLUMNS) // 2, 1, picture)
    text = translator("table.prize", euros=turn.capture.euros, count=len(numbers))
    card.centre(_FIGURE_ROWS + 1, text, PENCIL._replace(bold=True))
