import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_tui.cli.common import AsJson, DataDir, shell_translator

command = typer.Typer(help="Import and look at class lists.", no_args_is_help=True)


@command.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, text or XLSX file; - for stdin.")],
    name: Annotated[str, typer.Option("--name", help="The class, such as 4B.")],
    data_dir: DataDir = None,
) -> None:
    """Make a class from a list of pupils, or update it and keep its history."""
    from dados_server.exports.texts import import_summary
    from dados_server.roster import MOST_BYTES, read_roster
    from dados_server.store import classes
    from dados_server.store.database import Database

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            entries = read_roster(stream.read(MOST_BYTES + 1), str(file))
    except OSError as error:
        raise Problem("roster_unreadable", file=file, cause=error.strerror) from error
    folder = DataFolder.at(data_dir).create()
    with Database.open(folder.database) as database, database.transaction() as db:
        summary = classes.import_class(db, name, entries)
    print(import_summary(summary, shell_translator()))


@command.command()
def show(
    name: Annotated[str, typer.Argument(help="The class, such as 4B.")],
    data_dir: DataDir = None,
    as_json: AsJson = False,
) -> None:
    """Show a class's numbers and names."""
    from dados_server.exports.files import reading
    from dados_server.store import classes

    with reading(data_dir) as db:
        class_id = classes.require_class(db, name).id
        listed, unlisted = classes.pupils(db, class_id), classes.unlisted_pupils(db, class_id)
    if as_json:
        rows = [{"number": pupil.number, "name": pupil.name} for pupil in listed]
        sys.stdout.buffer.write(f"{json.dumps(rows, ensure_ascii=False)}\n".encode())
        return
    for pupil in listed:
        print(f"{pupil.number:3}  {pupil.name}")
    if unlisted:
        translator = shell_translator()
        print(
            translator(
                "classes.unlisted", names=translator.listing(pupil.name for pupil in unlisted)
            )
        )


@command.command("list")
def list_(data_dir: DataDir = None) -> None:
    """List the classes."""
    from dados_server.exports.files import reading
    from dados_server.store import classes

    translator = shell_translator()
    with reading(data_dir) as db:
        sizes = {each.name: len(classes.pupils(db, each.id)) for each in classes.all_classes(db)}
    for name, size in sizes.items():
        print(translator("classes.size", name=name, count=size))
    if not sizes:
        print(translator("problem.no_classes"))
