"""A report as a workbook."""

import io
from collections.abc import Sequence
from datetime import date

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from dados_server.exports import tables
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport

_SHEETS = (tables.pupils, tables.lessons, tables.skills, tables.slips, tables.wrong_answers)
_NARROWEST, _WIDEST = 12, 60


def write(reports: Sequence[ClassReport], translator: Translator) -> bytes:
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    workbook.properties.creator = "Dados"
    for make in _SHEETS:
        table = make(reports, translator)
        _fill(workbook.create_sheet(table.title), table)
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: Worksheet, table: tables.Table) -> None:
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
                cell.number_format = "yyyy-mm-dd"
    sheet.row_dimensions[1].height = 48
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
