"""The six shapes in block characters: drawn by hand where they are small, computed elsewhere."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dados_server.rules.board import Shape


class Sprite(NamedTuple):
    lines: tuple[str, ...]
    number_row: int
    letter_row: int  # where the owner's letter goes; it may be the number's row

    @property
    def width(self) -> int:
        return len(self.lines[0])


def _sheet(text: str, number_row: int, letter_row: int) -> dict[Shape, Sprite]:
    """Reads six sprites that stand side by side, in the order of `Shape`."""
    rows = [line.strip().strip("|").split("|") for line in text.strip().splitlines()]
    return {
        shape: Sprite(tuple(row[index] for row in rows), number_row, letter_row)
        for index, shape in enumerate(Shape)
    }


_ONE_ROW = _sheet("|▐██▌|████|▐███▌|▄██▄|■██■|▀██▀|", 0, 0)
_TWO_ROWS = _sheet(
    """
    |▄██▄|▄▄▄▄▄| ▄▄▄ |  ▄  | ▄█▄ |▄███▄|
    |▀██▀|█████|▀███▀|▄███▄|▀███▀|▀███▀|
    """,
    number_row=1,
    letter_row=0,
)
_THREE_ROWS = _sheet(
    """
    | ▄██▄ |▄▄▄▄▄▄▄▄| ▄▄▄▄▄▄ |   ▄▄   |  ▄██▄  | ▄████▄ |
    |▐████▌|████████|████████| ▄████▄ |■██████■|▐██████▌|
    | ▀██▀ |▀▀▀▀▀▀▀▀| ▀▀▀▀▀▀ |▀▀▀▀▀▀▀▀|  ▀██▀  | ▀████▀ |
    """,
    number_row=1,
    letter_row=1,
)

# Whether a point is in the shape. Both coordinates go from -1 to 1, and y grows downwards.
_CONTAINS: dict[Shape, Callable[[float, float], bool]] = {
    Shape.CIRCLE: lambda x, y: x * x + y * y <= 1,
    Shape.RECTANGLE: lambda x, y: True,
    Shape.OVAL: lambda x, y: x * x + y * y <= 1,
    Shape.TRIANGLE: lambda x, y: abs(x) <= (y + 1.15) / 2,
    Shape.DIAMOND: lambda x, y: abs(x) + abs(y) <= 1.08,
    Shape.HEXAGON: lambda x, y: abs(x) <= 1.04 - abs(y) / 2,
}
_SAMPLES = (1 / 6, 1 / 2, 5 / 6)


def sprite(shape: Shape, columns: int, rows: int) -> Sprite:
    """The shape for a cell of this size, with room to keep it apart from its neighbours."""
    if rows == 1:
        return _ONE_ROW[shape]
    if rows == 2 or columns < 8:
        return _TWO_ROWS[shape]
    if rows == 3:
        return _THREE_ROWS[shape]
    width, height = (columns - 1) // 2 * 2, 2 * rows - 1
    if shape is Shape.CIRCLE:
        width = height = min(width, height)
    elif shape in (Shape.OVAL, Shape.RECTANGLE):
        height = min(height, round(width / 1.6))
    else:
        width = min(width, height + 3)
    lines = solid(shape, width, height, rows)
    middle = (rows - 1) // 2 + (shape is Shape.TRIANGLE)
    return Sprite(lines, middle, middle - 1 if shape is Shape.TRIANGLE else middle + 1)


@lru_cache(maxsize=256)
def solid(shape: Shape, width: int, height: int, rows: int) -> tuple[str, ...]:
    """A shape of `width` by `height` pixels, in the middle of `rows` lines."""
    top = (2 * rows - height) // 2

    def is_filled(x: int, y: int) -> bool:
        inside = sum(
            _CONTAINS[shape](2 * (x + dx) / width - 1, 2 * (y + dy) / height - 1)
            for dx in _SAMPLES
            for dy in _SAMPLES
        )
        return 0 <= y < height and inside > len(_SAMPLES) ** 2 / 2

    return tuple(
        "".join(" ▀▄█"[is_filled(x, y) + 2 * is_filled(x, y + 1)] for x in range(width))
        for y in range(-top, 2 * rows - top, 2)
    )
