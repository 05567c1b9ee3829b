"""`dados play`: a game on this machine, with no network."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from dados_server.folder import DataFolder
from dados_server.i18n.translator import Language
from dados_server.problem import Problem
from dados_server.rules.options import PLAYER_COUNTS, Level
from dados_tui.cli.common import DataDir, Lang, Seed
from dados_tui.cli.game_options import (
    BoardName,
    Ops,
    PresetOption,
    Rounds,
    RuleOption,
    Sides,
    SumCap,
    load_board,
    read_dice,
    read_options,
)

if TYPE_CHECKING:
    from dados_server.play.local_games import Lineup


def command(
    players: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="Two or three in playing order, as in Ana,Rui. A computer is bot:easy, "
            "bot:medium or bot:hard. Without this, the first screen asks.",
        ),
    ] = None,
    preset: PresetOption = None,
    board: BoardName = None,
    rounds: Rounds = None,
    rule: RuleOption = None,
    sum_cap: SumCap = None,
    ops: Ops = None,
    sides: Sides = None,
    level: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, help="How much the screen helps. Default: calculate."),
    ] = None,
    lang: Lang = None,
    data_dir: DataDir = None,
    seed: Seed = None,
    dice: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B,C", help="Fix the first roll. Repeat it to fix the next ones."),
    ] = None,
    new: Annotated[
        bool,
        typer.Option("--new", help="Start afresh, even if these players left a game unfinished."),
    ] = False,
) -> None:
    """Play on this machine. An unfinished game with the same players and rules goes on."""
    import asyncio

    from dados_server.play.randomness import RandomSource
    from dados_server.rules.setup import Setup
    from dados_tui.cli import local_play

    lineup = [] if players is None else _read_lineup(players)
    options = read_options(preset, ops, sides, rule, sum_cap, rounds, level)
    setup = Setup(load_board(preset, board, data_dir), options)
    randomness = RandomSource(seed, [read_dice(roll, options.sides) for roll in dice or ()])
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Problem("play_needs_terminal")
    game = local_play.play(
        DataFolder.at(data_dir), lang or Language.PT, setup, randomness, lineup, new
    )
    raise typer.Exit(asyncio.run(game))


def _read_lineup(text: str) -> "Lineup":
    from dados_server.bots import Skill
    from dados_server.names import checked_name, folded, plain

    lineup: list[str | Skill] = []
    for entry in text.split(","):
        kind, colon, skill = folded(entry.strip()).partition(":")
        if (kind, colon) != ("bot", ":"):
            lineup.append(checked_name(entry))
        elif skill.strip() in tuple(Skill):
            lineup.append(Skill(skill.strip()))
        else:
            raise Problem("play_unknown_bot", name=plain(skill[:40]))
    names = [folded(each) for each in lineup if not isinstance(each, Skill)]
    if len(lineup) not in PLAYER_COUNTS:
        raise Problem("player_count")
    if not names:
        raise Problem("play_needs_a_person")
    if len(set(names)) < len(names):
        raise Problem("play_same_names")
    return lineup
