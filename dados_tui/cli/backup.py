"""`dados backup`: a consistent copy of the database."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_tui.cli.common import DataDir, shell_translator


def command(
    file: Annotated[Path, typer.Argument(help="The copy to write. It must not exist yet.")],
    data_dir: DataDir = None,
) -> None:
    """Copy the database to one file, safely, even while the server runs."""
    from dados_server.store.database import Database

    with Database.open_as_it_is(DataFolder.at(data_dir).database) as database:
        database.copy_to(file)
    print(shell_translator()("backup.done", path=file))
