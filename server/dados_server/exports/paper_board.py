"""A board on paper: outlines to colour in, or painted as a game left them."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from dados_server.exports.pages import (
    BOTTOM,
    GREY,
    INK,
    LEFT,
    POINT,
    RULE,
    SEAT_COLOURS,
    WHITE,
    WIDTH,
    Box,
    Pages,
)
from dados_server.i18n.formats import board_size
from dados_server.i18n.translator import Translator
from dados_server.rules.board import Board, Shape

RULES_SIZE = 9
_SMALLEST_CELL, _LARGEST_CELL = 11.0, 32.0
_TALLEST_ROW = 1.2  # It is a multiple of a cell's width.
_KEY_HEIGHT = 38.0

# Corners, from the centre of a cell of size 1.
_POLYGONS = {
    Shape.RECTANGLE: ((-0.43, -0.3), (0.43, -0.3), (0.43, 0.3), (-0.43, 0.3)),
    Shape.TRIANGLE: ((0, -0.46), (0.47, 0.38), (-0.47, 0.38)),
    Shape.DIAMOND: ((0, -0.47), (0.46, 0), (0, 0.47), (-0.46, 0)),
    Shape.HEXAGON: ((-0.46, 0), (-0.23, -0.4), (0.23, -0.4), (0.46, 0), (0.23, 0.4), (-0.23, 0.4)),
}
_ELLIPSES = {Shape.CIRCLE: (0.8, 0.8), Shape.OVAL: (0.93, 0.6)}


class Player(NamedTuple):
    name: str
    letter: str
    colour: str
    result: str


def draw_blank(pages: Pages, board: Board, rules: str, translator: Translator) -> None:
    top = pages.start(board.name, board_size(translator, board))
    for seat in range(len(SEAT_COLOURS)):
        x = LEFT + seat * (WIDTH + 5) / 3
        pages.box(Box(x, top, 9, 9), line=GREY, radius=1.5)
        pages.line(x + 11, top + 9, x + (WIDTH - 10) / 3, top + 9, GREY)
        pages.text(x, top + 11.5, translator("paper.colour"), 7, colour=GREY)
        pages.text(x + 11, top + 11.5, translator("paper.name"), 7, colour=GREY)
    _draw_grid(pages, board, top + 17, {})
    pages.paragraph(_draw_key(pages, board, translator), rules, RULES_SIZE)


def draw_painted(
    pages: Pages,
    board: Board,
    players: Sequence[Player],
    owners: Mapping[int, int],
    note: str,
    translator: Translator,
) -> float:
    """Returns where its key ends."""
    top = pages.start(board.name, note)
    for seat, player in enumerate(players):
        x, room = LEFT + seat * WIDTH / len(players), WIDTH / len(players) - 16
        draw_badge(pages, Box(x, top, 11, 11), player)
        pages.text(x + 13.5, top + 3, player.name, 12, bold=True, room=room)
        pages.text(x + 13.5, top + 8.3, player.result, 10, room=room)
    _draw_grid(pages, board, top + 17, {number: players[seat] for number, seat in owners.items()})
    return _draw_key(pages, board, translator)


def draw_badge(pages: Pages, box: Box, player: Player) -> None:
    pages.box(box, fill=player.colour, radius=box.width / 6)
    pages.text(*box.centre, player.letter, box.width * 0.6 / POINT, bold=True, anchor="centre")


def _draw_grid(pages: Pages, board: Board, top: float, owners: Mapping[int, Player]) -> None:
    height = BOTTOM - _KEY_HEIGHT - top

    def rows(columns: int) -> int:
        return ceil(len(board.figures) / columns)

    def cell(columns: int) -> float:
        return min(WIDTH / columns, height / rows(columns), _LARGEST_CELL)

    columns = min(board.columns, len(board.figures))
    if cell(columns) < _SMALLEST_CELL:  # It would be too small to colour in.
        columns = max(range(1, len(board.figures) + 1), key=cell)
    size = cell(columns)
    pitch = min(height / rows(columns), size * _TALLEST_ROW)
    left = LEFT + (WIDTH - columns * size) / 2
    top += (height - rows(columns) * pitch) / 2
    for index, figure in enumerate(board.figures):
        row, column = divmod(index, columns)
        x, y = left + (column + 0.5) * size, top + (row + 0.5) * pitch
        owner = owners.get(figure.number)
        _draw_shape(pages, figure.shape, x, y, size, owner.colour if owner else WHITE)
        _draw_label(pages, figure.shape, x, y, size, str(figure.number), owner)


def _draw_shape(pages: Pages, shape: Shape, x: float, y: float, size: float, fill: str) -> None:
    style = pages.pen(INK, fill, width=0.15 + size / 80)
    if shape in _ELLIPSES:
        width, height = _ELLIPSES[shape]
        pages.pdf.ellipse(*Box.around(x, y, width * size, height * size), style=style)
    else:
        corners = [(x + dx * size, y + dy * size) for dx, dy in _POLYGONS[shape]]
        pages.pdf.polygon(corners, style=style)


def _draw_label(
    pages: Pages, shape: Shape, x: float, y: float, size: float, number: str, owner: Player | None
) -> None:
    pointed = shape in (Shape.TRIANGLE, Shape.DIAMOND)
    if shape is Shape.TRIANGLE:
        y += size * (0.11 if owner else 0.17)
    if owner:
        letter_y, y = y - size * 0.155, y + size * 0.09
        pages.text(x, letter_y, owner.letter, size * 0.18 / POINT, anchor="centre")
    room = size * (0.43 if pointed else 0.6)
    pages.text(x, y, number, size * 0.3 / POINT, bold=True, anchor="centre", room=room)


def _draw_key(pages: Pages, board: Board, translator: Translator) -> float:
    """What each shape is worth. Returns where the key ends."""
    y = BOTTOM - _KEY_HEIGHT + 11
    pages.box(Box(LEFT, y - 8, WIDTH, 16), line=RULE, radius=3)
    slot = WIDTH / len(board.prices)
    for index, (shape, euros) in enumerate(board.prices.items()):
        x = LEFT + (index + 0.5) * slot
        _draw_shape(pages, shape, x - 7, y, 11, WHITE)
        pages.text(x, y - 1.8, f"{euros} €", 12, bold=True, room=14)
        pages.text(x, y + 2.8, translator(f"shape.{shape}"), 7.5, colour=GREY, room=14)
    return y + 11
