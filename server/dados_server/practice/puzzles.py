"""Puzzles for one pupil: these dice, this board, find the best capture."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from dados_server.coach.reviews import own_turns
from dados_server.coach.times_tables import table_fact
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.rules.calculations import Expression, Form, Step
from dados_server.rules.captures import Kind, Position
from dados_server.rules.dice import Dice, expressions, results, rolls
from dados_server.rules.game import Game, apply
from dados_server.rules.moves import Roll
from dados_server.rules.operators import PAPER_OPS
from dados_server.rules.options import PAPER_SIDES, Level, Options, Rule
from dados_server.rules.turn import SHORT_SUM, Turn

_RECENT_TURNS = 60  # Older mistakes do not count.
_SUM_SHARE = 1 / 3
_SUM_SHARE_WHEN_WEAK = 0.55
_SUM_SHARE_UNDER_ANY = 2 / 3
_FREE_IN_A_SUM = 16  # With so few figures, a child can be sure of the best sum.
_TAKEN_IN_A_SINGLE = 0.2
# Twelve-sided dice have thousands, and weighing them all would hold up other players.
_EXPRESSIONS_WEIGHED = 100
_LEANING = 6  # A topic that always goes wrong adds this much to a weight of 1.

_Topic = Form | int | tuple[int, int]  # A topic is a form, a times table, or one product in it.


def make_puzzle(
    board: Board,
    past_turns: Sequence[Turn],
    rng: random.Random,
    options: Options,
    wants_sum: bool | None = None,
) -> Game:
    """Seat 0 is to move and can capture. `past_turns` are the pupil's own, oldest first.

    Unless `wants_sum` says so, chance decides whether the best capture is a sum.
    """
    empty = Position(board, (), options)
    recent = own_turns(past_turns)[-_RECENT_TURNS:]
    for batch in _batches(options, rng) if empty.can_still_capture() else ():
        candidates = _weakest_likely_first(empty, batch, recent, rng)
        share = _sum_share(options.rule, recent)
        tries_sum = rng.random() < share if wants_sum is None else wants_sum and share > 0
        for make in [_sum_puzzle, _single_puzzle] if tries_sum else [_single_puzzle]:
            for expression in candidates:
                if taken := make(empty, expression, rng):
                    return _game(board, _shuffled_dice(expression, rng), taken, options)
        # A board too small or too odd to arrange is played as it is.
        for expression in {each.dice: each for each in candidates}.values():
            if empty.best(expression.dice).numbers:
                return _game(board, _shuffled_dice(expression, rng), (), options)
    raise Problem("practice_impossible")


def first_game(board: Board) -> list[Game]:
    """Three turns on the classic board that show a newcomer the whole game."""
    return [
        _game(board, (2, 3, 5), (), Options(level=Level.GUIDED)),
        # The biggest result, 60, pays nothing.
        _game(board, (3, 4, 5), (12,), Options()),
        # Both results are gone, and without the 1 every sum is of two figures.
        _game(board, (2, 2, 2), (1, 6, 8, 12), Options()),
    ]


def _game(board: Board, dice: Dice, taken: Iterable[int], options: Options) -> Game:
    game = Game.start(board, 2, replace(options, rounds=1, hints=True))
    owners = {number: 1 for number in sorted(taken) if number in board.by_number}
    return apply(replace(game, owners=owners), 0, Roll(dice))


def _single_puzzle(empty: Position, answer: Expression, rng: random.Random) -> set[int] | None:
    """The figures to take so that `answer` is the one best result, with cheaper ones left free."""
    board = empty.board
    prize = board.by_number.get(answer.value)
    if prize is None or prize.euros == 0:
        return None
    on_offer = results(answer.dice, empty.options.ops)
    taken = {
        figure.number
        for figure in board.figures
        if figure is not prize
        and (
            figure.euros >= prize.euros
            if figure.number in on_offer
            else rng.random() < _TAKEN_IN_A_SINGLE
        )
    }
    if empty.options.rule is not Rule.ANY:
        return taken
    free = set(board.by_number) - taken
    return _without_rivals(empty, answer, {prize.number}, free & on_offer | _few(free, rng), rng)


def _sum_puzzle(empty: Position, target: Expression, rng: random.Random) -> set[int] | None:
    """The figures to take so that the best capture is a short sum for `target`."""
    board, on_offer = empty.board, results(target.dice, empty.options.ops)
    spare = set(board.by_number) - on_offer
    pairs = [{each, target.value - each} for each in sorted(spare) if each * 2 < target.value]
    pairs = [pair for pair in pairs if pair <= spare and board.euros(pair)]
    if not pairs:
        return None
    planted = rng.choice(pairs)
    free = _few(spare, rng)
    if empty.options.rule is Rule.ANY:  # A cheaper result stays free, so there is a choice to make.
        singles = filter(empty.is_free, on_offer)
        free |= {each for each in singles if board.euros([each]) < board.euros(planted)}
    return _without_rivals(empty, target, planted, free, rng)


def _few(numbers: set[int], rng: random.Random) -> set[int]:
    return set(rng.sample(sorted(numbers), min(_FREE_IN_A_SUM, len(numbers))))


def _without_rivals(
    empty: Position, answer: Expression, planted: set[int], free: set[int], rng: random.Random
) -> set[int]:
    """The figures to take, so as to break up any better sum that is long or makes another result.

    Where one figure is planted, every better sum is broken up.
    """
    taken = set(empty.board.by_number) - free - planted
    longest = SHORT_SUM if len(planted) > 1 else 1
    while True:
        best = empty._replace(taken=taken).best(answer.dice).numbers
        if len(best) <= longest and sum(best) == answer.value:
            return taken
        taken.add(rng.choice([each for each in best if each not in planted]))


def _sum_share(rule: Rule, turns: Sequence[Turn]) -> float:
    if rule is not Rule.SUM:
        return _SUM_SHARE_UNDER_ANY if rule is Rule.ANY else 0
    due = [turn for turn in turns if turn.fair_best.kind is Kind.SUM]
    missed = sum(turn.capture.euros * 2 < turn.euros_available for turn in due)
    return _SUM_SHARE + (_SUM_SHARE_WHEN_WEAK - _SUM_SHARE) * missed / (len(due) + 1)


def _batches(options: Options, rng: random.Random) -> Iterator[list[Expression]]:
    """Gives every roll's expressions: at once for the paper game, or else in random batches."""
    every_roll = rolls(options.sides)
    if (options.ops, options.sides) == (PAPER_OPS, PAPER_SIDES):
        yield [each for dice in every_roll for each in expressions(dice)]
        return
    batch: list[Expression] = []
    for dice in rng.sample(every_roll, len(every_roll)):
        if len(batch) >= _EXPRESSIONS_WEIGHED:
            yield batch
            batch = []
        batch += expressions(dice, options.ops)
    yield batch


