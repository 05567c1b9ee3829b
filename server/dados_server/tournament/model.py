"""A tournament, its rounds and its matches."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from itertools import combinations

Pair = frozenset[int]

GROUP_SIZES = range(3, 11)  # All against all takes about as many rounds as there are pupils.


class System(StrEnum):
    SWISS = "swiss"  # The whole class takes part, and pupils with similar points meet.
    ALL_AGAINST_ALL = "all_against_all"


class Result(StrEnum):
    FIRST_WON = "first_won"
    SECOND_WON = "second_won"
    DRAW = "draw"
    VOID = "void"  # It is as if the two had not met.


@dataclass(frozen=True)
class Match:
    id: int
    game_id: int | None
    table_number: int
    pupils: tuple[int | None, int | None]  # The first one starts. None is an erased pupil.
    result: Result | None = None  # It is None while they play.
    euros: tuple[int, int] = (0, 0)
    corrected: bool = False

    @property
    def counts(self) -> bool:
        return self.result not in (None, Result.VOID)


@dataclass(frozen=True)
class Round:
    id: int
    lesson_id: int
    matches: tuple[Match, ...]
    byes: tuple[int, ...] = ()  # These pupils were there, and had no opponent.
    dice_seed: str | None = field(default=None, repr=False)  # It gives all tables the same rolls.

    @property
    def in_play(self) -> bool:
        return any(match.result is None for match in self.matches)

    @property
    def void(self) -> bool:
        """A round that was started by mistake and ended at once leaves no mark, not even a bye."""
        return all(match.result is Result.VOID for match in self.matches)


@dataclass(frozen=True)
class Tournament:
    system: System
    entrants: Mapping[int, str] = field(default_factory=dict)  # Each pupil's name, by id.
    dropped: frozenset[int] = frozenset()  # They keep their points, and are not paired.
    rounds: tuple[Round, ...] = ()
    same_rolls: bool = False
    finished_at: datetime | None = None
    id: int = 0
    number: int = 1  # A class's tournaments are counted from its first.

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def in_play(self) -> bool:
        return any(each.in_play for each in self.rounds)

    @property
    def rounds_played(self) -> int:
        """It includes the round in play. A void round is replaced by the next one."""
        return len(self.rounds) - any(each.void for each in self.rounds[-1:])

    @property
    def results(self) -> list[Match]:
        """The matches that count, from the oldest on."""
        return [match for each in self.rounds for match in each.matches if match.counts]

    @property
    def byes(self) -> Counter[int]:
        return Counter(pupil for each in self.rounds if not each.void for pupil in each.byes)

    @property
    def meetings(self) -> Counter[Pair]:
        pairs = (match.pupils for match in self.results)
        return Counter(frozenset((a, b)) for a, b in pairs if a is not None and b is not None)

    @property
    def pairs_to_meet(self) -> set[Pair]:
        """The matches that all against all still lacks."""
        pairs = combinations(self.entrants.keys() - self.dropped, 2)
        return set(map(frozenset, pairs)) - self.meetings.keys()

    @property
    def all_have_met(self) -> bool:
        """Only all against all comes to an end by itself."""
        return self.system is System.ALL_AGAINST_ALL and not self.pairs_to_meet

    @property
    def needs_no_more_rounds(self) -> bool:
        """Unlike `all_have_met`, it already holds while the last matches are in play."""
        last = self.rounds[-1].matches if self.rounds else ()
        meeting = {frozenset(match.pupils) for match in last if match.result is None}
        return self.system is System.ALL_AGAINST_ALL and self.pairs_to_meet <= meeting

    def takes_part(self, pupil: int) -> bool:
        """A pupil who comes late to a Swiss tournament needs no invitation."""
        invited = self.system is System.SWISS or pupil in self.entrants
        return invited and pupil not in self.dropped
