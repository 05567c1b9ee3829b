import pytest

from dados_server.rules import Answer, Ending, GiveUp, Options, Pass, Roll, Rule, apply
from dados_server.rules.moves import AskHint, LastRound, Leave, SetLevel, Skip, Stop, Substitute
from dados_server.rules.options import Level
from dados_server.rules.turn import Outcome
from tests.rules.games import board_of, play, refusal, rolled, start

TAKE_21 = (Roll((2, 3, 5)), Answer("(2+5)x3=21"))
TAKE_36 = (Roll((5, 6, 6)), Answer("5x6+6=36"))


@pytest.mark.parametrize("players", [2, 3])
def test_everyone_gets_fifteen_turns_by_default(players):
    game = play(start(players=players), *[Skip()] * (15 * players - 1))
    assert (game.ending, game.winners) == (None, [])
    game = play(game, Skip())
    assert (game.ending, game.round) == (Ending.ROUNDS_PLAYED, 15)
    assert [turn.seat for turn in game.history] == list(range(players)) * 15


@pytest.mark.parametrize("players", [0, 1, 4])
def test_a_game_is_for_two_or_three(players):
    assert refusal(start, players=players) == "player_count"


@pytest.mark.parametrize("option", [{"rounds": 0}, {"sum_cap": 1}, {"dry_rounds": 0}])
def test_senseless_options_are_refused(option):
    assert refusal(Options, **option) == "option_too_small"


def test_moves_come_in_their_order():
    assert refusal(apply, start(), 1, Roll((1, 2, 3))) == "not_your_turn"
    assert refusal(apply, start(), 2, Roll((1, 2, 3))) == "not_playing"
    assert refusal(play, start(), Pass()) == "roll_first"
    assert refusal(play, rolled((1, 2, 3)), Roll((6, 6, 6))) == "already_rolled"
    assert refusal(play, start(), Stop(), Roll((1, 2, 3))) == "game_over"


@pytest.mark.parametrize("dice", [(0, 1, 2), (1, 2, 7), (1, 2), (1, 2, 3, 4), (1.0, 2, 3)])
def test_only_three_real_dice_can_be_rolled(dice):
    assert refusal(rolled, dice) == "not_dice"


def test_most_euros_wins_and_equal_euros_share():
    assert play(start(rounds=1), Skip(), *TAKE_21).winners == [1]
    assert play(start(rounds=1, players=3), *TAKE_21, Skip(), *TAKE_36).winners == [0, 2]


def test_a_full_board_ends_the_game_at_once():
    game = play(start(board_of({21: 2})), *TAKE_21)
    assert (game.ending, game.winners) == (Ending.BOARD_FULL, [0])


@pytest.mark.parametrize(
    ("left", "rule", "ending"),
    [
        ((43, 89), Rule.SUM, Ending.NOTHING_LEFT),
        ((43, 47), Rule.SUM, None),
        ((43, 47), Rule.PASS, Ending.NOTHING_LEFT),
    ],
)
def test_the_game_ends_when_no_roll_could_capture(left, rule, ending):
    board = board_of(dict.fromkeys((21, *left), 1))
    assert play(start(board, rule=rule, rounds=None), *TAKE_21).ending is ending


def test_five_whole_rounds_with_no_capture_end_a_full_board_game():
    game = play(start(rounds=None), *[Skip()] * 8, *TAKE_21, *[Skip()] * 10)
    assert game.ending is None
    game = play(game, Skip())
    assert (game.ending, game.round) == (Ending.DRY_ROUNDS, 10)


def test_dry_rounds_can_be_changed_or_switched_off():
    assert play(start(rounds=None, dry_rounds=1), Skip(), Skip()).ending is Ending.DRY_ROUNDS
    assert play(start(rounds=None, dry_rounds=None), *[Skip()] * 40).ending is None


def test_a_last_round_is_played_out():
    game = play(start(rounds=None), Skip(), LastRound())
    assert game.ending is None
    assert play(game, Skip()).ending is Ending.ROUNDS_PLAYED


def test_a_stopped_game_keeps_its_scores():
    game = play(start(), *TAKE_21, Stop())
    assert (game.ending, game.winners) == (Ending.STOPPED, [0])


def test_giving_up_records_the_capture_that_was_there():
    (turn,) = play(rolled((2, 3, 5)), GiveUp()).history
    assert (turn.outcome, turn.best.numbers, turn.capture.numbers) == (Outcome.GAVE_UP, (21,), ())


def test_a_leaver_keeps_the_figures_and_cannot_win():
    game = apply(play(start(players=3, rounds=2), *TAKE_21), 0, Leave())
    assert refusal(apply, game, 0, Leave()) == "not_playing"
    game = play(game, *[Skip()] * 4)
    assert [turn.seat for turn in game.history] == [0, 1, 2, 1, 2]
    assert (game.owners, game.winners) == ({21: 0}, [1, 2])


def test_leaving_in_mid_turn_hands_the_turn_on():
    turn = play(rolled((2, 3, 5), players=3), Leave()).turn
    assert (turn.seat, turn.dice) == (1, None)


def test_the_last_player_left_wins():
    game = apply(play(start(), *TAKE_21), 0, Leave())
    assert (game.ending, game.winners) == (Ending.PLAYERS_LEFT, [1])


def test_a_substitute_reopens_the_game_and_finishes_the_leavers_turn():
    game = apply(play(rolled((2, 3, 5)), Leave()), 0, Substitute())
    game = play(game, Answer("(2+5)x3=21"), Skip(), Skip())
    assert [turn.by_substitute for turn in game.history] == [True, False, True]
    assert game.score(0) == 2


def test_a_substitute_for_an_earlier_leaver_does_not_wait_for_a_later_one():
    game = play(start(players=3), Leave(), Leave())
    game = apply(game, 0, Substitute())
    assert (game.ending, game.turn.seat) == (None, 2)


def test_a_substitute_cannot_reopen_a_game_that_was_played_out():
    game = play(start(rounds=1), Skip(), Skip())
    assert refusal(apply, game, 0, Substitute()) == "game_over"


def test_a_turn_records_the_most_help_that_it_had():
    game = play(rolled((2, 3, 5)), SetLevel(Level.GUIDED), SetLevel(Level.FREE))
    assert game.turn.level is Level.GUIDED
    assert play(game, Skip(), Skip()).turn.level is Level.FREE


def test_hints_are_counted_and_can_be_switched_off():
    game = play(rolled((2, 3, 5)), *[AskHint()] * 3)
    assert game.turn.hints == 3
    assert refusal(play, game, AskHint()) == "no_more_hints"
    assert refusal(play, rolled((2, 3, 5), hints=False), AskHint()) == "no_hints_here"
