"""One player's turn: a line of the record sheet, and what each move does to it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from dados_server.rules.attempts import Attempt, judge_text
from dados_server.rules.calculations import Expression, Step
from dados_server.rules.captures import NOTHING, Capture, Kind, Position
from dados_server.rules.dice import Dice, faces, has_many_expressions
from dados_server.rules.errors import Illegal
from dados_server.rules.moves import (
    Answer,
    AnswerOrder,
    AnswerStep,
    AskHint,
    CaptureSum,
    GiveUp,
    MissSum,
    Pass,
    Roll,
    Skip,
    TurnMove,
)
from dados_server.rules.operators import Operator
from dados_server.rules.options import Level, Rule
from dados_server.rules.replies import (
    OrderReply,
    Reply,
    StepReply,
    WrongSum,
    first_sign,
    hides_its_steps,
)

HINT_RUNGS = 3
SHORT_SUM = 3  # This counts figures. The dearest sum can have 16, which is no help to a child.
MOST_ATTEMPTS = 50  # It bounds what one turn can store. Giving up is always possible.
MOST_REPLIES = 30
MOST_WRONG_SUMS = 10


class Outcome(StrEnum):
    CAPTURED = "captured"
    PASSED = "passed"
    GAVE_UP = "gave_up"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    round: int
    level: Level  # It is the most help that the player had in this turn.
    by_substitute: bool = False
    dice: Dice | None = None
    best: Capture = NOTHING
    fair_best: Capture = NOTHING  # A pupil is shown this one, and is measured against it.
    first_free: int | None = None  # The menu's first free result, if a dearer one follows it.
    attempts: tuple[Attempt, ...] = ()
    replies: tuple[Reply, ...] = ()  # They answer the coach's questions about wrong attempts.
    wrong_sums: tuple[WrongSum, ...] = ()
    hints: int = 0
    target: Expression | None = None  # A sum has to make this result.
    capture: Capture = NOTHING
    outcome: Outcome | None = None  # It is None while the turn goes on.

    @property
    def first_step(self) -> Step | None:
        """The right first step that still waits for its second."""
        last_right = next((each for each in reversed(self.attempts) if each.right), None)
        return last_right.step if last_right and last_right.is_first_step else None

    @property
    def worked_out(self) -> frozenset[Expression]:
        return frozenset(
            each.expression for each in self.attempts if each.right and each.expression
        )

    @property
    def mistakes(self) -> tuple[Attempt, ...]:
        return tuple(attempt for attempt in self.attempts if not attempt.right)

    @property
    def wrong_tries(self) -> tuple[Attempt | WrongSum, ...]:
        """The wrong attempts and the wrong sums of figures, in the order in which they came."""
        tries: list[Attempt | WrongSum] = list(self.attempts)
        for each in reversed(self.wrong_sums):
            tries.insert(each.after, each)
        return tuple(each for each in tries if isinstance(each, WrongSum) or not each.right)

    @property
    def euros_available(self) -> int:
        return max(self.fair_best.euros, self.capture.euros)

    @property
    def euros_missed(self) -> int:
        return self.euros_available - self.capture.euros


def play(turn: Turn, position: Position, move: TurnMove) -> Turn:
    """The turn after this move."""
    if isinstance(move, Skip):
        return replace(turn, outcome=Outcome.SKIPPED)
    if isinstance(move, Roll):
        return _roll(turn, position, move.dice)
    if turn.dice is None:
        raise Illegal("roll_first")
    match move:
        case Answer():
            return _answer(turn, position, turn.dice, move)
        case CaptureSum(numbers):
            capture = position.checked_sum(_target(turn, position, turn.dice), numbers)
            return replace(turn, capture=capture, outcome=Outcome.CAPTURED)
        case MissSum(numbers):
            return _miss_sum(turn, position, _target(turn, position, turn.dice), numbers)
        case AnswerStep() | AnswerOrder():
            return replace(turn, replies=(*turn.replies, _reply(turn, move)))
        case Pass():
            if position.has_single(turn.dice):
                raise Illegal("result_still_free")
            return replace(turn, outcome=Outcome.PASSED)
        case GiveUp():
            return replace(turn, outcome=Outcome.GAVE_UP)
        case AskHint():
            if not position.options.hints:
                raise Illegal("no_hints_here")
            if turn.hints == HINT_RUNGS:
                raise Illegal("no_more_hints")
            return replace(turn, hints=turn.hints + 1)


def _roll(turn: Turn, position: Position, dice: Dice) -> Turn:
    if turn.dice is not None:
        raise Illegal("already_rolled")
    sides = position.options.sides
    if len(dice) != 3 or any(type(die) is not int or die not in faces(sides) for die in dice):
        raise Illegal("not_dice", sides=sides)
    dice = (dice[0], dice[1], dice[2])  # A caller's list must not get into a frozen turn.
    best = position.best(dice)
    fair_best, first_free = _fair_best(position, dice, best), _first_free(position, dice)
    return replace(turn, dice=dice, best=best, fair_best=fair_best, first_free=first_free)


def _first_free(position: Position, dice: Dice) -> int | None:
    """Where calculations are built and not listed, only the builder's own comes first."""
    values = [each.value for each in position.expressions(dice)]
    free = list(filter(position.is_free, values))
    if not free or (has_many_expressions(position.options.ops) and free[0] != values[0]):
        return None
    euros = [position.board.by_number[each].euros for each in free]
    return free[0] if euros[0] < max(euros) else None


