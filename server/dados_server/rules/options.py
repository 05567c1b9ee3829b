"""What a table agrees before the game."""

from dataclasses import dataclass
from enum import StrEnum

from dados_server.rules.errors import Illegal

PLAYER_COUNTS = (2, 3)


class Rule(StrEnum):
    """What a player may do when no result is a free figure."""

    SUM = "sum"
    PASS = "pass"


class Level(StrEnum):
    """How much the screen helps, from most to least."""

    GUIDED = "guided"
    CALCULATE = "calculate"
    FREE = "free"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    rounds: int | None = 15  # None plays to a full board
    rule: Rule = Rule.SUM
    level: Level = Level.CALCULATE
    sum_cap: int | None = None  # the most figures in one sum
    dry_rounds: int | None = 5  # rounds in a row with no capture that end a full-board game
    hints: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "rule", Rule(self.rule))  # a caller may write "pass"
        object.__setattr__(self, "level", Level(self.level))
        for option, least in (("rounds", 1), ("sum_cap", 2), ("dry_rounds", 1)):
            value = getattr(self, option)
            if value is not None and value < least:
                raise Illegal("option_too_small", option=option, least=least)
