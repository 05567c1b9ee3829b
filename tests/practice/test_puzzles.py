import random

import pytest

from dados_server.boards import Shelf
from dados_server.bots import moves_for
from dados_server.practice.puzzles import first_game, make_puzzle
from dados_server.rules import Answer, GiveUp, Pass
from dados_server.rules.calculations import Form
from dados_server.rules.captures import Kind
from dados_server.rules.options import Level, Options, Rule
from tests.rules.games import CLASSIC, RESULTS_OF_566, board_of, play, refusal, rolled

pytestmark = pytest.mark.slow

ODD_BOARDS = [board_of({7: 1}), board_of({43: 1, 47: 1}), board_of(dict.fromkeys(range(1, 9), 0))]


def puzzles(count, past=(), board=CLASSIC, **rules):
    rng = random.Random(1)
    return [make_puzzle(board, past, rng, Options(level=Level.FREE, **rules)) for _ in range(count)]


def share(past, holds):
    return sum(holds(game.turn.best) for game in puzzles(150, past)) / 150


def failed(dice, *lines):
    return play(rolled(dice), *map(Answer, lines), GiveUp()).history


@pytest.mark.parametrize("board", [*Shelf().scan().boards.values(), *ODD_BOARDS])
def test_every_puzzle_has_a_short_answer(board):
    for game in puzzles(12, board=board):
        best = game.turn.best
        assert (game.turn.seat, game.turn.level, game.ending) == (0, Level.FREE, None)
        assert 1 <= len(best.numbers) <= 3 and set(game.owners.values()) <= {1}
        assert play(game, *moves_for(best)).history[0].capture == best


def test_a_board_with_nothing_to_capture_has_no_puzzles():
    assert refusal(puzzles, 1, board=board_of({43: 1})) == "practice_impossible"


def test_about_a_third_are_sums_and_more_for_a_pupil_who_misses_them():
    def is_sum(best):
        return best.kind is Kind.SUM

    passed_up = play(rolled((5, 6, 6), taken=RESULTS_OF_566), Pass()).history
    assert 0.25 < share([], is_sum) < 0.42 < share(passed_up * 8, is_sum)


def test_puzzles_lean_towards_a_form_that_went_wrong():
    def has_form(best):
        return best.expression.form is Form.PRODUCT_PLUS

    assert share(failed((1, 1, 5), "1x1+5=7") * 5, has_form) > 1.5 * share([], has_form)


def test_puzzles_lean_towards_a_table_that_went_wrong():
    def uses_sevens(best):
        return best.expression.form is Form.BRACKETS and best.expression.steps[1].left == 7

    past = failed((3, 4, 6), "3+4=7 7x6=48") * 5
    assert share(past, uses_sevens) > 2 * share([], uses_sevens) > 0


def test_the_first_game_ends_with_a_short_sum():
    games = first_game(CLASSIC)
    assert [(game.turn.level, game.turn.best.kind, game.turn.best.euros) for game in games] == [
        (Level.GUIDED, Kind.SINGLE, 2),
        (Level.CALCULATE, Kind.SINGLE, 2),
        (Level.CALCULATE, Kind.SUM, 2),
    ]
    assert play(games[1], Answer("3x4x5=60")).history[0].euros_missed == 2


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize(("ops", "sides"), [("+", 6), ("+-", 8), ("+x", 10), ("+-x:", 12)])
def test_puzzles_follow_the_tables_rules(ops, sides, rule):
    games = puzzles(40, ops=ops, sides=sides, rule=rule, sum_cap=4)
    for game in games:
        best, options = game.turn.best, game.options
        assert (options.ops, options.sides, options.rule, options.sum_cap) == (ops, sides, rule, 4)
        assert 1 <= len(best.numbers) <= 3
        assert play(game, *moves_for(best)).history[0].capture == best
    kinds = {game.turn.best.kind for game in games}
    assert kinds == ({Kind.SINGLE} if rule is Rule.PASS else {Kind.SINGLE, Kind.SUM})
    assert max(max(game.turn.dice) for game in games) == sides


def test_under_any_a_sum_has_to_be_preferred_to_a_free_result():
    sums = [game for game in puzzles(20, rule="any") if game.turn.best.kind is Kind.SUM]
    assert any(game.position.has_single(game.turn.dice) for game in sums)


def test_a_figure_that_few_rolls_give_is_found_among_twelve_sided_dice():
    for game in puzzles(3, board=board_of({207: 1}), sides=12):
        assert game.turn.best.numbers == (207,)
