from itertools import permutations

from dados_server.rules import Answer
from dados_server.rules.dice import expressions, results, rollable, rolls
from tests.rules.games import ALL_ROLLS, board_of, play, rolled


def test_every_roll_gives_what_plain_arithmetic_gives():
    for dice in ALL_ROLLS:
        expected = {
            value
            for a, b, c in permutations(dice)
            for value in (a + b + c, a * b * c, a * b + c, (a + b) * c)
        }
        assert results(dice) == expected


def test_equal_dice_show_each_expression_once():
    for dice in ALL_ROLLS:
        written = [str(each) for each in expressions(dice)]
        assert len(set(written)) == len(written) == {3: 8, 2: 6, 1: 4}[len(set(dice))]


def test_every_expression_of_every_roll_captures_its_value():
    board = board_of(dict.fromkeys(range(1, 217), 1))
    for dice in ALL_ROLLS:
        game = rolled(dice, board=board)
        for each in expressions(dice):
            (turn,) = play(game, Answer(f"{each}={each.value}")).history
            assert turn.capture.expression == each
            assert turn.capture.numbers == (each.steps[1].value,)


def test_what_can_be_rolled():
    assert len(rolls()) == 56
    assert len(rollable()) == 64
    assert set(range(1, 43)) <= rollable()
    assert len(set(range(43, 90)) - rollable()) == 35


def test_known_results():
    assert results((2, 3, 5)) == {10, 11, 13, 16, 17, 21, 25, 30}
    assert results((5, 6, 6)) == {17, 36, 41, 60, 66, 180}
    assert results((2, 2, 2)) == {6, 8}
