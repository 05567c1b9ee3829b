"""`dados board`: list the boards, look at one, or check a teacher's file."""

import os
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from dados_server.boards import Shelf
from dados_server.boards.filling import Fillable, beyond_sums, fillable, unrollable
from dados_server.boards.number_lists import write_numbers
from dados_server.folder import DataFolder
from dados_server.i18n.formats import board_size
from dados_server.i18n.translator import Translator
from dados_server.rules.board import Board
from dados_server.rules.options import Options, Rule
from dados_server.settings import load_settings
from dados_tui.cli.common import DataDir, Lang, shell_translator
from dados_tui.cli.game_options import (
    Ops,
    PresetOption,
    RuleOption,
    Sides,
    SumCap,
    read_options,
)
from dados_tui.widgets.brackets import BRACKETS

command = typer.Typer(help="List, show and check boards.", no_args_is_help=True)

_WIDTH = 78


@command.command("list")
def list_boards(data_dir: DataDir = None, lang: Lang = None) -> None:
    """List the boards that come with Dados and those in the data folder."""
    translator, listing = shell_translator(lang), _shelf(data_dir).scan()
    key_width = max(map(len, listing.boards))
    name_width = max(len(board.name) for board in listing.boards.values())
    for key, board in listing.boards.items():
        print(f"{key:<{key_width}}  {board.name:<{name_width}}  {board_size(translator, board)}")
    print("\n" + translator("board_facts.folder", folder=DataFolder.at(data_dir).boards))
    for problem in listing.broken:
        print(translator.explain(problem), file=sys.stderr)


@command.command()
def show(
    board: Annotated[str, typer.Argument(metavar="NAME|FILE", help="A board's name, or its file.")],
    preset: PresetOption = None,
    ops: Ops = None,
    sides: Sides = None,
    rule: RuleOption = None,
    sum_cap: SumCap = None,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Draw a board, with its total and what can be captured on it."""
    options = read_options(preset, ops, sides, rule, sum_cap)
    translator, found = shell_translator(lang), _shelf(data_dir).load(board)
    print(f"{found.name}: {board_size(translator, found)}\n")
    print(*_grid(found), "", *_legend(translator, found), "", sep="\n")
    print(*_facts(translator, found, options), sep="\n")


@command.command()
def check(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A board file.")],
    preset: PresetOption = None,
    ops: Ops = None,
    sides: Sides = None,
    rule: RuleOption = None,
    sum_cap: SumCap = None,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Check a board file. Exits with 1, and says why, if Dados cannot use it."""
    options = read_options(preset, ops, sides, rule, sum_cap)
    translator, shelf, path = shell_translator(lang), _shelf(data_dir), Path(file)
    board = shelf.read(path) if path.suffix or os.path.lexists(path) else shelf.load(file)
    print(translator("board_facts.good", name=board.name, size=board_size(translator, board)))
    print(*_facts(translator, board, options), sep="\n")


def _shelf(data_dir: Path | None) -> Shelf:
    """Gives the shelf with the same limit on a file's size as the server has."""
    folder = DataFolder.at(data_dir)
    return Shelf(folder.boards, load_settings(folder).board_file_kb)


def _grid(board: Board) -> Iterator[str]:
    cells = [BRACKETS[figure.shape].format(figure.number) for figure in board.figures]
    width = max(map(len, cells)) + 1
    for start in range(0, len(cells), board.columns):
        yield "".join(f"{cell:^{width}}" for cell in cells[start : start + board.columns]).rstrip()


def _legend(translator: Translator, board: Board) -> Iterator[str]:
    counts = Counter(figure.shape for figure in board.figures)
    for shape, euros in board.prices.items():
        name = translator(f"shape.{shape}")
        how_many = translator("board_facts.figures", count=counts[shape])
        yield f"{BRACKETS[shape].format('n'):^5} {name:<9} {euros:>2} €   {how_many}"


def _facts(translator: Translator, board: Board, options: Options) -> Iterator[str]:
    if numbers := unrollable(board, options):
        yield _wrap(translator("board_facts.unrollable", numbers=write_numbers(numbers)))
    else:
        yield translator("board_facts.all_rollable")
    if options.rule is not Rule.PASS and (numbers := beyond_sums(board, options)):
        yield _wrap(translator("board_facts.beyond_sums", numbers=write_numbers(numbers)))
    for rule in dict.fromkeys((Rule.PASS, options.rule)):
        answer = fillable(board, replace(options, rule=rule))
        with_sums = "_with_sums" if answer is Fillable.YES and unrollable(board, options) else ""
        yield _wrap(
            translator(f"board_facts.fill.{answer}{with_sums}", rule=translator(f"rule.{rule}"))
        )


def _wrap(text: str) -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
