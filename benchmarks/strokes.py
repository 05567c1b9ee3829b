"""The keys that play a turn, each with what it must bring to the screen, in either version."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from benchmarks.client import DOWN, ENTER, RIGHT, Sight, showing
from benchmarks.screen import Screen
from benchmarks.versions import TODAY, Version
from dados_server.i18n.notation import spaced
from dados_server.i18n.translator import Language, Translator
from dados_server.rules.captures import Capture, Kind
from dados_server.rules.dice import Dice, expressions

_ANSWER_ROW = 22
_TRANSLATOR = Translator(Language.PT)


class Stroke(NamedTuple):
    keys: str
    effect: Sight
    is_stored: bool = False


def preparing(version: Version, dice: Dice, capture: Capture, *, slip: bool) -> Iterator[Stroke]:
    """All but the key that ends the turn. With `slip`, a wrong answer comes first."""
    if (expression := capture.expression) is None:
        return
    if capture.kind is Kind.SUM:
        yield Stroke("s", showing(version.say("play.target.calculate")))
    menu = expressions(dice)
    for row in menu[1 : menu.index(expression) + 1]:
        yield Stroke(DOWN, _asking(spaced(row, _TRANSLATOR)))
    if slip and expression.value != expression.first.value:
        results = {row.value for row in menu}  # for one of these, Dados asks which row was meant
        yield from _typing(str(next(n for n in count(expression.value) if n not in results)))
        # Today's coach asks the first step, and also takes the whole result in reply.
        asked = expression.first if version is TODAY else expression
        yield Stroke(ENTER, _asking(spaced(asked, _TRANSLATOR)), is_stored=True)
    yield from _typing(str(expression.value))
    if capture.kind is Kind.SUM:
        yield Stroke(ENTER, _asking(f"  {expression.value}"), is_stored=True)
        for key, row_index, column in ((RIGHT, 0, 0), (DOWN, 1, 0), (RIGHT, 1, 1)):
            yield Stroke(key, _pointing_at(row_index, column))
        yield from _typing("+".join(map(str, capture.numbers)))


def _asking(question: str) -> Sight:
    return _answer_ends_in(f"{question} =")


def _typing(text: str) -> Iterator[Stroke]:
    for length, key in enumerate(text, 1):
        yield Stroke(key, _answer_ends_in(f" {text[:length]}"[-16:]))


def _answer_ends_in(text: str) -> Sight:
    pattern = re.compile(f"{re.escape(text)}[ _]+Enter")
    return lambda screen: pattern.search(screen.rows[_ANSWER_ROW])


def _pointing_at(row: int, column: int) -> Sight:
    """At 80×24 a figure takes six columns and two rows, under the title."""

    def sight(screen: Screen) -> bool:
        return bool({"▲", ">"} & set(screen.rows[2 + 2 * row][6 * column : 6 * column + 6]))

    return sight
