"""A board together with the rules that it is played by."""

from dataclasses import dataclass, field

from dados_server.rules.board import Board
from dados_server.rules.options import Options


@dataclass(frozen=True)
class Setup:
    board: Board
    options: Options = field(default_factory=Options)
