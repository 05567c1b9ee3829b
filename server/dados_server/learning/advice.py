"""What a teacher should go over with a pupil. Each piece of advice carries its evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache, reduce
from itertools import islice
from math import comb
from typing import NamedTuple

from dados_server.learning.knowledge import Knowledge, Mastery, MasteryLevel
from dados_server.learning.summary import Counts, Summary
from dados_server.learning.topics import (
    TOPICS,
    Fact,
    MathSkill,
    TimesTable,
    Topic,
    reaches_twenty,
    topics_of,
)

# Only recent work counts, so that advice ends once a pupil has learnt.
_RECENT_ANSWERS, _RECENT_ON_A_TOPIC, _RECENT_TURNS = 500, 30, 30

_SLIP_RATE = 0.05  # Anyone gets this share wrong by accident.
_BY_CHANCE = 0.01  # Mistakes must be less likely than this to be only such slips.
_FEWEST_WRONG, _LEAST_SHARE_WRONG = 3, 0.2
_FEWEST_CONFIRMED = 2
_FACTS_NAMED = 3
_RIGHT_RUNNING = 12  # So many right answers in a row end the advice on a skill.
_ACROSS_TEN = (MathSkill.CARRYING, MathSkill.BORROWING)


class Habit(StrEnum):
    GIVING_UP = "giving_up"
    HINTS = "hints"
    FIRST_CALCULATION = "first_calculation"
    MISTAKES = "mistakes"  # Many answers are wrong, and no one topic explains them.


Subject = Topic | Habit

# The fewest times, and the least share, from which each is worth a teacher's minute.
_LIMITS: dict[Subject, tuple[int, float]] = {
    Habit.GIVING_UP: (4, 0.2),
    Habit.HINTS: (5, 0.33),
    Habit.FIRST_CALCULATION: (5, 0.65),
    Habit.MISTAKES: (6, 0.4),
    # A slip seldom looks like a wrong order, so few misses will do.
    MathSkill.ORDER: (3, 0.1),
    # Even a good player often misses the dearest figure, or a sum.
    MathSkill.BEST_FIGURE: (10, 0.8),
    MathSkill.MAKING_A_SUM: (5, 0.7),
}


@dataclass(frozen=True, slots=True)
class Advice:
    subject: Subject
    times: int  # These are wrong answers, or turns with the habit.
    out_of: int
    facts: tuple[Fact, ...] = ()  # The facts that were wrong most often.


@dataclass(frozen=True, slots=True)
class Assessment:
    advice: tuple[Advice, ...] = ()  # The most pressing comes first.
    known: tuple[Topic, ...] = ()


class _Answer(NamedTuple):
    subject: Fact | MathSkill
    right: bool
    confirmed: bool  # It was wrong again when it was asked alone, or was out by just the lost ten.


def assess(work: Sequence[Summary]) -> Assessment:
    """Give it one pupil's work, the oldest first."""
    recent, turns = _recent_answers(work), _recent_turns(work, _RECENT_TURNS)
    longer = _recent_turns(work, 2 * _RECENT_TURNS)  # Only some turns have a choice to make.
    answers = _by_topic(recent)
    known = [topic for topic in TOPICS if _is_known(topic, answers.get(topic, []))]

    def on(*skills: MathSkill) -> list[Advice]:
        seen = ((each, answers.get(each, [])) for each in skills)
        return _over_the_limit(*(_evidence(*each) for each in seen if not _was_learnt(each[1])))

    of_facts = {t: seen for t, seen in answers.items() if t not in _LIMITS and t not in known}
    arithmetic = [*_weak_topics(of_facts), *on(MathSkill.ORDER)]
    if not arithmetic or _is_weak_beyond(arithmetic[0].subject, recent):
        wrong = turns.calculated - turns.right
        arithmetic[:0] = _over_the_limit(Advice(Habit.MISTAKES, wrong, turns.calculated))
    # Each of these habits already explains a poor choice of figures.
    choices = _over_the_limit(
        Advice(Habit.GIVING_UP, turns.gave_up, turns.turns),
        Advice(Habit.HINTS, turns.hinted, turns.turns),
        Advice(Habit.FIRST_CALCULATION, longer.took_first, longer.choices),
    ) or on(MathSkill.BEST_FIGURE, MathSkill.MAKING_A_SUM)
    advice = (*arithmetic, *choices)
    advised = {each.subject for each in advice}
    return Assessment(advice, tuple(topic for topic in known if topic not in advised))


def more_than_slips(wrong: int, out_of: int) -> bool:
    if wrong < max(_FEWEST_WRONG, _LEAST_SHARE_WRONG * out_of):
        return False
    # With more answers than this, the least share is already beyond chance.
    return out_of > _RECENT_ON_A_TOPIC or _chance_of_slips(wrong, out_of) < _BY_CHANCE


