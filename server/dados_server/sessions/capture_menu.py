"""Which of a roll's calculations the capture menu lists. It has room for eight."""

from functools import lru_cache

from dados_server.rules.calculations import Expression
from dados_server.rules.captures import Position
from dados_server.rules.dice import Dice, expressions, has_many_expressions
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn

MOST_ROWS = 8


def is_built(ops: str, level: Level) -> bool:
    """Whether there are too many calculations to list, so that the pupil builds one instead."""
    return level is Level.CALCULATE and has_many_expressions(ops)


def menu_calculations(position: Position, turn: Turn, level: Level) -> tuple[Expression, ...]:
    ops = position.options.ops
    if turn.dice is None or level is Level.FREE or is_built(ops, level):
        return ()
    if has_many_expressions(ops):
        return _shortlist(position, turn, turn.dice)
    return _all(turn.dice, ops)


@lru_cache(maxsize=1024)
def _all(dice: Dice, ops: str) -> tuple[Expression, ...]:
    """With only + and -, brackets reach no new result: 6-(5-2) is 2+6-5."""
    return tuple(each for each in expressions(dice, ops) if not each.third_leads)


def _shortlist(position: Position, turn: Turn, dice: Dice) -> tuple[Expression, ...]:
    """One calculation for each of the dearest results, in an order that does not rank them."""
    first_for: dict[int, Expression] = {}
    for each in position.expressions(dice):
        first_for.setdefault(each.value, each)

    def worth(result: int) -> tuple[bool, int, int]:
        leads_to_best = result == sum(turn.fair_best.numbers) > 0
        euros = position.board.by_number[result].euros if position.is_free(result) else -1
        return leads_to_best, euros, result

    kept = sorted(first_for, key=worth)[-MOST_ROWS:]
    return tuple(each for result, each in first_for.items() if result in kept)
