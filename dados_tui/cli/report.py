"""`dados report`: writes how a class calculates, as CSV, a workbook or a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from dados_tui.cli.common import DataDir, Lang, shell_translator


def command(
    out: Annotated[
        Path, typer.Option("--out", metavar="FILE", help="Ends in .csv, .xlsx or .pdf.")
    ],
    class_name: Annotated[
        str | None, typer.Option("--class", metavar="CLASS", help="Default: every class.")
    ] = None,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Write a report on how each pupil calculates, and on the class's commonest mistakes."""
    from dados_server.exports import documents, files

    format_ = documents.Format(files.ending_of(out, documents.Format))
    with files.reading(data_dir) as db:
        data = documents.report(db, class_name, format_, files.school_translator(data_dir, lang))
    files.save(out, [data])
    print(shell_translator(lang)("report.saved", file=out))
