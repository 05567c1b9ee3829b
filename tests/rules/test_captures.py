from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dados_server.rules import Answer, CaptureSum, Options, Pass, Rule
from dados_server.rules.captures import Kind, Position
from dados_server.rules.dice import results, rolls
from tests.rules.games import ALL_ROLLS, CLASSIC, RESULTS_OF_566, board_of, play, refusal, rolled

AIM_AT_180 = Answer("5x6x6=180", for_sum=True)


def sum_due(**options):
    return rolled((5, 6, 6), taken=RESULTS_OF_566, **options)


@pytest.mark.parametrize(
    ("dice", "expression", "number", "euros"),
    [((2, 3, 5), "(2+5)×3", 21, 2), ((5, 6, 6), "(5+6)×6", 66, 3)],
)
def test_the_best_figure_on_an_empty_board(dice, expression, number, euros):
    best = rolled(dice).turn.best
    assert (str(best.expression), best.numbers, best.euros) == (expression, (number,), euros)


def test_the_best_of_every_roll_is_its_dearest_result():
    for dice in ALL_ROLLS:
        on_board = [CLASSIC.by_number[n].euros for n in results(dice) if n in CLASSIC.by_number]
        assert Position(CLASSIC).best(dice).euros == max(on_board)


def test_the_misprinted_35_captures_nothing():
    game = play(rolled((2, 3, 5)), Answer("(2+5)x3=35"))
    assert not game.owners
    assert len(game.turn.mistakes) == 1


@pytest.mark.parametrize("text", ["2+3+5=10", "2x3x5=30"])
def test_a_cheaper_figure_is_accepted_and_recorded(text):
    (turn,) = play(rolled((2, 3, 5)), Answer(text)).history
    assert (turn.capture.kind, turn.capture.euros, turn.euros_missed) == (Kind.SINGLE, 0, 2)


def test_a_free_figure_worth_nothing_rules_out_sums_and_passing():
    game = rolled((2, 3, 5), taken=(11, 13, 16, 17, 21, 25))
    assert (game.turn.best.numbers, game.turn.best.euros) == ((10,), 0)
    for move in (Pass(), Answer("(2+5)x3=21", for_sum=True), CaptureSum((20, 1))):
        assert refusal(play, game, move) == "result_still_free"


@pytest.mark.parametrize(
    ("target", "numbers", "euros"),
    [("5x6x6=180", (90, 89, 1), 7), ("5x6x6=180", (90, 80, 10), 6), ("(6+6)x5=60", (40, 20), 0)],
)
def test_a_sum_earns_all_its_figures(target, numbers, euros):
    game = play(sum_due(), Answer(target, for_sum=True), CaptureSum(numbers))
    assert game.score(0) == euros
    assert {n for n, seat in game.owners.items() if seat == 0} == set(numbers)


@pytest.mark.parametrize(
    ("numbers", "code"),
    [
        ((90, 90), "figure_twice"),
        ((90, 89), "sum_misses_target"),
        ((90, 66, 24), "figure_taken"),
        ((91, 89), "not_on_board"),
        ((90,), "sum_too_short"),
        ((), "sum_too_short"),
        ((90, 87, 2, 1), "sum_too_long"),
    ],
)
def test_a_refused_sum_says_why(numbers, code):
    assert refusal(play, sum_due(sum_cap=3), AIM_AT_180, CaptureSum(numbers)) == code


def test_a_sum_needs_a_right_target_first():
    wrong = Answer("5x6x6=170", for_sum=True)
    assert refusal(play, sum_due(), wrong, CaptureSum((90, 80))) == "target_first"


def test_the_target_can_be_changed():
    game = play(sum_due(), AIM_AT_180, Answer("5+6+6=17", for_sum=True), CaptureSum((8, 9)))
    assert game.score(0) == 2


def test_the_best_sum_on_the_classic_board():
    best = sum_due().turn.best
    assert best.euros == play(sum_due(), AIM_AT_180, CaptureSum(best.numbers)).score(0) == 19


def test_a_player_may_pass_up_a_sum():
    assert play(sum_due(), Pass()).history[0].euros_missed == 19


def test_under_the_pass_rule_there_is_only_a_pass():
    game = sum_due(rule=Rule.PASS)
    assert game.turn.best.kind is Kind.PASS
    assert refusal(play, game, AIM_AT_180) == "no_sums_here"
    assert play(game, Pass()).turn.seat == 1


def test_with_no_sum_to_make_there_is_only_a_pass():
    assert rolled((1, 1, 1), taken=(1, 2, 3)).turn.best.kind is Kind.PASS


@pytest.mark.slow
@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    prices=st.dictionaries(
        st.integers(1, 20) | st.integers(1, 110), st.integers(0, 5), min_size=4, max_size=10
    ),
    dice=st.sampled_from(rolls()),
    cap=st.sampled_from([None, 2, 3, 4]),
)
def test_the_best_sum_agrees_with_brute_force(prices, dice, cap):
    position = Position(board_of(prices), results(dice), Options(sum_cap=cap))
    free = [number for number in prices if number not in results(dice)]
    ranks = [
        (sum(prices[number] for number in numbers), -length)
        for length in range(2, (cap or len(free)) + 1)
        for numbers in combinations(free, length)
        if sum(numbers) in results(dice)
    ]
    best = position.best(dice)
    assert (best.euros, -len(best.numbers)) == max(ranks, default=(0, 0))
    if ranks:
        assert position.checked_sum(best.expression, best.numbers) == best


@pytest.mark.slow
@settings(derandomize=True, deadline=None)
@given(
    numbers=st.sets(st.integers(43, 216), min_size=1, max_size=6),
    rule=st.sampled_from(Rule),
    cap=st.sampled_from([None, 2]),
)
def test_something_is_left_exactly_when_some_roll_captures(numbers, rule, cap):
    position = Position(board_of(dict.fromkeys(numbers, 1)), (), Options(rule=rule, sum_cap=cap))
    assert position.can_still_capture() == any(position.best(dice).numbers for dice in rolls())
