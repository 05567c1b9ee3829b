"""One figure, as well as its cell allows: brackets, a line drawing, or a shape in half blocks."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dados_server.rules.board import Shape
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import BLACK, PAPER, WHITE, Ink, seat_ink

OUTLINE_COLUMNS, OUTLINE_ROWS = 9, 3  # the smallest cell that has room for an outline

SHAPE_INKS = {
    Shape.CIRCLE: Ink(242),
    Shape.RECTANGLE: Ink(25),
    Shape.OVAL: Ink(28),
    Shape.TRIANGLE: Ink(160),
    Shape.DIAMOND: Ink(91),
    Shape.HEXAGON: Ink(94),
}
_NUMBER = Ink(BLACK, bold=True)
_CURSOR = Ink(WHITE, BLACK, bold=True, inverse=True)
BRACKETS = {
    Shape.CIRCLE: "({})",
    Shape.RECTANGLE: "[{}]",
    Shape.OVAL: "( {} )",
    Shape.TRIANGLE: "/{}\\",
    Shape.DIAMOND: "<{}>",
    Shape.HEXAGON: "{{{}}}",
}
_CRAMPED_OVAL = "~{}~"
_LINE_DRAWINGS = {
    Shape.CIRCLE: (".--.", "(    )", "'--'"),
    Shape.RECTANGLE: ("┌──────┐", "│      │", "└──────┘"),
    Shape.OVAL: (".----.", "(      )", "'----'"),
    Shape.TRIANGLE: ("/\\", "/  \\", "/____\\"),
    Shape.DIAMOND: ("/\\", "<    >", "\\/"),
    Shape.HEXAGON: ("/----\\", "<      >", "\\----/"),
}
# A shape's width at a height, both as a share: 0 is its top and 1 its foot.
_PROFILES: dict[Shape, Callable[[float], float]] = {
    Shape.CIRCLE: lambda height: math.sqrt(1 - (2 * height - 1) ** 2),
    Shape.RECTANGLE: lambda height: 1,
    Shape.OVAL: lambda height: math.sqrt(1 - (2 * height - 1) ** 2),
    Shape.TRIANGLE: lambda height: height + 0.07,
    Shape.DIAMOND: lambda height: 1.07 - abs(2 * height - 1),
    Shape.HEXAGON: lambda height: 1 - abs(height - 0.5),
}


class Marks(NamedTuple):
    """What has happened to a figure."""

    seat: int | None = None  # whose colour it has
    sign: str = ""  # its owner's letter, or + while it is picked for a sum
    fresh: bool = False  # captured by the last move
    cursor: bool = False


def emblem(shape: Shape, *, cramped: bool = False) -> str:
    """The shape with no number in it."""
    if shape is Shape.OVAL and cramped:
        return _CRAMPED_OVAL.format(" ")
    return BRACKETS[shape].format("" if shape is Shape.OVAL else " ")


@lru_cache(maxsize=4096)
def figure_picture(shape: Shape, number: int, marks: Marks, columns: int, rows: int) -> Canvas:
    cell = Canvas(columns, rows, PAPER)
    if columns < OUTLINE_COLUMNS or rows < OUTLINE_ROWS:
        _paint_brackets(cell, shape, number, marks)
    elif rows == OUTLINE_ROWS:
        _paint_lines(cell, shape, number, marks)
    else:
        _paint_pixels(cell, shape, number, marks)
    return cell


def _ink(shape: Shape, marks: Marks) -> Ink:
    if marks.cursor:
        return _CURSOR
    return SHAPE_INKS[shape] if marks.seat is None else seat_ink(marks.seat)


def _paint_brackets(cell: Canvas, shape: Shape, number: int, marks: Marks) -> None:
    only_room_for_owner = cell.height == 1 and marks.sign.isalpha()
    label = (marks.sign if only_room_for_owner else str(number)).rjust(2)
    text = BRACKETS[shape].format(label)
    if len(text) > min(cell.width, 6):  # only an oval can be too wide
        text = f"( {label})" if cell.width > 5 else _CRAMPED_OVAL.format(label)
    if cell.height == 1 and (marks.cursor or marks.sign == "+"):  # no row below to say so
        text = f"{'>' if marks.cursor else '+'}{label}{'+' if marks.sign == '+' else '<'}"
    cell.centre(0, text, _ink(shape, marks))
    if marks.cursor:
        cell.centre(1, f"▲{_sign(marks).center(len(text) - 2)}▲", _CURSOR)
    elif marks.seat is not None:
        cell.centre(1, _sign(marks).center(len(text)), seat_ink(marks.seat))


def _paint_lines(cell: Canvas, shape: Shape, number: int, marks: Marks) -> None:
    ink = _ink(shape, marks)
    for y, line in enumerate(_LINE_DRAWINGS[shape]):
        cell.centre(y, line, ink)
    cell.centre(1, f"{number:>2}", _NUMBER if ink.ground is None else ink)
    cell.centre(2, _sign(marks), ink)
    if marks.cursor:
        cell.write(0, 1, ">", _CURSOR)


def _paint_pixels(cell: Canvas, shape: Shape, number: int, marks: Marks) -> None:
    across = (cell.width - 1) // 2 * 2
    if shape is Shape.CIRCLE:
        across = min(across, 2 * cell.height)
    solid = _solid(shape, across, 2 * cell.height - 1)
    x, ink = (cell.width - across) // 2, _ink(shape, marks)
    row = (cell.height - 1) // 2 + (shape is Shape.TRIANGLE)
    if ink.ground is None:
        cell.pixels(x, 0, _edge(solid), ink)
        cell.centre(row, str(number), _NUMBER)
    else:
        cell.pixels(x, 0, solid, Ink(ink.ground))
        cell.centre(row, f">{number}<" if marks.cursor else str(number), ink)
        cell.centre(row + (-1 if shape is Shape.TRIANGLE else 1), _sign(marks), ink)


def _sign(marks: Marks) -> str:
    return f"{marks.sign}!" if marks.fresh else marks.sign


def _solid(shape: Shape, across: int, down: int) -> list[str]:
    halves = (round(_PROFILES[shape]((row + 0.5) / down) * across / 2) for row in range(down))
    return [("##" * max(1, min(half, across // 2))).center(across) for half in halves]


def _edge(solid: list[str]) -> list[str]:
    """Only the pixels that touch the outside."""
    inside = {(x, y) for y, row in enumerate(solid) for x, pixel in enumerate(row) if pixel == "#"}

    def on_edge(x: int, y: int) -> bool:
        return (x, y) in inside and not inside >= {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}

    return ["".join(" #"[on_edge(x, y)] for x in range(len(row))) for y, row in enumerate(solid)]
