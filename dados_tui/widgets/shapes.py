"""The six shapes in pixels: drawn by hand where they are small, and computed elsewhere.

A pixel is # inside the shape, + where the shape's edge cuts through it, and . outside.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from dados_server.rules.board import Shape


class Sprite(NamedTuple):
    pixels: tuple[str, ...]
    number_row: int
    letter_row: int  # where the owner's letter goes; it may be the number's row

    @property
    def width(self) -> int:
        return len(self.pixels[0])


def _side_by_side(sheet: str) -> dict[Shape, Sprite]:
    rows = [line.split() for line in sheet.strip().splitlines()]
    return {
        shape: Sprite(tuple(row[index] for row in rows), number_row=1, letter_row=1)
        for index, shape in enumerate(Shape)
    }


_TWO_ROWS = _side_by_side("""
    ...  .....  .....  .....  .....  .....
    +#+  #####  +###+  .+#+.  .+#+.  .###.
    ###  #####  #####  .###.  #####  #####
    +#+  #####  +###+  #####  .+#+.  .###.
""")
_NARROW_RECTANGLE = Sprite(("....", "####", "####", "####"), number_row=1, letter_row=1)
_THREE_ROWS = _side_by_side("""
    .....  ......  ........  ...++...  .......  ........
    .+#+.  ######  .+####+.  ..+##+..  ..+#+..  ..####..
    +###+  ######  ########  ..####..  .+###+.  .######.
    #####  ######  ########  .+####+.  +#####+  ########
    +###+  ######  .+####+.  +######+  .+###+.  .######.
    .+#+.  ......  ........  ........  ..+#+..  ..####..
""")

# Whether a point is in the shape. Both coordinates go from -1 to 1, and y grows downwards.
_CONTAINS: dict[Shape, Callable[[float, float], bool]] = {
    Shape.CIRCLE: lambda x, y: x * x + y * y <= 1,
    Shape.RECTANGLE: lambda x, y: True,
    Shape.OVAL: lambda x, y: x * x + y * y <= 1,
    Shape.TRIANGLE: lambda x, y: abs(x) <= (y + 1.15) / 2.1,
    Shape.DIAMOND: lambda x, y: abs(x) + abs(y) <= 1.08,
}
_WIDTH_TO_HEIGHT = {
    Shape.CIRCLE: 1,
    Shape.RECTANGLE: 1.45,
    Shape.OVAL: 1.65,
    Shape.TRIANGLE: 1.25,
    Shape.DIAMOND: 1.25,
    Shape.HEXAGON: 1.4,
}
_SAMPLES = (1 / 8, 3 / 8, 5 / 8, 7 / 8)


@lru_cache(maxsize=256)
def sprite(shape: Shape, columns: int, rows: int) -> Sprite:
    """The shape for a cell of two rows or more, with room to keep it from its neighbours."""
    if shape is Shape.RECTANGLE and columns < 6:
        return _NARROW_RECTANGLE
    if rows == 2 or columns < 9:
        return _TWO_ROWS[shape]
    if rows == 3 or columns < 10:
        return _THREE_ROWS[shape]
    width, height = _size(shape, columns - 1, 2 * rows - 2)
    # The top is placed so that a row of text falls on the shape's middle.
    middle = (rows - 1) // 2
    top = 2 * middle + 1 - height // 2
    pixels = ("." * width,) * top + shape_pixels(shape, width, height)
    if shape is Shape.TRIANGLE:
        number_row = (top + height * 3 // 4) // 2
        return Sprite(pixels, number_row, number_row - 1)
    return Sprite(pixels, middle, middle + 1 if height > 6 else middle)


def _size(shape: Shape, widest: int, tallest: int) -> tuple[int, int]:
    """The largest even sides that keep the shape's proportions."""
    if shape is Shape.RECTANGLE:  # it fills its corners, so it looks larger than the others
        widest -= 1
    height = min(tallest, int((widest + 1) / _WIDTH_TO_HEIGHT[shape]) // 2 * 2)
    width = int(height * _WIDTH_TO_HEIGHT[shape] + 1) // 2 * 2
    if shape is Shape.CIRCLE:
        width = height = min(height, widest // 2 * 2)
    return min(width, widest), height


@lru_cache(maxsize=256)
def shape_pixels(shape: Shape, width: int, height: int) -> tuple[str, ...]:
    if shape is Shape.HEXAGON:  # with soft edges it would pass for an oval
        insets = (int(abs(y + 0.5 - height / 2)) for y in range(height))
        return tuple(("#" * (width - 2 * inset)).center(width, ".") for inset in insets)

    def pixel(x: int, y: int) -> str:
        covered = (
            sum(
                _CONTAINS[shape](2 * (x + dx) / width - 1, 2 * (y + dy) / height - 1)
                for dx in _SAMPLES
                for dy in _SAMPLES
            )
            / len(_SAMPLES) ** 2
        )
        return "#" if covered > 0.7 else "+" if covered > 0.3 else "."

    return tuple("".join(pixel(x, y) for x in range(width)) for y in range(height))
