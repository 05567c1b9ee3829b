"""DADOS, in large letters."""

from itertools import cycle

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import SEAT_COLOURS, YELLOW, Ink
from dados_tui.canvas.drawing.memory import remembered

_D = ("######  ", "####### ", "##   ###", *["##    ##"] * 4, "##   ###", "####### ", "######  ")
_A = ("  ####  ", " ###### ", "###  ###", *["##    ##"] * 2, *["########"] * 2, *["##    ##"] * 3)
_O = ("  ####  ", " ###### ", "###  ###", *["##    ##"] * 4, "###  ###", " ###### ", "  ####  ")
_S = (
    *("  ##### ", " #######", "###     ", "###     ", " #####  "),
    *("  ##### ", "     ###", "     ###", "####### ", " #####  "),
)
_LETTERS = (_D, _A, _D, _O, _S)
_PITCH = 10


def paint_logo(area: Canvas) -> None:
    _paint_letters(area.area(0, 0, rows=len(_D) // 2))


@remembered
def _paint_letters(area: Canvas) -> None:
    left = (area.width - len(_LETTERS) * _PITCH) // 2 + 1
    for index, (letter, colour) in enumerate(zip(_LETTERS, cycle((*SEAT_COLOURS, 120, YELLOW)))):
        area.pixels(left + index * _PITCH, 0, letter, Ink(colour))
