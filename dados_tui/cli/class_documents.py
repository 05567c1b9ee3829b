"""What `report`, `parents` and `worksheet` share: their options, and writing the file."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.exports import documents, files
from dados_server.i18n.translator import Language
from dados_server.reports.documents import Request
from dados_server.store import classes
from dados_tui.cli.common import shell_translator

OneClass = Annotated[str, typer.Option("--class", metavar="CLASS", help="The class's name.")]
OnePupil = Annotated[
    str | None, typer.Option("--pupil", metavar="N", help="A number or a name. Default: everyone.")
]
PdfFile = Annotated[Path, typer.Option("--out", metavar="FILE", help="Ends in .pdf.")]
Lesson = Annotated[
    str | None, typer.Option("--lesson", metavar="N", help="Only this lesson: its number, or last.")
]
FirstDay = Annotated[
    str | None, typer.Option("--from", metavar="DD/MM/YYYY", help="The first day to count.")
]
LastDay = Annotated[
    str | None, typer.Option("--to", metavar="DD/MM/YYYY", help="The last day to count.")
]


def write(
    request: Request,
    out: Path,
    class_name: str | None,
    data_dir: Path | None,
    lang: Language | None,
) -> None:
    files.ending_of(out, [request.document.ending])
    with files.reading(data_dir) as db:
        class_id = None if class_name is None else classes.require_class(db, class_name).id
        data = documents.about_class(db, class_id, request, files.school_translator(data_dir, lang))
    files.save(out, [data])
    print(shell_translator(lang)("report.saved", file=out))
