"""What a wrong result looks like. It is read beside the replies to the coach's questions.

A pupil who half knows something often gets it right when asked, so right replies prove no slip.
"""

import re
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
    if shaky_steps(attempt):
        return Likeness.SHAKY_STEP
    if attempt.claimed == attempt.steps[0].value:
        return Likeness.FIRST_STEP_ONLY
    if attempt.claimed == _in_the_other_order(attempt):
        return Likeness.OTHER_ORDER
    return Likeness.SLIP


def shaky_steps(attempt: Attempt) -> list[Step]:
    """Those in which a usual error gives the pupil's result."""
    return [
        step
        for index, step in enumerate(attempt.steps)
        if any(result_with(attempt, index, each) == attempt.claimed for each in _usual_errors(step))
    ]


def step_with_a_lost_ten(attempt: Attempt) -> Step | None:
    """As in 3×6+5=13 or 4×6-7=27, if no usual error in the other step gives that result too."""
    for index, step in enumerate(attempt.steps):
        value = _with_a_lost_ten(step)
        if value is not None and result_with(attempt, index, value) == attempt.claimed:
            has_rival = attempt.claimed in (attempt.steps[0].value, _in_the_other_order(attempt))
            return step if shaky_steps(attempt) == [step] and not has_rival else None
    return None


def result_with(attempt: Attempt, index: int, value: int) -> int | None:
    """What the whole calculation comes to if that step is taken to give `value`."""
    if index == 1:
        return value
    last = attempt.steps[1]
    last = replace(last, right=value) if first_sign(attempt) else replace(last, left=value)
    return None if last.fault else last.value


def is_mistyped(step: Step, claimed: int) -> bool:
    """As in 3×7=12, or 3×7=211 from a held key. But 6×9=45 may be the row before."""
    right, typed = str(step.value), str(claimed)
    has_a_held_key = re.fullmatch("".join(f"{digit}+" for digit in right), typed)
    is_alike = bool(has_a_held_key) or typed == right[::-1]
    return is_alike and claimed not in (step.value, *_usual_errors(step))


def order_can_matter(attempt: Attempt) -> bool:
    """Whether starting with the other sign gives another result. In (2+5)×1 it does not."""
    return _in_the_other_order(attempt) != attempt.steps[1].value


def shows_the_order(attempt: Attempt) -> bool:
    """Whether getting it right takes a rule. Anyone who reads 2×5+3 from the left gets it right."""
    return ("(" in attempt.written or first_sign(attempt) == 1) and order_can_matter(attempt)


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
        case _ if (lost := _with_a_lost_ten(step)) is not None:
            found = {value - 1, value + 1, lost}
        case _:
            found = {value - 1, value + 1} if min(a, b) > 1 else set()
    return {each for each in found if each >= 0} - {value}


def _with_a_lost_ten(step: Step) -> int | None:
    """The ten is not carried, or is borrowed and kept. None if the step crosses no ten."""
    a, b = step.left % 10, step.right % 10
    if step.operator is Operator.PLUS and a + b >= 10:
        return step.value - 10
    return step.value + 10 if step.operator is Operator.MINUS and a < b else None
