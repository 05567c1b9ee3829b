"""The roll's expressions, with as much help as the level gives."""

from collections.abc import Callable
from functools import partial

from dados_server.rules.captures import Position
from dados_server.rules.dice import Expression, expressions
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_tui.drawing.canvas import Canvas
from dados_tui.drawing.ink import CHOSEN, FAINT, STRONG, TEXT
from dados_tui.telling import spaced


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
    worked_out = {attempt.expression for attempt in turn.attempts if attempt.right}
    spacing = 2 if area.height >= 16 else 1
    for index, expression in enumerate(expressions(turn.dice)):
        row = area.area(0, index * spacing, rows=1)
        if level is Level.GUIDED:
            text = _with_result(position, expression, roomy=area.width >= 26)
            ink = STRONG if position.is_free(expression.value) else FAINT
        elif expression in worked_out:
            text, ink = f"{spaced(expression)} = {expression.value}", FAINT
        else:
            text, ink = spaced(expression), TEXT
        if index == chosen:
            row.fill(CHOSEN)
            row.write(0, 0, ">", CHOSEN)
        row.write(2, 0, text, CHOSEN if index == chosen else ink)
        if on_click:
            row.on_click(partial(on_click, index))


def _with_result(position: Position, expression: Expression, roomy: bool) -> str:
    value = expression.value
    worth = f"{position.board.by_number[value].euros} €" if position.is_free(value) else "-"
    written = f"{spaced(expression):<11}" if roomy else f"{expression!s:<7}"
    return f"{written} = {value:<3}{worth:>{5 if roomy else 4}}"
