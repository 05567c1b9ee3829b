"""The facts of one operation as a grid, with how often each was right."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from dados_server.coach import Tally
from dados_server.learning.topics import TABLES, Fact, fact_of
from dados_server.rules.operators import Operator

ROWS = TABLES
COLUMNS = range(2, 13)  # Two dice add up to 12.

_FEWEST_ANSWERS = 4  # With fewer, one slip would make a fact look poor.
_GOOD_FROM, _FAIR_FROM = 90, 70


class Heat(StrEnum):
    GOOD = "good"
    FAIR = "fair"
    POOR = "poor"
    TOO_FEW = "too_few"


@dataclass(frozen=True, slots=True)
class HeatMap:
    """A difference or a quotient is in the row of its second number, under its result."""

    operator: Operator
    rows: Mapping[int, tuple[Tally, ...]]  # Each has a cell for each of `COLUMNS`.


def heat(tally: Tally) -> Heat:
    if tally.out_of < _FEWEST_ANSWERS:
        return Heat.TOO_FEW
    share = tally.percent  # The colour goes by the figure that is shown.
    return Heat.GOOD if share >= _GOOD_FROM else Heat.FAIR if share >= _FAIR_FROM else Heat.POOR


def heat_maps(facts: Mapping[Fact, Tally]) -> list[HeatMap]:
    """There is one for each operation with something to show, the times tables first."""
    maps = []
    for operator in (Operator.TIMES, Operator.PLUS, Operator.MINUS, Operator.DIVIDE):
        rows = {
            row: tuple(facts.get(_fact_at(operator, row, column), Tally()) for column in COLUMNS)
            for row in ROWS
        }
        if any(heat(cell) is not Heat.TOO_FEW for cells in rows.values() for cell in cells):
            maps.append(HeatMap(operator, rows))
    return maps


def _fact_at(operator: Operator, row: int, column: int) -> Fact:
    if operator is Operator.MINUS:
        return Fact(row + column, operator, row)
    if operator is Operator.DIVIDE:
        return Fact(row * column, operator, row)
    return fact_of(Fact(row, operator, column))
