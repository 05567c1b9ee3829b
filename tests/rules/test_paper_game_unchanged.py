"""Seeds and stored games depend on these values, which were taken from the first release."""

import random
from dataclasses import replace
from hashlib import sha256
from itertools import combinations_with_replacement

import pytest

from dados_server.bots import Skill
from dados_server.play.randomness import RandomSource
from dados_server.practice.puzzles import make_puzzle
from dados_server.rules import Answer, Options, Unreadable
from dados_server.rules.captures import Position
from dados_server.rules.dice import expressions, results
from dados_server.rules.setup import Setup
from dados_server.simulation import play_games
from dados_server.store.codec import read_setup, write_setup
from tests.rules.games import CLASSIC, board_of, play, rolled, start

STORED_SETUP = (
    '{"board":{"name":"Test","columns":10,"figures":[[7,"oval",2]]},"options":{"rounds":15,'
    '"rule":"sum","level":"calculate","sum_cap":null,"dry_rounds":5,"hints":true}}'
)


def digest(captures):
    written = [(str(each.expression), each.numbers, each.euros) for each in captures]
    return sha256(repr(written).encode()).hexdigest()[:12]


def test_the_eight_calculations_keep_their_order_and_spelling():
    written = " ".join(map(str, expressions((5, 2, 3))))
    assert written == "2+3+5 2×3+5 2×5+3 3×5+2 (2+3)×5 (2+5)×3 (3+5)×2 2×3×5"


def test_every_roll_has_the_same_best_sum_among_equals():
    rng, best = random.Random(1), []
    for cap in (None, 2, 4):
        for dice in combinations_with_replacement(range(1, 7), 3):
            board = board_of({n: int(4 * rng.random()) for n in range(1, 99) if rng.random() < 0.5})
            best.append(Position(board, results(dice), Options(sum_cap=cap)).best(dice))
    assert digest(best) == "735b8257d14f"


def test_seeded_bots_play_the_same_games():
    games = play_games(CLASSIC, Options(), list(Skill), games=3, seed=7)
    assert digest(turn.capture for each in games for turn in each.game.history) == "9f607bb82733"


def test_a_seed_gives_the_same_first_roll_and_puzzle():
    puzzle = make_puzzle(CLASSIC, [], random.Random(7), Options())
    assert (RandomSource(7).new_roller()(start()), puzzle.turn.dice) == ((2, 6, 5), (1, 6, 5))


@pytest.mark.parametrize("sign", "-−:/÷")
def test_other_signs_are_unknown_symbols(sign):
    with pytest.raises(Unreadable) as raised:
        play(rolled((2, 3, 6)), Answer(f"6{sign}2+3=6"))
    assert (raised.value.code, raised.value.values) == ("unknown_symbol", {"symbol": sign})


def test_a_paper_setup_is_stored_as_the_same_text():
    setup = Setup(board_of({7: 2}))
    assert write_setup(setup) == STORED_SETUP
    assert read_setup(STORED_SETUP) == setup


@pytest.mark.parametrize("variant", [{"ops": "+-x:"}, {"sides": 12}, {"rule": "any"}])
def test_a_variant_is_stored_apart_from_the_paper_game(variant):
    setup = replace(read_setup(STORED_SETUP), options=Options(**variant))
    assert read_setup(write_setup(setup)) == setup != read_setup(STORED_SETUP)
