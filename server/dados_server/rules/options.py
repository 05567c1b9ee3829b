"""What a table agrees before the game."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.rules.errors import Illegal
from dados_server.rules.operators import PAPER_OPS, read_ops

PLAYER_COUNTS = (2, 3)
PAPER_SIDES = 6
SIDES = (PAPER_SIDES, 8, 10, 12)


class Rule(StrEnum):
    """When a player may capture a sum of figures."""

    SUM = "sum"  # Only when no result is a free figure.
    PASS = "pass"  # Never.
    ANY = "any"  # On any turn.


class Level(StrEnum):
    """How much the screen helps, from most to least."""

    GUIDED = "guided"
    CALCULATE = "calculate"
    FREE = "free"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    rounds: int | None = 15  # None plays to a full board.
    rule: Rule = Rule.SUM
    level: Level = Level.CALCULATE
    sum_cap: int | None = None  # A sum may have at most this many figures.
    dry_rounds: int | None = 5  # So many rounds with no capture end a full-board game.
    hints: bool = True
    ops: str = PAPER_OPS  # It is one of `OPS`.
    sides: int = PAPER_SIDES

    def __post_init__(self) -> None:
        object.__setattr__(self, "rule", Rule(self.rule))  # A caller may write "pass".
        object.__setattr__(self, "level", Level(self.level))
        object.__setattr__(self, "ops", read_ops(self.ops))
        if type(self.sides) is not int or self.sides not in SIDES:
            raise Illegal("unknown_sides", choices=", ".join(map(str, SIDES)))
        for option, least in (("rounds", 1), ("sum_cap", 2), ("dry_rounds", 1)):
            value = getattr(self, option)
            if value is not None and value < least:
                raise Illegal("option_too_small", option=option, least=least)

    @property
    def is_paper_game(self) -> bool:
        return (self.ops, self.sides) == (PAPER_OPS, PAPER_SIDES) and self.rule is not Rule.ANY
