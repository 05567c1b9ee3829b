"""Short ways to set up boards and games."""

from dataclasses import replace
from itertools import product

import pytest

from dados_server.boards import Shelf
from dados_server.problem import Problem
from dados_server.rules import Board, Figure, Game, Options, Roll, Shape, apply

CLASSIC = Shelf().load("classico")
ALL_ROLLS = list(product(range(1, 7), repeat=3))
RESULTS_OF_566 = (17, 36, 41, 60, 66)


def board_of(euros_by_number):
    figures = [Figure(n, Shape.OVAL, euros) for n, euros in sorted(euros_by_number.items())]
    return Board("Test", 10, tuple(figures))


def start(board=CLASSIC, players=2, taken=(), **options):
    game = Game.start(board, players, Options(**options))
    return replace(game, owners=dict.fromkeys(taken, 1))


def rolled(dice, **setup):
    return play(start(**setup), Roll(dice))


def play(game, *moves):
    """Each move is made by whoever has the turn."""
    for move in moves:
        game = apply(game, game.turn.seat, move)
    return game


def refusal(action, *arguments, **keywords):
    with pytest.raises(Problem) as raised:
        action(*arguments, **keywords)
    return raised.value.code
