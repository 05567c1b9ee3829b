"""A page for parents claims only what the work shows."""

from dataclasses import replace
from datetime import datetime

import pytest

from dados_server.coach import Tally
from dados_server.i18n.parents import parents_page
from dados_server.learning.advice import Advice, Habit
from dados_server.learning.summary import Counts
from dados_server.learning.topics import MathSkill, TimesTable, fact_of
from dados_server.reports import PupilReport, Results, good_news
from dados_server.reports.figures import HeldLesson, LessonResult
from dados_server.store.work_codec import read_fact
from tests.stored_school import PT

NINE = TimesTable(9)


def pupil_with(*rights, gave_up=0, advice=()):
    """Each lesson has 15 calculations."""
    held = HeldLesson(1, datetime(2026, 10, 1))
    lessons = [LessonResult(held, Counts(15 + gave_up, 15, n, gave_up=gave_up)) for n in rights]
    counts = Counts.total(each.counts for each in lessons)
    results = Results(len(lessons), counts, Tally(), tuple(lessons), {}, {}, {}, {})
    return PupilReport(None, results, advice, ())


def page(pupil):
    return " ".join(each for section in parents_page(PT, pupil) for each in section.sentences)


@pytest.mark.parametrize("rights", [(5,), (13, 15), (10, 14, 9, 13), (15, 15), (14, 5)])
def test_ups_and_downs_are_not_called_progress(rights):
    assert "progredir" not in page(pupil_with(*rights))


def test_a_clear_rise_is_told_unless_giving_up_may_explain_it():
    assert "de 50% para 87%" in page(pupil_with(7, 8, 12, 14))
    gives_up = (Advice(Habit.GIVING_UP, 12, 30),)
    assert "progredir" not in page(pupil_with(7, 8, 12, 14, advice=gives_up))


def test_give_ups_stand_beside_a_perfect_score():
    assert '15 das 15 contas que fez. Em 9 das 24 jogadas, preferiu dizer "não sei".' in page(
        pupil_with(15, gave_up=9)
    )
    assert "não sei" not in page(pupil_with(15, gave_up=1))


@pytest.mark.parametrize(
    ("right", "facts", "known"),
    [(14, 5, [NINE, MathSkill.ORDER]), (14, 2, [MathSkill.ORDER]), (5, 5, [MathSkill.ORDER])],
    ids=["shown", "few facts", "most results wrong"],
)
def test_a_table_is_called_known_only_on_broad_evidence(right, facts, known):
    pupil = pupil_with(right)
    seen = {fact_of(read_fact(f"{n}×9")): Tally(6, 6) for n in range(2, 2 + facts)}
    topics = {NINE: Tally(12, 12), MathSkill.ORDER: Tally(12, 12), MathSkill.CARRYING: Tally(6, 6)}
    results = replace(pupil.results, facts=seen, topics=topics)
    assert good_news.well_known(replace(pupil, results=results, known=(*topics,))) == known
