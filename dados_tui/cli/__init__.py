"""The `dados` command. Each module here is one command, and imports what is heavy as it runs."""

import os
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from dados_server.problem import Problem
from dados_tui.cli.common import fail

COMMANDS: dict[str, str] = {
    "play": "play",
    "solve": "solve",
    "board": "board",
    "simulate": "simulate",
    "serve": "serve",
    "backup": "backup",
    "teacher": "teacher",
    "known-hosts": "known_hosts",
    "class": "classes",
    "report": "report",
    "print": "print_",
    "export": "export",
    "erase": "erase",
}


def _dados(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and exit.")] = False,
) -> None:
    """A dice-and-arithmetic board game for schools. With no command, play on this machine."""
    if version:
        from importlib.metadata import version as installed

        print(f"dados {installed('dados')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from dados_tui.cli.play import command

        command(data_dir=Path(folder) if (folder := os.getenv("DADOS_DATA_DIR")) else None)


def main() -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    for name, module in COMMANDS.items():
        command = import_module(f"dados_tui.cli.{module}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    app.callback(invoke_without_command=True)(_dados)
    try:
        app()
    except Problem as problem:
        fail(problem)
