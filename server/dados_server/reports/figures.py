"""A report as plain values, for screens and files alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from dados_server.coach import Tally
from dados_server.learning.advice import Advice, Subject, more_than_slips
from dados_server.learning.summary import Counts
from dados_server.learning.topics import Fact, Topic
from dados_server.learning.work import Cause
from dados_server.names import folded
from dados_server.reports.periods import Period
from dados_server.store.records import Pupil, SchoolClass

_ENOUGH_CALCULATIONS = 20


@dataclass(frozen=True, slots=True)
class HeldLesson:
    number: int | None  # It counts from 1. A lesson from a pupil's former class has none.
    started_at: datetime


@dataclass(frozen=True, slots=True)
class LessonResult:
    lesson: HeldLesson
    counts: Counts


@dataclass(frozen=True)
class Results:
    """The results of one pupil, or of a whole class."""

    games: int
    counts: Counts
    practice: Tally  # The questions outside the pupil's turns that were right first time.
    lessons: tuple[LessonResult, ...]  # The oldest comes first.
    forms: Mapping[str, Tally]  # For each form, such as a×b-c, how often it was right at first.
    facts: Mapping[Fact, Tally]
    topics: Mapping[Topic, Tally]
    causes: Mapping[Cause, int]  # The commonest comes first.

    @property
    def is_empty(self) -> bool:
        return not (self.counts.turns or self.practice.out_of)

    @property
    def is_enough(self) -> bool:
        """Whether enough was calculated for a lack of advice to mean something."""
        return self.counts.calculated + self.practice.out_of >= _ENOUGH_CALCULATIONS

    @property
    def trend(self) -> tuple[LessonResult, ...]:
        """A guided lesson has nothing to calculate, so it is neither a rise nor a fall."""
        return tuple(each for each in self.lessons if each.counts.calculated)

    @property
    def weak_forms(self) -> dict[str, Tally]:
        """The weakest comes first."""
        weak = (
            (form, tally)
            for form, tally in self.forms.items()
            if more_than_slips(tally.out_of - tally.got, tally.out_of)
        )
        return dict(sorted(weak, key=lambda item: item[1].share or 0))


@dataclass(frozen=True)
class PupilReport:
    pupil: Pupil
    results: Results
    advice: tuple[Advice, ...]
    known: tuple[Topic, ...]


@dataclass(frozen=True)
class Group:
    """Pupils who have the same advice."""

    subject: Subject
    pupils: tuple[Pupil, ...]


@dataclass(frozen=True)
class CommonCause:
    cause: Cause
    times: int
    pupils: int
    example: str  # It is as a pupil wrote it, such as (2+5)×3=17.


@dataclass(frozen=True)
class MissedFact:
    fact: Fact
    times: int
    pupils: int


@dataclass(frozen=True)
class WrongAnswer:
    calculation: str
    claimed: int
    right: int
    times: int
    pupils: int


class Order(StrEnum):
    """Except for the first two, whoever needs the teacher most comes first."""

    NUMBER = "number"
    NAME = "name"
    RIGHT = "right"
    ADVICE = "advice"
    GAVE_UP = "gave-up"
    HINTS = "hints"
    SINGLES = "singles"
    SUMS = "sums"


@dataclass(frozen=True)
class ClassReport:
    """Its lists of mistakes have only those that several pupils made, the most widespread first."""

    school_class: SchoolClass
    period: Period  # If it is one lesson, it has that lesson's number.
    all_lessons: tuple[HeldLesson, ...]  # It also has those outside the period.
    pupils: tuple[PupilReport, ...]  # It has everyone on the list, in order of number.
    results: Results
    groups: tuple[Group, ...]  # The largest comes first.
    causes: tuple[CommonCause, ...]
    missed_facts: tuple[MissedFact, ...]
    wrong_answers: tuple[WrongAnswer, ...]

    def pupil(self, pupil_id: object) -> PupilReport | None:
        return next((each for each in self.pupils if each.pupil.id == pupil_id), None)

    def in_order(self, order: Order) -> list[PupilReport]:
        if order is Order.NAME:
            return sorted(self.pupils, key=lambda each: folded(each.pupil.name))
        return sorted(self.pupils, key=_RANKS[order])


def _share(tally: Tally) -> float:
    """Those with nothing to measure come after those with everything right."""
    return 2 if tally.share is None else tally.share


def _need(pupil: PupilReport) -> float:
    """Pupils with advice sort by the share of turns that went well, ahead of everyone else."""
    counts = pupil.results.counts
    return _share(Tally(counts.right, counts.calculated + counts.gave_up)) if pupil.advice else 3


_RANKS: dict[Order, Callable[[PupilReport], float]] = {
    Order.NUMBER: lambda each: each.pupil.number,
    Order.RIGHT: lambda each: _share(each.results.counts.right_first_time),
    Order.ADVICE: _need,
    Order.GAVE_UP: lambda each: -each.results.counts.gave_up,
    Order.HINTS: lambda each: -each.results.counts.hints,
    Order.SINGLES: lambda each: _share(each.results.counts.singles),
    Order.SUMS: lambda each: _share(each.results.counts.sums),
}
