"""Why an answer is wrong: redo the calculation with one known slip, and see if it matches."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Form, Step
from dados_server.rules.operators import Operator

PLUS, TIMES = Operator.PLUS, Operator.TIMES
_TABLE_ROWS = range(2, 13)


class Slip(StrEnum):
    BRACKETS_IGNORED = "brackets_ignored"  # (2+5)×3=17
    ADDED_FIRST = "added_first"  # 2+5×3=21, working left to right past the ×
    ADDED_FOR_TIMES = "added_for_times"  # 4×3=7
    MULTIPLIED_FOR_PLUS = "multiplied_for_plus"  # 4+3=12
    DIE_LEFT_OUT = "die_left_out"  # (2+5)×3=7
    DIGITS_SWAPPED = "digits_swapped"  # (2+5)×3=12
    TABLE_NEIGHBOUR = "table_neighbour"  # (2+5)×3=24
    DIE_TWICE = "die_twice"  # 5×5+2, with one 5 on the table
    NOT_A_DIE = "not_a_die"  # 4×5+2, with no 4 on the table


@dataclass(frozen=True, slots=True)
class Diagnosis:
    slip: Slip
    step: Step | None = None  # the operation to look at again
    number: int | None = None  # the die or number that was misused


_Guesses = Iterator[tuple[int, Diagnosis]]


@lru_cache(maxsize=4096)  # a report asks about each mistake seven times
def diagnose(attempt: Attempt) -> Diagnosis | None:
    """None for a right answer, and for a wrong one that no known slip produces."""
    if attempt.right:
        return None
    if attempt.expression is None and attempt.step is None:
        return _misused_number(attempt)
    return next((found for value, found in _guesses(attempt) if value == attempt.claimed), None)


def _misused_number(attempt: Attempt) -> Diagnosis:
    extra, *_ = Counter(attempt.numbers) - Counter(attempt.offered)
    used = (attempt.follows.left, attempt.follows.right) if attempt.follows else ()
    is_die = extra in (*attempt.offered, *used)
    return Diagnosis(Slip.DIE_TWICE if is_die else Slip.NOT_A_DIE, number=extra)


def _guesses(attempt: Attempt) -> _Guesses:
    """Where several slips give the same number, the first one here is taken.

    A wrong method comes before a slip of the finger or of memory. The table neighbours come
    last: there are up to eight of them, so they are the likeliest to fit by chance.
    """
    steps = list(attempt.steps)
    if any(step.operator not in (PLUS, TIMES) for step in steps):
        return
    if len(steps) == 2:  # The guesses expect the first step's result on the left.
        first, second = steps
        third = second.right if second.left == first.value else second.left
        steps[1] = Step(first.value, second.operator, third)
    yield from _wrong_order(attempt, steps[0])
    yield from _one_step_wrong(steps, _other_sign)
    if len(steps) == 2:
        yield from _both_signs_wrong(attempt, *steps)
        yield from _die_left_out(*steps)
    if 10 < (result := steps[-1].value) < 100 and result % 10:
        yield int(str(result)[::-1]), Diagnosis(Slip.DIGITS_SWAPPED)
    yield from _one_step_wrong(steps, _table_neighbours)


def _wrong_order(attempt: Attempt, first: Step) -> _Guesses:
    if attempt.step or not attempt.expression:
        return
    x, y, z = attempt.numbers
    plus_on_the_left = attempt.written.find(PLUS) < attempt.written.find(TIMES)
    if attempt.expression.form is Form.BRACKETS:
        value = x + y * z if plus_on_the_left else x * y + z
        yield value, Diagnosis(Slip.BRACKETS_IGNORED, first)
    elif attempt.expression.form is Form.PRODUCT_PLUS:
        value = (x + y) * z if plus_on_the_left else x * (y + z)
        yield value, Diagnosis(Slip.ADDED_FIRST, first)


def _one_step_wrong(steps: list[Step], slip_in: Callable[[Step], _Guesses]) -> _Guesses:
    first, last = steps[0], steps[-1]
    yield from slip_in(last)
    if len(steps) == 2:
        for value, diagnosis in slip_in(first):
            yield Step(value, last.operator, last.right).value, diagnosis


def _other_sign(step: Step) -> _Guesses:
    if step.operator is TIMES:
        yield step.left + step.right, Diagnosis(Slip.ADDED_FOR_TIMES, step)
    elif 1 not in (step.left, step.right):  # far likelier is that the 1 was left out
        yield step.left * step.right, Diagnosis(Slip.MULTIPLIED_FOR_PLUS, step)


def _both_signs_wrong(attempt: Attempt, first: Step, second: Step) -> _Guesses:
    x, y, z = attempt.numbers
    if first.operator is second.operator is TIMES:
        yield x + y + z, Diagnosis(Slip.ADDED_FOR_TIMES, first)
    elif first.operator is second.operator:
        yield x * y * z, Diagnosis(Slip.MULTIPLIED_FOR_PLUS, first)


def _die_left_out(first: Step, second: Step) -> _Guesses:
    yield first.value, Diagnosis(Slip.DIE_LEFT_OUT, number=second.right)
    if first.operator is second.operator:
        for kept, lost in ((first.left, first.right), (first.right, first.left)):
            value = Step(kept, first.operator, second.right).value
            yield value, Diagnosis(Slip.DIE_LEFT_OUT, number=lost)


def _table_neighbours(step: Step) -> _Guesses:
    if step.operator is PLUS or 1 in (step.left, step.right):
        return
    for table, row in ((step.left, step.right), (step.right, step.left)):
        for neighbour in (row - 1, row + 1):
            if neighbour in _TABLE_ROWS:
                yield table * neighbour, Diagnosis(Slip.TABLE_NEIGHBOUR, step)
