"""Dice, with their pips drawn: old consoles have no characters for the faces."""

from functools import cache
from typing import NamedTuple

from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import FAINT, FIELD, TEXT
from dados_tui.canvas.drawing.memory import remembered

_PIPS = {
    1: ("   ", " # ", "   "),
    2: ("  #", "   ", "#  "),
    3: ("  #", " # ", "#  "),
    4: ("# #", "   ", "# #"),
    5: ("# #", " # ", "# #"),
    6: ("# #", "# #", "# #"),
}


class _Size(NamedTuple):
    columns: int
    rows: int
    pip: str
    step_x: int
    step_y: int


_LARGEST_FIRST = (_Size(16, 9, "██", 4, 2), _Size(9, 5, "●", 2, 1), _Size(5, 3, "●", 1, 1))


@remembered
def paint_dice(area: Canvas, faces: tuple[int | None, ...], *, numbered: bool = False) -> int:
    """As large as fits, and centred. None is a die not yet rolled. Gives the rows used."""
    fitting = (
        s for s in _LARGEST_FIRST if 3 * s.columns + 2 <= area.width and s.rows <= area.height
    )
    size = next(fitting, _LARGEST_FIRST[-1])
    gap = min(size.columns // 4, (area.width - 3 * size.columns) // 2)
    x = (area.width - 3 * size.columns - 2 * gap) // 2
    for face in faces:
        die = area.area(x, 0, size.columns, size.rows)
        rounded = size.rows > 3
        if rounded:
            die.write(0, 0, " " + "▄" * (size.columns - 2), TEXT)
            die.write(0, size.rows - 1, " " + "▀" * (size.columns - 2), TEXT)
        die.stamp(0, rounded, _face(face, size._replace(rows=size.rows - 2 * rounded)))
        if numbered and face:
            area.area(x, size.rows, size.columns).centre(0, str(face), FAINT)
        x += size.columns + gap
    return size.rows + numbered


@cache
def _face(face: int | None, size: _Size) -> Canvas:
    canvas = Canvas(size.columns, size.rows, FIELD)
    if face is None:
        canvas.centre(size.rows // 2, "?", FIELD)
        return canvas
    left = (size.columns - 2 * size.step_x - len(size.pip)) // 2
    top = (size.rows - 2 * size.step_y - 1) // 2
    for row, pips in enumerate(_PIPS[face]):
        for column, pip in enumerate(pips):
            if pip == "#":
                canvas.write(left + column * size.step_x, top + row * size.step_y, size.pip, FIELD)
    return canvas
