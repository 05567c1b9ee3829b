"""From the report to practice, and back to what changed."""

from random import Random

import pytest

from dados_server.accounts.teacher import Teacher
from dados_server.coach import Tally
from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.learning.work import Observation, Work
from dados_server.practice.choosing import order_question
from dados_server.practice.question import Question
from dados_server.reports import class_report, set_practice
from dados_server.reports.offers import offers
from dados_server.sessions.teacher.session import TeacherSession
from dados_server.store import assignments, practice
from dados_server.store.work_codec import read_fact
from tests.stored_school import enrol
from tests.world import refused

SEVEN = TimesTable(7)


def answer(db, pupil, right, times, on, assignment_id=None, fact="7×8"):
    work = Work((Observation(read_fact(fact), right),), right_first_time=right)
    for _ in range(times):
        practice.add(db, pupil.id, None, practice.Source.PRACTICE, work, assignment_id)
        db.execute("UPDATE practice SET done_at = ? WHERE id = last_insert_rowid()", (on,))


@pytest.fixture
def pupils(db):
    """The first two are weak on the table of 7."""
    _, pupils = enrol(db)
    for pupil in pupils[:2]:
        for fact in ("7×8", "6×7"):
            answer(db, pupil, False, 2, "2020-01-01", fact=fact)
        answer(db, pupil, True, 5, "2020-01-01", fact="8+9")
    return pupils


def test_the_report_offers_the_pupil_their_group_and_the_class(db, pupils):
    report = class_report(db, 1)

    def offered(pupil):
        return [([p.number for p in o.pupils], o.topics) for o in offers(report, pupil)]

    assert offered(None) == [([1, 2, 3], ()), ([1, 2], (SEVEN,))]
    assert offered(report.pupils[0]) == [([1], (SEVEN,)), ([1, 2], (SEVEN,)), ([1], ())]
    assert offered(report.pupils[2]) == [([3], ())]


def test_the_class_is_offered_the_facts_that_several_pupils_missed(db, pupils):
    answer(db, pupils[2], False, 9, "2020-01-01", fact="9×9")
    for pupil in pupils:
        answer(db, pupil, False, 1, "2020-01-01", fact="6×8")
    offer = offers(class_report(db, 1), None)[1]
    assert offer.whole_class and offer.facts[0] == read_fact("6×8")
    assert {*offer.facts} == {*map(read_fact, ("6×8", "7×8", "6×7"))}


def test_before_and_after_count_only_the_facts_that_were_set(db, pupils):
    set_id = assignments.create(db, 1, [pupils[0].id], facts=[read_fact("7×8")])
    answer(db, pupils[0], True, 3, "2099-01-01", set_id)
    answer(db, pupils[0], False, 1, "2099-01-01", fact="6×7")
    (outcome,) = set_practice.of_class(db, 1)[0].pupils
    assert (outcome.before, outcome.after) == (Tally(0, 2), Tally(3, 3))


@pytest.mark.parametrize("topics", [[SEVEN], []])
def test_she_sees_who_did_it_and_what_changed(db, pupils, topics):
    set_id = assignments.create(db, 1, [each.id for each in pupils[:2]], topics, questions=6)
    answer(db, pupils[0], True, 6, "2099-01-01", set_id)
    (outcome,) = set_practice.of_class(db, 1)
    assert outcome.finished == Tally(1, 2) and outcome.is_open
    assert [(each.answered, each.before, each.after) for each in outcome.pupils] == [
        (6, Tally(0, 4), Tally(6, 6)),
        (0, Tally(0, 4), Tally()),
    ]


async def test_a_pupil_in_the_lesson_gets_it_at_once_and_loses_it_if_it_is_cancelled(world):
    lesson = await world.lesson("Ana", "Rui")
    ana, rui = [(await world.attend(lesson, name)).people[0] for name in ("Ana", "Rui")]
    teacher = TeacherSession(world.school, world.connect(), Teacher())
    with refused("assignment_for_nobody"):
        await teacher.reports.set_practice(1, [99], [SEVEN])
    await teacher.reports.set_practice(1, [ana.pupil_id], [SEVEN])
    assert ([each.topics for each in ana.assignments], rui.assignments) == ([(SEVEN,)], [])
    await teacher.reports.cancel_practice(1, ana.assignments[0].id)
    assert ana.assignments == []


def test_questions_that_were_given_up_show_though_they_say_nothing_of_the_topic(db, pupils):
    set_id = assignments.create(db, 1, [pupils[0].id], [MathSkill.ORDER])
    asked = Question(order_question(Random(1)))
    answers = [asked.after(asked.task.value), *[asked.after(None).after(None)] * 15]
    for each in answers:
        practice.add(db, pupils[0].id, None, practice.Source.PRACTICE, each.work, set_id)
    (outcome,) = set_practice.of_class(db, 1)[0].pupils
    assert (outcome.answered, outcome.right, outcome.after) == (16, 1, Tally(1, 1))
