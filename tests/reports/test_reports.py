from datetime import date

import pytest

from dados_server.coach import Tally
from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.learning.work import Cause, Observation, Work
from dados_server.reports import Order, Period, class_report
from dados_server.reports.figures import CommonCause, MissedFact, WrongAnswer
from dados_server.reports.periods import LAST_LESSON, read_days, read_period
from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.moves import (
    Answer,
    AnswerStep,
    AskHint,
    CaptureSum,
    Event,
    GiveUp,
    Roll,
    Skip,
    Substitute,
)
from dados_server.rules.options import Level, Options
from dados_server.store import history, practice, work
from dados_server.store.work_codec import read_fact
from tests.stored_school import OPENING, enrol, teach
from tests.world import refused


def first_pupil(db, events, **lesson):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], events), **lesson)
    return class_report(db, school_class.id).pupils[0].results


def by_first(*moves):
    return [Event(0, move) for move in moves]


def test_the_figures_match_the_moves(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    teach(db, school_class, (pupils[1::-1], OPENING), on="2026-10-08")
    report = class_report(db, school_class.id)

    beatriz, _, luisa = (each.results for each in report.pupils)
    assert beatriz.games == 2
    assert beatriz.counts.right_first_time == Tally(1, 2)
    assert beatriz.counts.singles == Tally(2 + 2, 2 + 3)
    assert beatriz.forms == {"a×b+c": Tally(1, 1), "(a+b)×c": Tally(0, 1)}
    assert beatriz.facts == {read_fact("5×6"): Tally(1, 1), read_fact("6+30"): Tally(1, 1)}
    trend = [(each.lesson.started_at.day, each.counts.right_first_time) for each in beatriz.trend]
    assert trend == [(1, Tally(0, 1)), (8, Tally(1, 1))]
    assert luisa.is_empty and luisa.trend == ()
    assert report.results.counts.right_first_time == Tally(2, 4)
    assert report.wrong_answers == (WrongAnswer("(2+5)×3", 24, 21, times=2, pupils=2),)


def test_one_childs_habit_is_not_a_mistake_of_the_class(db):
    school_class, pupils = enrol(db)
    replies = AnswerStep(0, 7), AnswerStep(1, 24)
    moves = by_first(Roll((2, 3, 5)), Answer("(2+5)x3=24"), *replies, GiveUp())
    teach(db, school_class, *[(pupils[:2], moves)] * 5)
    report = class_report(db, school_class.id)
    assert (report.causes, report.missed_facts, report.wrong_answers) == ((), (), ())

    teach(db, school_class, (pupils[1:], moves))
    report = class_report(db, school_class.id)
    assert report.causes == (CommonCause(Cause.FACT, times=6, pupils=2, example="(2+5)×3=24"),)
    assert report.missed_facts == (MissedFact(read_fact("3×7"), times=6, pupils=2),)


def test_a_guided_lesson_counts_for_euros_and_is_no_fall_in_the_trend(db):
    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    guided = Options(level=Level.GUIDED)
    teach(db, school_class, (pupils[:2], OPENING), on="2026-10-08", options=guided)
    results = class_report(db, school_class.id).pupils[1].results
    assert (len(results.lessons), results.counts.singles) == (2, Tally(4, 6))
    assert [each.counts.right_first_time for each in results.trend] == [Tally(1, 1)]


def test_practice_counts_for_the_facts_and_apart_from_the_turns(db):
    school_class, pupils = enrol(db)
    for right in (True, False):
        answer = Work((Observation(read_fact("8+9"), right),), right_first_time=right)
        practice.add(db, pupils[0].id, None, practice.Source.PRACTICE, answer)
    results = class_report(db, school_class.id).pupils[0].results
    assert (results.practice, results.counts.turns) == (Tally(1, 2), 0)
    assert results.topics == {MathSkill.CARRYING: Tally(1, 2)}


@pytest.fixture
def three_lessons(db):
    """They have one, two and three games. An empty lesson comes last."""
    school_class, pupils = enrol(db)
    for games, day in enumerate(("2026-10-01", "2026-10-08", "2026-11-05"), 1):
        teach(db, school_class, *[(pupils[:2], OPENING)] * games, on=day)
    teach(db, school_class, on="2026-11-06")
    return school_class.id


@pytest.mark.parametrize(
    ("period", "games"),
    [
        (Period(), 6),
        (read_period("2"), 2),
        (read_period("Última"), 3),
        (read_period(None, "08/10/2026"), 5),
        (read_period(None, None, "2026-10-08"), 3),
        (read_days("de 2/10/2026 a 8/10/2026"), 2),
        (Period(first_day=date(2027, 1, 1)), 0),
    ],
)
def test_a_report_covers_a_lesson_a_period_or_everything(db, three_lessons, period, games):
    report = class_report(db, three_lessons, period)
    assert report.results.games == report.pupils[0].results.games == games
    assert [each.number for each in report.all_lessons] == [1, 2, 3]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        (["4"], "period_no_lesson"),
        (["0"], "period_bad_lesson"),
        (["1", "01/10/2026"], "period_lesson_and_days"),
        ([None, "31/02/2026"], "not_a_day"),
        ([None, "02/10/2026", "01/10/2026"], "period_backwards"),
    ],
)
def test_a_period_that_makes_no_sense_is_refused(db, three_lessons, typed, problem):
    with refused(problem):
        class_report(db, three_lessons, read_period(*typed))


