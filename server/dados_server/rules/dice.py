"""Three dice, and the ways of combining them. `ops` and `sides` are those of a table's options."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, permutations, product

from dados_server.rules.calculations import Expression, Step
from dados_server.rules.operators import PAPER_OPS, Operator, operators
from dados_server.rules.options import PAPER_SIDES

Dice = tuple[int, int, int]

# The paper game's expressions come first. Seeded bots and practice depend on this order.
_PAPER_ORDER = [(Operator(first), Operator(second)) for first, second in ("++", "×+", "+×", "××")]


def faces(sides: int = PAPER_SIDES) -> range:
    return range(1, sides + 1)


@cache
def rolls(sides: int = PAPER_SIDES) -> tuple[Dice, ...]:
    """The distinct rolls, each in ascending order."""
    return tuple(combinations_with_replacement(faces(sides), 3))


def first_steps(dice: Dice, ops: str = PAPER_OPS) -> list[Step]:
    """Every allowed step on two of the dice, in both orders."""
    return _allowed_steps(dict.fromkeys(permutations(dice, 2)), ops)


def expressions(dice: Dice, ops: str = PAPER_OPS) -> tuple[Expression, ...]:
    """The distinct expressions of a roll. Their order says nothing about their values."""
    return _expressions(ops, *sorted(dice))


@cache
def by_value(dice: Dice, ops: str = PAPER_OPS) -> tuple[Expression, ...]:
    return tuple(sorted(expressions(dice, ops), key=lambda expression: expression.value))


def has_many_expressions(ops: str) -> bool:
    """With both - and × a roll has dozens, which no menu can list."""
    return {Operator.MINUS, Operator.TIMES} <= set(operators(ops))


def results(dice: Dice, ops: str = PAPER_OPS) -> frozenset[int]:
    return _results(ops, *sorted(dice))


@cache
def rollable(ops: str = PAPER_OPS, sides: int = PAPER_SIDES) -> frozenset[int]:
    """Every result of every roll. Any third die can follow any first step, so no roll is listed."""
    die = faces(sides)
    halfway = {step.value for step in _allowed_steps(product(die, die), ops)}
    pairs = {*product(halfway, die), *product(die, halfway)}
    return frozenset(step.value for step in _allowed_steps(pairs, ops))


def _allowed_steps(pairs: Iterable[tuple[int, int]], ops: str) -> list[Step]:
    steps = (Step(left, operator, right) for left, right in pairs for operator in operators(ops))
    return [step for step in steps if not step.fault]


@cache
def _expressions(ops: str, a: int, b: int, c: int) -> tuple[Expression, ...]:
    pairs = list(product(operators(ops), repeat=2))
    in_order = dict.fromkeys(pair for pair in (*_PAPER_ORDER, *pairs) if pair in pairs)
    written = (
        Expression(Step(x, first, y), second, z, third_leads)
        for first, second in in_order
        for third_leads in ((False,) if second.commutes else (False, True))
        for x, y, z in permutations((a, b, c))
    )
    return tuple(dict.fromkeys(each.standard() for each in written if not each.fault))


@cache
def _results(ops: str, a: int, b: int, c: int) -> frozenset[int]:
    return frozenset(expression.value for expression in _expressions(ops, a, b, c))
