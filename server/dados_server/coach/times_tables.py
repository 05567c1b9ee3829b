"""Which fact of the times tables a step asks for."""

from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator


def table_fact(step: Step) -> tuple[int, int] | None:
    """The two factors, smaller first: (6, 7) for both 7×6 and 42÷6. None if one is 0 or 1."""
    if step.operator not in (Operator.TIMES, Operator.DIVIDE):
        return None
    other = step.left if step.operator is Operator.TIMES else step.value
    low, high = sorted((other, step.right))
    return (low, high) if low > 1 else None
