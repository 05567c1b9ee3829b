"""A step on two numbers, and an expression that takes three dice through two steps."""

import operator as arithmetic
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from dados_server.rules.operators import Operator

_ARITHMETIC: dict[Operator, Callable[[int, int], int]] = {
    Operator.PLUS: arithmetic.add,
    Operator.MINUS: arithmetic.sub,
    Operator.TIMES: arithmetic.mul,
    Operator.DIVIDE: arithmetic.floordiv,
}


class Fault(StrEnum):
    """Why a step is not allowed. Each value is the code of a `Problem`."""

    NEGATIVE = "negative_step"
    INEXACT = "inexact_division"
    BY_ZERO = "division_by_zero"


class Form(StrEnum):
    """What decides the order of an expression's two steps."""

    SUM = "sum"  # a+b+c, a+b-c
    PRODUCT_PLUS = "product_plus"  # a×b+c, c-a÷b
    BRACKETS = "brackets"  # (a+b)×c, c-(a-b)
    PRODUCT = "product"  # a×b×c, a×b÷c


@dataclass(frozen=True, slots=True)
class Step:
    """One operation on two numbers. It has a value only if it has no fault."""

    left: int
    operator: Operator
    right: int

    @property
    def fault(self) -> Fault | None:
        if self.operator is Operator.MINUS and self.left < self.right:
            return Fault.NEGATIVE
        if self.operator is Operator.DIVIDE and self.right == 0:
            return Fault.BY_ZERO
        if self.operator is Operator.DIVIDE and self.left % self.right:
            return Fault.INEXACT
        return None

    @property
    def value(self) -> int:
        return _ARITHMETIC[self.operator](self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left}{self.operator}{self.right}"


@dataclass(frozen=True, slots=True)
class Expression:
    """A first step on two dice, and then an operation on its result and the third die."""

    first: Step
    operator: Operator
    third: int
    third_leads: bool = False  # The third die stands on the left, as in 6-(5-2).

    @property
    def dice(self) -> tuple[int, int, int]:
        return self.first.left, self.first.right, self.third

    @property
    def steps(self) -> tuple[Step, Step]:
        if self.third_leads:
            return self.first, Step(self.third, self.operator, self.first.value)
        return self.first, Step(self.first.value, self.operator, self.third)

    @property
    def fault(self) -> Fault | None:
        return self.first.fault or self.steps[1].fault

    @property
    def value(self) -> int:
        work_out, so_far = _ARITHMETIC[self.operator], self.first.value
        return work_out(self.third, so_far) if self.third_leads else work_out(so_far, self.third)

    @property
    def form(self) -> Form:
        first, second = self.first.operator.precedence, self.operator.precedence
        if first > second:
            return Form.PRODUCT_PLUS
        if first < second or self.third_leads:
            return Form.BRACKETS
        return Form.SUM if self.operator in (Operator.PLUS, Operator.MINUS) else Form.PRODUCT

    def standard(self) -> "Expression":
        """The one spelling that all the orders of the same calculation share.

        A chain adds before it subtracts and multiplies before it divides, so that it is allowed
        whenever any of its orders is: 5-2+3 and 3+(5-2) are both 3+5-2.
        """
        (a, b, c), first, second = self.dice, self.first.operator, self.operator
        third_leads = self.third_leads and not second.commutes
        is_chain = first.precedence == second.precedence and not third_leads
        if is_chain and second.commutes and not first.commutes:
            first, second, b, c = second, first, c, b
        if is_chain and first is second:
            a, b, c = sorted((a, b, c)) if first.commutes else (a, *sorted((b, c)))
        elif first.commutes:
            a, b = sorted((a, b))
        return Expression(Step(a, first, b), second, c, third_leads)

    def __str__(self) -> str:
        first = f"({self.first})" if self.form is Form.BRACKETS else str(self.first)
        if self.third_leads:
            return f"{self.third}{self.operator}{first}"
        return f"{first}{self.operator}{self.third}"
