"""The `dados` command. Each module here is one command, and imports what is heavy as it runs."""

from importlib import import_module

import typer

from dados_server.problem import Problem
from dados_tui.cli.common import fail

COMMANDS: dict[str, str] = {
    "solve": "solve",
    "board": "board",
    "simulate": "simulate",
    "serve": "serve",
    "teacher": "teacher",
    "known-hosts": "known_hosts",
    "class": "classes",
    "report": "report",
    "print": "print_",
    "export": "export",
    "erase": "erase",
}


def main() -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    for name, module in COMMANDS.items():
        command = import_module(f"dados_tui.cli.{module}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    try:
        app()
    except Problem as problem:
        fail(problem)
