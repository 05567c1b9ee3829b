import pytest

from dados_server.learning.knowledge import Knowledge, MasteryLevel
from dados_server.learning.picking import facts_of
from dados_server.learning.topics import MathSkill, TimesTable, fact_of, topics_of
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.store.work_codec import read_fact, read_work, write_work

SEVEN_EIGHTS = read_fact("7×8")


def after(answers, fact=SEVEN_EIGHTS):
    return Knowledge(Work((Observation(fact, each == "r"),)) for each in answers)


@pytest.mark.parametrize(
    ("answers", "level"),
    [
        ("", MasteryLevel.UNSEEN),
        ("w", MasteryLevel.TOO_FEW),
        ("rr", MasteryLevel.KNOWN),
        ("rrrw", MasteryLevel.LEARNING),
        ("rrrww", MasteryLevel.WEAK),
        ("wwrrr", MasteryLevel.KNOWN),
    ],
)
def test_recent_answers_weigh_more(answers, level):
    assert after(answers).of_fact(SEVEN_EIGHTS).level is level


def test_a_fact_counts_for_both_of_its_tables_and_for_no_other():
    assert set(after("w").topics) == {TimesTable(7), TimesTable(8)}


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("8+5", (MathSkill.CARRYING,)),
        ("36+5", (MathSkill.CARRYING,)),
        ("7+3", ()),
        ("24+6", (MathSkill.CARRYING,)),
        ("30-4", (MathSkill.BORROWING,)),
        ("10-4", ()),
        ("13-5", (MathSkill.BORROWING,)),
        ("15-3", ()),
        ("24÷6", (MathSkill.DIVISION,)),
        ("7×1", ()),
        ("12×4", (TimesTable(4),)),
        ("30×4", ()),
    ],
)
def test_topics(text, topics):
    assert topics_of(fact_of(read_fact(text))) == topics


def test_work_reads_back_as_it_was_written():
    seen = Observation(SEVEN_EIGHTS, False), Observation(MathSkill.ORDER, True)
    mistake = Mistake("(3+4)×8", 54, 56, Cause.FACT, SEVEN_EIGHTS)
    work = Work(seen, (mistake,), 2, right_first_time=False, hints=1, took_first=True)
    assert read_work(write_work(work)) == work


@pytest.mark.parametrize("skill", [MathSkill.CARRYING, MathSkill.BORROWING])
def test_practice_across_ten_also_goes_past_twenty(skill):
    sizes = [max(fact.left, fact.value) for fact in facts_of(skill)]
    assert min(sizes) < 20 < max(sizes) < 100
