"""One figure: brackets round its number when the cell is small, a real outline when it is not."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dados_server.rules.board import Shape
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import BLACK, CHOSEN, PAPER, PENCIL, SEAT_COLOURS, Ink, seat_ink

OUTLINE_COLUMNS, OUTLINE_ROWS = 9, 3  # the smallest cell that has room for an outline

SHAPE_INKS = {
    Shape.CIRCLE: Ink(242),
    Shape.RECTANGLE: Ink(25),
    Shape.OVAL: Ink(28),
    Shape.TRIANGLE: Ink(160),
    Shape.DIAMOND: Ink(91),
    Shape.HEXAGON: Ink(94),
}
_BRACKETS = {
    Shape.CIRCLE: "({})",
    Shape.RECTANGLE: "[{}]",
    Shape.OVAL: "( {} )",
    Shape.TRIANGLE: "/{}\\",
    Shape.DIAMOND: "<{}>",
    Shape.HEXAGON: "{{{}}}",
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


def emblem(shape: Shape) -> str:
    """The shape with no number in it."""
    return _BRACKETS[shape].format("" if shape is Shape.OVAL else " ")


def _bracketed(shape: Shape, label: str, room: int) -> str:
    text = _BRACKETS[shape].format(label.rjust(2))
    if len(text) <= room:
        return text
    return f"( {label})" if room > 5 else f"~{label:>2}~"  # only an oval can be too wide


@lru_cache(maxsize=4096)
def figure_picture(shape: Shape, number: int, marks: Marks, columns: int, rows: int) -> Canvas:
    cell = Canvas(columns, rows, PAPER)
    if columns >= OUTLINE_COLUMNS and rows >= OUTLINE_ROWS:
        _paint_outline(cell, shape, number, marks)
    else:
        _paint_brackets(cell, shape, number, marks)
    return cell


def _paint_brackets(cell: Canvas, shape: Shape, number: int, marks: Marks) -> None:
    only_room_for_owner = cell.height == 1 and marks.sign.isalpha()
    text = _bracketed(shape, marks.sign if only_room_for_owner else str(number), min(cell.width, 6))
    if marks.seat is None:
        cell.centre(0, text, CHOSEN if marks.cursor else SHAPE_INKS[shape])
    else:
        cell.centre(0, text, CHOSEN if marks.cursor else seat_ink(marks.seat))
        cell.centre(1, "▀" * len(text), Ink(SEAT_COLOURS[marks.seat]))
        cell.centre(1, _sign(marks).center(2), seat_ink(marks.seat))
    if marks.cursor:
        cell.write((cell.width - len(text)) // 2, 1, "▲", PENCIL)
        cell.write((cell.width + len(text)) // 2 - 1, 1, "▲", PENCIL)


def _paint_outline(cell: Canvas, shape: Shape, number: int, marks: Marks) -> None:
    if marks.cursor:
        cell.fill(CHOSEN)
    across = (cell.width - 1) // 2 * 2
    if shape is Shape.CIRCLE:
        across = min(across, 2 * cell.height)
    solid = _solid(shape, across, 2 * cell.height - 1)
    x = (cell.width - across) // 2
    row = (cell.height - 1) // 2 + (shape is Shape.TRIANGLE and cell.height > OUTLINE_ROWS)
    if marks.seat is None:
        cell.pixels(x, 0, _edge(solid), SHAPE_INKS[shape])
        cell.centre(row, str(number), Ink(BLACK, bold=True))
        return
    cell.pixels(x, 0, solid, Ink(SEAT_COLOURS[marks.seat]))
    if cell.height == OUTLINE_ROWS:
        cell.centre(row, f"{number} {marks.sign}", seat_ink(marks.seat))
    else:
        cell.centre(row, str(number), seat_ink(marks.seat))
        cell.centre(
            row + (-1 if shape is Shape.TRIANGLE else 1), _sign(marks), seat_ink(marks.seat)
        )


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
