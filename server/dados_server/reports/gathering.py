"""Adds up a class's work."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from sqlite3 import Connection
from typing import TypeVar

from dados_server.coach import Tally
from dados_server.learning.advice import assess, topics_in
from dados_server.learning.summary import Counts
from dados_server.learning.topics import TOPICS, Fact
from dados_server.learning.work import Observation
from dados_server.problem import Problem
from dados_server.progress import OnProgress, ignore_progress
from dados_server.reports import in_common
from dados_server.reports.figures import (
    ClassReport,
    HeldLesson,
    LessonResult,
    PupilReport,
    Results,
)
from dados_server.reports.periods import ALWAYS, LAST_LESSON, Period
from dados_server.store import classes, history, work
from dados_server.store.records import SchoolClass
from dados_server.store.work import Done

K = TypeVar("K")

_Lessons = Mapping[int | None, HeldLesson]  # The keys are the lessons' ids.


def class_report(
    db: Connection,
    class_id: int,
    period: Period = ALWAYS,
    on_progress: OnProgress = ignore_progress,
) -> ClassReport:
    """Covers the pupils who are on the list, and tells `on_progress` of each game that it reads."""
    school_class = classes.class_with_id(db, class_id)
    done = work.of_class(db, class_id, on_progress)
    lessons = _held_lessons(db, class_id, done)
    own_lessons = tuple(each for each in lessons.values() if each.number)
    period = _with_lesson_found(period, school_class, len(own_lessons))
    done = _within(period, done, lessons)

    by_pupil = defaultdict(list)
    for each in done:
        by_pupil[each.pupil_id].append(each)
    pupils, everyones_answers = [], Counter[Observation]()
    for pupil in classes.pupils(db, class_id):
        own = by_pupil[pupil.id]
        answers = Counter(seen for each in own for seen in each.work.observations)
        everyones_answers.update(answers)
        assessment = assess([each.summary for each in own])
        results = _results(own, answers, lessons)
        pupils.append(PupilReport(pupil, results, assessment.advice, assessment.known))

    return ClassReport(
        school_class=school_class,
        period=period,
        all_lessons=own_lessons,
        pupils=tuple(pupils),
        results=_results(done, everyones_answers, lessons),
        groups=in_common.groups(pupils),
        causes=in_common.causes(done),
        missed_facts=in_common.missed_facts(pupils),
        wrong_answers=in_common.wrong_answers(done),
    )


def _held_lessons(db: Connection, class_id: int, done: Sequence[Done]) -> _Lessons:
    """A lesson that was opened by mistake, with no work in it, takes no number."""
    starts = history.lesson_starts(db, {each.lesson_id for each in done if each.lesson_id})
    numbers = count(1)
    return {
        id_: HeldLesson(next(numbers) if its_class == class_id else None, started_at)
        for id_, its_class, started_at in starts
    }


def _with_lesson_found(period: Period, school_class: SchoolClass, lessons: int) -> Period:
    if period.lesson == LAST_LESSON:
        return Period(lessons or None)
    if period.lesson and period.lesson > lessons:
        name = school_class.name
        raise Problem("period_no_lesson", number=period.lesson, name=name, count=lessons)
    return period


def _within(period: Period, done: list[Done], lessons: _Lessons) -> list[Done]:
    if period.lesson:
        (lesson_id,) = (id_ for id_, each in lessons.items() if each.number == period.lesson)
        return [each for each in done if each.lesson_id == lesson_id]
    return [each for each in done if period.includes(each.done_at)]


def _results(done: Sequence[Done], answers: Counter[Observation], lessons: _Lessons) -> Results:
    played = [each for each in done if each.game_id]
    practised = [each.work for each in done if not each.game_id]
    by_lesson = defaultdict(list)
    for each in played:
        by_lesson[each.lesson_id].append(each.summary.counts)
    seen = _added_up(
        (each.subject, Tally(times * each.right, times)) for each, times in answers.items()
    )
    topics = _added_up(
        (topic, tally) for subject, tally in seen.items() for topic in topics_in(subject)
    )
    forms = _added_up(item for each in played for item in each.summary.forms.items())
    causes = Counter(mistake.cause for each in done for mistake in each.work.mistakes)
    return Results(
        games=len({each.game_id for each in played}),
        counts=Counts.total(each.summary.counts for each in played),
        practice=Tally(sum(bool(each.right_first_time) for each in practised), len(practised)),
        lessons=tuple(
            LessonResult(lesson, Counts.total(by_lesson[id_]))
            for id_, lesson in lessons.items()
            if id_ in by_lesson
        ),
        forms=dict(sorted(forms.items())),
        facts={fact: tally for fact, tally in seen.items() if isinstance(fact, Fact)},
        topics={topic: topics[topic] for topic in TOPICS if topic in topics},
        causes=dict(causes.most_common()),
    )


def _added_up(tallies: Iterable[tuple[K, Tally]]) -> dict[K, Tally]:
    sums: dict[K, list[int]] = defaultdict(lambda: [0, 0])
    for key, tally in tallies:
        so_far = sums[key]
        so_far[0] += tally.got
        so_far[1] += tally.out_of
    return {key: Tally(*total) for key, total in sums.items()}
