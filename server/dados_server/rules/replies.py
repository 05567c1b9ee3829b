"""What a turn keeps besides its attempts: replies to the coach, and sums that missed."""

from dataclasses import dataclass

from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Step
from dados_server.rules.notation import Operation, read_equations


@dataclass(frozen=True, slots=True)
class StepReply:
    attempt: int  # The wrong answer that was asked about, as an index into the turn's attempts.
    index: int  # It is 0 for the first step, and 1 for the second.
    step: Step
    claimed: int

    @property
    def right(self) -> bool:
        return self.claimed == self.step.value


@dataclass(frozen=True, slots=True)
class OrderReply:
    attempt: int
    right: bool


Reply = StepReply | OrderReply


@dataclass(frozen=True, slots=True)
class WrongSum:
    after: int  # This many attempts came before it.
    numbers: tuple[int, ...]
    target: int

    @property
    def written(self) -> str:
        return "+".join(map(str, self.numbers))

    def __str__(self) -> str:
        return f"{self.written}={self.target}"


def hides_its_steps(attempt: Attempt) -> bool:
    """A whole calculation with a wrong result, which does not say where it went wrong."""
    return len(attempt.steps) == 2 and not attempt.right


def first_sign(attempt: Attempt) -> int:
    """Which sign of a whole calculation is worked out first: 0 for the left, 1 for the right."""
    (equation,) = read_equations(str(attempt), attempt.ops)
    return 0 if isinstance(equation.term.left, Operation) else 1
