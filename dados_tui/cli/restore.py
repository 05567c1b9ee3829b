"""`dados restore`: puts a backup back into the data folder."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_tui.cli.common import DataDir, shell_translator


def command(
    file: Annotated[Path, typer.Argument(help="A file from dados backup, with or without --all.")],
    data_dir: DataDir = None,
) -> None:
    """Check a backup and put it in place. What it replaces is kept. Stop the server first."""
    from dados_server.store.restore import restore

    say, folder = shell_translator(), DataFolder.at(data_dir)
    kept = restore(file, folder)
    print(say("backup.restored", file=file, path=folder.path))
    if kept:
        print(say("backup.kept", path=kept))
