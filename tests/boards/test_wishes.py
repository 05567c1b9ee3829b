import pytest

from dados_server.board_trials import grant_wish, try_board
from dados_server.boards import read_board
from dados_server.boards.wishes import Topic, Wish
from dados_server.boards.writer import write_board
from dados_server.bots import Skill
from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.options import Options
from dados_server.simulation import play_games
from tests.world import refused

pytestmark = pytest.mark.slow


def tables(*numbers):
    return Wish(Topic.TABLES, frozenset(numbers))


def dearest(board):
    top = max(board.prices.values())
    return {figure.number for figure in board.figures if figure.euros == top}


@pytest.mark.parametrize(
    ("wish", "options"),
    [
        (tables(6, 7, 8), Options()),
        (tables(7), Options()),
        (tables(9), Options(sides=10)),
        (tables(6, 7, 8), Options(sides=12, ops="+-x:")),
        (tables(2, 5), Options(ops="+-")),
        (Wish(Topic.ODD), Options()),
    ],
)
def test_the_wished_numbers_bring_most_euros_in_other_games_too(wish, options):
    board = grant_wish(wish, "Desejo", options)
    assert dearest(board) == wish.numbers & board.by_number.keys()
    assert read_board(write_board(board), "file") == board
    games = play_games(board, options, [Skill.MEDIUM, Skill.HARD], 30, seed=99)
    taken = [n for each in games for turn in each.game.history for n in turn.capture.numbers]
    assert board.euros(n for n in taken if n in wish.numbers) > board.euros(taken) / 2


def test_a_wish_has_only_numbers_that_the_dice_give():
    assert dearest(grant_wish(tables(7), "Sete", Options())) == {14, 21, 28, 35, 42}
    assert dearest(grant_wish(tables(7), "Sete", Options(sides=10))) == set(range(14, 71, 7))


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        (tables(), "wish_no_tables"),
        (tables(10), "wish_out_of_reach"),
        pytest.param(tables(9), "wish_out_of_reach", marks=pytest.mark.slow),  # Only 6+6+6.
    ],
)
def test_a_wish_that_the_dice_cannot_grant_is_refused(wish, code):
    with refused(code):
        grant_wish(wish, "Desejo", Options(ops="+"))


def test_a_board_on_which_nothing_can_be_captured_still_gets_a_verdict():
    trial = try_board(Board("Nada", 1, (Figure(43, Shape.OVAL, 0),)), Options())
    assert (trial.sum_share, trial.top_price_share) == (0, 0)


def test_fewer_games_are_played_when_each_is_very_long():
    rare = Board("Raro", 1, (Figure(216, Shape.OVAL, 1),))
    assert try_board(rare, Options(rounds=1)).games == 40
    assert try_board(rare, Options(rounds=None, dry_rounds=None)).games < 40
