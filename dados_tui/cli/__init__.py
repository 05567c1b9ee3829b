"""The `dados` command. Each module here is one command, and imports what is heavy as it runs."""

import gc
import io
import re
import sys
from importlib import import_module
from typing import Annotated

import typer

from dados_server.i18n.translator import Language
from dados_server.problem import Problem
from dados_tui.cli.common import shell_translator
from dados_tui.cli.option_order import refuse_early_options

COMMANDS = {
    "play": "play",
    "solve": "solve",
    "board": "board",
    "simulate": "simulate",
    "serve": "serve",
    "backup": "backup",
    "restore": "restore",
    "teacher": "teacher",
    "known-hosts": "known_hosts",
    "class": "classes",
    "report": "report",
    "parents": "parents",
    "worksheet": "worksheet",
    "print": "print_",
    "export": "export",
    "erase": "erase",
}


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"dados {version('dados')}")
        raise typer.Exit


def _dados(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    """A dice-and-arithmetic board game for schools. With no command, it runs `play`."""


def main() -> None:
    gc.set_threshold(250_000)  # Imports leave no garbage, and looking for it slows a start.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an ASCII locale cannot print every name
    arguments = sys.argv[1:]
    refuse_early_options([], arguments, COMMANDS)
    first = arguments[0] if arguments else ""
    if not first or (first.startswith("--") and first not in ("--help", "--version")):
        arguments.insert(0, "play")
    try:
        _app_for(arguments)(arguments)
    except Problem as problem:
        asked = re.search(r"--lang[= ](pt|en)\b", " ".join(arguments).lower())
        translator = shell_translator(Language(asked[1]) if asked else None)
        print(f"dados: {translator.explain(problem)}", file=sys.stderr)
        sys.exit(1)


def _app_for(arguments: list[str]) -> typer.Typer:
    """Loading only the command that is named makes it start sooner."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_dados)
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        command = import_module(f"dados_tui.cli.{COMMANDS[name]}").command
        if isinstance(command, typer.Typer):
            if name == arguments[0]:
                subcommands = typer.main.get_group(command).commands
                refuse_early_options([name], arguments[1:], subcommands)
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app
