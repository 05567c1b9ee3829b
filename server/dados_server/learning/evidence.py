"""What a turn shows. A right result shows its steps, but a wrong one blames neither of them."""

from collections.abc import Iterator, Sequence

from dados_server.coach.reviews import was_calculated
from dados_server.coach.wrong_results import (
    Likeness,
    is_written_backwards,
    likeness_of,
    order_can_matter,
)
from dados_server.learning.topics import Fact, MathSkill, fact_of
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Form, Step
from dados_server.rules.captures import Kind
from dados_server.rules.dice import has_many_expressions
from dados_server.rules.options import Level
from dados_server.rules.replies import OrderReply, Reply, StepReply, WrongSum
from dados_server.rules.turn import Outcome, Turn

_CAUSES = {
    Likeness.OTHER_ORDER: Cause.ORDER,
    Likeness.FIRST_STEP_ONLY: Cause.UNFINISHED,
    Likeness.SHAKY_STEP: Cause.UNKNOWN,
    Likeness.SLIP: Cause.SLIP,
}


def work_of(turn: Turn) -> Work:
    """It also takes a turn that is still going on."""
    tries = _first_tries(turn) if turn.level is not Level.GUIDED else []
    mistakes = tuple(_mistake(turn, each) for each in turn.wrong_tries)
    return Work(
        observations=(*_arithmetic(turn, mistakes), *_choices(turn)),
        mistakes=mistakes,
        calculations=sum(not (each.right and each.is_first_step) for each in tries),
        right_first_time=not mistakes if was_calculated(turn) else None,
        gave_up=turn.outcome is Outcome.GAVE_UP,
        hints=turn.hints,
        took_first=_took_first(turn),
        solved=was_calculated(turn) and bool(turn.capture.numbers),
    )


def missed_facts(turn: Turn) -> list[Fact]:
    """Each fact once for each time that it was wrong when it stood alone."""
    written = [each.step for each in turn.mistakes if each.step]
    replies = (each for each in turn.replies if not (each.right or _is_backwards(each)))
    asked = [each.step for each in replies if isinstance(each, StepReply)]
    return [fact_of(step) for step in (*written, *asked)]


def _is_backwards(reply: Reply) -> bool:
    """A pupil who writes 12 for 21 has not shown whether they know the fact."""
    if not isinstance(reply, StepReply) or reply.right:
        return False
    return is_written_backwards(reply.step, reply.claimed)


def _first_tries(turn: Turn) -> list[Attempt]:
    tries: dict[object, Attempt] = {}
    for attempt in turn.attempts:
        if calculation := attempt.expression or attempt.step:
            tries.setdefault(calculation, attempt)
    return list(tries.values())


def _arithmetic(turn: Turn, mistakes: Sequence[Mistake]) -> Iterator[Observation]:
    """A fact or a skill counts once in a turn, and as wrong if it was ever seen to be wrong.

    Putting it right a moment later, with help, does not show that it is known.
    """
    if turn.level is Level.GUIDED:
        return
    seen: dict[Fact | MathSkill, bool] = {}
    shown = [each for attempt in _first_tries(turn) for each in _shown_by(attempt)]
    shown += [_shown_by_reply(each) for each in turn.replies if not _is_backwards(each)]
    shown += [(MathSkill.ORDER, False) for each in mistakes if each.cause is Cause.ORDER]
    for subject, right in shown:
        seen[subject] = right and seen.get(subject, True)
    yield from (Observation(subject, right) for subject, right in seen.items())


def _shown_by(attempt: Attempt) -> Iterator[tuple[Fact | MathSkill, bool]]:
    if attempt.step:
        yield fact_of(attempt.step), attempt.right
    elif attempt.expression and attempt.right:
        yield from ((fact_of(step), True) for step in attempt.steps)
        if attempt.expression.form in (Form.BRACKETS, Form.PRODUCT_PLUS):
            yield MathSkill.ORDER, True


def _shown_by_reply(reply: Reply) -> tuple[Fact | MathSkill, bool]:
    return fact_of(reply.step) if isinstance(reply, StepReply) else MathSkill.ORDER, reply.right


def _choices(turn: Turn) -> Iterator[Observation]:
    """A hinted choice is not the pupil's own."""
    if turn.wrong_sums:
        yield Observation(MathSkill.MAKING_A_SUM, False)
    elif turn.hints or turn.outcome in (None, Outcome.SKIPPED):
        return
    elif turn.capture.kind is Kind.SINGLE and turn.fair_best.kind is Kind.SINGLE:
        yield Observation(MathSkill.BEST_FIGURE, not turn.euros_missed)
    elif turn.fair_best.kind is Kind.SUM and turn.capture.kind is not Kind.SINGLE:
        yield Observation(MathSkill.MAKING_A_SUM, turn.capture.kind is Kind.SUM)


def _mistake(turn: Turn, wrong: Attempt | WrongSum) -> Mistake:
    if isinstance(wrong, WrongSum):
        return Mistake(wrong.written, wrong.target, sum(wrong.numbers), Cause.SUM_OF_FIGURES)
    written, claimed = wrong.written, wrong.claimed
    if wrong.step:
        return Mistake(written, claimed, wrong.step.value, Cause.FACT, fact_of(wrong.step))
    if wrong.expression is None:
        return Mistake(written, claimed, None, Cause.WRONG_NUMBERS)
    # The same wrong answer may have been given twice, and asked about only once.
    replies = [each for each in turn.replies if turn.attempts[each.attempt] == wrong]
    if step := _missed_step(turn, wrong, replies):
        return Mistake(written, claimed, wrong.expression.value, Cause.FACT, fact_of(step))
    return Mistake(written, claimed, wrong.expression.value, _other_cause(wrong, replies))


def _missed_step(turn: Turn, attempt: Attempt, replies: list[Reply]) -> Step | None:
    """A fact that is only half known may be right when asked, and wrong a moment later."""
    missed = missed_facts(turn) if replies else []
    return next((step for step in attempt.steps if fact_of(step) in missed), None)


def _other_cause(attempt: Attempt, replies: list[Reply]) -> Cause:
    order = [each.right for each in replies if isinstance(each, OrderReply)]
    if not all(order):
        return Cause.ORDER
    both_steps = {each.index for each in replies if isinstance(each, StepReply)} == {0, 1}
    # The order is not asked once a step was missed, even one that was only written backwards.
    excused = any(map(_is_backwards, replies)) or not order_can_matter(attempt)
    return _CAUSES[likeness_of(attempt)] if both_steps and (order or excused) else Cause.UNKNOWN


def _took_first(turn: Turn) -> bool | None:
    """Whether the pupil took the first free figure that going down the menu comes to."""
    if turn.first_free is None or turn.hints or turn.capture.kind is not Kind.SINGLE:
        return None
    shortlisted = turn.level is Level.GUIDED and has_many_expressions(turn.attempts[-1].ops)
    if turn.level is Level.FREE or shortlisted:
        return None
    return turn.capture.numbers == (turn.first_free,)