def _weakest_likely_first(
    empty: Position, batch: Sequence[Expression], turns: Sequence[Turn], rng: random.Random
) -> list[Expression]:
    """Shuffles them, favouring the pupil's weak topics and the rolls that offer a choice."""
    tried: Counter[_Topic] = Counter()
    failed: Counter[_Topic] = Counter()
    for turn in turns:
        for topic, went_wrong in _evidence(turn):
            tried[topic] += 1
            failed[topic] += went_wrong
    per_form = Counter(expression.form for expression in batch)

    def weight(expression: Expression) -> float:
        form, *tables = (failed[topic] / (tried[topic] + 1) for topic in _topics(expression))
        leaning = (1 + _LEANING * form) * (1 + _LEANING * sum(tables))
        choice = 1 + min(_cheaper_results(empty, expression), 2)
        return leaning * choice / per_form[expression.form]

    return sorted(batch, key=lambda each: rng.expovariate(weight(each)))


def _cheaper_results(empty: Position, answer: Expression) -> int:
    figures, on_offer = empty.board.by_number, results(answer.dice, empty.options.ops)
    prize = figures[answer.value].euros if answer.value in figures else 0
    return sum(figures[each].euros < prize for each in on_offer if each in figures)


def _evidence(turn: Turn) -> Iterator[tuple[_Topic, bool]]:
    """Each topic that this turn touched, and whether it went wrong."""
    if turn.level is Level.GUIDED:
        return
    for attempt in turn.attempts:
        if attempt.expression:
            yield from ((topic, not attempt.right) for topic in _topics(attempt.expression))
        elif attempt.step:
            yield from ((topic, not attempt.right) for topic in _table_topics(attempt.step))
    best = turn.fair_best
    if best.kind is Kind.SINGLE and best.expression and turn.euros_missed:
        yield best.expression.form, True  # The pupil overlooked it.


def _topics(expression: Expression) -> Iterator[_Topic]:
    yield expression.form
    for step in expression.steps:
        yield from _table_topics(step)


def _table_topics(step: Step) -> list[_Topic]:
    factors = table_fact(step)
    return [factors, *set(factors)] if factors else []


def _shuffled_dice(expression: Expression, rng: random.Random) -> Dice:
    """Their order must not give the answer away."""
    a, b, c = rng.sample(expression.dice, 3)
    return a, b, c
