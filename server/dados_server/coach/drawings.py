"""A picture of one fact, as data. None holds the result: the pupil counts it."""

from dataclasses import dataclass

from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator

# Anything larger is more than a child would count, and more than a small window holds.
_MOST_ROWS, _LONGEST_ROW, _LONGEST_JUMP = 12, 40, 20


@dataclass(frozen=True, slots=True)
class DotRows:
    """A product."""

    rows: int
    in_each: int


@dataclass(frozen=True, slots=True)
class SharedDots:
    """A quotient: these dots, shared equally among the rows."""

    dots: int
    rows: int


@dataclass(frozen=True, slots=True)
class NumberLine:
    """A sum or a difference. With two jumps, the first lands on a ten, which has a label."""

    start: int
    jumps: tuple[int, ...]  # They are negative in a difference.


Drawing = DotRows | SharedDots | NumberLine


def drawing_of(fact: Step) -> Drawing | None:
    """None if there is nothing to draw, as in 7×0, or too much."""
    small, large = sorted((fact.left, fact.right))
    match fact.operator:
        case Operator.TIMES:
            return DotRows(small, large) if _fits(small, large) else None
        case Operator.DIVIDE:
            return SharedDots(fact.left, fact.right) if _fits(fact.right, fact.value) else None
        case Operator.PLUS:
            return _number_line(large, small, to_a_ten=-large % 10, direction=1)
        case Operator.MINUS:
            return _number_line(large, small, to_a_ten=large % 10, direction=-1)


def _fits(rows: int, in_each: int) -> bool:
    return 0 < rows <= _MOST_ROWS and 0 < in_each <= _LONGEST_ROW


def _number_line(start: int, distance: int, *, to_a_ten: int, direction: int) -> NumberLine | None:
    if not 0 < distance <= _LONGEST_JUMP:
        return None
    jumps = (to_a_ten, distance - to_a_ten) if 0 < to_a_ten < distance else (distance,)
    return NumberLine(start, tuple(direction * each for each in jumps))
