"""What pupils have in common. One child's habit is not a mistake of the class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from dados_server.learning.work import Cause
from dados_server.reports.figures import CommonCause, Group, MissedFact, PupilReport, WrongAnswer
from dados_server.store.work import Done

K = TypeVar("K")

SEVERAL = 2
_MOST_LISTED = 10


def groups(pupils: Sequence[PupilReport]) -> tuple[Group, ...]:
    """A pupil who is alone with some advice is a group of one."""
    members = defaultdict(list)
    for each in pupils:
        for advice in each.advice:
            members[advice.subject].append(each.pupil)
    found = (Group(subject, tuple(who)) for subject, who in members.items())
    return tuple(sorted(found, key=lambda group: -len(group.pupils)))


def causes(done: Sequence[Done]) -> tuple[CommonCause, ...]:
    made = [(m, each.pupil_id) for each in done for m in each.work.mistakes]

    def example(cause: Cause) -> str:
        written = Counter(f"{m.calculation}={m.claimed}" for m, _ in made if m.cause is cause)
        return written.most_common(1)[0][0]

    shared = _shared((m.cause, pupil) for m, pupil in made if m.cause is not Cause.UNKNOWN)
    return tuple(CommonCause(cause, times, by, example(cause)) for cause, times, by in shared)


def missed_facts(pupils: Sequence[PupilReport]) -> tuple[MissedFact, ...]:
    misses = (
        (fact, each.pupil.id)
        for each in pupils
        for fact, tally in each.results.facts.items()
        for _ in range(tally.out_of - tally.got)
    )
    return tuple(MissedFact(*each) for each in _shared(misses))


def wrong_answers(done: Sequence[Done]) -> tuple[WrongAnswer, ...]:
    answers = (
        ((mistake.calculation, mistake.claimed, mistake.right), each.pupil_id)
        for each in done
        for mistake in each.work.mistakes
        if mistake.right is not None
    )
    return tuple(WrongAnswer(*answer, times, pupils) for answer, times, pupils in _shared(answers))


def _shared(made: Iterable[tuple[K, int]]) -> list[tuple[K, int, int]]:
    """Takes each mistake with its pupil. Gives it with how often, and by how many, it was made."""
    makers = defaultdict(list)
    for mistake, pupil_id in made:
        makers[mistake].append(pupil_id)
    counted = ((mistake, len(who), len(set(who))) for mistake, who in makers.items())
    shared = [each for each in counted if each[2] >= SEVERAL]
    return sorted(shared, key=lambda each: (-each[2], -each[1]))[:_MOST_LISTED]
