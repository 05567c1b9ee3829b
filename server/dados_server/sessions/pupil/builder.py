"""Building a calculation in three choices: two dice, their sign, and what the third die does.

Every combination is on offer, even one that breaks a rule, since leaving it out would tell the
pupil something about its result.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from dados_server.rules.attempts import third_die
from dados_server.rules.calculations import Expression, Step
from dados_server.rules.dice import Dice
from dados_server.rules.operators import Operator, operators
from dados_server.sessions.pupil.views import BuilderView


def builder_view(dice: Dice, ops: str, built: Expression) -> BuilderView:
    pairs, signs, endings = _pairs(dice), operators(ops), _endings(ops)
    first, third = built.first, built.third
    return BuilderView(
        options=(
            tuple(f"{left} {right}" for left, right in pairs),
            tuple(map(str, signs)),
            tuple(f"{third}{sign}" if leads else f"{sign}{third}" for sign, leads in endings),
        ),
        chosen=(
            pairs.index(_larger_first(first.left, first.right)),
            signs.index(first.operator),
            endings.index((built.operator, built.third_leads)),
        ),
        calculation=str(built),
    )


def rebuilt(dice: Dice, ops: str, built: Expression, part: int, option: int) -> Expression:
    """The calculation with one of its three parts changed. `option` wraps around."""
    pair, sign = _larger_first(built.first.left, built.first.right), built.first.operator
    if part == 2:
        operator, third_leads = _endings(ops)[option % len(_endings(ops))]
        return replace(built, operator=operator, third_leads=third_leads)
    if part == 0:
        pair = _pairs(dice)[option % len(_pairs(dice))]
    else:
        sign = operators(ops)[option % len(operators(ops))]
    first = Step(pair[0], sign, pair[1])
    return replace(built, first=first, third=third_die(dice, first))


def _larger_first(one: int, other: int) -> tuple[int, int]:
    return max(one, other), min(one, other)


def _pairs(dice: Dice) -> Sequence[tuple[int, int]]:
    return list(dict.fromkeys(_larger_first(*pair) for pair in combinations(sorted(dice), 2)))


def _endings(ops: str) -> Sequence[tuple[Operator, bool]]:
    """Each sign with the third die after it, and then - and ÷ with that die in front."""
    signs = operators(ops)
    return [*((sign, False) for sign in signs), *((s, True) for s in signs if not s.commutes)]
