"""The rules of Dados: frozen values, and `apply(game, seat, move)`.

The names here are public. The modules behind them are not.
"""

from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.errors import Illegal, Unreadable
from dados_server.rules.game import Ending, Game, apply
from dados_server.rules.moves import Answer, CaptureSum, GiveUp, Pass, Roll
from dados_server.rules.options import Options, Rule

__all__ = [
    "Answer",
    "Board",
    "CaptureSum",
    "Ending",
    "Figure",
    "Game",
    "GiveUp",
    "Illegal",
    "Options",
    "Pass",
    "Roll",
    "Rule",
    "Shape",
    "Unreadable",
    "apply",
]
