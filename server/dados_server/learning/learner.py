"""One person's progress. It is worked out from their work, and never stored."""

from collections import deque
from collections.abc import Hashable

from dados_server.learning.knowledge import Knowledge
from dados_server.learning.missed import MissedFacts
from dados_server.learning.stars import Stars
from dados_server.learning.topics import Fact
from dados_server.learning.work import Work

_RECENT_ANSWERS = 20
_RECENT_FACTS = 9


class Learner:
    def __init__(self) -> None:
        self.knowledge = Knowledge()
        self.stars = Stars()
        self.missed = MissedFacts()
        self.sitting: Hashable = None  # It is the lesson, or the day, of the work that is added.
        self.recent: deque[bool] = deque(maxlen=_RECENT_ANSWERS)  # Right first time, in practice.
        self.recent_facts: deque[Fact] = deque(maxlen=_RECENT_FACTS)  # Those asked in practice.

    @property
    def due(self) -> list[Fact]:
        """The missed facts that should be asked again now."""
        return self.missed.due(self.sitting)

    def add_play(self, work: Work, stars: int) -> None:
        """`work` is one turn, or all the turns of a game."""
        self._add(work)
        self.stars.for_effort += stars

    def add_practice(self, work: Work) -> None:
        self._add(work)
        self.stars.add_practice(work)
        subjects = (each.subject for each in work.observations)
        self.recent_facts.extend(each for each in subjects if isinstance(each, Fact))
        if work.right_first_time is not None:
            self.recent.append(work.right_first_time)

    def _add(self, work: Work) -> None:
        self.knowledge.add(work)
        self.missed.add(work, self.sitting)
