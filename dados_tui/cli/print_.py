"""`dados print`: a board and a record sheet, as a PDF."""

from pathlib import Path
from typing import Annotated

import typer

from dados_server.rules.options import Options
from dados_server.rules.setup import Setup
from dados_tui.cli.common import DataDir, Lang, shell_translator
from dados_tui.cli.game_options import (
    Ops,
    PresetOption,
    RuleOption,
    Sides,
    SumCap,
    load_board,
    read_options,
)

_GAMES_LISTED = 50


def command(
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE.pdf", help="The file to write.")
    ] = None,
    board: Annotated[
        str | None,
        typer.Option("--board", metavar="NAME|FILE", help="The blank board. Default: classico."),
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="N|last", help="Print this finished game.")
    ] = None,
    list_games: Annotated[
        bool, typer.Option("--list", help="List the latest finished games, with their numbers.")
    ] = False,
    preset: PresetOption = None,
    ops: Ops = None,
    sides: Sides = None,
    rule: RuleOption = None,
    sum_cap: SumCap = None,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Make an A4 board and a record sheet: blank, or as a finished game left them."""
    from dados_server.exports import documents, files, texts
    from dados_server.store import history

    if list_games:
        with files.reading(data_dir) as db:
            games = history.finished_games(db, None, _GAMES_LISTED)
        print(texts.game_list(games, shell_translator(lang)))
        return
    if out is None:
        raise typer.BadParameter("name the PDF file to write.", param_hint="--out")
    if board is not None and game is not None:
        raise typer.BadParameter("a game is printed on its own board.", param_hint="--board")
    options = read_options(preset, ops, sides, rule, sum_cap)
    if options != Options() and game is not None:
        raise typer.BadParameter("a game is printed with its own rules.", param_hint="--game")
    files.ending_of(out, ["pdf"])
    translator = files.school_translator(data_dir, lang)
    if game is None:
        setup = Setup(load_board(preset, board or None, data_dir), options)
        data = documents.blank_sheets(setup, translator)
    else:
        with files.reading(data_dir) as db:
            data = documents.game_sheets(db, game, translator)
    files.save(out, [data])
    print(shell_translator(lang)("report.saved", file=out))
