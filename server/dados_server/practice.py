"""Puzzles for one pupil: these dice, this board, find the best capture."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from dados_server.coach.reviews import own_turns
from dados_server.problem import Problem
from dados_server.rules.board import Board
from dados_server.rules.calculations import Expression, Form
from dados_server.rules.captures import Kind, Position
from dados_server.rules.dice import Dice, expressions, results, rolls
from dados_server.rules.game import Game, apply
from dados_server.rules.moves import Roll
from dados_server.rules.operators import Operator
from dados_server.rules.options import Level, Options
from dados_server.rules.turn import Turn

_RECENT_TURNS = 60  # older mistakes are forgiven
_SUM_SHARE = 1 / 3
_SUM_SHARE_WHEN_WEAK = 0.55
_LONGEST_SUM = 3
_FREE_IN_A_SUM = 16  # few enough figures for a child to be sure of the best sum
_TAKEN_IN_A_SINGLE = 0.2
_LEANING = 6  # how much a topic that always goes wrong adds to a weight of 1

_Topic = Form | int | tuple[int, int]  # a form, a times table, or one product in it


def make_puzzle(board: Board, past_turns: Sequence[Turn], rng: random.Random, level: Level) -> Game:
    """Seat 0 is to move and can capture. `past_turns` are the pupil's own, oldest first."""
    recent = own_turns(past_turns)[-_RECENT_TURNS:]
    candidates = _weakest_likely_first(board, recent, rng)
    makers = (
        [_sum_puzzle, _single_puzzle] if rng.random() < _sum_share(recent) else [_single_puzzle]
    )
    for make in makers:
        for expression in candidates:
            if taken := make(board, expression, rng):
                return _game(board, _shuffled_dice(expression, rng), taken, level)
    # A board too small or too odd to arrange is played as it is.
    for expression in candidates:
        dice = _shuffled_dice(expression, rng)
        if Position(board).best(dice).numbers:
            return _game(board, dice, (), level)
    raise Problem("practice_impossible")


def first_game(board: Board) -> list[Game]:
    """Three turns on the classic board that show a newcomer the whole game."""
    return [
        _game(board, (2, 3, 5), (), Level.GUIDED),
        # The biggest result, 60, pays nothing.
        _game(board, (3, 4, 5), (12,), Level.CALCULATE),
        # Both results are gone, and without the 1 every sum is of two figures.
        _game(board, (2, 2, 2), (1, 6, 8, 12), Level.CALCULATE),
    ]


def _game(board: Board, dice: Dice, taken: Iterable[int], level: Level) -> Game:
    game = Game.start(board, 2, Options(rounds=1, level=level))
    owners = {number: 1 for number in sorted(taken) if number in board.by_number}
    return apply(replace(game, owners=owners), 0, Roll(dice))


def _single_puzzle(board: Board, answer: Expression, rng: random.Random) -> set[int] | None:
    """The figures to take so that `answer` is the one best result, with cheaper ones left free."""
    prize = board.by_number.get(answer.value)
    if prize is None or prize.euros == 0:
        return None
    on_offer = results(answer.dice)
    return {
        figure.number
        for figure in board.figures
        if figure is not prize
        and (
            figure.euros >= prize.euros
            if figure.number in on_offer
            else rng.random() < _TAKEN_IN_A_SINGLE
        )
    }


def _sum_puzzle(board: Board, target: Expression, rng: random.Random) -> set[int] | None:
    """The figures to take so that no result is free, and the best sum is a short one for `target`.

    One sum is planted. Any that beats it by being long, or by making another result, is broken up.
    """
    dice = target.dice
    spare = set(board.by_number) - results(dice)
    pairs = [{each, target.value - each} for each in sorted(spare) if each * 2 < target.value]
    pairs = [pair for pair in pairs if pair <= spare and board.euros(pair)]
    if not pairs:
        return None
    planted = rng.choice(pairs)
    free = planted.union(rng.sample(sorted(spare), min(_FREE_IN_A_SUM, len(spare))))
    while True:
        taken = set(board.by_number) - free
        best = Position(board, taken).best(dice).numbers
        if len(best) <= _LONGEST_SUM and sum(best) == target.value:
            return taken
        free.remove(rng.choice([each for each in best if each not in planted]))


def _sum_share(turns: Sequence[Turn]) -> float:
    due = [turn for turn in turns if turn.best.kind is Kind.SUM]
    missed = sum(turn.capture.euros * 2 < turn.best.euros for turn in due)
    return _SUM_SHARE + (_SUM_SHARE_WHEN_WEAK - _SUM_SHARE) * missed / (len(due) + 1)


def _weakest_likely_first(
    board: Board, turns: Sequence[Turn], rng: random.Random
) -> list[Expression]:
    """Every expression, shuffled with weights for the pupil's weakness and the choice it gives."""
    tried: Counter[_Topic] = Counter()
    failed: Counter[_Topic] = Counter()
    for turn in turns:
        for topic, went_wrong in _evidence(turn):
            tried[topic] += 1
            failed[topic] += went_wrong
    per_form = Counter(expression.form for expression in _every_expression())

    def weight(expression: Expression) -> float:
        form, *tables = (failed[topic] / (tried[topic] + 1) for topic in _topics(expression))
        leaning = (1 + _LEANING * form) * (1 + _LEANING * sum(tables))
        choice = 1 + min(_cheaper_results(board, expression), 2)
        return leaning * choice / per_form[expression.form]

    return sorted(_every_expression(), key=lambda each: rng.expovariate(weight(each)))


def _cheaper_results(board: Board, answer: Expression) -> int:
    figures = board.by_number
    prize = figures[answer.value].euros if answer.value in figures else 0
    return sum(figures[each].euros < prize for each in results(answer.dice) if each in figures)


def _evidence(turn: Turn) -> Iterator[tuple[_Topic, bool]]:
    """Each topic that this turn touched, and whether it went wrong."""
    if turn.level is Level.GUIDED:
        return
    for attempt in turn.attempts:
        if attempt.expression:
            yield from ((topic, not attempt.right) for topic in _topics(attempt.expression))
        elif attempt.step and attempt.step.operator is Operator.TIMES:
            topics = _product_topics(attempt.step.left, attempt.step.right)
            yield from ((topic, not attempt.right) for topic in topics)
    if turn.best.kind is Kind.SINGLE and turn.best.expression and turn.euros_missed:
        yield turn.best.expression.form, True  # overlooked


def _topics(expression: Expression) -> Iterator[_Topic]:
    yield expression.form
    for step in expression.steps:
        if step.operator is Operator.TIMES:
            yield from _product_topics(step.left, step.right)


def _product_topics(left: int, right: int) -> list[_Topic]:
    low, high = sorted((left, right))
    return [] if low == 1 else [(low, high), *{low, high}]


@cache
def _every_expression() -> tuple[Expression, ...]:
    return tuple(expression for dice in rolls() for expression in expressions(dice))


def _shuffled_dice(expression: Expression, rng: random.Random) -> Dice:
    """Their order must not give the answer away."""
    a, b, c = rng.sample(expression.dice, 3)
    return a, b, c
