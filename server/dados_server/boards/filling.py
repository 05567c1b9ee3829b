"""Whether some run of rolls, however lucky, could capture every figure of a board."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from dados_server.rules.board import Board
from dados_server.rules.dice import Dice, results, rollable, rolls
from dados_server.rules.options import Rule

_MOST_POSITIONS = 400  # filling a board is a partition problem, so the search must be bounded
_TARGETS = sorted(((result, dice) for dice in rolls() for result in results(dice)), reverse=True)


class Fillable(StrEnum):
    YES = "yes"
    NO = "no"
    UNKNOWN = "unknown"


class SumTurn(NamedTuple):
    """A sum, made once the results of its roll have been captured one by one."""

    dice: Dice
    numbers: tuple[int, ...]


class _TooLong(Exception):
    pass


def unrollable(board: Board) -> list[int]:
    return [number for number in board.by_number if number not in rollable()]


def beyond_sums(board: Board) -> list[int]:
    """The figures that neither a roll nor any sum can take."""
    free = frozenset(board.by_number)
    return [number for number in unrollable(board) if not any(_sums_with(number, free))]


def fillable(board: Board, rule: Rule) -> Fillable:
    if not unrollable(board):
        return Fillable.YES
    if rule is Rule.PASS or beyond_sums(board):
        return Fillable.NO
    try:
        return Fillable.NO if sums_that_fill(board) is None else Fillable.YES
    except _TooLong:
        return Fillable.UNKNOWN


def sums_that_fill(board: Board) -> list[SumTurn] | None:
    """Sums that take every unrollable figure, in playing order, or None if there are none."""
    seen: set[frozenset[int]] = set()

    def search(free: frozenset[int]) -> list[SumTurn] | None:
        waiting = sorted(free - rollable(), reverse=True)
        if not waiting:
            return []
        if len(seen) > _MOST_POSITIONS:
            raise _TooLong
        for number in waiting:
            stranded = True
            for turn in _sums_with(number, free):
                stranded = False
                rest = free - results(turn.dice) - set(turn.numbers)
                if rest not in seen:
                    seen.add(rest)
                    if (later := search(rest)) is not None:
                        return [turn, *later]
            if stranded:
                break
        return None

    return search(frozenset(board.by_number))


def _sums_with(number: int, free: frozenset[int]) -> Iterator[SumTurn]:
    """Those that are likeliest to help come first: high targets, and other unrollable figures."""
    others = sorted(free - {number}, key=lambda each: (each in rollable(), -each))
    for target, dice in _TARGETS:
        if target < number:
            return
        addends = [each for each in others if each <= target - number and each not in results(dice)]
        for rest in _subsets(addends, target - number):
            yield SumTurn(dice, (number, *rest))


def _subsets(numbers: Sequence[int], total: int) -> Iterator[tuple[int, ...]]:
    """The ways to make `total`, one at a time and with no dead ends."""
    # Bit t of reach[i] says whether some of numbers[i:] add up to t.
    reach = [1] * (len(numbers) + 1)
    for index in reversed(range(len(numbers))):
        reach[index] = reach[index + 1] | reach[index + 1] << numbers[index]

    def from_index(start: int, missing: int) -> Iterator[tuple[int, ...]]:
        if not missing:
            yield ()
        for index in range(start, len(numbers)):
            after = missing - numbers[index]
            if after >= 0 and reach[index + 1] >> after & 1:
                yield from ((numbers[index], *rest) for rest in from_index(index + 1, after))

    return from_index(0, total)
