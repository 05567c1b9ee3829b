"""Why an answer was wrong, from the replies to the coach and what the result looks like."""

from dados_server.coach.wrong_results import (
    Likeness,
    is_mistyped,
    likeness_of,
    result_with,
    shaky_steps,
)
from dados_server.learning.topics import Fact, fact_of
from dados_server.learning.work import Cause, Mistake
from dados_server.rules.attempts import Attempt
from dados_server.rules.replies import OrderReply, Reply, StepReply, WrongSum
from dados_server.rules.turn import Turn

_CAUSES = {
    Likeness.OTHER_ORDER: Cause.ORDER,
    Likeness.FIRST_STEP_ONLY: Cause.UNFINISHED,
    Likeness.SHAKY_STEP: Cause.UNKNOWN,
    Likeness.SLIP: Cause.SLIP,
}


def mistake_of(turn: Turn, wrong: Attempt | WrongSum) -> Mistake:
    if isinstance(wrong, WrongSum):
        return Mistake(wrong.written, wrong.target, sum(wrong.numbers), Cause.SUM_OF_FIGURES)
    written, claimed = wrong.written, wrong.claimed
    if wrong.step:
        return Mistake(written, claimed, wrong.step.value, Cause.FACT, fact_of(wrong.step))
    if wrong.expression is None:
        return Mistake(written, claimed, None, Cause.WRONG_NUMBERS)
    if fact := _fact_to_blame(turn, wrong):
        return Mistake(written, claimed, wrong.expression.value, Cause.FACT, fact)
    return Mistake(written, claimed, wrong.expression.value, _other_cause(turn, wrong))


def missed_facts(turn: Turn) -> list[Fact]:
    """Each fact once for each time that it was wrong when it stood alone."""
    return [fact for fact, _ in _misses(turn)]


def is_a_typing_slip(reply: Reply) -> bool:
    """A pupil who writes 12 for 21 has not shown whether they know the fact."""
    return isinstance(reply, StepReply) and is_mistyped(reply.step, reply.claimed)


def _misses(turn: Turn) -> list[tuple[Fact, int]]:
    """Each with what the pupil gave for it."""
    written = [(each.step, each.claimed) for each in turn.mistakes if each.step]
    replies = (each for each in turn.replies if not (each.right or is_a_typing_slip(each)))
    asked = [(each.step, each.claimed) for each in replies if isinstance(each, StepReply)]
    return [(fact_of(step), claimed) for step, claimed in (*written, *asked)]


def _fact_to_blame(turn: Turn, attempt: Attempt) -> Fact | None:
    """A step that was missed alone at any time in the turn, and that fits the result.

    A half-known fact may be right when asked and wrong a moment later. A reply may also be a slip
    of its own, which says nothing of the result before it.
    """
    facts, misses = [fact_of(step) for step in attempt.steps], _misses(turn)
    for fact, claimed in misses:
        if fact in facts and result_with(attempt, facts.index(fact), claimed) == attempt.claimed:
            return fact
    missed = [fact for fact, _ in misses]
    for fact in map(fact_of, shaky_steps(attempt)):
        if fact in missed:
            return fact
    likeness = likeness_of(attempt)
    if likeness in (Likeness.OTHER_ORDER, Likeness.FIRST_STEP_ONLY):
        return None
    # A pupil who guesses at a fact gives results that are like nothing.
    asked = [each for each in _replies_to(turn, attempt) if isinstance(each, StepReply)]
    guessed = [fact_of(each.step) for each in asked if not each.right and likeness is Likeness.SLIP]
    return next((f for f in facts if missed.count(f) >= (1 if f in guessed else 2)), None)


def _other_cause(turn: Turn, attempt: Attempt) -> Cause:
    replies = _replies_to(turn, attempt)
    if any(isinstance(each, OrderReply) and not each.right for each in replies):
        return Cause.ORDER
    both_steps = {each.index for each in replies if isinstance(each, StepReply)} == {0, 1}
    return _CAUSES[likeness_of(attempt)] if both_steps else Cause.UNKNOWN


def _replies_to(turn: Turn, attempt: Attempt) -> list[Reply]:
    """The same wrong answer may have been given twice, and asked about only once."""
    return [each for each in turn.replies if turn.attempts[each.attempt] == attempt]
