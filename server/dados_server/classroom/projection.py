"""What the teacher has put on the projector."""

from dataclasses import dataclass

from dados_server.rules.attempts import Attempt
from dados_server.rules.dice import Dice


@dataclass(frozen=True)
class ShowJoin:
    """The command to type, and the lesson's code."""


@dataclass(frozen=True)
class ShowTable:
    number: int


@dataclass(frozen=True)
class ShowDice:
    dice: Dice
    revealed: int = 0  # how many of the expressions


@dataclass(frozen=True)
class ShowMistake:
    """It carries nothing that says whose it was."""

    dice: Dice
    attempt: Attempt
    explained: bool = False


Slide = ShowJoin | ShowTable | ShowDice | ShowMistake
