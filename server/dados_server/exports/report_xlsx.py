"""A report as a workbook, to read on a screen or to print on A4."""

import io
from collections.abc import Sequence
from datetime import date
from math import ceil
from textwrap import wrap

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from dados_server.exports import tables
from dados_server.exports.heat_colours import FILLS, INKS
from dados_server.i18n.heat_map import map_title
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, Order
from dados_server.reports.heat_map import COLUMNS, Heat, heat, heat_maps

_MARGIN, _WIDEST, _ON_A_PAGE = 5, 52, 230  # These are widths in characters.
_LINE_HEIGHT = 15
_HEADER_LINES = 4  # The last is left for the filter's button.
_NUMBER_FORMATS = {str: "@", int: "General", float: "0%", date: "dd/mm/yyyy"}
_STYLES = {kind: f"Dados {number}" for number, kind in enumerate(_NUMBER_FORMATS, 1)}


def write(reports: Sequence[ClassReport], translator: Translator, order: Order) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "Dados"
    for kind, name in _STYLES.items():
        style = NamedStyle(name, _font(), number_format=_NUMBER_FORMATS[kind], hidden=True)
        style.alignment = _alignment(is_text=kind is str)
        workbook.add_named_style(style)
    made = tables.Tables(reports, translator, order)
    for table in (made.pupils(), made.lessons(), made.skills(), made.slips(), made.wrong_answers()):
        _fill(workbook.create_sheet(table.title), table)
    _draw_maps(workbook.create_sheet(translator("report.map.name")), reports, translator)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, table: tables.ExportTable) -> None:
    widths, bold = [], _font(bold=True)
    for column, title in enumerate(table.header, 1):
        values = [row[column - 1] for row in table.rows]
        lengths = [len(str(each)) for each in values if isinstance(each, str | date)]
        cell = sheet.cell(1, column, title)
        cell.font, cell.alignment = bold, _alignment(is_text=str in map(type, values))
        cell.fill = PatternFill("solid", fgColor="DDEEF9")
        widths.append(min(max([*lengths, *map(len, title.split())]) + _MARGIN, _WIDEST))
        sheet.column_dimensions[get_column_letter(column)].width = widths[-1]
    for line, row in enumerate(table.rows, 2):
        is_total, lines = table.is_total(row), max(map(_lines_in, row))
        if lines > 1:  # LibreOffice does not make a row taller by itself.
            sheet.row_dimensions[line].height = lines * _LINE_HEIGHT
        for column, value in enumerate(row, 1):
            if value is None:
                continue
            cell = sheet.cell(line, column, value)
            # Most cells are counts, and they need a style only beside text that wraps.
            if not isinstance(value, int) or lines > 1:
                cell.style = _STYLES[type(value)]
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl takes any text that starts with = for a formula.
            if is_total:
                cell.font = bold
    sheet.row_dimensions[1].height = _HEADER_LINES * _LINE_HEIGHT
    sheet.freeze_panes = f"{get_column_letter(table.naming_columns + 1)}2"
    sheet.auto_filter.ref = sheet.dimensions
    sheet.print_title_rows = "1:1"
    sheet.print_title_cols = f"A:{get_column_letter(table.naming_columns)}"
    sheet.print_options.gridLines = True
    _fit_to_paper(sheet, sum(widths))


def _lines_in(value: tables.Cell) -> int:
    is_long = isinstance(value, str) and len(value) > _WIDEST - _MARGIN
    return len(wrap(str(value), _WIDEST - _MARGIN)) if is_long else 1


def _fit_to_paper(sheet: Worksheet, width: int) -> None:
    page = sheet.page_setup
    page.paperSize = int(sheet.PAPERSIZE_A4)
    page.orientation = "landscape" if width > _ON_A_PAGE / 2 else "portrait"
    page.fitToWidth, page.fitToHeight = ceil(width / _ON_A_PAGE), 0
    sheet.page_margins.left = sheet.page_margins.right = 0.4
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)


def _font(*, bold: bool = False, colour: str | None = None) -> Font:
    """Without a name and a size, each spreadsheet would pick a font of its own."""
    return Font("Calibri", 11, bold=bold, color=colour)


def _alignment(*, is_text: bool) -> Alignment:
    """The indent keeps a text apart from the number before it."""
    side = "left" if is_text else "right"
    return Alignment(side, "top", wrap_text=True, indent=int(is_text))


def _draw_maps(sheet: Worksheet, reports: Sequence[ClassReport], translator: Translator) -> None:
    def label(line: int, column: int, value: str | int, *, is_title: bool = False) -> None:
        cell = sheet.cell(line, column, value)
        cell.font = _font(bold=True)
        cell.alignment = Alignment("left" if is_title else "right")
        if isinstance(value, str):
            cell.data_type = "s"

    def paint(line: int, column: int, value: str | float | None, level: Heat) -> None:
        cell = sheet.cell(line, column, value)
        cell.number_format = "0%"
        cell.font = _font(colour=INKS[level].removeprefix("#"))
        cell.fill = PatternFill("solid", fgColor=FILLS[level].removeprefix("#"))

    sheet.column_dimensions["A"].width = 22
    _fit_to_paper(sheet, _ON_A_PAGE // 2)
    label(1, 1, translator("report.map.how"), is_title=True)
    for line, level in enumerate(Heat, 2):
        paint(line, 1, translator(f"report.map.{level}"), level)
    for report in reports:
        for grid in heat_maps(report.results.facts):
            top = sheet.max_row + 2
            title = f"{report.school_class.name}: {map_title(translator, grid)}"
            label(top, 1, title, is_title=True)
            label(top + 1, 1, compact(grid.operator, translator))
            for column, value in enumerate(COLUMNS, 2):
                label(top + 1, column, value)
            for line, (number, tallies) in enumerate(grid.rows.items(), top + 2):
                label(line, 1, number)
                for column, tally in enumerate(tallies, 2):
                    level = heat(tally)
                    paint(line, column, None if level is Heat.TOO_FEW else tally.share, level)
