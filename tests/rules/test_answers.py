import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dados_server.i18n.translator import Language, Translator
from dados_server.problem import Problem
from dados_server.rules import Answer, GiveUp, Unreadable
from dados_server.rules.notation import read_addends
from dados_server.rules.turn import MOST_ATTEMPTS
from tests.rules.games import play, refusal, rolled


def answered(*lines, dice=(2, 3, 5), **setup):
    return play(rolled(dice, **setup), *map(Answer, lines))


@pytest.mark.parametrize(
    "lines",
    [
        ["(2+5)x3=21"],
        ["(5+2)X3=21"],
        ["3*(2+5)=21"],
        [" ( 2 + 5 ) × 3 = 21 "],
        ["((2+5))x(3)=21"],
        ["21=(2+5)x3"],
        ["(2+5)x3=7x3=21"],
        ["2+5=7", "7x3=21"],
        ["5+2=7", "3x7=21"],
        ["2+5=7 7x3=21"],
        ["2+5=7; 7x3=21"],
        ["2+5=7x3=21"],
        ["2x3=6", "2+5=7", "7x3=21"],
        ["2+5=7", "(2+5)x3=21"],
    ],
)
def test_the_ways_to_write_one_calculation(lines):
    (turn,) = answered(*lines).history
    assert (str(turn.capture.expression), turn.capture.numbers) == ("(2+5)×3", (21,))
    assert not turn.mistakes


def test_times_comes_before_plus():
    assert answered("2+5x3=17").owners == {17: 0}


@pytest.mark.parametrize(
    "text", ["2+5x3=21", "5x5+2=27", "2+3+5+5=15", "4x5+3=23", "2+5=8", "(2+5)x3=7x3=22", "2x2=4"]
)
def test_a_mistake_is_recorded_and_keeps_the_turn(text):
    game = answered(text)
    assert (game.turn.seat, len(game.turn.mistakes)) == (0, 1)
    assert play(game, Answer("(2+5)x3=21")).score(0) == 2


def test_two_dice_are_not_enough_to_capture():
    game = answered("2+5=7")
    assert (game.owners, str(game.turn.first_step)) == ({}, "2+5")


def test_a_first_step_outlasts_a_wrong_second():
    (turn,) = answered("2+5=7", "7x3=24", "7x3=21").history
    assert (turn.capture.numbers, len(turn.mistakes)) == ((21,), 1)


def test_a_wrong_first_step_ends_the_line():
    assert [str(each) for each in answered("2+5=8 8x3=24").turn.attempts] == ["2+5=8"]


def test_two_steps_on_a_line_start_afresh():
    assert answered("1x5=5", "5+6=11 11+1=12", dice=(1, 5, 6)).owners == {12: 0}


def test_a_first_step_has_to_be_shown():
    assert refusal(answered, "7x3=21") == "show_first_step"


@pytest.mark.parametrize("text", ["5+6+6=17", "5x6x6=180"])
def test_landing_on_a_taken_or_missing_figure_is_no_mistake(text):
    turn = answered(text, dice=(5, 6, 6), taken=[17]).turn
    assert (turn.seat, len(turn.attempts), turn.mistakes) == (0, 1, ())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "missing_number"),
        ("2+3+5", "missing_result"),
        ("2+3+5=", "missing_result"),
        ("(2+5)x3=7x3=", "missing_result"),
        ("2++5=7", "missing_number"),
        ("(2+5)3=21", "missing_operator"),
        ("21=21", "missing_operator"),
        ("(2+5x3=21", "unmatched_bracket"),
        ("2+5)x3=21", "unmatched_bracket"),
        ("2+3+5=10)", "unmatched_bracket"),
        ("5-3+2=4", "unknown_symbol"),
        ("2²+3=7", "unknown_symbol"),
        ("__import__('os')", "unknown_symbol"),
        ("2+3+5=99999", "number_too_long"),
        ("(" * 5000, "calculation_too_long"),
    ],
)
def test_what_is_not_a_calculation_is_unreadable(text, code):
    with pytest.raises(Unreadable) as raised:
        answered(text)
    assert raised.value.code == code


def test_attempts_are_bounded_but_giving_up_stays_open():
    game = answered(*["2+3+5=9"] * MOST_ATTEMPTS)
    assert refusal(play, game, Answer("2+3+5=10")) == "too_many_attempts"
    assert play(game, GiveUp()).turn.seat == 1


@pytest.mark.parametrize("text", ["90+89+1", "90 89 1", "90, 89, 1", " 90 + 89 + 1 = 180"])
def test_the_figures_of_a_sum(text):
    assert read_addends(text) == (90, 89, 1)


def test_a_sum_of_figures_takes_only_plus():
    assert refusal(read_addends, "90x2") == "sum_takes_plus"


NUMBERS = st.sampled_from(["2", "3", "5", "7", "6", "10", "21", "0"])
TERMS = st.recursive(
    NUMBERS,
    lambda term: (
        st.builds("{}{}{}".format, term, st.sampled_from("+x"), term) | term.map("({})".format)
    ),
    max_leaves=4,
)
LINES = (
    st.text(max_size=30)
    | st.text("2357+x()=, ", max_size=20)
    | st.lists(TERMS, min_size=2, max_size=4).map("=".join)
)


@pytest.mark.slow
@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.lists(LINES, min_size=1, max_size=2))
def test_any_text_is_judged_or_refused_in_words(lines):
    try:
        game = answered(*lines)
    except Problem as problem:
        assert all(Translator(language).explain(problem).isprintable() for language in Language)
    else:
        assert game.history or game.turn.attempts
        assert set(game.owners) <= {10, 11, 13, 16, 17, 21, 25, 30}
