"""The coach's findings as sentences for a child. None of them gives a result away."""

from dados_server.coach import Slip, diagnose, ladder
from dados_server.i18n.notation import spaced
from dados_server.i18n.translator import Translator
from dados_server.rules.attempts import Attempt
from dados_server.rules.calculations import Step
from dados_server.rules.captures import Kind, Position
from dados_server.rules.operators import Operator
from dados_server.rules.turn import Turn


def explain_mistake(translator: Translator, turn: Turn) -> str:
    """For a turn whose last attempt was wrong. From the second miss on, it also shows the way."""
    attempt = turn.attempts[-1]
    sentences = [_what_happened(translator, attempt)]
    if len(turn.mistakes) > 1:
        sentences.append(_the_way(translator, attempt))
    return " ".join(filter(None, sentences))


def hint(translator: Translator, position: Position, turn: Turn) -> str:
    """The hint on the rung that the turn has reached, `turn.hints`."""
    rung = max(turn.hints, 1)
    known = ladder(position, turn)[rung - 1]
    if known.kind is Kind.PASS and rung == 2:
        return translator(f"coach.hint.pass.under_{position.options.rule}")
    if known.kind is not Kind.PASS and rung == 1 and not known.euros:
        return translator(f"coach.hint.{known.kind}.worthless")
    return translator(
        f"coach.hint.{known.kind}.{rung}",
        euros=known.euros,
        figures=known.figures,
        shape=known.shape and translator(f"coach.a_shape.{known.shape}"),
        expression=known.expression and spaced(known.expression, translator),
        addend=known.addend,
    )


def slip_name(translator: Translator, slip: Slip) -> str:
    return translator(f"coach.slip.{slip}")


def _what_happened(translator: Translator, attempt: Attempt) -> str:
    diagnosis = diagnose(attempt)
    if diagnosis is None:
        return translator("coach.mistake.unknown", claimed=attempt.claimed)
    if diagnosis.slip is Slip.NOT_A_DIE and len(attempt.offered) == 2:
        return translator("coach.mistake.not_the_second_step", number=diagnosis.number)
    step = diagnosis.step
    # In (2+5)×1 the step 7×1 would show the result.
    if step and step.operator is Operator.TIMES and step.right == 1:
        return translator("coach.mistake.times_one")
    return translator(
        f"coach.mistake.{diagnosis.slip}",
        step=step and spaced(step, translator),
        number=diagnosis.number,
    )


def _the_way(translator: Translator, attempt: Attempt) -> str:
    if attempt.step:
        return _way_through_one_step(translator, attempt.step)
    if attempt.expression is None:
        return translator("coach.way.numbers", numbers=translator.listing(attempt.offered))
    first, second = attempt.expression.steps
    if first.value == second.value:
        return translator("coach.way.then_times_one", first=spaced(first, translator))
    return translator(
        "coach.way.steps",
        first=spaced(f"{first}={first.value}", translator),
        second=spaced(second, translator),
    )


def _way_through_one_step(translator: Translator, step: Step) -> str:
    small, large = sorted((step.left, step.right))
    if step.operator is Operator.PLUS:
        return translator("coach.way.count_on", start=large, more=small)
    if small == 1:
        return translator("coach.way.times_one")
    return translator("coach.way.repeat", addition=" + ".join([str(large)] * small))
