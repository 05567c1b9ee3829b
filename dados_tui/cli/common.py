"""What the commands share: their common options and their language."""

import os
from pathlib import Path
from typing import Annotated

import typer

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
Lang = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="Screens and files default to pt."),
]
BoardName = Annotated[
    str, typer.Option("--board", metavar="NAME|FILE", help="A board's name, or its file.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Make the rolls repeatable.")]


def shell_words(lang: Language | None = None) -> Words:
    """The language of the person at this shell: the one asked for, or else their locale's."""
    if lang:
        return Words(lang)
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return Words(Language.PT if locale.startswith("pt") else Language.EN)
