"""What practice asks, checked on made-up pupils."""

from random import Random
from statistics import mean

import pytest

from dados_server.learning.learner import Learner
from dados_server.learning.picking import chance_of_right, weakest_facts
from dados_server.learning.topics import TABLES, MathSkill, TimesTable, fact_of, topics_of
from dados_server.practice.choosing import Puzzle, any_fact, order_question, set_task
from dados_server.practice.question import Question, regrouped
from dados_server.rules.calculations import Expression, Step
from dados_server.store.work_codec import read_fact
from tests.practice.simulated import AVERAGE, STRONG, WEAK, SimulatedPupil

SEVEN_EIGHTS = read_fact("7×8")


def answer(learner, fact, right=True):
    learner.add_practice(Question(fact).after(fact.value + (not right)).work)


def asked_of(learner, count, ops="+x"):
    """The facts that a pupil is asked who gets them all right."""
    rng, asked = Random(1), []
    for _ in range(count):
        asked.append(fact_of(any_fact(learner, ops, rng)))
        answer(learner, asked[-1])
    return asked


@pytest.mark.parametrize(
    ("ability", "least", "most"), [(WEAK, 0.68, 0.8), (AVERAGE, 0.7, 0.8), (STRONG, 0.8, 0.92)]
)
def test_about_three_in_four_are_right_unless_the_pupil_knows_nearly_all(ability, least, most):
    shares = [mean(SimulatedPupil(ability, seed).practise(9)) for seed in range(6)]
    assert least < mean(shares) < most


def test_the_very_first_question_is_an_easy_one():
    firsts = {fact_of(any_fact(Learner(), "+x", Random(seed))) for seed in range(30)}
    assert min(chance_of_right(Learner().knowledge, each) for each in firsts) > 0.85


def test_a_missed_fact_comes_back_soon_later_and_in_the_next_lesson():
    learner = Learner()
    answer(learner, SEVEN_EIGHTS, right=False)
    places = [place for place, each in enumerate(asked_of(learner, 30)) if each == SEVEN_EIGHTS]
    assert places == [2, 13]
    learner.sitting = "the next lesson"
    assert asked_of(learner, 1) == [SEVEN_EIGHTS]
    learner.sitting = "the one after"
    assert learner.due == []


def test_it_reaches_every_table_to_ten_times_ten():
    asked = set(asked_of(Learner(), 500))
    assert {read_fact(f"{a}×{b}") for a in TABLES for b in TABLES if a <= b} <= asked
    topics = {topic for each in asked for topic in topics_of(each)}
    assert {MathSkill.CARRYING, MathSkill.BORROWING, MathSkill.DIVISION} <= topics


@pytest.mark.parametrize("ops", ["+", "+-"])
def test_a_young_class_gets_only_its_own_operations(ops):
    pupil = SimulatedPupil(AVERAGE, 1, ops)
    answer(pupil.learner, SEVEN_EIGHTS, right=False)
    pupil.practise(12)
    assert all(isinstance(each, Step) for each in pupil.asked)
    assert {each.operator for each in pupil.asked} == set(ops)


def test_what_the_teacher_sets_goes_beyond_the_class_and_is_all_that_is_asked():
    learner, rng = Learner(), Random(1)
    answer(learner, SEVEN_EIGHTS, right=False)

    def tasks(topics, facts=()):
        return [set_task(learner, "+", topics, facts, rng) for _ in range(20)]

    assert {each.operator for each in tasks([MathSkill.DIVISION])} == {"÷"}
    assert all(6 in (each.left, each.right) for each in tasks([TimesTable(6)]))
    assert {*map(fact_of, tasks([], [SEVEN_EIGHTS]))} == {SEVEN_EIGHTS}
    assert all(isinstance(each, Expression) for each in tasks([MathSkill.ORDER]))
    assert {*tasks([MathSkill.MAKING_A_SUM])} == {Puzzle(wants_sum=True)}


def test_the_wrong_order_always_gives_another_result():
    rng = Random(1)
    for question in (order_question(rng) for _ in range(100)):
        other = regrouped(question)
        assert str(other).translate({40: "", 41: ""}) == str(question).translate({40: "", 41: ""})
        assert other.value != question.value


def test_a_worksheet_starts_with_what_went_wrong():
    learner = Learner()
    for fact in ["3×4", "3×4", "8+5"]:
        answer(learner, read_fact(fact), right=False)
    facts = weakest_facts(learner.knowledge, "+x", 20)
    assert [*map(str, facts[:2])] == ["3×4", "5+8"] and len({*facts}) == 20
    of_a_table = weakest_facts(learner.knowledge, "+", 20, [TimesTable(4)])
    assert str(of_a_table[0]) == "3×4" and len(of_a_table) == 9
