from dados_server.coach import Tally, review
from dados_server.rules import Answer, CaptureSum, GiveUp, Roll
from dados_server.rules.moves import AskHint, Skip, Substitute
from dados_server.rules.options import Level
from tests.rules.games import RESULTS_OF_566, play, rolled, start


def turn(*moves, dice=(2, 3, 5), **setup):
    moves = [Answer(move) if isinstance(move, str) else move for move in moves]
    return play(rolled(dice, **setup), *moves).history[0]


def test_a_review_over_several_games():
    perfect = turn("(2+5)x3=21")
    cheap = turn("(2+5)x3=17", "(2+5)x3=22", AskHint(), "2x3+5=11")
    gave_up = turn(GiveUp())
    target = Answer("5x6x6=180", for_sum=True)
    short_sum = turn(target, CaptureSum((90, 89, 1)), dice=(5, 6, 6), taken=RESULTS_OF_566)
    found = review([perfect, cheap, gave_up, short_sum, cheap])
    assert (found.turns, found.hints, found.gave_up, found.mistakes) == (5, 2, 1, 4)
    assert found.right_first_time == Tally(2, 4)
    assert (found.singles, found.sums) == (Tally(4, 8), Tally(7, 19))
    assert found.left_behind == (short_sum, gave_up, cheap)


def test_landing_on_a_taken_figure_is_still_right_first_time():
    assert review([turn("(2+5)x3=21", "2x3+5=11", taken=[21])]).right_first_time == Tally(1, 1)


def test_half_a_calculation_is_neither_right_nor_wrong():
    assert review([turn("2+5=7", GiveUp())]).right_first_time == Tally(0, 0)


def test_a_guided_turn_counts_for_euros_alone():
    found = review([turn("(2+5)x3=21", level=Level.GUIDED)])
    assert (found.right_first_time, found.singles) == (Tally(0, 0), Tally(2, 2))


def test_skipped_unfinished_and_substitutes_turns_say_nothing():
    unfinished = play(start(), Roll((1, 2, 3))).turn
    found = review([turn(Skip()), turn(Substitute(), "(2+5)x3=21"), unfinished])
    assert found == review([])
    assert found.right_first_time.share is None
