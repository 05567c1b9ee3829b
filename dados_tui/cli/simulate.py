"""`dados simulate`: how a board and its rules will go in a lesson."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.rules.options import PLAYER_COUNTS
from dados_server.text_files import printable
from dados_tui.cli.common import AsJson, DataDir, Lang, Seed, shell_translator
from dados_tui.cli.game_options import (
    BoardName,
    Ops,
    PresetOption,
    Rounds,
    RuleOption,
    Sides,
    SumCap,
    load_board,
    read_options,
)

if TYPE_CHECKING:
    from dados_server.bots import Skill
    from dados_server.simulation import SimulationResult

# Programs that read the JSON get these only if they ask.
_KEYS_OF_SHARES = ("paying_turns", "biggest_is_best")


def command(
    preset: PresetOption = None,
    board: BoardName = None,
    rule: RuleOption = None,
    sum_cap: SumCap = None,
    ops: Ops = None,
    sides: Sides = None,
    rounds: Rounds = None,
    players: Annotated[
        str, typer.Option(metavar="BOTS", help="Two or three of easy, medium and hard.")
    ] = "hard,hard",
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="Games to play.")] = 1000,
    seed: Seed = None,
    shares: Annotated[
        bool,
        typer.Option(
            "--shares",
            help="Add the shares of turns that are passes, that are sums, "
            "and whose best move is just the biggest paying result.",
        ),
    ] = False,
    as_json: AsJson = False,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Let bots play many games, to see how long they last, how they end and who wins."""
    from rich.console import Console
    from rich.progress import track

    from dados_server.simulation import play_games, summarise

    translator, skills = shell_translator(lang), _read_skills(players)
    options = read_options(preset, ops, sides, rule, sum_cap, rounds)
    chosen = load_board(preset, board, data_dir)
    played = play_games(chosen, options, skills, games, seed)
    if sys.stderr.isatty():
        label, console = translator("simulate.playing"), Console(stderr=True)
        played = iter(track(played, label, total=games, console=console, transient=True))
    summary = summarise(played)
    if as_json:
        left_out = () if shares else _KEYS_OF_SHARES
        print(json.dumps({key: v for key, v in asdict(summary).items() if key not in left_out}))
        return
    rule_name = translator(f"rule.{options.rule}")
    print(translator("simulate.heading", count=games, board=chosen.name, rule=rule_name))
    print(*_report(translator, summary, skills, shares), sep="\n")


def _read_skills(text: str) -> list["Skill"]:
    from dados_server.bots import Skill

    names = [name.removeprefix("bot:") for name in text.lower().replace(",", " ").split()]
    for name in names:
        if name not in tuple(Skill):
            raise Problem("unknown_bot", name=printable(name[:40]))
    if len(names) not in PLAYER_COUNTS:
        raise Problem("player_count")
    return [Skill(name) for name in names]


def _report(
    translator: Translator, summary: "SimulationResult", skills: Sequence["Skill"], shares: bool
) -> Iterator[str]:
    def number(value: float) -> str:
        return f"{round(value, 1):g}".replace(".", translator("simulate.decimal_mark"))

    def share(count: int, text: str, total: int = summary.games) -> str:
        return f"  {number(100 * count / max(total, 1)):>5}%  {text}"

    yield ""
    yield translator(
        "simulate.length",
        median=number(summary.median_turns),
        fewest=summary.fewest_turns,
        most=summary.most_turns,
    )
    yield translator("simulate.sums", each=number(summary.sum_captures / summary.games))
    yield translator("simulate.passes", each=number(summary.passes / summary.games))
    if shares:
        yield "\n" + translator("simulate.shares")
        yield share(summary.passes, translator("simulate.share_passes"), summary.turns)
        yield share(summary.sum_captures, translator("simulate.share_sums"), summary.turns)
        yield share(
            summary.biggest_is_best, translator("simulate.share_biggest"), summary.paying_turns
        )
    yield "\n" + translator("simulate.endings")
    for ending, count in summary.endings.items():
        if count:
            yield share(count, translator(f"simulate.ending.{ending}"))
    yield "\n" + translator("simulate.wins")
    for skill, wins, euros in zip(skills, summary.wins, summary.mean_euros, strict=True):
        yield share(
            wins, translator("simulate.player", bot=translator(f"bot.{skill}"), euros=number(euros))
        )
    yield share(summary.ties, translator("simulate.ties"))
