"""The roll's expressions, with as much help as the level gives."""

from collections.abc import Callable
from functools import lru_cache, partial

from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Position
from dados_server.rules.dice import Dice, expressions
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.canvas.drawing.canvas import Canvas
from dados_tui.canvas.drawing.ink import CHOSEN, FAINT, STRONG, TEXT, Ink
from dados_tui.canvas.drawing.memory import remembered
from dados_tui.canvas.notation import spaced

Lines = tuple[tuple[str, Ink], ...]


def paint_capture_menu(
    area: Canvas,
    position: Position,
    turn: Turn,
    level: Level,
    chosen: int | None = None,
    on_click: Callable[[int], None] | None = None,
) -> None:
    if turn.dice is None or level is Level.FREE:
        return
    lines = _lines(position, turn, turn.dice, level, roomy=area.width >= 26)
    spacing = 2 if area.height >= 16 else 1
    _paint_lines(area, lines, spacing)
    if chosen is not None:
        row = area.area(0, chosen * spacing, rows=1)
        row.write(0, 0, f"> {lines[chosen][0]}".ljust(row.width), CHOSEN)
    if on_click:
        for index in range(len(lines)):
            area.area(0, index * spacing, rows=1).on_click(partial(on_click, index))


@remembered
def _paint_lines(area: Canvas, lines: Lines, spacing: int) -> None:
    for index, (text, ink) in enumerate(lines):
        area.write(2, index * spacing, text, ink)


def _lines(position: Position, turn: Turn, dice: Dice, level: Level, roomy: bool) -> Lines:
    if level is not Level.GUIDED:
        return _to_work_out(dice, turn.worked_out)
    return tuple(
        (_with_result(position, each, roomy), STRONG if position.is_free(each.value) else FAINT)
        for each in expressions(dice)
    )


@lru_cache(maxsize=1024)
def _to_work_out(dice: Dice, done: frozenset[Expression]) -> Lines:
    return tuple(
        (f"{spaced(each)} = {each.value}", FAINT) if each in done else (spaced(each), TEXT)
        for each in expressions(dice)
    )


def _with_result(position: Position, expression: Expression, roomy: bool) -> str:
    value = expression.value
    worth = f"{position.board.by_number[value].euros} €" if position.is_free(value) else "-"
    written = f"{spaced(expression):<11}" if roomy else f"{expression!s:<7}"
    return f"{written} = {value:<3}{worth:>{5 if roomy else 4}}"
