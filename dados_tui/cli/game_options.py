"""The options that the commands about games and boards share, and how they are read."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from dados_server.boards import Shelf
from dados_server.folder import DataFolder
from dados_server.presets import PAPER_GAME, Preset
from dados_server.problem import Problem
from dados_server.rules.board import HIGHEST_NUMBER, Board
from dados_server.rules.dice import Dice, faces
from dados_server.rules.options import Level, Options, Rule
from dados_server.text_files import printable

# None means that an option was not given, so that even its default can override a preset.
PresetOption = Annotated[
    Preset | None,
    typer.Option(
        "--preset",
        metavar="NAME",
        case_sensitive=False,
        help=f"A board and rules for a school year: {', '.join(Preset)}. Any other option "
        "changes them. The defaults shown are those of ano3, the paper game.",
    ),
]
BoardName = Annotated[
    str | None,
    typer.Option(
        "--board", metavar="NAME|FILE", help="A board's name, or its file. Default: classico."
    ),
]
RuleOption = Annotated[
    Rule | None,
    typer.Option(
        "--rule",
        case_sensitive=False,
        help="When figures may be added up: sum, if no result is a free figure; pass, never; "
        "any, on every turn. Default: sum.",
    ),
]
Ops = Annotated[
    str | None,
    typer.Option("--ops", metavar="SIGNS", help="The operations: +, +-, +x (default), +-x or +-x:"),
]
Sides = Annotated[
    int | None,
    typer.Option("--sides", metavar="N", help="The sides of each die: 6, 8, 10 or 12. Default: 6."),
]
SumCap = Annotated[
    str | None,
    typer.Option("--sum-cap", metavar="N|none", help="The most figures in a sum. Default: none."),
]
Rounds = Annotated[
    str | None,
    typer.Option(
        metavar="N|full", help="Rounds in a game; full plays to a full board. Default: 15."
    ),
]
_MOST_ROUNDS = 999


def read_options(
    preset: Preset | None,
    ops: str | None,
    sides: int | None,
    rule: Rule | None,
    sum_cap: str | None,
    rounds: str | None = None,
    level: Level | None = None,
) -> Options:
    """Those of the preset, or else of the paper game, changed by the ones that were given."""
    plain = {"ops": ops, "sides": sides, "rule": rule, "level": level}
    given: dict[str, Any] = {name: value for name, value in plain.items() if value is not None}
    if sum_cap is not None:
        given["sum_cap"] = _read_sum_cap(sum_cap)
    if rounds is not None:
        given["rounds"] = _read_rounds(rounds)
    return replace((preset or PAPER_GAME).setup.options, **given)


def load_board(preset: Preset | None, name_or_path: str | None, data_dir: Path | None) -> Board:
    if name_or_path is None:
        return (preset or PAPER_GAME).setup.board
    return Shelf(DataFolder.at(data_dir).boards).load(name_or_path)


def read_dice(text: str, sides: int) -> Dice:
    dice = text.replace(",", " ").split()
    if len(dice) != 3 or not set(dice) <= set(map(str, faces(sides))):
        raise Problem("not_dice", sides=sides)
    a, b, c = map(int, dice)
    return a, b, c


def _read_sum_cap(text: str) -> int | None:
    if text.lower() == "none":
        return None
    if text not in map(str, range(2, HIGHEST_NUMBER + 1)):
        message = f"give a number from 2 to {HIGHEST_NUMBER}, or none."
        raise typer.BadParameter(message, param_hint="--sum-cap")
    return int(text)


def _read_rounds(text: str) -> int | None:
    if text.lower() == "full":
        return None
    if text not in map(str, range(1, _MOST_ROUNDS + 1)):
        raise Problem("bad_rounds", text=printable(text[:40]), most=_MOST_ROUNDS)
    return int(text)
