"""Turns a terminal emulator's screen into a PNG. It needs the DejaVu Sans Mono font."""

from functools import cache
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 12, 24
# Terminals draw these to the cell's edges, and fonts do not: (top, bottom) in half cells.
_BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 2)}


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 20)


def _colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"


def photograph(screen: pyte.Screen, path: Path, ink: str = "#ddd", paper: str = "#000") -> None:
    """`ink` and `paper` are the terminal's own colours."""
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            front, back = _colour(cell.fg, ink), _colour(cell.bg, paper)
            if cell.reverse:
                front, back = back, front
            left, top, right = x * CELL_WIDTH, y * CELL_HEIGHT, (x + 1) * CELL_WIDTH - 1
            draw.rectangle((left, top, right, top + CELL_HEIGHT - 1), back)
            if cell.data in _BLOCKS:
                start, end = (top + half * CELL_HEIGHT // 2 for half in _BLOCKS[cell.data])
                draw.rectangle((left, start, right, end - 1), front)
            else:
                draw.text((left, top), cell.data, front, _font(cell.bold))
    image.quantize(128).save(path, optimize=True)
