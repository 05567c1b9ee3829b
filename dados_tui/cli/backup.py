"""`dados backup`: a consistent copy of the database, or of the whole data folder."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_tui.cli.common import DataDir, shell_translator


def command(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    everything: Annotated[
        bool,
        typer.Option("--all", help="Write a zip with the boards, settings, password and keys too."),
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Copy the database to one file, safely, even while the server runs."""
    from dados_server.store.backup import back_up_all
    from dados_server.store.database import Database
    from dados_server.text_files import printable

    say, folder = shell_translator(), DataFolder.at(data_dir)
    if everything:
        for path in back_up_all(folder, file):
            print(f"dados: {say('backup.left_out', path=printable(str(path)))}", file=sys.stderr)
    else:
        with Database.open_as_it_is(folder.database) as database:
            database.copy_to(file)
        if file.suffix.lower() == ".zip":
            print(f"dados: {say('backup.not_a_zip')}", file=sys.stderr)
    print(say("backup.done", path=file))
