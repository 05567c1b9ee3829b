"""A report as Excel in Portugal opens it: semicolons, decimal commas and a byte order mark."""

import csv
import io
from collections.abc import Sequence

from dados_server.exports import tables
from dados_server.i18n.translator import Translator
from dados_server.reports import ClassReport, Order


def write(reports: Sequence[ClassReport], translator: Translator, order: Order) -> bytes:
    table = tables.Tables(reports, translator, order).pupils()
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(table.header)
    writer.writerows(map(_written, row) for row in table.rows)
    return text.getvalue().encode("utf-8-sig")


def _written(cell: tables.Cell) -> tables.Cell:
    if isinstance(cell, float):
        return f"{cell:.1%}".replace(".", ",")
    if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")):
        return f"'{cell}"  # Otherwise a spreadsheet would run it as a formula.
    return cell
