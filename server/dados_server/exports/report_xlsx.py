"""A report as a workbook."""

import io
from collections.abc import Sequence
from datetime import date

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from dados_server.exports import tables
from dados_server.exports.heat_colours import FILLS, INKS
from dados_server.i18n.heat_map import map_title
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, Order
from dados_server.reports.heat_map import COLUMNS, Heat, heat, heat_maps

_NARROWEST, _WIDEST = 12, 60


def write(reports: Sequence[ClassReport], translator: Translator, order: Order) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "Dados"
    made = tables.Tables(reports, translator, order)
    for table in (made.pupils(), made.lessons(), made.skills(), made.slips(), made.wrong_answers()):
        _fill(workbook.create_sheet(table.title), table)
    _draw_maps(workbook.create_sheet(translator("report.map.name")), reports, translator)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, table: tables.ExportTable) -> None:
    for column, title in enumerate(table.header, 1):
        cell = sheet.cell(1, column, title)
        cell.font = Font(bold=True)
        cell.fill = PatternFill("solid", fgColor="DDEEF9")
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        lengths = (len(text) for row in table.rows if isinstance(text := row[column - 1], str))
        width = min(max(_NARROWEST, max(lengths, default=0) + 2), _WIDEST)
        sheet.column_dimensions[get_column_letter(column)].width = width
    for line, row in enumerate(table.rows, 2):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(line, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl takes any text that starts with = for a formula.
                cell.number_format = "@"
            elif isinstance(value, float):
                cell.number_format = "0%"
            elif isinstance(value, date):
                cell.number_format = "dd/mm/yyyy"
    sheet.row_dimensions[1].height = 48
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions


def _draw_maps(sheet: Worksheet, reports: Sequence[ClassReport], translator: Translator) -> None:
    def label(line: int, column: int, value: str | int) -> None:
        cell = sheet.cell(line, column, value)
        cell.font = Font(bold=True)
        if isinstance(value, str):
            cell.data_type = "s"

    def paint(line: int, column: int, value: str | float | None, level: Heat) -> None:
        cell = sheet.cell(line, column, value)
        cell.number_format = "0%"
        cell.font = Font(color=INKS[level].removeprefix("#"))
        cell.fill = PatternFill("solid", fgColor=FILLS[level].removeprefix("#"))

    sheet.column_dimensions["A"].width = 22
    label(1, 1, translator("report.map.how"))
    for line, level in enumerate(Heat, 2):
        paint(line, 1, translator(f"report.map.{level}"), level)
    for report in reports:
        for grid in heat_maps(report.results.facts):
            top = sheet.max_row + 2
            label(top, 1, f"{report.school_class.name}: {map_title(translator, grid)}")
            label(top + 1, 1, compact(grid.operator, translator))
            for column, value in enumerate(COLUMNS, 2):
                label(top + 1, column, value)
            for line, (number, tallies) in enumerate(grid.rows.items(), top + 2):
                label(line, 1, number)
                for column, tally in enumerate(tallies, 2):
                    level = heat(tally)
                    paint(line, column, None if level is Heat.TOO_FEW else tally.share, level)
