"""Which kinds of expression and which times tables come out right."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

from dados_server.coach import Slip, Tally, diagnose
from dados_server.coach.reviews import was_calculated
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Form, Step
from dados_server.rules.operators import Operator
from dados_server.rules.turn import Turn

K = TypeVar("K")

_TABLES = range(2, 11)
_TABLE_SLIPS = (Slip.TABLE_NEIGHBOUR, Slip.ADDED_FOR_TIMES)


def first_tries(turns: Iterable[Turn]) -> list[Attempt]:
    """A calculation counts once in a turn, however often it was tried again."""
    tries: dict[object, Attempt] = {}
    for index, turn in enumerate(filter(was_calculated, turns)):
        for attempt in turn.attempts:
            if calculation := attempt.expression or attempt.step:
                tries.setdefault((index, calculation), attempt)
    return list(tries.values())


def by_form(tries: Iterable[Attempt]) -> dict[Form, Tally]:
    results = ((each.expression.form, each.right) for each in tries if each.expression)
    return _tallied(results, Form)


def by_table(tries: Iterable[Attempt]) -> dict[int, Tally]:
    """7×3 counts for the table of 7 and for that of 3."""
    results = (
        (table, attempt.right)
        for attempt in tries
        for step in _multiplications(attempt)
        for table in {step.left, step.right}
    )
    return _tallied(results, _TABLES)


def _multiplications(attempt: Attempt) -> list[Step]:
    """Those that the attempt shows to be known, or that are to blame for it."""
    products = [step for step in _steps(attempt) if _is_table_fact(step)]
    if attempt.right:
        return products
    diagnosis = diagnose(attempt)
    if diagnosis is None:
        return products[-1:]  # the last has the larger numbers
    # Ignored brackets or swapped digits say nothing about the tables.
    blamed = diagnosis.step if diagnosis.slip in _TABLE_SLIPS else None
    return [blamed] if blamed and _is_table_fact(blamed) else []


def _steps(attempt: Attempt) -> Iterator[Step]:
    if attempt.step:
        yield attempt.step
    elif attempt.expression:
        yield from attempt.expression.steps


def _is_table_fact(step: Step) -> bool:
    return step.operator is Operator.TIMES and 1 not in (step.left, step.right)


def _tallied(results: Iterable[tuple[K, bool]], keys: Iterable[K]) -> dict[K, Tally]:
    counts = Counter(results)
    return {
        key: Tally(counts[key, True], tried)
        for key in keys
        if (tried := counts[key, True] + counts[key, False])
    }
