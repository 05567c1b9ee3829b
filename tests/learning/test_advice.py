from random import Random

import pytest

from dados_server.learning.advice import Advice, Habit, assess
from dados_server.learning.summary import Counts, Summary
from dados_server.learning.topics import MathSkill, TimesTable
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.store.summaries import of_seat
from dados_server.store.work_codec import read_fact
from tests.reports.made_up import Child, game_between

SEVEN = TimesTable(7)


def answers(text):
    """As in "3×7 4×7!", where ! marks a wrong one."""
    seen = (Observation(read_fact(each.strip("!")), "!" not in each) for each in text.split())
    return [Summary(Work((each,))) for each in seen]


def turns(**counts):
    return [Summary(Work(), Counts(**counts))]


def subjects(work):
    return [each.subject for each in assess(work).advice]


def test_advice_shows_its_evidence():
    (advice,) = assess(answers("7×8! 2×7 6×7! 7×8! 5×7")).advice
    assert advice == Advice(SEVEN, 3, 5, (read_fact("7×8"), read_fact("6×7")))


@pytest.mark.parametrize("text", ["7×8!", "7×8! 6×7!", "2×7 2×7 2×7 2×7 2×7 2×7 7×7! " * 4])
def test_a_few_slips_raise_nothing(text):
    assert subjects(answers(text)) == []


@pytest.mark.parametrize(("right_since", "advised"), [(11, [MathSkill.ORDER]), (12, [])])
def test_a_run_of_right_answers_ends_the_advice_on_a_skill(right_since, advised):
    seen = [False] * 4 + [True] * right_since
    work = [Summary(Work((Observation(MathSkill.ORDER, each),))) for each in seen]
    assert subjects(work) == advised


def test_two_misses_do_if_each_was_made_again_when_asked_alone():
    fact = read_fact("6×7")
    missed = Work((Observation(fact, False),), (Mistake("(3+4)×6", 40, 42, Cause.FACT, fact),))
    assert subjects([Summary(missed)]) == []
    assert subjects([Summary(missed)] * 2) == [SEVEN]


def test_a_weak_table_does_not_blame_those_that_share_its_facts():
    assert subjects(answers("3×7! 4×7! 3×4 " * 3)) == [SEVEN]
    assert subjects(answers("3×7! 4×7! 5×7! 3×4! 2×3! 4×5 2×4 2×5 " * 3)) == [SEVEN, TimesTable(3)]


def test_small_sums_that_are_right_do_not_hide_a_lost_carry():
    (advice,) = assess(answers("5+18! 6+24! 4+36 5+16! " + "5+6 4+7 5+8 " * 6)).advice
    assert (advice.subject, advice.times, advice.out_of) == (MathSkill.CARRYING, 3, 4)


def test_two_lost_tens_do_even_if_many_small_sums_came_since():
    lost = Summary(Work((Observation(MathSkill.CARRYING, False),)))
    small = answers("5+6 4+7 5+8 " * 12)
    assert subjects([lost, *small]) == []
    assert assess([lost, lost, *small]).advice == (Advice(MathSkill.CARRYING, 2, 2),)


def test_a_pupil_who_is_weak_at_everything_is_not_headed_by_one_topic():
    many_wrong = turns(turns=20, calculated=20, right=8)
    sevens = answers("7×8! 6×7! 7×9! 7×7 " * 3)
    assert subjects(many_wrong + sevens + answers("2+3 4×5 8+9 3×3 2×6 " * 2)) == [SEVEN]
    everything = many_wrong + sevens + answers("2+3! 4×5! 8+9 3×3 2×6 " * 2)
    assert subjects(everything) == [Habit.MISTAKES, SEVEN]


def test_advice_ends_once_the_table_is_learnt():
    weak = answers("7×8! 6×7! 3×7! 7×9! " * 2)
    assert subjects(weak) == [SEVEN]
    learnt = assess(weak + answers("7×8 6×7 3×7 7×9 " * 6))
    assert learnt.advice == () and SEVEN in learnt.known


@pytest.mark.parametrize(
    ("counts", "habits"),
    [
        ({"turns": 45, "gave_up": 24, "calculated": 21, "right": 21}, [Habit.GIVING_UP]),
        ({"turns": 3, "gave_up": 3}, []),
        ({"turns": 30, "gave_up": 5}, []),
        ({"turns": 15, "hinted": 6, "hints": 6}, [Habit.HINTS]),
        ({"turns": 15, "hinted": 2, "hints": 6}, []),
        ({"turns": 30, "choices": 9, "took_first": 8}, [Habit.FIRST_CALCULATION]),
        ({"turns": 30, "choices": 12, "took_first": 6}, []),
        ({"turns": 15, "calculated": 15, "right": 6}, [Habit.MISTAKES]),
    ],
)
def test_a_habit_needs_enough_turns(counts, habits):
    assert subjects(turns(**counts)) == habits


def test_an_old_habit_is_forgotten():
    assert subjects(turns(turns=30, gave_up=25) + turns(turns=30)) == []


def test_slips_in_practice_seldom_raise_advice():
    chance = Random(1)
    facts = [
        read_fact(f"{a}{sign}{b}") for sign in "×+" for a in range(2, 10) for b in range(a, 11)
    ]

    def pupil():
        seen = (Observation(chance.choice(facts), chance.random() > 0.05) for _ in range(120))
        return [Summary(Work(tuple(seen)))]

    assert sum(bool(subjects(pupil())) for _ in range(200)) <= 20


@pytest.mark.parametrize(
    "fault",
    [None, SEVEN, MathSkill.CARRYING, MathSkill.ORDER, Habit.GIVING_UP, Habit.FIRST_CALCULATION],
)
def test_made_up_pupils_get_the_advice_on_their_own_fault_and_no_other(fault):
    chance = Random(1)
    games = [game_between([Child(fault, rate=0.9)] * 2, chance)[0] for _ in range(6)]
    for seat in (0, 1):
        assert subjects([of_seat(game, seat) for game in games]) == ([fault] if fault else [])
