import re

import pytest

from dados_server.coach import Slip, diagnose
from dados_server.i18n.coaching import slip_name
from dados_server.i18n.descriptions import describe_notes
from dados_server.i18n.translator import Language, Translator
from dados_server.rules import Answer
from dados_server.rules.attempts import judge_text
from dados_server.rules.dice import expressions, rolls
from dados_server.rules.turn import Turn
from dados_server.sessions.pupil import coaching
from tests.rules.games import play, rolled

EN = Translator(Language.EN)


def explain_mistake(translator, turn):
    return " ".join(describe_notes(translator, coaching.explain_mistake(turn).notes).split())


def turn_after(*lines, dice=(2, 3, 5)):
    return play(rolled(dice), *map(Answer, lines)).turn


def wrong_answers(claims):
    """Each expression of each roll, with each of `claims(its value)` that is wrong."""
    for dice in rolls():
        for each in expressions(dice):
            for claimed in claims(each.value):
                if claimed != each.value:
                    yield judge_text(f"{each}={claimed}", dice, None)[0]


@pytest.mark.parametrize(
    ("line", "slip"),
    [
        ("(2+5)x3=17", Slip.BRACKETS_IGNORED),
        ("3x(2+5)=11", Slip.BRACKETS_IGNORED),
        ("2+5x3=21", Slip.ADDED_FIRST),
        ("2x3+5=16", Slip.ADDED_FIRST),
        ("(2+5)x3=10", Slip.ADDED_FOR_TIMES),
        ("2x3x5=10", Slip.ADDED_FOR_TIMES),
        ("3x5=8", Slip.ADDED_FOR_TIMES),
        ("(2+5)x3=30", Slip.MULTIPLIED_FOR_PLUS),
        ("2+3+5=30", Slip.MULTIPLIED_FOR_PLUS),
        ("(2+5)x3=7", Slip.DIE_LEFT_OUT),
        ("2+3+5=8", Slip.DIE_LEFT_OUT),
        ("(2+5)x3=12", Slip.DIGITS_SWAPPED),
        ("(2+5)x3=24", Slip.TABLE_NEIGHBOUR),
        ("3x5+2=22", Slip.TABLE_NEIGHBOUR),
        ("2+5=7 7x3=28", Slip.TABLE_NEIGHBOUR),
        ("5x5+2=27", Slip.DIE_TWICE),
        ("2+3+5+5=15", Slip.DIE_TWICE),
        ("2+5=7 7x2=14", Slip.DIE_TWICE),
        ("4x5+2=22", Slip.NOT_A_DIE),
        ("2+5=7 8x3=24", Slip.NOT_A_DIE),
    ],
)
def test_each_slip_is_recognised(line, slip):
    assert diagnose(turn_after(line).attempts[-1]).slip is slip


@pytest.mark.parametrize("line", ["(2+5)x3=22", "(2+5)x3=35", "2+3+5=1", "2x3x5=3", "2+5=7"])
def test_no_diagnosis_is_invented(line):
    assert diagnose(turn_after(line).attempts[-1]) is None


def test_a_wrong_method_wins_over_a_table_neighbour():
    (attempt,) = turn_after("(2+2)x3=8", dice=(2, 2, 3)).attempts  # 2+2×3, and also 4×2
    assert diagnose(attempt).slip is Slip.BRACKETS_IGNORED


@pytest.mark.slow
def test_a_wild_guess_seldom_gets_a_diagnosis():
    found = [diagnose(each) is not None for each in wrong_answers(lambda _: range(1, 101, 3))]
    assert sum(found) / len(found) < 0.07


def test_the_steps_come_only_after_a_second_miss():
    first = explain_mistake(EN, turn_after("(2+5)x3=17"))
    second = explain_mistake(EN, turn_after("(2+5)x3=22", "(2+5)x3=17"))
    assert first == "Mind the brackets: 2 + 5 comes first."
    assert second == f"{first} First 2 + 5 = 7, then 7 × 3."


@pytest.mark.parametrize(
    ("line", "way"),
    [
        ("2+5=8", "Start at 5 and count on 2."),
        ("2+5=7 7x3=22", "It is the same as 7 + 7 + 7."),
        ("5x5+2=27", "The numbers are 2, 3 and 5."),
        ("2+5=7 8x3=24", "The numbers are 7 and 3."),
    ],
)
def test_the_way_shown_fits_what_was_written(line, way):
    assert explain_mistake(EN, turn_after(line, line)).endswith(way)


@pytest.mark.slow
@pytest.mark.parametrize("language", Language)
def test_explanations_are_short_and_keep_the_result_back(language):
    translator = Translator(language)
    for attempt in wrong_answers(lambda value: [*range(1, value + 14, 1 + value // 20), 9999]):
        text = explain_mistake(translator, Turn(0, 1, None, attempts=(attempt, attempt)))
        shown = set(map(int, re.findall(r"\d+", text))) - set(attempt.numbers)
        assert len(text) <= 150 and "None" not in text
        assert attempt.expression.value not in shown, text


@pytest.mark.parametrize("language", Language)
def test_each_slip_has_its_own_short_name(language):
    names = {slip_name(Translator(language), slip) for slip in Slip}
    assert len(names) == len(Slip) and max(map(len, names)) <= 30


def test_a_missing_one_is_a_die_left_out_and_not_a_multiplication():
    (attempt,) = judge_text("4x6+1=24", (1, 4, 6), None)
    assert diagnose(attempt).slip is Slip.DIE_LEFT_OUT
