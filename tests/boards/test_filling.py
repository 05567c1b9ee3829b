import pytest

from dados_server.boards.filling import Fillable, beyond_sums, fillable, sums_that_fill
from dados_server.bots import moves_for
from dados_server.rules import Ending, Options, Roll, Rule
from dados_server.rules.captures import Capture
from dados_server.rules.dice import expressions, results, rolls
from tests.rules.games import CLASSIC, board_of, play, start

ROLLS = rolls()


def capture(game, numbers, possible=ROLLS):
    dice, expression = next(
        (dice, each)
        for dice in possible
        for each in expressions(dice)
        if each.value == sum(numbers)
    )
    return play(game, Roll(dice), *moves_for(Capture(expression, numbers)))


def test_the_way_found_to_fill_the_classic_board_can_be_played():
    game = start(rounds=None)
    for dice, numbers in sums_that_fill(CLASSIC, Options()):
        for result in filter(game.position.is_free, results(dice)):
            game = capture(game, (result,))
        game = capture(game, numbers, [dice])
    for figure in game.position.free_figures:
        game = capture(game, (figure.number,))
    assert game.ending is Ending.BOARD_FULL


@pytest.mark.parametrize(
    ("numbers", "under_pass", "under_sum", "stranded"),
    [
        (range(1, 43), Fillable.YES, Fillable.YES, []),
        ((43, 47), Fillable.NO, Fillable.YES, []),
        ((43, 47, 215), Fillable.NO, Fillable.NO, [215]),
        ((43, 47, 53), Fillable.NO, Fillable.NO, []),  # any two make a sum, and strand the third
        ((18, 198), Fillable.NO, Fillable.NO, [198]),  # three sixes would have to take 18 alone
        (range(2, 217, 2), Fillable.NO, Fillable.UNKNOWN, []),
    ],
)
def test_whether_a_board_can_be_filled(numbers, under_pass, under_sum, stranded):
    board = board_of(dict.fromkeys(numbers, 1))
    assert fillable(board, Options(rule=Rule.PASS)) is under_pass
    assert fillable(board, Options()) is under_sum
    assert beyond_sums(board, Options()) == stranded


@pytest.mark.parametrize(
    ("numbers", "rules", "expected"),
    [
        ((18, 198), {"rule": "any"}, Fillable.YES),  # Now the 18 may wait for the sum.
        ((43, 47, 53), {"ops": "+-x", "sides": 8, "rule": "pass"}, Fillable.YES),
        ((19, 20), {"ops": "+"}, Fillable.NO),
        ((43, 79, 94), {"sum_cap": 3}, Fillable.YES),
        ((43, 79, 94), {"sum_cap": 2}, Fillable.NO),
    ],
)
def test_filling_follows_the_variant(numbers, rules, expected):
    assert fillable(board_of(dict.fromkeys(numbers, 1)), Options(**rules)) is expected


def test_the_way_found_keeps_to_the_cap():
    turns = sums_that_fill(CLASSIC, Options(rule="any", sum_cap=2))
    assert {len(turn.numbers) for turn in turns} == {2}
