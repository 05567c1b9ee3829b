"""The rules of Dados: frozen values, and `apply(game, seat, move)`.

The names here are public. The modules behind them are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from dados_server.rules.board import Board, Figure, Shape
from dados_server.rules.errors import Illegal, Unreadable
from dados_server.rules.options import Options, Rule

if TYPE_CHECKING:
    from dados_server.rules.game import Ending, Game, apply
    from dados_server.rules.moves import Answer, CaptureSum, GiveUp, Pass, Roll
else:

    def __getattr__(name):
        """Games load on first use: a command that only reads a board starts sooner without them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "game" if name in ("Ending", "Game", "apply") else "moves"
        return getattr(import_module(f"{__name__}.{module}"), name)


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
