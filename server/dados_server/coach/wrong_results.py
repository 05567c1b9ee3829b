"""What a wrong result looks like. It is read only after the coach's questions found no fault.

A pupil who half knows something often gets it right when asked, so right replies prove no slip.
"""

from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from operator import add, mul, sub, truediv

from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator, operators
from dados_server.rules.replies import first_sign

NEARLY = 2  # Counting, or a finger, may be out by this much.
_EXACTLY = {Operator.PLUS: add, Operator.MINUS: sub, Operator.TIMES: mul, Operator.DIVIDE: truediv}


class Likeness(Enum):
    OTHER_ORDER = auto()  # (2+5)×3=17
    FIRST_STEP_ONLY = auto()  # (2+5)×3=7
    SHAKY_STEP = auto()  # (2+5)×3=24. No fact is blamed for it.
    SLIP = auto()  # (2+5)×3=12


def likeness_of(attempt: Attempt) -> Likeness:
    """A result that a shaky step could also give is put down to nothing else."""
    first, last = attempt.steps
    leads = first_sign(attempt) == 0
    after_a_shaky_first = (
        replace(last, left=value) if leads else replace(last, right=value)
        for value in _usual_errors(first)
    )
    shaky = _usual_errors(last) | {step.value for step in after_a_shaky_first if not step.fault}
    if attempt.claimed in shaky:
        return Likeness.SHAKY_STEP
    if attempt.claimed == first.value:
        return Likeness.FIRST_STEP_ONLY
    if attempt.claimed == _in_the_other_order(attempt):
        return Likeness.OTHER_ORDER
    return Likeness.SLIP


def is_written_backwards(step: Step, claimed: int) -> bool:
    """As in 3×7=12. But 6×9=45 is the row before, and may be the fact."""
    return str(claimed) == str(step.value)[::-1] and claimed not in _usual_errors(step)


def order_can_matter(attempt: Attempt) -> bool:
    """Whether starting with the other sign gives another result. In (2+5)×1 it does not."""
    return _in_the_other_order(attempt) != attempt.steps[1].value


def signs_in(attempt: Attempt) -> list[Operator]:
    return [Operator(sign) for sign in attempt.written if sign in operators(attempt.ops)]


def _in_the_other_order(attempt: Attempt) -> Fraction | None:
    x, y, z = map(Fraction, attempt.numbers)
    left, right = (_EXACTLY[sign] for sign in signs_in(attempt))
    try:
        return Fraction(right(left(x, y), z) if first_sign(attempt) else left(x, right(y, z)))
    except ZeroDivisionError:
        return None


def _usual_errors(step: Step) -> set[int]:
    """A miscount, a lost or extra ten, the next row of a table, or adding for multiplying."""
    a, b, value = step.left, step.right, step.value
    match step.operator:
        case Operator.TIMES if min(a, b) < 2:
            found = {a + b, a, b}
        case Operator.TIMES:
            out_by = (a, b, *range(1, NEARLY + 1))
            found = {a + b, *(value + way * each for each in out_by for way in (-1, 1))}
        case Operator.PLUS if a % 10 + b % 10 >= 10:
            found = {value - 1, value + 1, value - 10}
        case Operator.MINUS if a % 10 < b % 10:
            found = {value - 1, value + 1, value + 10}
        case _:
            found = {value - 1, value + 1} if min(a, b) > 1 else set()
    return {each for each in found if each >= 0} - {value}