def _fair_best(position: Position, dice: Dice, best: Capture) -> Capture:
    """Under `any` nearly every turn has a very long sum, so only a short one is expected."""
    if position.options.rule is not Rule.ANY or len(best.numbers) <= SHORT_SUM:
        return best
    short = position.with_short_sums(SHORT_SUM).best(dice)
    return short if short.euros else best


def _answer(turn: Turn, position: Position, dice: Dice, answer: Answer) -> Turn:
    if answer.for_sum:
        position.require_sum_allowed(dice)
    if len(turn.attempts) >= MOST_ATTEMPTS:
        raise Illegal("too_many_attempts")
    attempts = judge_text(answer.text, dice, turn.first_step, position.options.ops)
    last, attempts = attempts[-1], turn.attempts + attempts
    may_sum = turn.best.kind is Kind.SUM or position.options.rule is Rule.ANY
    if may_sum and _adds_up_figures(last, position):
        raise Illegal("target_first")  # It is too early, but is no mistake in arithmetic.
    solved = last.expression if last.right else None
    if solved and answer.for_sum:
        return replace(turn, attempts=attempts, target=solved)
    if solved and solved in turn.worked_out:  # A held Enter must not use up the attempts.
        position.require_free(solved.value)
    if solved and position.is_free(solved.value):
        capture = position.single(solved)
        return replace(turn, attempts=attempts, capture=capture, outcome=Outcome.CAPTURED)
    return replace(turn, attempts=attempts)


def _target(turn: Turn, position: Position, dice: Dice) -> Expression:
    position.require_sum_allowed(dice)
    if turn.target is None:
        raise Illegal("target_first")
    return turn.target


def _miss_sum(turn: Turn, position: Position, target: Expression, numbers: tuple[int, ...]) -> Turn:
    if len(turn.wrong_sums) >= MOST_WRONG_SUMS:
        raise Illegal("too_many_attempts")
    try:
        position.checked_sum(target, numbers)
    except Illegal as refusal:
        if refusal.code != "sum_misses_target":
            raise  # It breaks a rule, and is no mistake in arithmetic.
        missed = WrongSum(len(turn.attempts), tuple(numbers), target.value)
        return replace(turn, wrong_sums=(*turn.wrong_sums, missed))
    raise Illegal("not_allowed")


def _reply(turn: Turn, move: AnswerStep | AnswerOrder) -> Reply:
    """What to ask is left to the coach, so that its questions can change and old games replay."""
    about, choice = len(turn.attempts) - 1, move.step if isinstance(move, AnswerStep) else move.sign
    if about < 0 or not hides_its_steps(attempt := turn.attempts[about]) or choice not in (0, 1):
        raise Illegal("not_allowed")
    if len(turn.replies) >= MOST_REPLIES:
        raise Illegal("too_many_attempts")
    if isinstance(move, AnswerStep):
        return StepReply(about, choice, attempt.steps[choice], move.claimed)
    return OrderReply(about, choice == first_sign(attempt))


def _adds_up_figures(attempt: Attempt, position: Position) -> bool:
    """A right addition of free figures that are not the dice."""
    if attempt.steps or set(attempt.written) & (set(Operator) - {Operator.PLUS}):
        return False
    return sum(attempt.numbers) == attempt.claimed and all(map(position.is_free, attempt.numbers))
