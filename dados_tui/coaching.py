"""The coach's findings as sentences for a child. None of them gives a result away."""

from dados_server.coach import Slip, diagnose, ladder
from dados_server.rules.attempts import Attempt
from dados_server.rules.captures import Kind, Position
from dados_server.rules.dice import Operator, Step
from dados_server.rules.turn import Turn
from dados_tui.notation import spaced
from dados_tui.words import Words


def explain_mistake(words: Words, turn: Turn) -> str:
    """For a turn whose last attempt was wrong. From the second miss on, it also shows the way."""
    attempt = turn.attempts[-1]
    sentences = [_what_happened(words, attempt)]
    if len(turn.mistakes) > 1:
        sentences.append(_the_way(words, attempt))
    return " ".join(filter(None, sentences))


def hint(words: Words, position: Position, turn: Turn) -> str:
    """The hint on the rung that the turn has reached, `turn.hints`."""
    rung = max(turn.hints, 1)
    known = ladder(position, turn)[rung - 1]
    if known.kind is Kind.PASS and rung == 2:
        return words(f"coach.hint.pass.under_{position.options.rule}")
    if known.kind is not Kind.PASS and rung == 1 and not known.euros:
        return words(f"coach.hint.{known.kind}.worthless")
    return words(
        f"coach.hint.{known.kind}.{rung}",
        euros=known.euros,
        figures=known.figures,
        shape=known.shape and words(f"coach.a_shape.{known.shape}"),
        expression=known.expression and spaced(known.expression),
        addend=known.addend,
    )


def slip_name(words: Words, slip: Slip) -> str:
    return words(f"coach.slip.{slip}")


def _what_happened(words: Words, attempt: Attempt) -> str:
    diagnosis = diagnose(attempt)
    if diagnosis is None:
        return words("coach.mistake.unknown", claimed=attempt.claimed)
    if diagnosis.slip is Slip.NOT_A_DIE and len(attempt.offered) == 2:
        return words("coach.mistake.not_the_second_step", number=diagnosis.number)
    step = diagnosis.step
    # In (2+5)×1 the step 7×1 would show the result.
    if step and step.operator is Operator.TIMES and step.right == 1:
        return words("coach.mistake.times_one")
    return words(
        f"coach.mistake.{diagnosis.slip}", step=step and spaced(step), number=diagnosis.number
    )


def _the_way(words: Words, attempt: Attempt) -> str:
    if attempt.step:
        return _way_through_one_step(words, attempt.step)
    if attempt.expression is None:
        return words("coach.way.numbers", numbers=words.listing(attempt.offered))
    first, second = attempt.expression.steps
    if first.value == second.value:
        return words("coach.way.then_times_one", first=spaced(first))
    return words("coach.way.steps", first=spaced(first), value=first.value, second=spaced(second))


def _way_through_one_step(words: Words, step: Step) -> str:
    small, large = sorted((step.left, step.right))
    if step.operator is Operator.PLUS:
        return words("coach.way.count_on", start=large, more=small)
    if small == 1:
        return words("coach.way.times_one")
    return words("coach.way.repeat", addition=" + ".join([str(large)] * small))
