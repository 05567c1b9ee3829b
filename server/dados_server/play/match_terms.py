"""What sets a tournament's table apart from any other."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from sqlite3 import Connection

from dados_server.play.randomness import DiceRoller
from dados_server.rules.game import Game


@dataclass(frozen=True)
class MatchTerms:
    roller: DiceRoller | None  # With None, the table has dice of its own.
    # It runs the query that saves the game's last move, and saves the result in the same commit.
    save_ending: Callable[[Callable[[Connection], None], Game], Awaitable[None]]
