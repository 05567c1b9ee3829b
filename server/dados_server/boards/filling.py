"""Whether some run of rolls, however lucky, could capture every figure of a board."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from dados_server.rules.board import Board
from dados_server.rules.dice import Dice, results, rollable, rolls
from dados_server.rules.options import Options, Rule

_MOST_POSITIONS = 400  # Filling a board is a partition problem, so the search is bounded.


class Fillable(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


class SumTurn(NamedTuple):
    """A sum, made once the results that stand in its way have been captured one by one."""

    dice: Dice
    numbers: tuple[int, ...]


class _TooLong(Exception):
    pass


def unrollable(board: Board, options: Options) -> list[int]:
    within_reach = rollable(options.ops, options.sides)
    return [number for number in board.by_number if number not in within_reach]


def beyond_sums(board: Board, options: Options) -> list[int]:
    """The figures that neither a roll nor any sum can take."""
    free = frozenset(board.by_number)
    return [each for each in unrollable(board, options) if not any(_sums_with(each, free, options))]


def fillable(board: Board, options: Options) -> Fillable:
    if not unrollable(board, options):
        return Fillable.YES
    if options.rule is Rule.PASS or beyond_sums(board, options):
        return Fillable.NO
    try:
        return Fillable.NO if sums_that_fill(board, options) is None else Fillable.YES
    except _TooLong:
        return Fillable.UNKNOWN


def sums_that_fill(board: Board, options: Options) -> list[SumTurn] | None:
    """Sums that take every unrollable figure, in playing order, or None if there are none."""
    seen: set[frozenset[int]] = set()

    def search(free: frozenset[int]) -> list[SumTurn] | None:
        waiting = sorted(free - rollable(options.ops, options.sides), reverse=True)
        if not waiting:
            return []
        if len(seen) > _MOST_POSITIONS:
            raise _TooLong
        for number in waiting:
            stranded = True
            for turn in _sums_with(number, free, options):
                stranded = False
                rest = free - _in_the_way(turn.dice, options) - set(turn.numbers)
                if rest not in seen:
                    seen.add(rest)
                    if (later := search(rest)) is not None:
                        return [turn, *later]
            if stranded:
                break
        return None

    return search(frozenset(board.by_number))


def _in_the_way(dice: Dice, options: Options) -> frozenset[int]:
    """The figures that must be gone before this roll may make a sum."""
    return frozenset() if options.rule is Rule.ANY else results(dice, options.ops)


@cache
def _targets(ops: str, sides: int) -> list[tuple[int, Dice]]:
    made = ((result, dice) for dice in rolls(sides) for result in results(dice, ops))
    return sorted(made, reverse=True)


def _sums_with(number: int, free: frozenset[int], options: Options) -> Iterator[SumTurn]:
    """Gives the sums that take `number`, with high targets and unrollable figures first."""
    within_reach = rollable(options.ops, options.sides)
    others = sorted(free - {number}, key=lambda each: (each in within_reach, -each))
    most = options.sum_cap and options.sum_cap - 1
    highest = number + sum(sorted(others, reverse=True)[:most])
    for target, dice in _targets(options.ops, options.sides):
        if target < number:
            return
        if target <= highest:
            missing, gone = target - number, _in_the_way(dice, options)
            addends = [each for each in others if each <= missing and each not in gone]
            for rest in _subsets(addends, missing, most):
                yield SumTurn(dice, (number, *rest))


def _subsets(numbers: Sequence[int], total: int, most: int | None) -> Iterator[tuple[int, ...]]:
    """The ways to make `total` of up to `most` numbers, one at a time and with no dead ends."""
    # Bit t of reach[i][k] says whether up to k of numbers[i:] add up to t. With no limit that
    # matters, a number uses up no place, and k is always 0.
    places, cost = (most, 1) if most and most < len(numbers) else (0, 0)
    reach = [[1] * (places + 1)] * (len(numbers) + 1)
    for index in reversed(range(len(numbers))):
        later = reach[index + 1]
        with_it = [0] * cost + [bits << numbers[index] for bits in later]
        reach[index] = [one | other for one, other in zip(later, with_it, strict=False)]

    def from_index(start: int, missing: int, left: int) -> Iterator[tuple[int, ...]]:
        if not missing:
            yield ()
            return
        for index in range(start, len(numbers)):
            after = missing - numbers[index]
            if after >= 0 and reach[index + 1][left - cost] >> after & 1:
                rests = from_index(index + 1, after, left - cost)
                yield from ((numbers[index], *rest) for rest in rests)

    return from_index(0, total, places)