def _chance_of_slips(wrong: int, out_of: int) -> float:
    """The binomial chance of at least so many slips."""
    return sum(
        comb(out_of, count) * _SLIP_RATE**count * (1 - _SLIP_RATE) ** (out_of - count)
        for count in range(wrong, out_of + 1)
    )


def _weak_topics(answers: dict[Topic, list[_Answer]]) -> Iterator[Advice]:
    """The clearest goes first and takes its facts with it, so 3×7 does not blame two tables."""

    def doubt(topic: Topic) -> tuple[float, int]:
        advice = _evidence(topic, answers[topic])
        harder_first = -topic.number if isinstance(topic, TimesTable) else 0
        return _chance_of_slips(advice.times, advice.out_of), harder_first

    while weak := [topic for topic, seen in answers.items() if _is_weak(seen)]:
        clearest = min(weak, key=doubt)
        yield _evidence(clearest, answers[clearest])
        answers = {
            topic: [each for each in seen if clearest not in topics_in(each.subject)]
            for topic, seen in answers.items()
        }


def _is_weak(seen: Sequence[_Answer]) -> bool:
    """A slip is seldom made twice running, so fewer confirmed misses will do."""
    confirmed = sum(each.confirmed for each in seen)
    if confirmed >= max(_FEWEST_CONFIRMED, _LEAST_SHARE_WRONG * len(seen)):
        return True
    return more_than_slips(sum(not each.right for each in seen), len(seen))


def _is_weak_beyond(subject: Subject, recent: Sequence[_Answer]) -> bool:
    """Whether the facts outside it go wrong too, so that naming it first would mislead."""
    facts = (each for each in recent if isinstance(each.subject, Fact))
    others = [each.right for each in facts if subject not in topics_in(each.subject)]
    latest = others[-2 * _RECENT_ON_A_TOPIC :]
    return more_than_slips(latest.count(False), len(latest))


def _evidence(topic: Topic, seen: Sequence[_Answer]) -> Advice:
    wrong = Counter(each.subject for each in seen if not each.right)
    facts = (fact for fact, _ in wrong.most_common(_FACTS_NAMED) if isinstance(fact, Fact))
    return Advice(topic, wrong.total(), len(seen), tuple(facts))


def _over_the_limit(*candidates: Advice) -> list[Advice]:
    def is_over(advice: Advice) -> bool:
        fewest, least_share = _LIMITS[advice.subject]
        return advice.times >= max(fewest, least_share * advice.out_of)

    return list(filter(is_over, candidates))


def _was_learnt(seen: Sequence[_Answer]) -> bool:
    return all(each.right for each in seen[-_RIGHT_RUNNING:])


def _is_known(topic: Topic, seen: Sequence[_Answer]) -> bool:
    mastery = reduce(Mastery.after, (each.right for each in seen), Knowledge().of_topic(topic))
    return mastery.level is MasteryLevel.KNOWN


def _recent_answers(work: Sequence[Summary]) -> list[_Answer]:
    """The oldest comes first."""
    newest_first = (each for part in reversed(work) for each in reversed(_answers_in(part)))
    return list(islice(newest_first, _RECENT_ANSWERS))[::-1]


def _by_topic(recent: Sequence[_Answer]) -> dict[Topic, list[_Answer]]:
    """Each topic's latest answers. Small sums that are right must not hide a lost ten."""
    answers: dict[Topic, list[_Answer]] = defaultdict(list)
    for answer in recent:
        for topic in topics_in(answer.subject):
            answers[topic].append(answer)
    latest = {topic: seen[-_RECENT_ON_A_TOPIC:] for topic, seen in answers.items()}
    for skill in _ACROSS_TEN:
        larger = list(filter(_is_past_twenty, answers[skill]))[-_RECENT_ON_A_TOPIC:]
        if _is_weak(larger) and not _is_weak(latest[skill]):
            latest[skill] = larger
    return latest


def _is_past_twenty(answer: _Answer) -> bool:
    return not isinstance(answer.subject, Fact) or reaches_twenty(answer.subject)


def _answers_in(part: Summary) -> list[_Answer]:
    asked_again = {
        each.fact for each in part.work.mistakes if len(re.findall("[0-9]+", each.calculation)) > 2
    }
    confirmed = {*asked_again, *_ACROSS_TEN}
    return [
        _Answer(each.subject, each.right, not each.right and each.subject in confirmed)
        for each in part.work.observations
    ]


def _recent_turns(work: Sequence[Summary], enough: int) -> Counts:
    """The latest games, as far back as it takes to have enough turns."""
    counts = Counts()
    for part in reversed(work):
        if counts.turns >= enough:
            break
        counts = Counts.total([counts, part.counts])
    return counts


@lru_cache(maxsize=4096)
def topics_in(subject: Fact | MathSkill) -> tuple[Topic, ...]:
    return (subject,) if isinstance(subject, MathSkill) else topics_of(subject)
