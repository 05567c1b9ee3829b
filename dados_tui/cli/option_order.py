"""Explains an option typed before its command, as in `dados --data-dir X board list`."""

import shlex
import sys
from collections.abc import Collection

import typer

from dados_tui.cli.common import shell_translator


def refuse_early_options(before: list[str], words: list[str], commands: Collection[str]) -> None:
    """Exits if one of `commands` comes after the options that `words` start with.

    Typer would blame the command, or say that there is no such option.
    """
    if not words or not words[0].startswith("--") or words[0] in ("--help", "--version"):
        return
    for at in range(1, len(words)):
        if words[at] in commands and not _takes_a_value(words[at - 1]):
            line = shlex.join(["dados", *before, *words[at:], *words[:at]])
            print(f"dados: {shell_translator()('shell.options_last', line=line)}", file=sys.stderr)
            sys.exit(2)


def _takes_a_value(option: str) -> bool:
    """`dados --data-dir backup` plays, with its data in a folder called backup."""
    from dados_tui.cli import play

    app = typer.Typer(add_completion=False)
    app.command()(play.command)
    known = typer.main.get_command(app).params
    return any(option in each.opts and not getattr(each, "is_flag", False) for each in known)
