"""The four operations, the ways of typing them, and the sets of them that a table may choose."""

from enum import StrEnum
from functools import cache

from dados_server.rules.errors import Illegal

PAPER_OPS = "+x"
OPS = ("+", "+-", PAPER_OPS, "+-x", "+-x:")


class Operator(StrEnum):
    """Each value is the spelling in logs and JSON, which is the same in every language."""

    PLUS = "+"
    MINUS = "-"
    TIMES = "×"
    DIVIDE = "÷"

    @property
    def commutes(self) -> bool:
        return self in "+×"

    @property
    def precedence(self) -> int:
        """The higher one is worked out first."""
        return 2 if self in "×÷" else 1


# On a Portuguese keyboard : and / need Shift, and the backslash does not. A full stop would not do,
# since it could be taken for a decimal point.
SIGNS = {
    "+": Operator.PLUS,
    **dict.fromkeys("-\N{MINUS SIGN}\N{EN DASH}", Operator.MINUS),
    **dict.fromkeys("×xX*", Operator.TIMES),
    **dict.fromkeys("÷:/\\", Operator.DIVIDE),
}


@cache
def operators(ops: str) -> tuple[Operator, ...]:
    """The operations of one of `OPS`."""
    return tuple(SIGNS[sign] for sign in ops)


def read_ops(text: str) -> str:
    """The one of `OPS` that has these signs, in any order and spelling, such as `*+` or `+,-`."""
    signs = {SIGNS.get(sign) for sign in set(text) - set(" ,")}
    for ops in OPS:
        if signs == set(operators(ops)):
            return ops
    raise Illegal("unknown_ops", choices="  ".join(OPS))
