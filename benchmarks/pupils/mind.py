"""A pupil who answers whatever is asked by their own fault, and knows why it was wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from benchmarks.pupils import faults
from benchmarks.pupils.arithmetic import Calculation, Step


class Cause(StrEnum):
    STEP = "step"  # a cause is right only if it names the very step
    ORDER = "order"
    DIE_LEFT_OUT = "die left out"
    WRITING = "writing"  # the pupil had the right number in mind
    FIGURES = "sum of figures"


@dataclass(frozen=True)
class Error:
    cause: Cause
    step: Step | None = None


@dataclass(frozen=True)
class Answer:
    value: int
    errors: tuple[Error, ...] = ()
    """All that went wrong on the way. Naming any of them is right."""


@dataclass(frozen=True)
class Kind:
    """A fault, and how often it shows where it applies. A steady one always shows."""

    name: str
    often: float = 1.0
    step: faults.StepFault | None = None
    writing: faults.WritingFault | None = None
    starts_at: Callable[[Calculation], int] | None = None
    leaves_out_die: bool = False
    misadds_figures: bool = False
    gives_up: float = 0.0  # the share of turns
    takes_first: bool = False
    slips: float = 0.02  # the share of all numbers that are mistyped
    signs: str = "+×"  # those of the games that it plays


class Mind:
    """It never learns. An occasional fault is drawn afresh each time that it could show."""

    def __init__(self, kind: Kind, seed: str) -> None:
        self.kind = kind
        self.chance = Random(seed)
        self._seed = seed
        self._impatient = self.chance.random() < 0.25

    def skips_questions(self) -> bool:
        """One pupil in four leaves the coach's questions one time in five."""
        return self._impatient and self.chance.random() < 0.2

    def gives_up(self) -> bool:
        return self.chance.random() < self.kind.gives_up

    def starts_at(self, calculation: Calculation) -> int:
        """Which sign the pupil would work first."""
        if self.kind.starts_at and self._shows():
            return self.kind.starts_at(calculation)
        return calculation.first

    def work_step(self, step: Step) -> Answer:
        value = step.value
        if value is None:  # an earlier error led here, and a child makes it come out somehow
            small, large = sorted((step.left, step.right))
            return Answer(large - small if step.sign == "-" else large // max(small, 1))
        if self.kind.step and self._shows():
            # A steady fault gives the same wrong answer each time.
            steady = Random(f"{self._seed} {sorted((step.left, step.right))} {step.sign}")
            wrong = self.kind.step(step, value, steady if self.kind.often == 1 else self.chance)
            if wrong not in (None, value):
                return Answer(wrong, (Error(Cause.STEP, step),))
        return Answer(value)

    def work(self, calculation: Calculation) -> Answer:
        at = self.starts_at(calculation)
        misordered = calculation.value_from(at) != calculation.value
        errors = (Error(Cause.ORDER),) if misordered else ()
        opening = self.work_step(calculation.opening(at))
        if self.kind.leaves_out_die and self._shows():
            return Answer(opening.value, (*errors, *opening.errors, Error(Cause.DIE_LEFT_OUT)))
        closing = self.work_step(calculation.closing(at, opening.value))
        return Answer(closing.value, errors + opening.errors + closing.errors)

    def add_figures(self, numbers: Sequence[int]) -> Answer:
        if self.kind.misadds_figures and self._shows():
            wrong = sum(numbers) + self.chance.choice((-10, -1, 1, 10))
            return Answer(wrong, (Error(Cause.FIGURES),))
        return Answer(sum(numbers))

    def write(self, answer: Answer) -> Answer:
        """What reaches the keyboard."""
        written = None
        if self.kind.writing and self._shows():
            written = self.kind.writing(answer.value, self.chance)
        elif self.chance.random() < self.kind.slips:
            written = faults.mistypes(answer.value, self.chance)
        if written is None or written == answer.value:
            return answer
        return Answer(written, (*answer.errors, Error(Cause.WRITING)))

    def _shows(self) -> bool:
        return self.chance.random() < self.kind.often
