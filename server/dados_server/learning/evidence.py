"""What a turn shows. A right result shows its steps, but a wrong one blames neither of them."""

from collections.abc import Iterator, Sequence

from dados_server.coach.reviews import was_calculated
from dados_server.coach.wrong_results import shows_the_order, step_with_a_lost_ten
from dados_server.learning.causes import is_a_typing_slip, missed_facts, mistake_of
from dados_server.learning.topics import Fact, MathSkill, fact_of, reaches_twenty, topics_of
from dados_server.learning.work import Cause, Mistake, Observation, Work
from dados_server.rules.attempts import Attempt
from dados_server.rules.captures import Kind
from dados_server.rules.dice import has_many_expressions
from dados_server.rules.options import Level
from dados_server.rules.replies import Reply, StepReply, hides_its_steps
from dados_server.rules.turn import Outcome, Turn


def work_of(turn: Turn) -> Work:
    """It also takes a turn that is still going on."""
    tries = _first_tries(turn) if turn.level is not Level.GUIDED else []
    mistakes = tuple(mistake_of(turn, each) for each in turn.wrong_tries)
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
    shown += [_shown_by_reply(each) for each in turn.replies if not is_a_typing_slip(each)]
    shown += [(MathSkill.ORDER, False) for each in mistakes if each.cause is Cause.ORDER]
    for fact in _lost_tens(turn):
        shown = [each for each in shown if each[0] != fact]
        shown += [(skill, False) for skill in topics_of(fact) if isinstance(skill, MathSkill)]
    for subject, right in shown:
        seen[subject] = right and seen.get(subject, True)
    yield from (Observation(subject, right) for subject, right in seen.items())


def _lost_tens(turn: Turn) -> list[Fact]:
    """They count against the skill. The fact was not missed alone, so it counts neither way."""
    steps = map(step_with_a_lost_ten, filter(hides_its_steps, turn.attempts))
    facts = (fact_of(step) for step in steps if step and reaches_twenty(step))
    return [fact for fact in facts if fact not in missed_facts(turn)]


def _shown_by(attempt: Attempt) -> Iterator[tuple[Fact | MathSkill, bool]]:
    if attempt.step:
        yield fact_of(attempt.step), attempt.right
    elif attempt.expression and attempt.right:
        yield from ((fact_of(step), True) for step in attempt.steps)
        if shows_the_order(attempt):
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


def _took_first(turn: Turn) -> bool | None:
    """Whether the pupil took the first free figure that going down the menu comes to."""
    if turn.first_free is None or turn.hints or turn.capture.kind is not Kind.SINGLE:
        return None
    shortlisted = turn.level is Level.GUIDED and has_many_expressions(turn.attempts[-1].ops)
    if turn.level is Level.FREE or shortlisted:
        return None
    return turn.capture.numbers == (turn.first_free,)
