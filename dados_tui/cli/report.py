"""`dados report`: writes how a class calculates, as CSV, a workbook or a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.exports import files
from dados_server.reports import Order
from dados_server.reports.documents import REPORT_FORMATS, Document, Request
from dados_server.reports.periods import read_period
from dados_tui.cli.class_documents import FirstDay, LastDay, Lesson, write
from dados_tui.cli.common import DataDir, Lang


def command(
    out: Annotated[
        Path, typer.Option("--out", metavar="FILE", help="Ends in .csv, .xlsx or .pdf.")
    ],
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="CLASS", help="Default: every class.")
    ] = None,
    lesson: Lesson = None,
    first_day: FirstDay = None,
    last_day: LastDay = None,
    order: Annotated[
        Order, typer.Option("--sort", case_sensitive=False, help="The order of the pupils.")
    ] = Order.NUMBER,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Write a report on how each pupil calculates, and on the class's commonest mistakes."""
    document = Document(files.ending_of(out, REPORT_FORMATS))
    request = Request(document, read_period(lesson, first_day, last_day), order)
    write(request, out, class_name, data_dir, lang)
