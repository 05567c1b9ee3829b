"""One piece of a pupil's work: a turn, or a question in practice. All else is counted from it."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.learning.topics import Fact, MathSkill


class Cause(StrEnum):
    """Why an answer was wrong, as far as the pupil's own answers show. The values are stored."""

    FACT = "fact"  # A step was wrong when it was asked alone.
    ORDER = "order"  # The steps were right, and what was done first was not.
    UNFINISHED = "unfinished"  # The result was that of the first step.
    SLIP = "slip"  # The steps and their order were right, and the result is like no usual error.
    WRONG_NUMBERS = "wrong_numbers"  # The numbers were not those of the dice.
    SUM_OF_FIGURES = "sum_of_figures"
    UNKNOWN = "unknown"  # The coach's questions were skipped, not asked, or did not settle it.


@dataclass(frozen=True, slots=True)
class Mistake:
    calculation: str  # It is as the pupil wrote it, such as (2+5)×3.
    claimed: int
    right: int | None  # With the wrong numbers there is no right result.
    cause: Cause
    fact: Fact | None = None  # It is there only if this very fact was seen to be wrong.


@dataclass(frozen=True, slots=True)
class Observation:
    subject: Fact | MathSkill
    right: bool


@dataclass(frozen=True, slots=True)
class Work:
    observations: tuple[Observation, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    calculations: int = 0  # A calculation counts once, however often it was tried.
    right_first_time: bool | None = None  # It is None if nothing was calculated, as at `guided`.
    gave_up: bool = False
    hints: int = 0
    took_first: bool | None = None  # It is None unless the menu had something better further down.
    solved: bool = False  # The pupil got to a right answer by calculating, at once or in the end.
