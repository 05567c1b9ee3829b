"""Whatever is tried, in whatever order, a game stays valid and replays to the same state."""

import random

import pytest

from dados_server.boards import Shelf
from dados_server.bots import Skill, plan
from dados_server.rules import Illegal, Rule, Unreadable, apply, moves
from dados_server.rules.captures import Kind
from dados_server.rules.dice import expressions, results
from dados_server.rules.game import replay
from dados_server.rules.options import Level
from tests.rules.games import ALL_ROLLS, CLASSIC, board_of, play, start

BOARDS = [CLASSIC, Shelf().load("pequeno"), board_of({n: n % 3 for n in (*range(3, 13), 43)})]


def any_start(rng):
    return start(
        rng.choice(BOARDS),
        rng.choice([2, 3]),
        rounds=rng.choice([3, 15, None]),
        rule=rng.choice([Rule.SUM, Rule.SUM, Rule.PASS]),
        sum_cap=rng.choice([None, 2, 3]),
    )


def any_event(game, rng):
    seat = game.turn.seat if rng.random() < 0.9 else rng.randrange(-1, 4)
    if rng.random() < 0.01:
        rare = [moves.Leave(), moves.Leave(), moves.Substitute(), moves.LastRound(), moves.Stop()]
        return moves.Event(rng.choice(game.seats), rng.choice(rare))
    if game.ending:
        return moves.Event(rng.choice(game.seats), rng.choice([moves.Substitute(), moves.Skip()]))
    expression = rng.choice(expressions(game.turn.dice or (1, 2, 3)))
    calculation = rng.choice([expression, expression, *expression.steps])
    text = f"{calculation}={calculation.value + (rng.random() < 0.2)}"
    likely = [
        moves.Roll(rng.choice(ALL_ROLLS)),
        moves.Answer(text),
        moves.Answer(text, for_sum=True),
        moves.CaptureSum(game.turn.best.numbers),
        moves.CaptureSum(tuple(rng.choices(range(1, 13), k=rng.randrange(4)))),
    ]
    others = [moves.Pass(), moves.GiveUp(), moves.Skip(), moves.AskHint(), moves.Answer("2+")]
    return moves.Event(
        seat, rng.choice([*likely * 5, *others, moves.SetLevel(rng.choice(list(Level)))])
    )


def assert_valid(game):
    owners = {}
    for turn in game.history:
        capture = turn.capture
        assert capture.euros == game.board.euros(capture.numbers) <= turn.best.euros
        if capture.numbers:
            assert sum(capture.numbers) == capture.expression.value
            assert capture.expression in expressions(turn.dice)
        if capture.kind is Kind.SUM:
            assert game.options.rule is Rule.SUM
            assert len(capture.numbers) <= (game.options.sum_cap or 216)
            assert results(turn.dice) & set(game.board.by_number) <= set(owners)
        for number in capture.numbers:
            assert number not in owners
            owners[number] = turn.seat
    assert game.owners == owners
    order = [(turn.round, turn.seat) for turn in game.history]
    assert order == sorted(set(order))
    assert bool(game.winners) == bool(game.ending)
    assert not game.left & set(game.winners)
    assert game.ending or (game.turn.seat in game.playing and len(game.playing) > 1)


@pytest.mark.parametrize("seed", range(60))
def test_any_moves_leave_a_game_valid_and_replayable(seed):
    rng = random.Random(seed)
    first = game = any_start(rng)
    accepted = []
    for _ in range(400):
        event = any_event(game, rng)
        try:
            game = apply(game, *event)
        except (Illegal, Unreadable):
            continue
        accepted.append(event)
        assert_valid(game)
        if game.turn.dice and not game.ending:
            finished = play(game, *plan(game, rng.choice(list(Skill)), rng))
            assert len(finished.history) == len(game.history) + 1
    assert accepted
    assert replay(first, accepted) == game
