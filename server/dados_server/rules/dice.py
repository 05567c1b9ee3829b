"""Three dice, and the eight ways of combining them with + and ×."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement

Dice = tuple[int, int, int]
FACES = range(1, 7)
ROLLS = tuple((a, b, c) for a, b, c in combinations_with_replacement(FACES, 3))  # the distinct 56


class Operator(StrEnum):
    PLUS = "+"
    TIMES = "×"


class Form(StrEnum):
    SUM = "sum"  # a+b+c
    PRODUCT_PLUS = "product_plus"  # a×b+c
    BRACKETS = "brackets"  # (a+b)×c
    PRODUCT = "product"  # a×b×c


_OPERATORS = {
    Form.SUM: (Operator.PLUS, Operator.PLUS),
    Form.PRODUCT_PLUS: (Operator.TIMES, Operator.PLUS),
    Form.BRACKETS: (Operator.PLUS, Operator.TIMES),
    Form.PRODUCT: (Operator.TIMES, Operator.TIMES),
}
_FORMS = {operators: form for form, operators in _OPERATORS.items()}


@dataclass(frozen=True, slots=True)
class Step:
    """One operation on two numbers."""

    left: int
    operator: Operator
    right: int

    @property
    def value(self) -> int:
        if self.operator is Operator.PLUS:
            return self.left + self.right
        return self.left * self.right

    def __str__(self) -> str:
        return f"{self.left}{self.operator}{self.right}"


@dataclass(frozen=True, slots=True)
class Expression:
    """`a` with `b`, and then that with `c`."""

    form: Form
    a: int
    b: int
    c: int

    @classmethod
    def of(cls, first: Step, operator: Operator, last: int) -> "Expression":
        """The one spelling that all the orders of the same calculation share."""
        pair = sorted((first.left, first.right))
        dice = sorted((*pair, last)) if first.operator is operator else [*pair, last]
        return cls(_FORMS[first.operator, operator], *dice)

    @property
    def steps(self) -> tuple[Step, Step]:
        first_operator, second_operator = _OPERATORS[self.form]
        first = Step(self.a, first_operator, self.b)
        return first, Step(first.value, second_operator, self.c)

    @property
    def value(self) -> int:
        a, b, c = self.a, self.b, self.c
        match self.form:
            case Form.SUM:
                return a + b + c
            case Form.PRODUCT_PLUS:
                return a * b + c
            case Form.BRACKETS:
                return (a + b) * c
            case Form.PRODUCT:
                return a * b * c

    def __str__(self) -> str:
        first, second = self.steps
        start = f"({first})" if self.form is Form.BRACKETS else str(first)
        return f"{start}{second.operator}{self.c}"


@cache
def expressions(dice: Dice) -> tuple[Expression, ...]:
    """The distinct expressions of a roll. Their order says nothing about their values."""
    a, b, c = sorted(dice)
    return tuple(
        dict.fromkeys(
            Expression.of(Step(x, first, y), second, z)
            for first, second in _OPERATORS.values()
            for x, y, z in ((a, b, c), (a, c, b), (b, c, a))
        )
    )


@cache
def by_value(dice: Dice) -> tuple[Expression, ...]:
    return tuple(sorted(expressions(dice), key=lambda expression: expression.value))


@cache
def results(dice: Dice) -> frozenset[int]:
    return frozenset(expression.value for expression in expressions(dice))


@cache
def rollable() -> frozenset[int]:
    """Every result of every roll."""
    return frozenset().union(*map(results, ROLLS))
