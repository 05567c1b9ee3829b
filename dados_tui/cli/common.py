"""What the commands share: their common options, their language and how they fail."""

import os
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from dados_server.problem import Problem
from dados_tui.words import Language, Words

DataDir = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        envvar="DADOS_DATA_DIR",
        metavar="DIR",
        help="Where Dados keeps its data. Default: this user's data folder.",
    ),
]
Lang = Annotated[Language | None, typer.Option("--lang", help="Language of what is shown.")]
BoardName = Annotated[
    str, typer.Option("--board", metavar="NAME|FILE", help="A board's name, or its file.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Make the rolls repeatable.")]


def shell_words() -> Words:
    """The language of the person at this shell, going by their locale."""
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return Words(Language.PT if locale.startswith("pt") else Language.EN)


def fail(problem: Problem) -> NoReturn:
    print(f"dados: {shell_words().explain(problem)}", file=sys.stderr)
    sys.exit(1)
