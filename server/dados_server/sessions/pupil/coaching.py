"""What the coach may tell the player on turn. None of it gives a result away."""

from dados_server.coach import Slip, diagnose, ladder, steps_to_show
from dados_server.rules.attempts import Attempt, third_die
from dados_server.rules.calculations import Step
from dados_server.rules.captures import Kind, Position
from dados_server.rules.operators import Operator, operators
from dados_server.rules.options import Level, Options, Rule
from dados_server.rules.turn import Turn
from dados_server.sessions.capture_menu import is_built
from dados_server.sessions.notes import Advice, Calculation, Note, Tone, note, signs_of
from dados_server.sessions.pupil.draft import Draft
from dados_server.sessions.pupil.views import Aim

_LONGEST_REPEAT = 6  # terms of the addition that stands for a multiplication
_LONGEST_COUNT_BACK = 3


def next_step(position: Position, turn: Turn, level: Level, draft: Draft) -> Advice:
    options = position.options
    if draft.aim is Aim.ADDENDS and turn.target:
        return Advice(_about_picks(position, turn.target.value, level, draft.picks))
    way = "built" if is_built(options.ops, level) else level
    if draft.aim is Aim.TARGET:
        return Advice((note(f"play.target.{way}"),))
    if level is Level.GUIDED and not _has_free_result(position, turn):
        return Advice((note(f"play.due.{turn.best.kind}"),))
    how = note(f"play.how.{way}", signs=signs_of(options.ops))
    return Advice((how, note("play.or_sum")) if options.rule is Rule.ANY else (how,))


def verdict(position: Position, turn: Turn, level: Level) -> Advice:
    """On the last attempt, which did not end the turn."""
    attempt = turn.attempts[-1]
    if not attempt.right:
        return explain_mistake(turn)
    values = {"sum": Calculation(attempt), "number": attempt.claimed}
    if turn.first_step and turn.dice:
        die = third_die(turn.dice, turn.first_step)
        return Advice((note("play.first_step", die=die, **values),), Tone.GOOD)
    where = "taken" if attempt.claimed in position.board.by_number else "missing"
    only_a_pass = level is Level.GUIDED and turn.best.kind is Kind.PASS
    way_out = "play.due.pass" if only_a_pass else _way_out(position.options)
    return Advice((note(f"play.right_but_{where}", **values), note(way_out)), Tone.GOOD)


def explain_mistake(turn: Turn) -> Advice:
    """From the second miss on it also shows the way, and at once if the dice were wrong."""
    attempt = turn.attempts[-1]
    notes = [_what_happened(attempt)]
    if len(turn.mistakes) > 1 or not (attempt.step or attempt.expression):
        notes.append(_the_way(attempt))
    return Advice(tuple(notes), Tone.TROUBLE)


def hint(position: Position, turn: Turn) -> Advice:
    """The hint on the rung that the turn has reached."""
    rung = max(turn.hints, 1)
    known = ladder(position, turn)[rung - 1]
    if known.kind is Kind.PASS and rung == 2:
        found = note(f"coach.hint.pass.under_{position.options.rule}")
    elif known.kind is Kind.SUM and rung == 1 and _has_free_result(position, turn):
        found = note("coach.hint.sum.by_choice", euros=known.euros)
    elif known.kind is not Kind.PASS and rung == 1 and not known.euros:
        found = note(f"coach.hint.{known.kind}.worthless")
    else:
        found = note(
            f"coach.hint.{known.kind}.{rung}",
            euros=known.euros,
            figures=known.figures,
            shape=known.shape,
            expression=known.expression and Calculation(known.expression),
            addend=known.addend,
        )
    return Advice((found,), Tone.TIP)


def _way_out(options: Options) -> str:
    if len(operators(options.ops)) > 1:
        return f"play.way_out.{options.rule}"
    # Three dice add up to one number, so there is no other calculation to try.
    return "play.only_result.pass" if options.rule is Rule.PASS else "play.only_result.sum"


def _has_free_result(position: Position, turn: Turn) -> bool:
    return turn.dice is not None and position.has_single(turn.dice)


def _about_picks(
    position: Position, target: int, level: Level, picks: list[int]
) -> tuple[Note, ...]:
    notes = [note("play.pick", target=target)]
    if cap := position.options.sum_cap:
        notes.append(note("play.cap", cap=cap))
    if level is Level.GUIDED and picks:
        euros = position.board.euros(filter(position.is_free, set(picks)))
        notes.append(note("play.running_total", total=sum(picks), euros=euros))
    return tuple(notes)


def _what_happened(attempt: Attempt) -> Note:
    diagnosis = diagnose(attempt)
    if diagnosis is None:
        return note("coach.mistake.unknown", claimed=attempt.claimed)
    if diagnosis.slip is Slip.NOT_A_DIE and len(attempt.offered) == 2:
        return note("coach.mistake.not_the_second_step", number=diagnosis.number)
    step = diagnosis.step
    # In (2+5)×1 the step 7×1 would show the result.
    if step and diagnosis.slip is Slip.ADDED_FOR_TIMES and step.right == 1:
        return note("coach.mistake.times_one")
    # So would 6-3 in 6-(5-2), and 0×4 in (2-2)×4.
    if step and attempt.steps[-1].value in {step.left, step.right} - set(attempt.numbers):
        return note("coach.mistake.last_step", claimed=attempt.claimed)
    code = f"coach.mistake.{diagnosis.slip}"
    return note(code, step=step and Calculation(step), number=diagnosis.number)


def _the_way(attempt: Attempt) -> Note:
    if attempt.step:
        return _way_through_one_step(attempt.step)
    if attempt.expression is None:
        return note("coach.way.numbers", numbers=attempt.offered)
    first, second = steps_to_show(attempt)
    if first.value != second.value:
        done = Calculation(f"{first}={first.value}")
        return note("coach.way.steps", first=done, second=Calculation(second))
    if second.operator is Operator.TIMES and first.value:
        return note("coach.way.then_times_one", first=Calculation(first))
    return note("coach.way.one_at_a_time", first=Calculation(first))


def _way_through_one_step(step: Step) -> Note:
    small, large = sorted((step.left, step.right))
    match step.operator:
        case Operator.PLUS:
            return note("coach.way.count_on", start=large, more=small)
        case Operator.MINUS if 0 < small <= _LONGEST_COUNT_BACK:
            return note("coach.way.count_back", start=large, fewer=small)
        case Operator.MINUS:
            return note("coach.way.count_up", start=small, end=large)
        case Operator.DIVIDE:
            return note("coach.way.missing_factor", divisor=step.right, dividend=step.left)
    return _way_to_multiply(small, large)


def _way_to_multiply(small: int, large: int) -> Note:
    if small == 0:
        return note("coach.way.empty_boxes", count=large)
    if small == 1:
        return note("coach.way.times_one")
    if small <= _LONGEST_REPEAT:
        return note("coach.way.repeat", addition=Calculation("+".join([str(large)] * small)))
    if 10 in (small, large):
        return note("coach.way.tens", tens=small * large // 10)
    easy = 10 if small > 10 else 5
    parts = f"{Step(large, Operator.TIMES, easy)}+{Step(large, Operator.TIMES, small - easy)}"
    return note("coach.way.repeat", addition=Calculation(parts))
