"""Stars, for effort and for mastery. They are counted from the work, so none is ever lost."""

from dados_server.learning.topics import Fact, topics_of
from dados_server.learning.work import Work

TRIES = 3  # Guessing cannot get a star in so few.
FOR_A_FACT = 2


def earns_a_star(work: Work) -> bool:
    """Putting a wrong answer right earns as much as being right at once."""
    return work.solved and len(work.mistakes) < TRIES


class Stars:
    def __init__(self) -> None:
        self.for_effort = 0
        self.mastered: list[Fact] = []  # They are in the order in which they were mastered.
        self._last_right: set[Fact] = set()

    @property
    def total(self) -> int:
        return self.for_effort + FOR_A_FACT * len(self.mastered)

    def add_practice(self, work: Work) -> None:
        """A fact is mastered once it is right in two questions running.

        Games are left out of this. Their turns carry no time, so their place among the questions
        is not the same after a restart, and a star could vanish.
        """
        self.for_effort += earns_a_star(work)
        wrong = {each.subject for each in work.observations if not each.right}
        for fact in dict.fromkeys(each.subject for each in work.observations):
            if not isinstance(fact, Fact) or not topics_of(fact):
                continue
            if fact in wrong:
                self._last_right.discard(fact)
            elif fact not in self._last_right:
                self._last_right.add(fact)
            elif fact not in self.mastered:
                self.mastered.append(fact)
