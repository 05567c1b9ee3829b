"""Replays a class's games, and adds them up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from sqlite3 import Connection

from dados_server.coach import Review, Slip, diagnose, review
from dados_server.coach.reviews import own_turns
from dados_server.progress import OnProgress, ignore_progress
from dados_server.reports import skills
from dados_server.reports.figures import (
    ClassReport,
    CommonSlip,
    LessonResult,
    PupilReport,
    Results,
    WrongAnswer,
)
from dados_server.rules.attempts import Attempt
from dados_server.rules.turn import Turn
from dados_server.store import classes, history
from dados_server.store.history import Sitting

_WRONG_ANSWERS_SHOWN = 10


def class_report(
    db: Connection, class_id: int, on_progress: OnProgress = ignore_progress
) -> ClassReport:
    """Covers the pupils who are on the list, and tells `on_progress` of each game that it reads."""
    sittings = history.sittings(db, class_id, on_progress)
    by_pupil = defaultdict(list)
    for sitting in sittings:
        by_pupil[sitting.pupil_id].append(sitting)
    mistakes = [
        (sitting.pupil_id, attempt)
        for sitting in sittings
        for turn in own_turns(sitting.turns)
        for attempt in turn.mistakes
    ]
    return ClassReport(
        classes.class_with_id(db, class_id),
        tuple(
            PupilReport(pupil, _results(by_pupil[pupil.id]))
            for pupil in classes.pupils(db, class_id)
        ),
        _results(sittings),
        _common_slips(mistakes),
        _wrong_answers([attempt for _, attempt in mistakes]),
    )


def _results(sittings: Sequence[Sitting]) -> Results:
    turns = own_turns(turn for sitting in sittings for turn in sitting.turns)
    lessons: dict[tuple[datetime, int | None], list[Turn]] = defaultdict(list)
    for sitting in sittings:
        lessons[sitting.lesson_at, sitting.lesson_id] += sitting.turns
    trend = (LessonResult(when, _review(played)) for (when, _), played in lessons.items())
    tries = skills.first_tries(turns)
    return Results(
        games=len({sitting.game_id for sitting in sittings if sitting.turns}),
        review=_review(turns),
        forms=skills.by_form(tries),
        tables=skills.by_table(tries),
        trend=tuple(lesson for lesson in trend if lesson.review.turns),
    )


def _review(turns: Sequence[Turn]) -> Review:
    """A report holds only figures. The turns to look at again are for the end of one game."""
    return replace(review(turns), left_behind=())


def _common_slips(mistakes: Sequence[tuple[int, Attempt]]) -> tuple[CommonSlip, ...]:
    examples: dict[Slip, Counter[str]] = defaultdict(Counter)
    pupils = defaultdict(set)
    for pupil_id, attempt in mistakes:
        if diagnosis := diagnose(attempt):
            examples[diagnosis.slip][str(attempt)] += 1
            pupils[diagnosis.slip].add(pupil_id)
    slips = (
        CommonSlip(slip, written.total(), len(pupils[slip]), written.most_common(1)[0][0])
        for slip, written in examples.items()
    )
    return tuple(sorted(slips, key=lambda each: (-each.times, -each.pupils)))


def _wrong_answers(mistakes: Sequence[Attempt]) -> tuple[WrongAnswer, ...]:
    counts = Counter(
        (
            attempt.written if attempt.order_matters else str(calculation),
            attempt.claimed,
            calculation.value,
        )
        for attempt in mistakes
        if (calculation := attempt.step or attempt.expression)
    )
    return tuple(
        WrongAnswer(*answer, times) for answer, times in counts.most_common(_WRONG_ANSWERS_SHOWN)
    )
