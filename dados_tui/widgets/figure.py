"""One figure of the board, with its marks: a filled shape, or a line drawing with no colour."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from dados_server.rules.board import Shape
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.shapes import sprite


class Mark(NamedTuple):
    """What has happened to a figure."""

    seat: int | None = None  # its owner
    letter: str = ""  # its owner's letter
    picked: bool = False  # chosen for a sum
    cursor: bool = False
    fresh: bool = False  # taken by the last capture
    flash: bool = False  # turned on and off just after a capture


UNMARKED = Mark()

BRACKETS = {
    Shape.CIRCLE: "({})",
    Shape.RECTANGLE: "[{}]",
    Shape.OVAL: "( {} )",
    Shape.TRIANGLE: "/{}\\",
    Shape.DIAMOND: "<{}>",
    Shape.HEXAGON: "{{{}}}",
}
_CRAMPED_OVAL = "~{}~"
_OUTLINES = {
    Shape.CIRCLE: (".--.", "(    )", "'--'"),
    Shape.RECTANGLE: ("┌──────┐", "│      │", "└──────┘"),
    Shape.OVAL: (".----.", "(      )", "'----'"),
    Shape.TRIANGLE: ("/\\", "/  \\", "/____\\"),
    Shape.DIAMOND: ("/\\", "<    >", "\\/"),
    Shape.HEXAGON: ("/----\\", "<      >", "\\----/"),
}


@lru_cache(maxsize=4096)
def figure_lines(
    shape: Shape, number: int, mark: Mark, columns: int, rows: int, colour: bool
) -> tuple[tuple[Segment, ...], ...]:
    ground = palette.ACCENT if mark.cursor else palette.FELT
    cell = Drawing(columns, rows, ground if colour else None)
    if colour:
        draw_filled(cell, shape, number, mark)
    else:
        draw_outlined(cell, shape, number, mark)
    return tuple(cell.segments(y) for y in range(rows))


def _sign(mark: Mark) -> str:
    return "+" if mark.picked else mark.letter


def draw_filled(cell: Drawing, shape: Shape, number: int, mark: Mark) -> None:
    fill = palette.SHAPE_COLOURS[shape] if mark.seat is None else palette.SEAT_COLOURS[mark.seat]
    if mark.flash:
        fill = palette.WHITE
    elif mark.picked or (mark.cursor and mark.seat is None):
        fill = palette.INK
    pen = Pen(palette.WHITE if fill == palette.INK else palette.INK, fill, bold=True)
    picture = sprite(shape, cell.width, cell.height)
    left = (cell.width - picture.width) // 2
    cell.blocks(left, 0, picture.lines, fill)

    def label(row: int, text: str) -> None:
        cell.write(left + (picture.width - len(text) + 1) // 2, row, text, pen)

    if picture.letter_row == picture.number_row:
        label(picture.number_row, f"{_sign(mark)} {number}".strip())
    else:
        label(picture.number_row, str(number))
        label(picture.letter_row, _sign(mark))
    if mark.fresh or mark.flash:
        cell.write(cell.width - 1, 0, "*", Pen(palette.GOLD, bold=True))


def draw_outlined(cell: Drawing, shape: Shape, number: int, mark: Mark) -> None:
    pen = Pen(reverse=mark.seat is not None and not mark.flash, bold=mark.picked or mark.cursor)
    sign = _sign(mark) + "!" * mark.fresh
    if cell.width >= 9 and cell.height >= 3:
        top = (cell.height - 3) // 2
        for y, line in enumerate(_OUTLINES[shape], top):
            cell.centre(y, line, pen)
        cell.centre(top + 1, f"{number:>2}", pen._replace(bold=True))
        cell.centre(top + 2, sign, pen)
        if mark.cursor:
            cell.write(0, top + 1, ">", Pen(bold=True, reverse=True))
        return
    label = (mark.letter if cell.height == 1 and mark.letter else str(number)).rjust(2)
    text = BRACKETS[shape].format(label)
    if len(text) > min(cell.width, 6):  # only an oval can be too wide
        text = f"( {label})" if cell.width > 5 else _CRAMPED_OVAL.format(label)
    if cell.height == 1 and (mark.cursor or mark.picked):  # there is no row below to say so
        text = f"{'>' if mark.cursor else '+'}{label}{'+' if mark.picked else '<'}"
    cell.centre(0, text, pen)
    under = f"▲{sign.center(len(text) - 2)}▲" if mark.cursor else sign.center(len(text))
    cell.centre(1, under, pen)
