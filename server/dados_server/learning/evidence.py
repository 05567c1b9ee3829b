"""What a turn shows. A right result shows its steps, but a wrong one blames neither of them."""

from collections.abc import Iterator

from dados_server.coach.reviews import was_calculated
from dados_server.learning.topics import MathSkill, fact_of
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Form
from dados_server.rules.captures import Kind
from dados_server.rules.dice import expressions
from dados_server.rules.options import Level
from dados_server.rules.turn import Outcome, Turn


def work_of(turn: Turn) -> Work:
    """It also takes a turn that is still going on."""
    tries = _first_tries(turn) if turn.level is not Level.GUIDED else []
    return Work(
        observations=(*(seen for each in tries for seen in _shown_by(each)), *_choices(turn)),
        mistakes=tuple(map(_mistake, turn.mistakes)),
        calculations=sum(not (each.right and each.is_first_step) for each in tries),
        right_first_time=not turn.mistakes if was_calculated(turn) else None,
        gave_up=turn.outcome is Outcome.GAVE_UP,
        hints=turn.hints,
        took_first=_took_first(turn),
        solved=was_calculated(turn) and bool(turn.capture.numbers),
    )


def _first_tries(turn: Turn) -> list[Attempt]:
    tries: dict[object, Attempt] = {}
    for attempt in turn.attempts:
        if calculation := attempt.expression or attempt.step:
            tries.setdefault(calculation, attempt)
    return list(tries.values())


def _shown_by(attempt: Attempt) -> Iterator[Observation]:
    if attempt.step:
        yield Observation(fact_of(attempt.step), attempt.right)
    elif attempt.expression and attempt.right:
        yield from (Observation(fact_of(step), True) for step in attempt.steps)
        if attempt.expression.form in (Form.BRACKETS, Form.PRODUCT_PLUS):
            yield Observation(MathSkill.ORDER, True)


def _choices(turn: Turn) -> Iterator[Observation]:
    """A hinted choice is not the pupil's own."""
    if turn.hints or turn.outcome in (None, Outcome.SKIPPED):
        return
    if turn.capture.kind is Kind.SINGLE and turn.fair_best.kind is Kind.SINGLE:
        yield Observation(MathSkill.BEST_FIGURE, not turn.euros_missed)
    elif turn.fair_best.kind is Kind.SUM and turn.capture.kind is not Kind.SINGLE:
        yield Observation(MathSkill.MAKING_A_SUM, turn.capture.kind is Kind.SUM)


def _mistake(attempt: Attempt) -> Mistake:
    if attempt.step:
        step = attempt.step
        return Mistake(attempt.written, attempt.claimed, step.value, Cause.FACT, fact_of(step))
    if attempt.expression:
        return Mistake(attempt.written, attempt.claimed, attempt.expression.value, Cause.UNKNOWN)
    return Mistake(attempt.written, attempt.claimed, None, Cause.WRONG_NUMBERS)


def _took_first(turn: Turn) -> bool | None:
    """Whether the pupil took the first figure that going down the menu came to."""
    tried = [each for each in turn.attempts if each.expression]
    if not (turn.dice and tried and turn.capture.kind is Kind.SINGLE) or turn.level is Level.FREE:
        return None
    menu = expressions(turn.dice, tried[0].ops)
    from_the_top = turn.worked_out == frozenset(menu[: len(turn.worked_out)])
    return None if from_the_top and not turn.euros_missed else from_the_top
