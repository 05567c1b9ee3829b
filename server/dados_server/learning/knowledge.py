"""How well each fact and topic is known: the share of right answers, with recent ones worth more.

It is an exponentially weighted mean. Each new answer shrinks the weight of the earlier ones.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from dados_server.learning.topics import Fact, MathSkill, Topic, topics_of
from dados_server.learning.work import Observation, Work


class MasteryLevel(StrEnum):
    UNSEEN = "unseen"
    TOO_FEW = "too_few"  # Not enough has been seen yet.
    WEAK = "weak"
    LEARNING = "learning"
    KNOWN = "known"


class _Scale(NamedTuple):
    fading: float  # Each new answer multiplies the weight of the earlier ones by this.
    least_seen: int
    weak_below: float
    known_from: float


# One fact comes up seldom, so it is judged sooner and forgiven sooner than a whole topic.
_FOR_A_FACT = _Scale(fading=0.6, least_seen=2, weak_below=0.55, known_from=0.8)
_FOR_A_TOPIC = _Scale(fading=0.93, least_seen=6, weak_below=0.7, known_from=0.85)


@dataclass(frozen=True, slots=True)
class Mastery:
    scale: _Scale
    seen: int = 0
    wrong: int = 0
    weight: float = 0
    weight_right: float = 0

    @property
    def share(self) -> float | None:
        return self.weight_right / self.weight if self.seen else None

    @property
    def level(self) -> MasteryLevel:
        if (share := self.share) is None:
            return MasteryLevel.UNSEEN
        if self.seen < self.scale.least_seen:
            return MasteryLevel.TOO_FEW
        if share < self.scale.weak_below and self.wrong > 1:
            return MasteryLevel.WEAK
        return MasteryLevel.KNOWN if share >= self.scale.known_from else MasteryLevel.LEARNING

    def after(self, right: bool) -> "Mastery":
        fading = self.scale.fading
        weights = self.weight * fading + 1, self.weight_right * fading + right
        return Mastery(self.scale, self.seen + 1, self.wrong + (not right), *weights)


class Knowledge:
    """One pupil's. Give it the work in the order in which it was done."""

    def __init__(self, work: Iterable[Work] = ()) -> None:
        self.facts: dict[Fact, Mastery] = {}
        self.topics: dict[Topic, Mastery] = {}
        for each in work:
            self.add(each)

    def add(self, work: Work) -> None:
        for observation in work.observations:
            self._observe(observation)

    def of_fact(self, fact: Fact) -> Mastery:
        return self.facts.get(fact) or Mastery(_FOR_A_FACT)

    def of_topic(self, topic: Topic) -> Mastery:
        return self.topics.get(topic) or Mastery(_FOR_A_TOPIC)

    def _observe(self, observation: Observation) -> None:
        subject, right = observation.subject, observation.right
        if isinstance(subject, MathSkill):
            self.topics[subject] = self.of_topic(subject).after(right)
            return
        self.facts[subject] = self.of_fact(subject).after(right)
        for topic in topics_of(subject):
            self.topics[topic] = self.of_topic(topic).after(right)
