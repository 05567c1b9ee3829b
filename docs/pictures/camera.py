"""Turns a terminal emulator's screen into a PNG. It needs the DejaVu Sans Mono font."""

from functools import cache
from pathlib import Path

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 12, 24

# Terminals draw blocks and box lines to the cell's edges, and fonts do not. So each is given
# here as rectangles: left, top, right and bottom, in the cell's pixels.
_ARMS = {"u": (5, 0, 7, 13), "d": (5, 11, 7, 24), "l": (0, 11, 7, 13), "r": (5, 11, 12, 13)}
_BOX_LINES = {
    **{"─": "lr", "│": "ud", "┌": "dr", "┐": "dl", "└": "ur", "┘": "ul"},
    **{"├": "udr", "┤": "udl", "┬": "dlr", "┴": "ulr", "┼": "udlr"},
}
_RECTANGLES = {
    "█": [(0, 0, 12, 24)],
    "▀": [(0, 0, 12, 12)],
    "▄": [(0, 12, 12, 24)],
    "▌": [(0, 0, 6, 24)],
    "▐": [(6, 0, 12, 24)],
    "═": [(0, 9, 12, 11), (0, 13, 12, 15)],
    "║": [(3, 0, 5, 24), (7, 0, 9, 24)],
    "╔": [(3, 9, 12, 11), (3, 9, 5, 24), (7, 13, 12, 15), (7, 13, 9, 24)],
    "╗": [(0, 9, 9, 11), (7, 9, 9, 24), (0, 13, 5, 15), (3, 13, 5, 24)],
    "╚": [(3, 13, 12, 15), (3, 0, 5, 15), (7, 9, 12, 11), (7, 0, 9, 11)],
    "╝": [(0, 13, 9, 15), (7, 0, 9, 15), (0, 9, 5, 11), (3, 0, 5, 11)],
    **{glyph: [_ARMS[arm] for arm in arms] for glyph, arms in _BOX_LINES.items()},
}
_UNDERLINE = (0, 21, 12, 23)


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 20)


def _colour(name: str, default: str) -> str:
    """pyte gives the first sixteen colours by name, and the others in hex."""
    if name == "default":
        return default
    name = name.removeprefix("bright")
    return name if name in ImageColor.colormap else f"#{name}"


@cache
def _cell_picture(cell: pyte.screens.Char, ink: str, paper: str) -> Image.Image:
    front, back = _colour(cell.fg, ink), _colour(cell.bg, paper)
    if cell.reverse:
        front, back = back, front
    picture = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), back)
    if cell.data in _RECTANGLES:
        for rectangle in _RECTANGLES[cell.data]:
            picture.paste(front, rectangle)
    else:
        ImageDraw.Draw(picture).text((0, 0), cell.data, front, _font(cell.bold))
    if cell.underscore:
        picture.paste(front, _UNDERLINE)
    return picture


def photograph(screen: pyte.Screen, path: Path, ink: str = "#ddd", paper: str = "#000") -> None:
    """`ink` and `paper` are the terminal's own colours."""
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            picture = _cell_picture(screen.buffer[y][x], ink, paper)
            image.paste(picture, (x * CELL_WIDTH, y * CELL_HEIGHT))
    image.save(path, optimize=True)
