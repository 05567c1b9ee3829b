"""The practice that a report suggests, ready to be set in one step."""

from dataclasses import dataclass, replace

from dados_server.learning.topics import TOPICS, Fact, Topic
from dados_server.reports.figures import ClassReport, PupilReport
from dados_server.reports.set_practice import topic_to_practise, topics_to_practise
from dados_server.store.records import Pupil

_MOST_GROUPS = 6
_FEWEST_FACTS = 3  # With fewer, a pupil would only repeat the last answer.


@dataclass(frozen=True, slots=True)
class Offer:
    pupils: tuple[Pupil, ...]
    topics: tuple[Topic, ...] = ()
    facts: tuple[Fact, ...] = ()  # With neither, each pupil practises their own weak facts.
    whole_class: bool = False


def offers(report: ClassReport, pupil: PupilReport | None) -> list[Offer]:
    """For a pupil or, with None, for the class. The likeliest choice comes first."""
    groups = [
        Offer(group.pupils, (topic,))
        for group in report.groups
        if (topic := topic_to_practise(group.subject))
    ]
    if pupil is None:
        suggested = [*_common_misses(report), *groups]
        return [_for(report, None), *suggested[:_MOST_GROUPS]]
    theirs = [each for each in groups if pupil.pupil in each.pupils][: _MOST_GROUPS - 1]
    advised = _for(report, pupil, topics_to_practise(pupil.advice))
    return list(dict.fromkeys([advised, *theirs, _for(report, pupil)]))


def other_offers(report: ClassReport, pupil: PupilReport | None) -> list[Offer]:
    """One for each topic."""
    return [_for(report, pupil, (topic,)) for topic in TOPICS]


def _common_misses(report: ClassReport) -> list[Offer]:
    facts = tuple(each.fact for each in report.missed_facts)
    return [replace(_for(report, None), facts=facts)] if len(facts) >= _FEWEST_FACTS else []


def _for(report: ClassReport, pupil: PupilReport | None, topics: tuple[Topic, ...] = ()) -> Offer:
    if pupil:
        return Offer((pupil.pupil,), topics)
    return Offer(tuple(each.pupil for each in report.pupils), topics, whole_class=True)
