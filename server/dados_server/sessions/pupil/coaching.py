"""What the coach may tell the player on turn. None of it gives a result away."""

from collections import Counter

from dados_server.coach import ladder
from dados_server.coach.questions import (
    Question,
    StepQuestion,
    latest_replies,
    next_question,
)
from dados_server.coach.wrong_results import Likeness, likeness_of
from dados_server.rules.attempts import Attempt, third_die
from dados_server.rules.calculations import Step
from dados_server.rules.captures import Kind, Position
from dados_server.rules.operators import Operator, operators
from dados_server.rules.options import Level, Options, Rule
from dados_server.rules.replies import Reply, StepReply
from dados_server.rules.turn import Turn
from dados_server.sessions.capture_menu import is_built
from dados_server.sessions.notes import Calculation, Guidance, Note, Tone, note, signs_of
from dados_server.sessions.pupil.draft import Draft
from dados_server.sessions.pupil.views import Aim

_LONGEST_REPEAT = 6  # terms of the addition that stands for a multiplication
_LONGEST_COUNT_BACK = 3


def next_step(position: Position, turn: Turn, level: Level, draft: Draft) -> Guidance:
    options = position.options
    if draft.aim is Aim.ADDENDS and turn.target:
        return Guidance(_about_picks(position, turn.target.value, level, draft.picks))
    way = "built" if is_built(options.ops, level) else level
    if draft.aim is Aim.TARGET:
        return Guidance((note(f"play.target.{way}"),))
    if level is Level.GUIDED and not _has_free_result(position, turn):
        return Guidance((note(f"play.due.{turn.best.kind}"),))
    how = note(f"play.how.{way}", signs=signs_of(options.ops))
    return Guidance((how, note("play.or_sum")) if options.rule is Rule.ANY else (how,))


def verdict(position: Position, turn: Turn, level: Level) -> Guidance:
    """On the last attempt, which did not end the turn."""
    attempt = turn.attempts[-1]
    if not attempt.right:
        return explain_mistake(turn)
    values = {"sum": Calculation(attempt), "number": attempt.claimed}
    if turn.first_step and turn.dice:
        die = third_die(turn.dice, turn.first_step)
        return Guidance((note("play.first_step", die=die, **values),), Tone.GOOD)
    where = "taken" if attempt.claimed in position.board.by_number else "missing"
    only_a_pass = level is Level.GUIDED and turn.best.kind is Kind.PASS
    way_out = "play.due.pass" if only_a_pass else _way_out(position.options)
    return Guidance((note(f"play.right_but_{where}", **values), note(way_out)), Tone.GOOD)


def asking(turn: Turn, question: Question) -> Guidance:
    """The coach's question, after a word on the answer before it."""
    replies = latest_replies(turn)
    if not replies:
        opening = [note("coach.ask.start", claimed=turn.attempts[-1].claimed)]
    elif isinstance(last := replies[-1], StepReply) and not last.right:
        opening = _missed(last.step, last.claimed, again=True)
    else:
        opening = [note("coach.ask.right")]
    if isinstance(question, StepQuestion):
        asked = note("coach.ask.step", step=Calculation(question.step))
    else:
        a, b = map(Calculation, question.options)
        asked = note("coach.ask.order", calculation=Calculation(question.calculation), a=a, b=b)
    return Guidance((*opening, asked), Tone.TIP)


def explain_mistake(turn: Turn) -> Guidance:
    """It says only what the pupil's own answers have shown."""
    attempt = turn.attempts[-1]
    if not attempt.steps:
        notes = [_misused_number(attempt), note("coach.way.numbers", numbers=attempt.offered)]
    elif attempt.step:
        notes = _missed(attempt.step, attempt.claimed, again=len(turn.mistakes) > 1)
    elif (replies := latest_replies(turn)) and not next_question(turn):
        return Guidance(_after_questions(attempt, replies), Tone.TIP)
    else:
        notes = [note("coach.mistake.try_again", claimed=attempt.claimed)]
        if len(turn.mistakes) > 1:
            notes.append(note("coach.way.start_with", first=Calculation(attempt.steps[0])))
    return Guidance(tuple(notes), Tone.TROUBLE)


def hint(position: Position, turn: Turn) -> Guidance:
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
    return Guidance((found,), Tone.TIP)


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


def _misused_number(attempt: Attempt) -> Note:
    extra, *_ = Counter(attempt.numbers) - Counter(attempt.offered)
    used = (attempt.follows.left, attempt.follows.right) if attempt.follows else ()
    if extra in (*attempt.offered, *used):
        return note("coach.mistake.die_twice", number=extra)
    which = "not_the_second_step" if len(attempt.offered) == 2 else "not_a_die"
    return note(f"coach.mistake.{which}", number=extra)


def _missed(step: Step, claimed: int, *, again: bool) -> list[Note]:
    said = note("coach.mistake.step", step=Calculation(step), claimed=claimed)
    return [said, _way_through_one_step(step) if again else note("coach.way.try_again")]


def _after_questions(attempt: Attempt, replies: list[Reply]) -> tuple[Note, ...]:
    last, whole = replies[-1], Calculation(attempt.written)
    if isinstance(last, StepReply) and not last.right:
        return (note("coach.found.hard", step=Calculation(last.step)),)
    all_right, likeness = all(each.right for each in replies), likeness_of(attempt)
    # The order is not asked after a missed step, but a result in the other order needs its rule.
    if not last.right or (likeness is Likeness.OTHER_ORDER and not all_right):
        found = note(f"coach.order.{_order_rule(attempt)}", first=Calculation(attempt.steps[0]))
    elif not all_right:
        found = note("coach.found.right")
    elif likeness is Likeness.OTHER_ORDER:
        found = note("coach.found.other_order", first=Calculation(attempt.steps[0]))
    elif likeness is Likeness.FIRST_STEP_ONLY:
        found = note("coach.found.first_step_only", number=attempt.claimed)
    else:
        found = note("coach.found.slip" if likeness is Likeness.SLIP else "coach.found.right")
    return found, note("coach.found.finish", calculation=whole)


def _order_rule(attempt: Attempt) -> str:
    first, second = attempt.steps
    if "(" in attempt.written:
        return "brackets"
    return "left_to_right" if first.operator.precedence == second.operator.precedence else "signs"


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
