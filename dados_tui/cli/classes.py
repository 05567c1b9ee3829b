"""`dados class`: imports class lists, and shows them."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_tui.cli.common import AsJson, DataDir, shell_translator

command = typer.Typer(help="Import and look at class lists.", no_args_is_help=True)


@command.command("import")
def import_(
    file: Annotated[
        Path, typer.Argument(help="A spreadsheet, a Word document, CSV or text; - for stdin.")
    ],
    name: Annotated[str, typer.Option("--name", help="The class, such as 4B.")],
    column: Annotated[
        list[str] | None,
        typer.Option(
            "--column",
            metavar="COLUMN",
            help="The names' column: its header, letter or number. Repeat it for the surnames.",
        ),
    ] = None,
    sheet: Annotated[
        str, typer.Option("--sheet", metavar="SHEET", help="The sheet: its name or number.")
    ] = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would happen, and change nothing.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Make a class from a list of pupils, or update it and keep its history."""
    from dados_server.i18n.imports import command_refusal, command_report
    from dados_server.roster import MOST_BYTES, Choices, propose_from_file
    from dados_server.store import importing
    from dados_server.store.database import Database

    translator = shell_translator()
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
        proposal = propose_from_file(data, name, Choices(sheet, columns=tuple(column or ())))
        entries = proposal.entries()
    except OSError as error:
        raise Problem("roster_unreadable", file=file, cause=error.strerror) from error
    except Problem as problem:
        raise command_refusal(problem, str(file), translator) from problem
    query = importing.rehearse_import if dry_run else importing.import_class
    with (
        _folder_for_import(data_dir, dry_run=dry_run) as folder,
        Database.open(folder.database) as database,
        database.transaction() as db,
    ):
        summary = query(db, name, entries)
    print(command_report(proposal, summary, translator, dry_run=dry_run))


@contextmanager
def _folder_for_import(data_dir: Path | None, *, dry_run: bool) -> Iterator[DataFolder]:
    """A dry run makes no data folder. Where there is none yet, it tries an empty one."""
    from tempfile import TemporaryDirectory

    folder = DataFolder.at(data_dir)
    if dry_run and not folder.database.exists():
        with TemporaryDirectory() as scratch:
            yield DataFolder.at(Path(scratch))
    else:
        yield folder.create()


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
def list_(
    data_dir: DataDir = None,
    archived: Annotated[
        bool, typer.Option("--archived", help="List the archived classes instead.")
    ] = False,
) -> None:
    """List the classes."""
    from dados_server.exports.files import reading
    from dados_server.store import classes

    translator = shell_translator()
    with reading(data_dir) as db:
        listed = (each for each in classes.all_classes(db) if each.archived == archived)
        sizes = {each.name: len(classes.pupils(db, each.id)) for each in listed}
    for name, size in sizes.items():
        print(translator("classes.size", name=name, count=size))
    if not sizes:
        print(translator("problem.no_archived_classes" if archived else "problem.no_classes"))
