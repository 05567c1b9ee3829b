"""`dados solve`: every result of a roll, and the best capture."""

import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from dados_server.boards.number_lists import read_numbers, write_numbers
from dados_server.i18n.notation import compact
from dados_server.i18n.translator import Translator
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.rules.captures import Position
from dados_server.rules.dice import Dice, by_value
from dados_server.text_files import printable
from dados_tui.cli.common import AsJson, DataDir, Lang, shell_translator
from dados_tui.cli.game_options import (
    BoardName,
    Ops,
    PresetOption,
    RuleOption,
    Sides,
    SumCap,
    load_board,
    read_dice,
    read_options,
)


def command(
    dice: Annotated[list[str], typer.Argument(metavar="A B C", help="The three dice.")],
    preset: PresetOption = None,
    board: BoardName = None,
    taken: Annotated[
        list[str] | None,
        typer.Option(metavar="NUMBERS", help="Figures already captured, as in 17,36 or 1-9,21."),
    ] = None,
    rule: RuleOption = None,
    sum_cap: SumCap = None,
    ops: Ops = None,
    sides: Sides = None,
    as_json: AsJson = False,
    data_dir: DataDir = None,
    lang: Lang = None,
) -> None:
    """Show every result of a roll, and the capture that pays most."""
    options = read_options(preset, ops, sides, rule, sum_cap)
    roll = read_dice(" ".join(dice), options.sides)
    chosen = load_board(preset, board, data_dir)
    position = Position(chosen, _read_taken(",".join(taken or ()), chosen), options)
    if as_json:
        escape = sys.stdout.encoding.lower() != "utf-8"
        print(json.dumps(_solution(position, roll), ensure_ascii=escape))
    else:
        print("\n".join(_report(shell_translator(lang), position, roll)))


def _read_taken(text: str, board: Board) -> set[int]:
    try:
        taken = set(read_numbers(text, "--taken"))
    except Problem:
        raise Problem("solve_bad_taken", text=printable(text[:60])) from None
    if missing := taken - set(board.by_number):
        raise Problem("solve_taken_off_board", numbers=write_numbers(missing), board=board.name)
    return taken


def _solution(position: Position, dice: Dice) -> dict[str, object]:
    figures, best = position.board.by_number, position.best(dice)
    return {
        "dice": dice,
        "results": [
            {
                "expression": str(each),
                "value": each.value,
                "euros": figures[each.value].euros if each.value in figures else None,
                "free": position.is_free(each.value),
            }
            for each in by_value(dice, position.options.ops)
        ],
        "best": {
            "kind": best.kind,
            "numbers": best.numbers,
            "euros": best.euros,
            "expression": best.expression and str(best.expression),
        },
    }


def _report(translator: Translator, position: Position, dice: Dice) -> Iterator[str]:
    yield translator("solve.heading", dice=translator.listing(dice), board=position.board.name)
    yield ""
    ascending = by_value(dice, position.options.ops)
    width = max(len("(a+b)×c"), *(len(str(each)) for each in ascending))
    digits = max(3, len(str(ascending[-1].value)))
    for each in ascending:
        calculation = f"  {compact(each, translator):<{width}} = {each.value:>{digits}}"
        figure = position.board.by_number.get(each.value)
        if figure is None:
            yield f"{calculation}   {translator('solve.off_board')}"
            continue
        state = translator("solve.free" if position.is_free(each.value) else "solve.taken")
        shape = translator(f"shape.{figure.shape}")
        yield f"{calculation}   {shape:<9} {figure.euros:>2} €   {state}"
    yield ""
    best = position.best(dice)
    yield translator(
        f"solve.best.{best.kind}",
        expression=compact(best.expression, translator),
        value=sum(best.numbers),
        figures="+".join(map(str, best.numbers)),
        euros=best.euros,
    )
