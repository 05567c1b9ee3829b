import random

import pytest

from dados_server.bots import Skill, plan
from dados_server.rules import Answer, GiveUp, Options
from dados_server.rules.turn import MOST_ATTEMPTS
from dados_server.simulation import play_games, summarise
from tests.rules.games import CLASSIC, play, refusal, rolled, start


def turns(skill, **options):
    played = play_games(CLASSIC, Options(rounds=None, **options), [skill] * 2, games=10, seed=1)
    return [turn for each in played for turn in each.game.history]


@pytest.mark.parametrize("cap", [None, 2])
def test_hard_always_takes_the_most_euros(cap):
    assert all(turn.capture == turn.best for turn in turns(Skill.HARD, sum_cap=cap))


@pytest.mark.parametrize(
    ("skill", "cap", "longest"),
    [(Skill.EASY, None, 2), (Skill.MEDIUM, None, 3), (Skill.MEDIUM, 2, 2)],
)
def test_the_others_overlook_things_but_calculate_rightly(skill, cap, longest):
    played = turns(skill, sum_cap=cap)
    assert max(len(turn.capture.numbers) for turn in played) == longest
    assert any(turn.euros_missed for turn in played)
    assert not any(turn.mistakes for turn in played)


@pytest.mark.slow
@pytest.mark.parametrize(("skill", "least", "most"), [("medium", 0.70, 0.80), ("easy", 0.92, 0.98)])
def test_how_often_hard_wins(skill, least, most):
    wins = summarise(play_games(CLASSIC, Options(), [Skill.HARD, Skill(skill)], 500, seed=1)).wins
    assert least < wins[0] / sum(wins) < most


def test_a_bot_gives_up_a_turn_that_has_no_attempts_left():
    game = play(rolled((2, 3, 5)), *[Answer("2+3+5=9")] * MOST_ATTEMPTS)
    assert plan(game, Skill.HARD, random.Random(1)) == [GiveUp()]


def test_a_bot_needs_its_dice():
    assert refusal(plan, start(), Skill.HARD, random.Random(1)) == "roll_first"


def test_the_first_player_rotates():
    played = play_games(CLASSIC, Options(rounds=1), list(Skill), games=4, seed=1)
    assert [each.players for each in played] == [(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]
