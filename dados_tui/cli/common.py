"""What the commands share: their common options and their language."""

import os
from pathlib import Path
from typing import Annotated

import typer

from dados_server.i18n.translator import Language, Translator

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
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Seed = Annotated[int | None, typer.Option("--seed", help="Make the rolls repeatable.")]


def shell_translator(lang: Language | None = None) -> Translator:
    """The language of the person at this shell: the one asked for, or else their locale's."""
    if lang:
        return Translator(lang)
    locale = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    return Translator(Language.PT if locale.startswith("pt") else Language.EN)
