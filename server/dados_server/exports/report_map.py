"""The heat maps of a class's facts, on paper. They still read in black and white."""

from collections.abc import Sequence

from dados_server.exports.heat_colours import FILLS, INKS
from dados_server.exports.pages import GREY, LEFT, RULE, WIDTH, Box, Pages
from dados_server.i18n.heat_map import cell_text, map_title
from dados_server.i18n.notation import for_paper
from dados_server.i18n.translator import Translator
from dados_server.reports.heat_map import COLUMNS, ROWS, HeatMap, heat

_GAP, _CELL_HEIGHT = 8.0, 4.8
_MAP_WIDTH = (WIDTH - _GAP) / 2
_MAP_HEIGHT = (len(ROWS) + 1) * _CELL_HEIGHT + 13


def draw(pages: Pages, y: float, maps: Sequence[HeatMap], translator: Translator) -> float:
    """Returns where the maps and their key end."""
    bottom = y
    for index, each in enumerate(maps):
        top = y + index // 2 * _MAP_HEIGHT
        _draw_map(pages, LEFT + index % 2 * (_MAP_WIDTH + _GAP), top, each, translator)
        bottom = top + _MAP_HEIGHT
    x = pages.text(LEFT, bottom - 3, translator("report.map.short"), 7.5, colour=GREY) + 4
    for level, fill in FILLS.items():
        pages.box(Box(x, bottom - 4.6, 5, 3.2), line=RULE, fill=fill)
        x = pages.text(x + 6.5, bottom - 3, translator(f"report.map.{level}"), 7.5, colour=GREY) + 4
    return bottom + 2


def _draw_map(pages: Pages, x: float, y: float, grid: HeatMap, translator: Translator) -> None:
    width = _MAP_WIDTH / (len(COLUMNS) + 1)
    pages.text(x, y + 2, map_title(translator, grid), 9, bold=True, room=_MAP_WIDTH)

    def cell(row: int, column: int) -> Box:
        return Box(x + column * width, y + 5 + row * _CELL_HEIGHT, width, _CELL_HEIGHT)

    def label(row: int, column: int, text: object) -> None:
        pages.text(*cell(row, column).centre, str(text), 7.5, bold=True, anchor="centre")

    label(0, 0, for_paper(grid.operator, translator))
    for column, number in enumerate(COLUMNS, 1):
        label(0, column, number)
    for row, (number, tallies) in enumerate(grid.rows.items(), 1):
        label(row, 0, number)
        for column, tally in enumerate(tallies, 1):
            level, box = heat(tally), cell(row, column)
            pages.box(box, line=RULE, fill=FILLS[level])
            pages.text(*box.centre, cell_text(tally), 7, colour=INKS[level], anchor="centre")
