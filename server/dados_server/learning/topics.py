"""What there is to know: single facts, and the tables and skills that group them."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator

TABLES = range(2, 11)
_LAST_ROW = 12  # Two dice add up to 12, so 12×4 still says something about the table of 4.

Fact = Step
"""One operation on two numbers, as `fact_of` spells it."""


class MathSkill(StrEnum):
    """The values are stored."""

    CARRYING = "carrying"  # Sums across ten.
    BORROWING = "borrowing"  # Differences across ten.
    DIVISION = "division"
    ORDER = "order"  # Brackets, and which operation comes first.
    BEST_FIGURE = "best_figure"
    MAKING_A_SUM = "making_a_sum"


@dataclass(frozen=True, slots=True, order=True)
class TimesTable:
    number: int


Topic = TimesTable | MathSkill
TOPICS: tuple[Topic, ...] = (*map(TimesTable, TABLES), *MathSkill)


def fact_of(step: Step) -> Fact:
    """7×3 and 3×7 are one fact, which is spelt with the smaller number first."""
    if step.operator.commutes and step.left > step.right:
        return Step(step.right, step.operator, step.left)
    return step


def reaches_twenty(fact: Fact) -> bool:
    """A pupil who knows 8+5 may still lose the ten in 18+5, which comes up far less often."""
    return max(fact.left, fact.value) >= 20


def topics_of(fact: Fact) -> tuple[Topic, ...]:
    """An easy fact, such as 2+3, 4+6 or 1×7, belongs to none."""
    match fact.operator:
        case Operator.PLUS if fact.left % 10 + fact.right % 10 >= 10 and fact.value != 10:
            return (MathSkill.CARRYING,)
        case Operator.MINUS if fact.left % 10 < fact.right % 10 and fact.left != 10:
            return (MathSkill.BORROWING,)
        case Operator.DIVIDE if fact.right > 1 and fact.value > 1:
            return (MathSkill.DIVISION,)
        case Operator.TIMES if all(2 <= each <= _LAST_ROW for each in (fact.left, fact.right)):
            return tuple(TimesTable(n) for n in sorted({fact.left, fact.right}) if n in TABLES)
    return ()
