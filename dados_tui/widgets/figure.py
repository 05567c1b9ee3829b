"""One figure of the board, with its marks: a filled shape, or a line drawing with no colour."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from dados_server.rules.board import Shape
from dados_tui.widgets import palette
from dados_tui.widgets.brackets import BRACKETS, CRAMPED_OVAL
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.font import SMALL, text_pixels
from dados_tui.widgets.shapes import Sprite, sprite


class FigureMark(NamedTuple):
    """What has happened to a figure."""

    seat: int | None = None  # its owner
    letter: str = ""  # its owner's letter
    picked: bool = False  # chosen for a sum
    cursor: bool = False
    fresh: bool = False  # taken by the last capture
    flash: bool = False  # turned on and off just after a capture

    @property
    def sign(self) -> str:
        return "+" if self.picked else self.letter


UNMARKED = FigureMark()

_OUTLINES = {
    Shape.CIRCLE: (".--.", "(    )", "'--'"),
    Shape.RECTANGLE: ("┌──────┐", "│      │", "└──────┘"),
    Shape.OVAL: (".----.", "(      )", "'----'"),
    Shape.TRIANGLE: ("/\\", "/  \\", "/____\\"),
    Shape.DIAMOND: ("/\\", "<    >", "\\/"),
    Shape.HEXAGON: ("/----\\", "<      >", "\\----/"),
}
_ROWS_FOR_LARGE_DIGITS = 7


@lru_cache(maxsize=4096)
def figure_lines(
    shape: Shape, number: int, mark: FigureMark, columns: int, rows: int, colour: bool
) -> tuple[tuple[Segment, ...], ...]:
    cell = Drawing(columns, rows, _ground(mark) if colour else None)
    draw_figure(cell, shape, number, mark, colour)
    if mark.cursor and colour:
        _point_at(cell)
    if mark.flash or (mark.fresh and colour):
        _sparkle(cell, mark)
    return tuple(cell.segments(y) for y in range(rows))


def draw_figure(cell: Drawing, shape: Shape, number: int, mark: FigureMark, colour: bool) -> None:
    if not colour:
        is_owned = mark.seat is not None
        pen = Pen(bold=mark.picked or mark.cursor, reverse=is_owned and not mark.flash)
        has_room = cell.width >= 9 and cell.height >= 3
        (_draw_outline if has_room else _draw_brackets)(cell, shape, number, mark, pen)
    elif cell.height > 1:
        draw_filled(cell, shape, number, mark, cell.height >= _ROWS_FOR_LARGE_DIGITS)
    elif mark == UNMARKED:  # filled shapes of one row would run into each other
        _draw_brackets(cell, shape, number, mark, Pen(palette.SHAPE_COLOURS[shape], bold=True))
    else:
        ink, fill = _ink_and_fill(shape, mark)
        pen = Pen(palette.INK, palette.ACCENT, True) if mark.cursor else Pen(ink, fill, True)
        _draw_brackets(cell, shape, number, mark, pen)


def _ground(mark: FigureMark) -> str:
    if mark.cursor:
        return palette.ACCENT
    if mark.flash and mark.seat is not None:
        return palette.SEAT_COLOURS[mark.seat]
    return palette.FELT_LIT if mark.fresh else palette.FELT


def _ink_and_fill(shape: Shape, mark: FigureMark) -> tuple[str, str]:
    """A picked figure is dark, as if lifted off the board, so that it never looks owned."""
    own = palette.SHAPE_COLOURS[shape] if mark.seat is None else palette.SEAT_COLOURS[mark.seat]
    if mark.picked:
        return palette.ACCENT, palette.INK
    if mark.cursor:
        return own, palette.INK
    return palette.INK, palette.WHITE if mark.flash else own


def draw_filled(
    cell: Drawing, shape: Shape, number: int, mark: FigureMark, large_digits: bool
) -> None:
    ink, fill = _ink_and_fill(shape, mark)
    picture = sprite(shape, cell.width, cell.height)
    left = (cell.width - picture.width + 1) // 2
    edge = palette.WOOD if mark.cursor else fill if mark.flash else palette.EDGE_COLOURS[fill]
    cell.pixels(left, 0, picture.pixels, {"#": fill, "+": edge})

    def label(row: int, text: str) -> None:
        cell.write(left + (picture.width - len(text)) // 2, row, text, Pen(ink, fill, bold=True))

    digits = text_pixels(str(number), font=SMALL)
    if large_digits and (place := _place_inside(picture, digits)):
        x, y = place
        cell.pixels(left + x, y, digits, {"#": ink})
        label(y // 2 - 1, mark.sign)
    elif picture.letter_row != picture.number_row:
        label(picture.number_row, str(number))
        label(picture.letter_row, mark.sign)
    else:
        upper, lower = picture.pixels[2 * picture.number_row :][:2]
        room = min(upper.count("#"), lower.count("#"))
        spaced = f"{mark.sign} {number}".strip()
        is_roomy = cell.height > 2 and len(spaced) <= room
        label(picture.number_row, spaced if is_roomy else f"{mark.sign}{number}")


def _place_inside(picture: Sprite, digits: list[str]) -> tuple[int, int] | None:
    """Where the digits go, in pixels, if the shape can hold them with a margin."""
    width, height = len(digits[0]), len(digits)
    x, middle = (picture.width - width) // 2, 2 * picture.number_row - height // 2
    for y in (middle + 1, middle, middle - 1):
        around = [row[max(0, x - 1) : x + width + 1] for row in picture.pixels[y : y + height + 1]]
        if len(around) > height and all(len(row.strip(".")) == width + 2 for row in around):
            return x, y
    return None


def _point_at(cell: Drawing) -> None:
    y = max(1, (cell.height - 1) // 2)
    for x, arrow in ((0, ">"), (cell.width - 1, "<")):
        if cell.is_blank(x, y):
            cell.write(x, y, arrow, Pen(palette.INK, bold=True))


def _sparkle(cell: Drawing, mark: FigureMark) -> None:
    right, bottom = cell.width - 1, cell.height - 1
    pen = Pen(palette.WHITE, bold=True)
    for x, y in ((0, 0), (right, 0), (0, bottom), (right, bottom)):
        if cell.is_blank(x, y):
            cell.write(x, y, "*", pen)


def _draw_outline(cell: Drawing, shape: Shape, number: int, mark: FigureMark, pen: Pen) -> None:
    top = (cell.height - 3) // 2
    for y, line in enumerate(_OUTLINES[shape], top):
        cell.centre(y, line, pen)
    label = f"+{number:>2}+" if mark.picked else f"{number:>2}"
    if mark.cursor:
        cell.centre(top + 1, f">{label:^6}<", Pen(bold=True, reverse=True))
    else:
        cell.centre(top + 1, label, pen._replace(bold=True))
    cell.centre(top + 2, mark.letter + "!" * mark.fresh, pen)


def _draw_brackets(cell: Drawing, shape: Shape, number: int, mark: FigureMark, pen: Pen) -> None:
    has_one_row = cell.height == 1
    label = (mark.letter if has_one_row and mark.letter else str(number)).rjust(2)
    if has_one_row and mark.fresh:
        label = f"{mark.letter}!"
    text = BRACKETS[shape].format(label)
    if len(text) > min(cell.width, 6):  # only an oval can be too wide
        text = f"( {label})" if cell.width > 5 else CRAMPED_OVAL.format(label)
    if mark.cursor or (has_one_row and mark.picked):
        text = f"{'>' if mark.cursor else '+'}{label}{'+' if mark.picked else '<'}"
    cell.centre(0, text, pen._replace(reverse=True) if mark.cursor and not pen.ground else pen)
    sign = "++" if mark.picked else mark.letter + "!" * mark.fresh
    cell.centre(1, f"▲{sign:^{len(text) - 2}}▲" if mark.cursor else sign.center(len(text)), pen)
