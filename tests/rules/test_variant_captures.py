import random
from itertools import combinations

import pytest

from dados_server.bots import Skill
from dados_server.play.randomness import RandomSource
from dados_server.rules import Answer, CaptureSum, Ending, Options, Pass, Roll
from dados_server.rules.captures import Position
from dados_server.rules.dice import results, rolls
from dados_server.rules.operators import OPS
from dados_server.rules.options import SIDES, Rule
from dados_server.rules.sums import dearest_sum
from dados_server.simulation import play_games, summarise
from tests.rules.games import CLASSIC, board_of, play, refusal, rolled, start


def rank(board, numbers):
    return board.euros(numbers), -len(numbers)


def test_the_best_capture_is_the_best_of_all_that_are_allowed():
    rng = random.Random(1)
    for _ in range(400):
        cap, ops, sides = rng.choice([None, 2, 3, 5]), rng.choice(OPS), rng.choice(SIDES)
        options = Options(rule=rng.choice(list(Rule)), sum_cap=cap, ops=ops, sides=sides)
        numbers = rng.sample(range(1, rng.choice([12, 40, 217])), 8)
        board = board_of({number: rng.choice([0, 0, 1, 2, 99]) for number in numbers})
        dice = rng.choice(rolls(sides))
        targets = results(dice, ops)
        allowed = [(number,) for number in numbers if number in targets]
        if options.rule is Rule.ANY or (options.rule is Rule.SUM and not allowed):
            sums = (each for n in range(2, (cap or 8) + 1) for each in combinations(numbers, n))
            allowed += [each for each in sums if sum(each) in targets]
        best = Position(board, (), options).best(dice)
        assert set(best.numbers) in [set(each) for each in allowed or [()]]
        assert rank(board, best.numbers) == max(rank(board, each) for each in allowed or [()])


@pytest.mark.slow
@pytest.mark.parametrize("cap", [None, 9, 20, 57])
def test_the_longest_sums_agree_with_a_plain_knapsack(cap):
    rng = random.Random(cap or 0)
    board = board_of({n: rng.choice([1, 1, 2, 3]) for n in range(1, 217) if n < 30 or n % 9 == 0})
    euros = {(0, 0): 0}
    for figure in board.figures:
        for (total, length), so_far in list(euros.items()):
            if length != cap and (slot := (total + figure.number, length + 1))[0] <= 1000:
                euros[slot] = max(euros.get(slot, 0), so_far + figure.euros)
    numbers = dearest_sum(board.figures, [1000], cap)
    assert sum(set(numbers)) == 1000
    assert rank(board, numbers) == max((e, -n) for (total, n), e in euros.items() if total == 1000)


def test_under_any_a_sum_may_aim_at_a_free_result():
    game = play(rolled((2, 3, 5), rule="any"), Answer("(2+5)x3=21", for_sum=True))
    assert refusal(play, game, CaptureSum((21,))) == "sum_too_short"
    assert refusal(play, game, Pass()) == "result_still_free"
    assert play(game, CaptureSum((12, 8, 1))).owners == {12: 0, 8: 0, 1: 0}


def test_a_sum_is_never_the_target_alone():
    assert dearest_sum(board_of({2: 0, 4: 0, 6: 9}).figures, [6], None) == (4, 2)


def test_under_any_figures_added_before_the_target_are_no_mistake():
    assert refusal(play, rolled((2, 3, 5), rule="any"), Answer("12+9=21")) == "target_first"


@pytest.mark.parametrize(
    ("left", "variant", "goes_on"),
    [
        ([49], {}, False),
        ([49], {"sides": 8}, True),
        ([19], {"ops": "+"}, False),
        ([1, 2], {"ops": "+", "rule": "pass"}, False),
        ([1, 2], {"ops": "+", "rule": "any"}, True),
        ([1], {"ops": "+-", "rule": "pass"}, True),
    ],
)
def test_the_game_ends_when_the_variant_can_capture_nothing(left, variant, goes_on):
    board = board_of(dict.fromkeys([*left, 6], 1))
    game = play(start(board, **variant), Roll((1, 2, 3)), Answer("1+2+3=6"))
    assert game.ending is (None if goes_on else Ending.NOTHING_LEFT)


@pytest.mark.parametrize("ops", OPS)
@pytest.mark.parametrize("rule", Rule)
def test_bots_play_every_variant_without_a_mistake(ops, rule):
    options = Options(rounds=8, rule=rule, ops=ops, sides=12)
    (played,) = play_games(CLASSIC, options, list(Skill), games=1, seed=1)
    turns = played.game.history
    assert max(max(turn.dice) for turn in turns) == 12
    assert all(not turn.mistakes and turn.euros_missed >= 0 for turn in turns)
    assert all(turn.euros_missed == 0 for turn in turns if turn.seat == 2)


def test_under_any_a_medium_bot_often_finds_a_short_sum():
    options = Options(rounds=10, rule="any", sum_cap=2)
    summary = summarise(play_games(CLASSIC, options, [Skill.MEDIUM] * 2, games=5, seed=1))
    assert summary.sum_captures > 0.3 * summary.turns


def test_a_table_rolls_its_own_dice():
    def first_roll(seed, sides, fixed=()):
        return RandomSource(seed, fixed).new_roller()(start(sides=sides))

    assert {die for seed in range(40) for die in first_roll(seed, 10)} == set(range(1, 11))
    assert first_roll(1, 10, [(9, 9, 9)]) == (9, 9, 9)
    assert first_roll(1, 6, [(9, 9, 9)]) == first_roll(1, 6)
