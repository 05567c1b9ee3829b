"""Everything that can happen to a game. A game is the list of these, in order."""

from dataclasses import dataclass
from typing import NamedTuple

from dados_server.rules.dice import Dice
from dados_server.rules.options import Level


@dataclass(frozen=True, slots=True)
class Roll:
    dice: Dice


@dataclass(frozen=True, slots=True)
class Answer:
    """A calculation with its result. It captures that figure, or names the target of a sum."""

    text: str
    for_sum: bool = False


@dataclass(frozen=True, slots=True)
class CaptureSum:
    """Take these figures, which add up to the turn's target."""

    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MissSum:
    """These figures were offered for the turn's target, and do not add up to it."""

    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class AnswerStep:
    """The result of one step of the last calculation, which was wrong. Steps count from 0."""

    step: int
    claimed: int


@dataclass(frozen=True, slots=True)
class AnswerOrder:
    """Which sign of that calculation comes first: 0 for the left one, and 1 for the right."""

    sign: int


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class GiveUp:
    """The player cannot find a capture, and says so."""


@dataclass(frozen=True, slots=True)
class AskHint:
    pass


@dataclass(frozen=True, slots=True)
class Skip:
    """The seat loses this turn, by someone else's decision."""


@dataclass(frozen=True, slots=True)
class Leave:
    pass


@dataclass(frozen=True, slots=True)
class Substitute:
    """A computer plays the seat from here on, even if its player had left."""


@dataclass(frozen=True, slots=True)
class SetLevel:
    level: Level


@dataclass(frozen=True, slots=True)
class LastRound:
    """The round in play becomes the last."""


@dataclass(frozen=True, slots=True)
class Stop:
    """The game ends here, as the scores stand."""


PlayerMove = Answer | CaptureSum | MissSum | AnswerStep | AnswerOrder | Pass | GiveUp | AskHint
TurnMove = Roll | PlayerMove | Skip
Move = TurnMove | Leave | Substitute | SetLevel | LastRound | Stop


class Event(NamedTuple):
    """A move, and the seat that makes or undergoes it. Seats count from 0 in playing order."""

    seat: int
    move: Move