def test_the_last_lesson_of_a_new_class_is_an_empty_report(db):
    assert class_report(db, enrol(db)[0].id, Period(LAST_LESSON)).results.is_empty


@pytest.mark.parametrize(
    ("order", "numbers"),
    [
        (Order.NUMBER, [1, 2, 3]),
        (Order.NAME, [1, 3, 2]),
        (Order.RIGHT, [2, 1, 3]),
        (Order.GAVE_UP, [3, 1, 2]),
        (Order.HINTS, [3, 1, 2]),
        (Order.SINGLES, [3, 1, 2]),
    ],
)
def test_whoever_needs_the_teacher_most_is_sorted_first(db, order, numbers):
    school_class, pupils = enrol(db)
    gives_up = by_first(Roll((2, 3, 5)), AskHint(), GiveUp())
    teach(db, school_class, (pupils[1::-1], OPENING), (pupils[:0:-1], gives_up))
    assert [p.pupil.number for p in class_report(db, school_class.id).in_order(order)] == numbers


def test_sums_stand_apart(db):
    board = Board("x", 5, tuple(Figure(n, Shape.OVAL, 2) for n in (1, 2, 3, 5)))
    moves = by_first(Roll((2, 2, 2)), AskHint(), Answer("2+2+2=6", True), CaptureSum((1, 5)))
    counts = first_pupil(db, moves, board=board).counts
    assert (counts.singles, counts.sums, counts.hints) == (Tally(), Tally(4, 6), 1)


@pytest.mark.parametrize(
    ("moves", "euros"),
    [
        ([Skip()], Tally()),
        ([Roll((2, 3, 5)), Skip()], Tally()),
        ([Roll((2, 3, 5)), Substitute(), Answer("(2+5)x3=21")], Tally()),
        ([Roll((2, 3, 5)), GiveUp()], Tally(0, 2)),
    ],
)
def test_only_turns_that_the_pupil_played_count(db, moves, euros):
    counts = first_pupil(db, by_first(*moves)).counts
    assert (counts.singles, counts.right_first_time) == (euros, Tally())


@pytest.mark.parametrize(
    ("answers", "tables"),
    [
        (["(2+5)x3=24", "(2+5)x3=21"], {}),  # No step was seen alone.
        (["2+5=7", "7x3=22", "7x3=23", "7x3=21"], {3: Tally(0, 1), 7: Tally(0, 1)}),
        (["2x5=12", "2x5=10", "10+3=13"], {2: Tally(0, 1), 5: Tally(0, 1)}),
    ],
)
def test_a_table_is_blamed_once_and_only_for_a_multiplication(db, answers, tables):
    topics = first_pupil(db, by_first(Roll((2, 3, 5)), *map(Answer, answers))).topics
    assert {t.number: tally for t, tally in topics.items() if isinstance(t, TimesTable)} == tables


def test_a_report_does_no_more_work_when_other_classes_have_played(db):
    def steps_taken():
        steps = []
        db.set_progress_handler(lambda: steps.append(1), 1)
        class_report(db, school_class.id)
        db.set_progress_handler(None, 1)
        return len(steps)

    school_class, pupils = enrol(db)
    teach(db, school_class, (pupils[:2], OPENING))
    alone = steps_taken()
    other, others = enrol(db, name="3A")
    teach(db, other, *[(others[:2], OPENING)] * 200)
    assert steps_taken() < alone * 1.2


def test_history_for_practice_and_for_printing(db):
    school_class, pupils = enrol(db)
    ids = teach(db, school_class, *[(pupils[:2], OPENING)] * 2, (pupils[1::-1], OPENING))
    turns = history.recent_turns(db, pupils[0].id, games=2)
    assert [turn.dice for turn in turns] == [(2, 3, 5), (5, 6, 6)]
    assert [game.id for game in history.finished_games(db, school_class.id, 2)] == ids[:0:-1]
    assert history.finished_games(db, enrol(db, name="3A")[0].id, 2) == []


def test_a_damaged_game_is_left_out_and_the_rest_is_reported(db):
    school_class, pupils = enrol(db)
    damaged, _ = teach(db, school_class, (pupils[:2], OPENING), (pupils[:2], OPENING))
    db.execute("UPDATE events SET move = 'nonsense' WHERE game_id = ?", (damaged,))
    assert len(history.recent_turns(db, pupils[0].id)) == 1
    assert len(work.of_class(db, school_class.id)) == 2
