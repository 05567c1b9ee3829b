"""The options that `play`, `solve` and `simulate` share, and how they are read."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.boards import Shelf
from dados_server.folder import DataFolder
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.rules.dice import Dice, faces
from dados_server.rules.options import Options, Rule
from dados_server.text_files import printable

RuleOption = Annotated[
    Rule,
    typer.Option(
        "--rule",
        case_sensitive=False,
        help="When figures may be added up: sum, if no result is a free figure; pass, never; "
        "any, on every turn.",
    ),
]
Ops = Annotated[
    str, typer.Option("--ops", metavar="SIGNS", help="The operations: +, +-, +x, +-x or +-x:")
]
Sides = Annotated[
    int, typer.Option("--sides", metavar="N", help="The sides of each die: 6, 8, 10 or 12.")
]
SumCap = Annotated[
    int | None,
    typer.Option("--sum-cap", metavar="N", min=2, help="The most figures in a sum. Default: any."),
]
Rounds = Annotated[
    str, typer.Option(metavar="N|full", help="Rounds in a game; full plays to a full board.")
]
DEFAULT_ROUNDS = str(Options().rounds)
_MOST_ROUNDS = 999


def load_board(name_or_path: str, data_dir: Path | None) -> Board:
    return Shelf(DataFolder.at(data_dir).boards).load(name_or_path)


def read_dice(text: str, sides: int) -> Dice:
    dice = text.replace(",", " ").split()
    if len(dice) != 3 or not set(dice) <= set(map(str, faces(sides))):
        raise Problem("not_dice", sides=sides)
    a, b, c = map(int, dice)
    return a, b, c


def read_rounds(text: str) -> int | None:
    if text.lower() == "full":
        return None
    if text not in map(str, range(1, _MOST_ROUNDS + 1)):
        raise Problem("bad_rounds", text=printable(text[:40]), most=_MOST_ROUNDS)
    return int(text)
