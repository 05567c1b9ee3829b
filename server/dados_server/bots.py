"""Computer opponents. They see the dice of this turn and the board, and nothing else."""

import random
from dataclasses import dataclass
from enum import StrEnum

from dados_server.rules.captures import NOTHING, Capture, Kind, Position, better
from dados_server.rules.dice import Dice
from dados_server.rules.errors import Illegal
from dados_server.rules.game import Game
from dados_server.rules.moves import Answer, CaptureSum, GiveUp, Pass, TurnMove
from dados_server.rules.turn import MOST_ATTEMPTS


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class _Habits:
    notices: float  # It is the chance of thinking of any one expression.
    longest_sum: int


# Tuned with `dados simulate`; docs/contributors/rules.md has the win rates.
_HABITS = {
    Skill.EASY: _Habits(notices=0.29, longest_sum=2),
    Skill.MEDIUM: _Habits(notices=0.62, longest_sum=3),
}


def plan(game: Game, skill: Skill, rng: random.Random) -> list[TurnMove]:
    """The moves that finish the turn in play, however far someone else has taken it."""
    turn = game.turn
    if turn.dice is None:
        raise Illegal("roll_first")
    if len(turn.attempts) >= MOST_ATTEMPTS:
        return [GiveUp()]
    if skill is Skill.HARD or turn.best.kind is Kind.PASS:
        return moves_for(turn.best)
    return moves_for(_as_a_child(game.position, turn.dice, _HABITS[skill], rng))


def moves_for(capture: Capture) -> list[TurnMove]:
    if capture.expression is None:
        return [Pass()]
    calculation = f"{capture.expression}={capture.expression.value}"
    if capture.kind is Kind.SINGLE:
        return [Answer(calculation)]
    return [Answer(calculation, for_sum=True), CaptureSum(capture.numbers)]


def _as_a_child(position: Position, dice: Dice, habits: _Habits, rng: random.Random) -> Capture:
    everything = position.expressions(dice)
    noticed = [each for each in everything if rng.random() < habits.notices]
    single = NOTHING
    if free := [each for each in everything if position.is_free(each.value)]:
        # Passing is not allowed, so a bot that has noticed nothing free looks until it does.
        single = position.dearest([each for each in free if each in noticed] or [rng.choice(free)])
    if not position.allows_sum(dice):
        return single
    return better(single, position.with_short_sums(habits.longest_sum).best_sum(noticed))
