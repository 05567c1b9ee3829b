"""Which kinds of expression and which times tables come out right."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from dados_server.coach import Slip, Tally, diagnose, steps_to_show
from dados_server.coach.reviews import was_calculated
from dados_server.coach.times_tables import table_fact
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Expression, Form, Step
from dados_server.rules.turn import Turn

K = TypeVar("K")

_TABLES = range(2, 13)
_HIGHEST_USUAL_TABLE = 10
_TABLE_SLIPS = (
    Slip.TABLE_NEIGHBOUR,
    Slip.ADDED_FOR_TIMES,
    Slip.MULTIPLIED_FOR_DIVIDE,
    Slip.SUBTRACTED_FOR_DIVIDE,
)


def first_tries(turns: Iterable[Turn]) -> list[Attempt]:
    """A calculation counts once in a turn, however often it was tried again."""
    tries: dict[object, Attempt] = {}
    for index, turn in enumerate(filter(was_calculated, turns)):
        for attempt in turn.attempts:
            if calculation := attempt.expression or attempt.step:
                tries.setdefault((index, calculation), attempt)
    return list(tries.values())


def by_form(tries: Iterable[Attempt]) -> dict[str, Tally]:
    worked = [(each.expression, each.right) for each in tries if each.expression]
    in_letters = {expression: _in_letters(expression) for expression, _ in worked}
    simplest_first = sorted(in_letters, key=lambda e: (list(Form).index(e.form), in_letters[e]))
    results = ((in_letters[expression], right) for expression, right in worked)
    return _tallied(results, (in_letters[each] for each in simplest_first))


def by_table(tries: Iterable[Attempt]) -> dict[int, Tally]:
    """7×3 and 21÷3 count for the tables of 7 and 3. Those of 11 and 12 count only for such dice."""
    results = (
        (table, attempt.right)
        for attempt in tries
        for step in _table_steps(attempt)
        for table in set(table_fact(step) or ())
        if table <= _HIGHEST_USUAL_TABLE or table in _dice_used(attempt)
    )
    return _tallied(results, _TABLES)


def _in_letters(expression: Expression) -> str:
    letters = iter("abc")
    return re.sub("[0-9]+", lambda _: next(letters), str(expression))


def _dice_used(attempt: Attempt) -> tuple[int, ...]:
    return attempt.expression.dice if attempt.expression else attempt.numbers


def _table_steps(attempt: Attempt) -> list[Step]:
    """Gives the steps that the attempt shows to be known, or that are to blame for it."""
    facts = list(filter(table_fact, steps_to_show(attempt)))
    if attempt.right:
        return facts
    diagnosis = diagnose(attempt)
    if diagnosis is None:
        return facts[-1:]  # The last step has the larger numbers.
    # Ignored brackets or swapped digits say nothing about the tables.
    return [diagnosis.step] if diagnosis.step and diagnosis.slip in _TABLE_SLIPS else []


def _tallied(results: Iterable[tuple[K, bool]], keys: Iterable[K]) -> dict[K, Tally]:
    counts = Counter(results)
    return {
        key: Tally(counts[key, True], tried)
        for key in keys
        if (tried := counts[key, True] + counts[key, False])
    }
