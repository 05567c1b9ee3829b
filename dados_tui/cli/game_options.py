"""The options that `play`, `solve` and `simulate` share, and how they are read."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.boards import Shelf
from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.rules.dice import FACES, Dice
from dados_server.rules.options import Options, Rule
from dados_server.text_files import printable

RuleOption = Annotated[
    Rule,
    typer.Option(
        "--rule", case_sensitive=False, help="What a player may do when no result is a free figure."
    ),
]
Rounds = Annotated[
    str, typer.Option(metavar="N|full", help="Rounds in a game; full plays to a full board.")
]
DEFAULT_ROUNDS = str(Options().rounds)
_MOST_ROUNDS = 999


def load_board(name_or_path: str, data_dir: Path | None) -> Board:
    return Shelf(DataFolder.at(data_dir).boards).load(name_or_path)


def read_dice(text: str) -> Dice:
    faces = text.replace(",", " ").split()
    if len(faces) != 3 or not set(faces) <= {str(face) for face in FACES}:
        raise Problem("not_dice")
    a, b, c = map(int, faces)
    return a, b, c


def read_rounds(text: str) -> int | None:
    if text.lower() == "full":
        return None
    if text not in map(str, range(1, _MOST_ROUNDS + 1)):
        raise Problem("bad_rounds", text=printable(text[:40]), most=_MOST_ROUNDS)
    return int(text)
