"""Checks a pupil's equation against the dice."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from dados_server.rules.dice import Dice, Expression, Step, expressions
from dados_server.rules.errors import Illegal
from dados_server.rules.notation import Equation, Operation, numbers_in, read_equations


@dataclass(frozen=True, slots=True)
class Attempt:
    """One equation that a pupil wrote.

    A whole calculation has an `expression`, a first step has a `step`, and a second step has
    both. With neither, its `numbers` were not the ones `offered`.
    """

    written: str
    claimed: int
    numbers: tuple[int, ...]
    offered: tuple[int, ...]  # the dice; after a first step, its result and the third die
    expression: Expression | None = None
    step: Step | None = None
    follows: Step | None = None  # the right first step that was waiting for its second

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


@lru_cache(maxsize=2048)  # replays and simulations meet the same few answers again and again
def judge_text(text: str, dice: Dice, first_step: Step | None) -> tuple[Attempt, ...]:
    """The equations of one line, as far as the first that is wrong or completes a calculation."""
    equations = read_equations(text)
    if len(equations) > 1:
        first_step = None  # both steps on one line start afresh
    attempts = []
    for equation in equations:
        attempt = judge(equation, dice, first_step)
        attempts.append(attempt)
        if not (attempt.right and attempt.is_first_step):
            break
        first_step = attempt.step
    return tuple(attempts)


def judge(equation: Equation, dice: Dice, first_step: Step | None) -> Attempt:
    """`first_step` is the right first step that the pupil has already written, if any."""
    term, numbers = equation.term, numbers_in(equation.term)

    def attempt(
        offered: tuple[int, ...], expression: Expression | None = None, step: Step | None = None
    ) -> Attempt:
        written, claimed = equation.written, equation.claimed
        return Attempt(written, claimed, numbers, offered, expression, step, first_step)

    if sorted(numbers) == sorted(dice):
        return attempt(dice, _expression(term))
    if len(numbers) > 2:
        return attempt(dice)

    step = _step(term)
    left_to_use = (first_step.value, third_die(dice, first_step)) if first_step else dice
    if first_step and sorted(numbers) == sorted(left_to_use):
        whole = Expression.of(first_step, step.operator, left_to_use[1])
        return attempt(left_to_use, whole, step)
    if Counter(numbers) <= Counter(dice):
        return attempt(dice, step=step)
    for expression in expressions(dice):
        second = expression.steps[1]
        if sorted(numbers) == sorted((second.left, second.right)):
            # A first step done in the head is no mistake, but it has to be shown.
            raise Illegal("show_first_step", number=second.left)
    return attempt(left_to_use)


def _step(term: Operation) -> Step:
    left, right = numbers_in(term)
    return Step(left, term.operator, right)


def _expression(term: Operation) -> Expression:
    inner, last = (
        (term.left, term.right) if isinstance(term.right, int) else (term.right, term.left)
    )
    assert isinstance(inner, Operation) and isinstance(last, int), "a term of three numbers"
    return Expression.of(_step(inner), term.operator, last)
