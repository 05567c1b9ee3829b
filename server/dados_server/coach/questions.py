"""What the coach asks after a wrong result: each step alone, and then which comes first."""

import re
from dataclasses import dataclass

from dados_server.coach.wrong_results import order_can_matter, signs_in
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Step
from dados_server.rules.options import Level
from dados_server.rules.replies import OrderReply, Reply, StepReply, hides_its_steps
from dados_server.rules.turn import MOST_REPLIES, Turn

TRIES_AT_A_STEP = 3
# In both, each number can be taken from the one before it, and divides it.
_EXAMPLE, _SPARE_EXAMPLE = (8, 4, 2), (12, 6, 3)


@dataclass(frozen=True, slots=True)
class StepQuestion:
    index: int
    step: Step


@dataclass(frozen=True, slots=True)
class OrderQuestion:
    """It has the pupil's signs and brackets with other numbers.

    The steps have just been asked in working order, so the pupil's own numbers would give it away.
    """

    calculation: str
    options: tuple[Step, ...]
    signs: tuple[int, ...]  # For each option, whether it has the left sign (0) or the right (1).


Question = StepQuestion | OrderQuestion


def next_question(turn: Turn) -> Question | None:
    """About the turn's last attempt. A pupil at `guided` sees the results, and is not asked."""
    if not turn.attempts or turn.level is Level.GUIDED or len(turn.replies) >= MOST_REPLIES:
        return None
    attempt, replies = turn.attempts[-1], latest_replies(turn)
    if not hides_its_steps(attempt):
        return None
    for index, step in enumerate(attempt.steps):
        tries = [each for each in replies if isinstance(each, StepReply) and each.index == index]
        if not any(each.right for each in tries):
            return StepQuestion(index, step) if len(tries) < TRIES_AT_A_STEP else None
    cause_is_known = any(isinstance(each, OrderReply) or not each.right for each in replies)
    return None if cause_is_known or not order_can_matter(attempt) else _order_question(attempt)


def latest_replies(turn: Turn) -> list[Reply]:
    """Those about the turn's last attempt."""
    return [each for each in turn.replies if each.attempt == len(turn.attempts) - 1]


def _order_question(attempt: Attempt) -> OrderQuestion:
    x, y, z = _SPARE_EXAMPLE if set(attempt.numbers) == set(_EXAMPLE) else _EXAMPLE
    numbers = iter((x, y, z))
    calculation = re.sub("[0-9]+", lambda _: str(next(numbers)), attempt.written)
    left, right = signs_in(attempt)
    steps = Step(x, left, y), Step(y, right, z)
    # The menu's calculations start at the left, so the right option must not always lead.
    signs = (1, 0) if sum(attempt.numbers) % 2 else (0, 1)
    return OrderQuestion(calculation, tuple(steps[sign] for sign in signs), signs)
