"""When a missed fact is asked again: soon, later the same day, and in the next lesson."""

from collections.abc import Hashable
from typing import NamedTuple

from dados_server.learning.topics import Fact
from dados_server.learning.work import Work

GAPS = (2, 10)  # So many other questions come before the first return, and before the second.


class _Miss(NamedTuple):
    gaps: tuple[int, ...]  # One for each return that is still to come in this sitting.
    asked_as: int  # The number of the piece of work in which it last counted.
    sitting: Hashable


class MissedFacts:
    """A sitting is a lesson, or a day where there are no lessons."""

    def __init__(self) -> None:
        self._misses: dict[Fact, _Miss] = {}
        self._count = 0

    def __contains__(self, fact: Fact) -> bool:
        return fact in self._misses

    def add(self, work: Work, sitting: Hashable) -> None:
        for observation in work.observations:
            if not isinstance(fact := observation.subject, Fact):
                continue
            miss = self._misses.get(fact)
            if not observation.right:
                # A fact that is missed over and over must not take over a round.
                again = miss and miss.sitting == sitting
                self._misses[fact] = _Miss(GAPS[1:] if again else GAPS, self._count + 1, sitting)
            elif miss and miss.sitting != sitting:
                del self._misses[fact]
            elif miss and self._is_due(miss, sitting):
                self._misses[fact] = _Miss(miss.gaps[1:], self._count + 1, sitting)
        self._count += 1

    def due(self, sitting: Hashable) -> list[Fact]:
        """The freshest miss comes first."""
        due = {fact: miss for fact, miss in self._misses.items() if self._is_due(miss, sitting)}
        return sorted(due, key=lambda fact: (due[fact].gaps != GAPS, -due[fact].asked_as))

    def _is_due(self, miss: _Miss, sitting: Hashable) -> bool:
        if miss.sitting != sitting:
            return True
        return bool(miss.gaps) and self._count - miss.asked_as >= miss.gaps[0]
