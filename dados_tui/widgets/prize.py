"""The last capture, held up for everyone to see until the next roll."""

from functools import lru_cache
from typing import NamedTuple

from textual.strip import Strip

from dados_server.rules.board import Figure
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.figure import FigureMark, draw_figure, draw_filled
from dados_tui.widgets.font import SMALL, text_pixels

_AMOUNT_ROWS, _MOST_FIGURE_ROWS = 3, 7
_ROWS_FOR_LARGE_DIGITS = 6  # fewer than on a board, whose six shapes must all match
# Where coins and sparkles go: a column, counted from the middle, and a row.
_PLACES = ((-9, 2), (8, 1), (-8, 0), (8, 3), (-9, 4), (-12, 1), (11, 0), (12, 2), (-12, 3), (11, 4))


class Prize(NamedTuple):
    figure: Figure
    mark: FigureMark
    euros: int


@lru_cache(maxsize=64)
def prize_lines(
    figure: Figure, mark: FigureMark, euros: int, width: int, height: int, colour: bool
) -> list[Strip]:
    amount = text_pixels(f"+{euros} €", font=SMALL)
    is_large = colour and height >= 8 and len(amount[0]) <= width
    amount_rows = _AMOUNT_ROWS if is_large else 1
    figure_rows = min(height - amount_rows, _MOST_FIGURE_ROWS if colour else 4)
    above, below = Drawing(width, max(1, figure_rows)), Drawing(width, amount_rows)
    if colour and figure_rows >= _ROWS_FOR_LARGE_DIGITS:
        draw_filled(above, figure.shape, figure.number, mark, large_digits=True)
    else:
        draw_figure(above, figure.shape, figure.number, mark, colour)
    for index, (offset, y) in enumerate(_PLACES if euros else ()):
        if above.is_blank(x := width // 2 + offset, y):
            party = palette.PARTY_COLOURS[index % len(palette.PARTY_COLOURS)]
            glyph, ink = ("●", palette.GOLD) if index < euros else ("*", party)
            above.write(x, y, glyph, Pen(ink, bold=True))
    if is_large:
        below.pixels((width - len(amount[0])) // 2, 0, amount, {"#": palette.GOLD})
    else:
        below.centre(0, f"+{euros} €", Pen(palette.GOLD, bold=True))
    margin = [Strip.blank(width)] * ((height - above.height - below.height) // 2)
    return margin + above.strips() + below.strips()
