"""The `dados` command. Each module here is one command, and imports what is heavy as it runs."""

import io
import os
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from dados_server.problem import Problem
from dados_tui.cli.common import shell_words
from dados_tui.words import Language

COMMANDS = {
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an ASCII locale cannot print every name
    try:
        _app_for(sys.argv[1:])()
    except Problem as problem:
        asked = re.search(r"--lang[= ](pt|en)\b", " ".join(sys.argv[1:]).lower())
        words = shell_words(Language(asked[1]) if asked else None)
        print(f"dados: {words.explain(problem)}", file=sys.stderr)
        sys.exit(1)


def _app_for(arguments: list[str]) -> typer.Typer:
    """Loading only the command that is named makes it start sooner."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_dados)
    named = [name for name in arguments[:1] if name in COMMANDS]
    for name in named or (COMMANDS if arguments else ()):
        command = import_module(f"dados_tui.cli.{COMMANDS[name]}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app
