"""The keys that play a turn, each with what it must bring to the screen."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from benchmarks.client import Sight, showing
from benchmarks.screen import Screen
from dados_server.i18n.notation import spaced
from dados_server.i18n.translator import Language, Translator
from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Capture, Kind
from dados_server.rules.dice import Dice, expressions

ENTER, DOWN, RIGHT, LEFT = "\r", "\x1b[B", "\x1b[C", "\x1b[D"
words = Translator(Language.PT)


class Purpose(StrEnum):
    MENU_CURSOR = "a cursor key in the menu"
    BOARD_CURSOR = "a cursor key on the board"
    TYPING = "a typed character"
    ANSWER = "an answer that does not end the turn"
    ROLL = "a roll, in all its frames"
    MOVE = "a single capture or a pass"
    SUM = "a sum capture"
    LAST_MOVE = "the last move, with the end screen"
    REMATCH = "a rematch"


class Stroke(NamedTuple):
    purpose: Purpose
    keys: str
    effect: Sight


def preparing(dice: Dice, capture: Capture, *, slip: bool) -> Iterator[Stroke]:
    """All but the key that ends the turn. With `slip`, a wrong answer comes first."""
    if (expression := capture.expression) is None:
        return
    if capture.kind is Kind.SUM:
        yield Stroke(Purpose.TYPING, "s", showing(words("play.target.calculate")))
    menu = expressions(dice)
    for row in menu[1 : menu.index(expression) + 1]:
        yield Stroke(Purpose.MENU_CURSOR, DOWN, showing(f"> {spaced(row, words)}", _asking(row)))
    if slip:
        yield from _typing(str(expression.value + 1))
        yield Stroke(Purpose.ANSWER, ENTER, showing(_asking(expression)))
    yield from _typing(str(expression.value))
    if capture.kind is Kind.SUM:
        yield Stroke(Purpose.ANSWER, ENTER, showing(f"  {expression.value} = _"))
        for key, row_index, column in ((RIGHT, 0, 0), (DOWN, 1, 0), (RIGHT, 1, 1)):
            yield Stroke(Purpose.BOARD_CURSOR, key, _pointing_at(row_index, column))
        yield from _typing("+".join(map(str, capture.numbers)))


def _asking(expression: Expression) -> str:
    return f"{spaced(expression, words)} = _"


def _typing(text: str) -> Iterator[Stroke]:
    for length, key in enumerate(text, 1):
        in_view = f"= {text[:length]}_"[-20:]
        yield Stroke(Purpose.TYPING, key, showing(in_view))


def _pointing_at(row: int, column: int) -> Sight:
    """At 80×24 a figure takes six columns and two rows, under the title."""

    def sight(screen: Screen) -> bool:
        return "▲" in screen.rows[2 + 2 * row][6 * column : 6 * column + 6]

    return sight
