"""`dados export`: writes what is stored about a pupil, a class or a period."""

from pathlib import Path
from typing import Annotated

import typer

from dados_tui.cli.common import DataDir, shell_translator
from dados_tui.cli.privacy import ClassName, Day, PupilName, subject


def command(
    out: Annotated[Path, typer.Option("--out", metavar="FILE.json", help="The file to write.")],
    class_name: ClassName = None,
    pupil: PupilName = None,
    before: Day = None,
    data_dir: DataDir = None,
) -> None:
    """Write all that is stored about one pupil, one class, or the time before a date."""
    from dados_server.exports import files, personal

    files.ending_of(out, ["json"])
    with files.reading(data_dir) as db:
        scope = subject(db, class_name, pupil, before).scope
        files.save(out, (piece.encode() for piece in personal.pieces(db, scope)))
    print(shell_translator()("report.saved", file=out))
