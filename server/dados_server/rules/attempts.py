"""Checks a pupil's equation against the dice."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from dados_server.rules.calculations import Expression, Step
from dados_server.rules.dice import Dice, first_steps
from dados_server.rules.errors import Illegal
from dados_server.rules.notation import Equation, Operation, numbers_in, read_equations
from dados_server.rules.operators import PAPER_OPS


@dataclass(frozen=True, slots=True)
class Attempt:
    """One equation that a pupil wrote.

    A whole calculation has an `expression`, a first step has a `step`, and a second step has
    both. With neither, its `numbers` were not the ones `offered`. The expression is in its
    standard spelling, and `steps` has the pupil's own order.
    """

    written: str
    claimed: int
    numbers: tuple[int, ...]
    offered: tuple[int, ...]  # These are the dice, or a first step's result and the third die.
    expression: Expression | None = None
    step: Step | None = None
    follows: Step | None = None  # This right first step was waiting for its second.
    steps: tuple[Step, ...] = ()  # These are the steps that were written, in working order.
    ops: str = PAPER_OPS  # These are the table's operations.

    @property
    def right(self) -> bool:
        calculated = self.step or self.expression
        return calculated is not None and calculated.value == self.claimed

    @property
    def is_first_step(self) -> bool:
        return self.step is not None and self.expression is None

    def __str__(self) -> str:
        return f"{self.written}={self.claimed}"


def third_die(dice: Dice, first_step: Step) -> int:
    (die,) = Counter(dice) - Counter((first_step.left, first_step.right))
    return die


def require_allowed(calculation: str, dice: Dice, first_step: Step | None, ops: str) -> None:
    """Raises unless a step or a whole calculation, written with no result, may be worked out.

    Nothing that it raises holds a result, so a screen may ask before the pupil has calculated.
    """
    attempt = judge_text(f"{calculation}=0", dice, first_step, ops)[-1]
    if not attempt.steps:
        raise Illegal("wrong_dice", numbers=attempt.offered)


@lru_cache(maxsize=2048)  # Replays and simulations meet the same few answers again and again.
def judge_text(
    text: str, dice: Dice, first_step: Step | None, ops: str = PAPER_OPS
) -> tuple[Attempt, ...]:
    """The equations of one line, as far as the first that is wrong or completes a calculation."""
    equations = read_equations(text, ops)
    if len(equations) > 1:
        first_step = None  # Two steps on one line start the calculation afresh.
    attempts = []
    for equation in equations:
        attempt = judge(equation, dice, first_step, ops)
        attempts.append(attempt)
        if not (attempt.right and attempt.is_first_step):
            break
        first_step = attempt.step
    return tuple(attempts)


def judge(equation: Equation, dice: Dice, first_step: Step | None, ops: str) -> Attempt:
    """`first_step` is the right first step that the pupil has already written, if any."""
    term, numbers = equation.term, numbers_in(equation.term)

    def attempt(
        offered: tuple[int, ...], whole: Expression | None = None, step: Step | None = None
    ) -> Attempt:
        if (calculation := step or whole) and calculation.fault:
            raise Illegal(calculation.fault)  # It breaks a rule, and is no mistake in arithmetic.
        steps = (step,) if step else whole.steps if whole else ()
        written, claimed, expression = (
            equation.written,
            equation.claimed,
            whole and whole.standard(),
        )
        return Attempt(written, claimed, numbers, offered, expression, step, first_step, steps, ops)

    if sorted(numbers) == sorted(dice):
        return attempt(dice, _expression(term))
    if len(numbers) > 2:
        return attempt(dice)

    step = _step(term)
    left_to_use = (first_step.value, third_die(dice, first_step)) if first_step else dice
    if first_step and sorted(numbers) == sorted(left_to_use):
        third_leads = step.left != first_step.value
        whole = Expression(first_step, step.operator, left_to_use[1], third_leads)
        return attempt(left_to_use, whole, step)
    if Counter(numbers) <= Counter(dice):
        return attempt(dice, step=step)
    for unwritten in first_steps(dice, ops):
        if sorted(numbers) == sorted((unwritten.value, third_die(dice, unwritten))):
            # A first step done in the head is no mistake, but it has to be shown.
            raise Illegal("show_first_step", number=unwritten.value)
    return attempt(left_to_use)


def _step(term: Operation) -> Step:
    left, right = numbers_in(term)
    return Step(left, term.operator, right)


def _expression(term: Operation) -> Expression:
    third_leads = isinstance(term.left, int)
    inner, third = (term.right, term.left) if third_leads else (term.left, term.right)
    assert isinstance(inner, Operation) and isinstance(third, int), "a term of three numbers"
    return Expression(_step(inner), term.operator, third, third_leads)
