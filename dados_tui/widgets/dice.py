"""The three dice. Their pips are drawn, because old consoles have no characters for the faces."""

from collections.abc import Sequence
from functools import lru_cache

from textual.strip import Strip
from textual.timer import Timer

from dados_server.rules.board import Shape
from dados_server.rules.dice import Dice
from dados_tui.widgets import palette
from dados_tui.widgets.drawing import Drawing, Pen
from dados_tui.widgets.font import SMALL, text_pixels
from dados_tui.widgets.picture import Picture
from dados_tui.widgets.shapes import shape_pixels

SECONDS_TO_LAND = 0.2

# Each pip's column and row, from 0 to 2.
_CORNERS = ((0, 0), (2, 0), (0, 2), (2, 2))
_PIPS = {
    1: ((1, 1),),
    2: ((2, 0), (0, 2)),
    3: ((2, 0), (1, 1), (0, 2)),
    4: _CORNERS,
    5: (*_CORNERS, (1, 1)),
    6: (*_CORNERS, (0, 1), (2, 1)),
}
_SMALL, _MEDIUM, _SMALLEST_IN_PIXELS, _LARGEST = 5, 9, 12, 40  # sides, in columns

Face = int | str  # So many pips, or this text.


class DiceWidget(Picture):
    DEFAULT_CSS = "DiceWidget { height: 4; }"

    _dice: Dice | None = None
    _numerals = False  # Dice with more than six sides have them in place of pips.
    _landing: Timer | None = None  # It runs while the dice are in the air.

    def show(self, dice: Dice | None, *, sides: int = len(_PIPS), tumble: bool = False) -> None:
        """None is dice not yet rolled. With `tumble`, new dice are in the air for a moment."""
        if (dice, sides > len(_PIPS)) == (self._dice, self._numerals):
            return
        self._dice, self._numerals = dice, sides > len(_PIPS)
        self._land()
        if tumble and dice:
            self._landing = self.set_timer(SECONDS_TO_LAND, self._land)

    def _land(self) -> None:
        if self._landing:
            self._landing.stop()
        self._landing = None
        self.refresh()

    def draw(self, width: int, height: int, colour: bool) -> Sequence[Strip]:
        faces = () if self._landing else self._dice
        return dice_lines(faces, width, height, colour, self._numerals)


@lru_cache(maxsize=256)
def dice_lines(
    faces: tuple[int, ...] | None, width: int, height: int, colour: bool, numerals: bool = False
) -> list[Strip]:
    """With no faces the dice are in the air, and with None they have not been rolled."""
    side = _side(width, height)
    rows = side // 2 + 1
    has_large_numerals = side >= _SMALLEST_IN_PIXELS and height >= rows + 3
    gap = max(0, min(side // 4 + 1, (width - 3 * side) // 2))
    left = (width - 3 * side - 2 * gap) // 2
    top = max(0, height - rows - (3 if has_large_numerals else 1)) // 2
    drawing = Drawing(width, height)
    for index in range(3):
        x = left + index * (side + gap)
        if faces == ():
            tilted = shape_pixels(Shape.DIAMOND, side, side)
            drawing.pixels(x, 2 * top, tilted, {"#": palette.WHITE})
            continue
        face = faces[index] if faces else None
        draw_die = _draw_in_pixels if side >= _SMALLEST_IN_PIXELS else _draw_in_text
        draw_die(drawing, x, top, side, str(face) if face and numerals else face or "?", colour)
        if numerals:
            continue
        if face and has_large_numerals:
            numeral = text_pixels(str(face), font=SMALL)
            drawing.pixels(x + side // 2 - 1, 2 * (top + rows) + 1, numeral, {"#": palette.WHITE})
        elif face:
            drawing.write(x + side // 2, top + rows, str(face), Pen(bold=True))
    return drawing.strips()


def _side(width: int, height: int) -> int:
    rows_under = 4 if height > 12 else 2  # the shadow and the numeral
    side = min(width * 2 // 7, 2 * (height - rows_under), _LARGEST) // 2 * 2
    if side >= _SMALLEST_IN_PIXELS:
        return side
    return _MEDIUM if width >= 3 * _MEDIUM + 2 and height >= 5 else _SMALL


def _pip_colour(face: Face) -> str:
    return palette.RED if face == 1 else palette.INK


def _draw_in_text(drawing: Drawing, x: int, y: int, side: int, face: Face, colour: bool) -> None:
    pen = Pen(_pip_colour(face), palette.WHITE) if colour else Pen(reverse=True)
    if side == _MEDIUM:
        colours = {"#": palette.WHITE} | ({"s": palette.DIE_SHADOW} if colour else {})
        drawing.pixels(x, 2 * y + 1, [".#######."], colours)
        drawing.pixels(x, 2 * y + 8, ["s#######s", ".sssssss."], colours)
        y += 1
    for row in range(3):
        drawing.write(x, y + row, " " * side, pen)
    step = side // 4
    for column, row in _PIPS[face] if isinstance(face, int) else ():
        drawing.write(x + (column + 1) * step, y + row, "●", pen)
    if isinstance(face, str) and face.isdigit() and side == _MEDIUM and colour:
        numeral = text_pixels(face, font=SMALL)
        drawing.pixels(x + (side - len(numeral[0])) // 2, 2 * y, numeral, {"#": palette.INK})
    elif isinstance(face, str):
        drawing.write(x + (side - len(face) + 1) // 2, y + 1, face, pen._replace(bold=True))


def _draw_in_pixels(drawing: Drawing, x: int, y: int, side: int, face: Face, colour: bool) -> None:
    colours = {"#": palette.WHITE} | ({"o": _pip_colour(face)} if colour else {})
    if colour:
        drawing.pixels(x, 2 * y + 1, die_pixels(side, face), {"#": palette.DIE_SHADOW})
    drawing.pixels(x, 2 * y, die_pixels(side, face), colours)


@lru_cache(maxsize=64)
def die_pixels(side: int, face: Face) -> list[str]:
    """A die with round corners, as # for its face and o for its pips. `side` is even."""
    grid = [["#"] * side for _ in range(side)]
    radius = side / 6
    for y in range(side):
        for x in range(side):
            dx, dy = (max(0, abs(at + 0.5 - side / 2) - side / 2 + radius) for at in (x, y))
            if dx * dx + dy * dy > radius * radius:
                grid[y][x] = " "

    def stamp(picture: Sequence[str], across: int, down: int) -> None:
        left, top = (side - len(picture[0])) // 2 + across, (side - len(picture)) // 2 + down
        for y, row in enumerate(picture, top):
            for x, pixel in enumerate(row, left):
                if pixel == "#":
                    grid[y][x] = "o"

    size = 2 * max(1, round(side / 11))
    step = max(size + 1, round(side * 0.27))
    spots = [at + 0.5 - size / 2 for at in range(size)]
    pip = ["".join(" #"[x * x + y * y <= size * size / 4] for x in spots) for y in spots]
    for column, row in _PIPS[face] if isinstance(face, int) else ():
        stamp(pip, (column - 1) * step, (row - 1) * step)
    if isinstance(face, str):
        scale = max(1, side // 12)
        large = text_pixels(face, scale)
        stamp(large if len(large[0]) < side - 2 else text_pixels(face, scale, font=SMALL), 0, 0)
    return ["".join(row) for row in grid]
