"""What the answers to one quick question show, and what they earn."""

import pytest

from dados_server.learning.stars import Stars
from dados_server.learning.work import Cause
from dados_server.practice.question import Question
from dados_server.rules.calculations import Expression
from dados_server.rules.operators import Operator
from dados_server.sessions.pupil.practice_guidance import on_question
from dados_server.store.work_codec import read_fact

FACT = read_fact("8×7")
TWO_AND_TWELVE = Expression(read_fact("3×4"), Operator.PLUS, 2, third_leads=True)


def after(task, *claims, missed_before=False):
    question = Question(task, missed_before)
    for claimed in claims:
        assert not question.over
        question = question.after(claimed)
    return question


def seen(question):
    return {str(each.subject): each.right for each in question.work.observations}


@pytest.mark.parametrize(
    ("claims", "stars"),
    [([56], 1), ([54, 56], 1), ([54, 55, 56], 1), ([None, 56], 1), ([1, 2, 3], 0), ([None] * 2, 0)],
)
def test_getting_there_earns_a_star_and_only_the_first_answer_is_evidence(claims, stars):
    question, won = after(FACT, *claims), Stars()
    won.add_practice(question.work)
    assert question.over and won.total == stars
    assert seen(question) == {"7×8": claims[0] == 56}


def test_the_drawing_comes_with_the_second_miss():
    assert not after(FACT, 54).needs_drawing
    assert after(FACT, 54, 55).needs_drawing and after(FACT, None).needs_drawing
    assert after(FACT, 54, missed_before=True).needs_drawing
    assert not after(FACT, missed_before=True).needs_drawing


@pytest.mark.parametrize(
    ("claims", "cause", "shown"),
    [
        ([20, 12, 14], Cause.ORDER, {"order": False, "3×4": True, "2+12": True}),
        ([13, 11, 12, 14], Cause.FACT, {"3×4": False, "2+12": True}),
        ([15, 12, 14], Cause.SLIP, {"3×4": True, "2+12": True}),
        ([15], Cause.UNKNOWN, {}),
    ],
)
def test_a_missed_expression_is_asked_step_by_step(claims, cause, shown):
    question = after(TWO_AND_TWELVE, *claims)
    assert [each.cause for each in question.work.mistakes] == [cause]
    assert seen(question) == shown and question.solved == (claims[-1] == 14)


@pytest.mark.parametrize(
    ("claims", "order"), [([None, 12, 14], False), ([None, 11, 12, 14], None), ([None, None], None)]
)
def test_not_knowing_an_expression_counts_against_order_if_its_steps_are_known(claims, order):
    assert seen(after(TWO_AND_TWELVE, *claims)).get("order") is order


def test_a_fact_is_mastered_once_and_its_stars_stay():
    stars, totals = Stars(), []
    for claims in [[56], [1, 2, 3], [56], [56], [1, 2, 3], [56], [56]]:
        stars.add_practice(after(FACT, *claims).work)
        totals.append(stars.total)
    assert totals == [1, 1, 2, 5, 5, 6, 7]


def test_a_missed_expression_is_talked_through_step_by_step():
    def told(*claims):
        return [each.code for each in on_question(after(TWO_AND_TWELVE, *claims), won=0).notes]

    assert told(20) == ["practice.not", "practice.first.product"]
    assert told(20, 11) == ["practice.not", "practice.try_again"]
    assert told(20, 11, 12) == ["practice.second_step"]
