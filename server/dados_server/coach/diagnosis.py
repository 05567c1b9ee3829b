"""Why an answer is wrong: redo the calculation with one known slip, and see if it matches."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, partial

from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Step
from dados_server.rules.operators import Operator, operators

PLUS, MINUS, TIMES, DIVIDE = Operator.PLUS, Operator.MINUS, Operator.TIMES, Operator.DIVIDE
_TABLE_ROWS = range(2, 13)


class Slip(StrEnum):
    BRACKETS_IGNORED = "brackets_ignored"  # (2+5)×3=17
    ADDED_FIRST = "added_first"  # 2+5×3=21, working left to right past the ×
    ORDER_IGNORED = "order_ignored"  # 8-2×3=18 and 6+4÷2=5
    RIGHT_TO_LEFT = "right_to_left"  # 9-5-2=6
    ADDED_FOR_TIMES = "added_for_times"  # 4×3=7
    MULTIPLIED_FOR_PLUS = "multiplied_for_plus"  # 4+3=12
    ADDED_FOR_MINUS = "added_for_minus"  # 5-3=8
    SUBTRACTED_FOR_PLUS = "subtracted_for_plus"  # 5+3=2
    MULTIPLIED_FOR_DIVIDE = "multiplied_for_divide"  # 6÷2=12
    SUBTRACTED_FOR_DIVIDE = "subtracted_for_divide"  # 6÷2=4
    DIE_LEFT_OUT = "die_left_out"  # (2+5)×3=7
    UNITS_REVERSED = "units_reversed"  # 42-7=45, taking the 2 from the 7
    DIGITS_SWAPPED = "digits_swapped"  # (2+5)×3=12
    TABLE_NEIGHBOUR = "table_neighbour"  # (2+5)×3=24
    DIE_TWICE = "die_twice"  # 5×5+2, with one 5 on the table
    NOT_A_DIE = "not_a_die"  # 4×5+2, with no 4 on the table


@dataclass(frozen=True, slots=True)
class Diagnosis:
    slip: Slip
    step: Step | None = None  # This is the operation to look at again.
    number: int | None = None  # This is the die or number that was misused.


# The sign that was written, and the one that was used in its place.
_WRONG_SIGNS = {
    (TIMES, PLUS): Slip.ADDED_FOR_TIMES,
    (PLUS, MINUS): Slip.SUBTRACTED_FOR_PLUS,
    (PLUS, TIMES): Slip.MULTIPLIED_FOR_PLUS,
    (MINUS, PLUS): Slip.ADDED_FOR_MINUS,
    (DIVIDE, TIMES): Slip.MULTIPLIED_FOR_DIVIDE,
    (DIVIDE, MINUS): Slip.SUBTRACTED_FOR_DIVIDE,
}
# What each slip would give. None is a slip that leads to no whole number.
_Guesses = Iterator[tuple[int | None, Diagnosis]]


@lru_cache(maxsize=4096)  # A report asks about each mistake seven times.
def diagnose(attempt: Attempt) -> Diagnosis | None:
    """Gives None for a right answer, and for a wrong one that no known slip produces."""
    if attempt.right:
        return None
    if attempt.expression is None and attempt.step is None:
        return _misused_number(attempt)
    return next((found for value, found in _guesses(attempt) if value == attempt.claimed), None)


def steps_to_show(attempt: Attempt) -> tuple[Step, ...]:
    """The right way through what the pupil wrote. There is none if the numbers were wrong."""
    if attempt.expression and not (attempt.step or attempt.order_matters):
        return attempt.expression.steps
    return attempt.steps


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
    if len(steps) == 2:
        first, last = steps
        if last.operator.commutes:  # A sentence names the first step's result first.
            steps[1] = Step(first.value, last.operator, _third_die(first, last))
        yield from _wrong_order(attempt)
    yield from _one_step_wrong(steps, partial(_other_sign, ops=attempt.ops))
    if len(steps) == 2:
        yield from _both_signs_wrong(attempt, *steps)
        yield from _die_left_out(*steps)
    yield from _one_step_wrong(steps, _units_reversed)
    if 10 < (result := steps[-1].value) < 100 and result % 10:
        yield int(str(result)[::-1]), Diagnosis(Slip.DIGITS_SWAPPED)
    yield from _one_step_wrong(steps, _table_neighbours)


def _work_out(left: int | None, operator: Operator, right: int | None) -> int | None:
    """Works a step out as a child does, turning it round if it cannot be done as it stands."""
    if left is None or right is None:
        return None
    either_way = Step(left, operator, right), Step(right, operator, left)
    return next((step.value for step in either_way if not step.fault), None)


def _third_die(first: Step, last: Step) -> int:
    return last.right if last.left == first.value else last.left


def _wrong_order(attempt: Attempt) -> _Guesses:
    (x, y, z), (first, last) = attempt.numbers, attempt.steps
    one, two = (Operator(sign) for sign in attempt.written if sign in operators(attempt.ops))
    usual = _work_out(_work_out(x, one, y), two, z)
    other = _work_out(x, one, _work_out(y, two, z))
    if two.precedence > one.precedence:
        usual, other = other, usual
    if usual != last.value:
        yield usual, Diagnosis(Slip.BRACKETS_IGNORED, first)
    elif {one, two} == {PLUS, TIMES}:
        yield other, Diagnosis(Slip.ADDED_FIRST, first)
    elif "(" in attempt.written:
        yield other, Diagnosis(Slip.BRACKETS_IGNORED, first)
    elif one.precedence == two.precedence:
        yield other, Diagnosis(Slip.RIGHT_TO_LEFT, first)
    else:
        yield other, Diagnosis(Slip.ORDER_IGNORED, first)


def _one_step_wrong(steps: list[Step], slip_in: Callable[[Step], _Guesses]) -> _Guesses:
    first, last = steps[0], steps[-1]
    yield from slip_in(last)
    if len(steps) == 2:
        for value, diagnosis in slip_in(first):
            yield _work_out(value, last.operator, _third_die(first, last)), diagnosis


def _other_sign(step: Step, ops: str) -> _Guesses:
    for used, slip in _signs_mistaken_for(step.operator, ops):
        # With a 1, far likelier than a multiplication is that the 1 was left out.
        if used is not TIMES or 1 not in (step.left, step.right):
            yield _work_out(step.left, used, step.right), Diagnosis(slip, step)


def _both_signs_wrong(attempt: Attempt, first: Step, last: Step) -> _Guesses:
    x, y, z = attempt.numbers
    if first.operator is last.operator:
        for used, slip in _signs_mistaken_for(first.operator, attempt.ops):
            if used.commutes:
                yield _work_out(_work_out(x, used, y), used, z), Diagnosis(slip, first)


def _signs_mistaken_for(written: Operator, ops: str) -> list[tuple[Operator, Slip]]:
    """Only the table's signs count, since a child who has not met × did not multiply."""
    return [(used, slip) for used in operators(ops) if (slip := _WRONG_SIGNS.get((written, used)))]


def _die_left_out(first: Step, last: Step) -> _Guesses:
    third = _third_die(first, last)
    yield first.value, Diagnosis(Slip.DIE_LEFT_OUT, number=third)
    if first.operator is last.operator:
        for kept, lost in ((first.left, first.right), (first.right, first.left)):
            yield _work_out(kept, first.operator, third), Diagnosis(Slip.DIE_LEFT_OUT, number=lost)


def _units_reversed(step: Step) -> _Guesses:
    short_by = step.right % 10 - step.left % 10
    if step.operator is MINUS and short_by > 0:
        yield step.value + 2 * short_by, Diagnosis(Slip.UNITS_REVERSED, step)


def _table_neighbours(step: Step) -> _Guesses:
    if step.operator in (PLUS, MINUS) or min(step.left, step.right) < 2:
        return
    if step.operator is DIVIDE:
        rows = [(1, step.value)]  # The answer is the row itself.
    else:
        rows = [(step.left, step.right), (step.right, step.left)]
    for table, row in rows:
        for neighbour in (row - 1, row + 1):
            if neighbour in _TABLE_ROWS:
                yield table * neighbour, Diagnosis(Slip.TABLE_NEIGHBOUR, step)
