"""The practice that a teacher has set: who did it, and what changed."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from dados_server.coach import Tally
from dados_server.learning.advice import Advice, Habit, Subject, assess, topics_in
from dados_server.learning.topics import Fact, MathSkill, Topic
from dados_server.store import assignments, classes, work
from dados_server.store.assignments import Assignment
from dados_server.store.records import Pupil
from dados_server.store.work import Done

_MOST_LISTED = 30
_ANSWERS_COMPARED = 30


@dataclass(frozen=True, slots=True)
class PupilPractice:
    pupil: Pupil
    answered: int
    right: int  # These were right first time. `after` misses those given up before any topic shows.
    before: Tally  # The latest answers on what was set, from games and practice alike.
    after: Tally


@dataclass(frozen=True, slots=True)
class SetPractice:
    id: int
    topics: tuple[Topic, ...]
    facts: tuple[Fact, ...]  # With neither, each pupil practises their own weak facts.
    questions: int
    set_at: datetime
    cancelled: bool
    pupils: tuple[PupilPractice, ...]

    @property
    def finished(self) -> Tally:
        return Tally(sum(each.answered >= self.questions for each in self.pupils), len(self.pupils))

    @property
    def is_open(self) -> bool:
        return not self.cancelled and self.finished.got < len(self.pupils)


def topic_to_practise(subject: Subject) -> Topic | None:
    """Most habits call for a word with the pupil, and not for questions."""
    if isinstance(subject, Habit):
        return MathSkill.BEST_FIGURE if subject is Habit.FIRST_CALCULATION else None
    return subject


def topics_to_practise(advice: Sequence[Advice]) -> tuple[Topic, ...]:
    return tuple(topic for each in advice if (topic := topic_to_practise(each.subject)))


def of_class(db: Connection, class_id: int) -> tuple[SetPractice, ...]:
    """The newest comes first."""
    latest = assignments.of_class(db, class_id)[-_MOST_LISTED:]
    pupils, by_pupil = classes.pupils(db, class_id), defaultdict(list)
    for done in work.of_class(db, class_id) if latest else ():
        by_pupil[done.pupil_id].append(done)

    def outcome(each: Assignment) -> SetPractice:
        theirs = tuple(_of_pupil(each, p, by_pupil[p.id]) for p in pupils if p.id in each.answered)
        return SetPractice(
            each.id, each.topics, each.facts, each.questions, each.set_at, each.cancelled, theirs
        )

    return tuple(each for each in map(outcome, reversed(latest)) if each.pupils)


def _of_pupil(assignment: Assignment, pupil: Pupil, done: Sequence[Done]) -> PupilPractice:
    before = [each for each in done if each.done_at < assignment.set_at]
    after = done[len(before) :]
    advice = assess([each.summary for each in before]).advice
    wanted = {*assignment.topics, *assignment.facts} or {*topics_to_practise(advice)}
    answered = min(assignment.answered[pupil.id], assignment.questions)
    answers = [each.work for each in done if each.assignment_id == assignment.id][:answered]
    right = sum(bool(each.right_first_time) for each in answers)
    return PupilPractice(pupil, answered, right, _latest(before, wanted), _latest(after, wanted))


def _latest(done: Sequence[Done], wanted: set[Topic | Fact]) -> Tally:
    """If nothing in particular is wanted, every fact counts."""
    answers: list[bool] = []
    for each in reversed(done):
        answers += (
            seen.right
            for seen in reversed(each.work.observations)
            if wanted & {seen.subject, *topics_in(seen.subject)}
            or (not wanted and isinstance(seen.subject, Fact))
        )
        if len(answers) >= _ANSWERS_COMPARED:
            break
    del answers[_ANSWERS_COMPARED:]
    return Tally(sum(answers), len(answers))
