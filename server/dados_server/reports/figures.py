"""A report as plain values, for screens and files alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from dados_server.coach import Review, Slip, Tally
from dados_server.store.records import Pupil, SchoolClass

K = TypeVar("K")


@dataclass(frozen=True)
class LessonResult:
    started_at: datetime
    review: Review


@dataclass(frozen=True)
class Results:
    """The results of one pupil, or of a whole class."""

    games: int
    review: Review
    forms: Mapping[str, Tally]  # For each form, such as a×b-c, how often it was right at first.
    tables: Mapping[int, Tally]  # The same for the products and quotients of each times table.
    trend: tuple[LessonResult, ...]  # The oldest comes first.

    @property
    def weak_forms(self) -> dict[str, Tally]:
        return _weakest_first(self.forms)

    @property
    def weak_tables(self) -> dict[int, Tally]:
        return _weakest_first(self.tables)


@dataclass(frozen=True)
class PupilReport:
    pupil: Pupil
    results: Results


@dataclass(frozen=True)
class CommonSlip:
    slip: Slip
    times: int
    pupils: int
    example: str  # It is as a pupil wrote it, such as (2+5)×3=17.


@dataclass(frozen=True)
class WrongAnswer:
    calculation: str
    claimed: int
    right: int
    times: int


@dataclass(frozen=True)
class ClassReport:
    school_class: SchoolClass
    pupils: tuple[PupilReport, ...]  # It has everyone on the list, in order of number.
    results: Results
    slips: tuple[CommonSlip, ...]  # The commonest comes first.
    wrong_answers: tuple[WrongAnswer, ...]  # These are the ten commonest, diagnosed or not.

    @property
    def weakest_first(self) -> list[PupilReport]:
        """Sorts by how often a first try was right. Those who have not calculated come last."""

        def rank(each: PupilReport) -> tuple[bool, float]:
            tally = each.results.review.right_first_time
            return tally.share is None, tally.share or 0

        return sorted(self.pupils, key=rank)


def strength(tally: Tally) -> float:
    """Gives a key to sort by. One right answer is added, so that 0 of 1 is not the worst."""
    return (tally.got + 1) / (tally.out_of + 1)


def _weakest_first(tallies: Mapping[K, Tally]) -> dict[K, Tally]:
    """Keeps only the tallies that have mistakes."""
    missed = [(key, tally) for key, tally in tallies.items() if tally.got < tally.out_of]
    return dict(sorted(missed, key=lambda item: strength(item[1])))
